//! Tells a test what the game is doing, as one line of JSON. Nothing here runs for a player.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde_json::json;

use super::{
    core::{Frame, Letterbox, NodeArea, Notices, Screen, Shown},
    driver::{ActiveRun, Online, Viewer, Workshop},
    input::{Devices, Hotspot, MenuGuard},
    lab::Lab,
    platform,
    storage::Tuning,
    ui::MenuState,
    view::DrawnQuality,
};
use crate::rules::sim::snapshot::Player;

pub fn plugin(app: &mut App) {
    if platform::wants_status() {
        app.add_systems(Update, report_status.after(Frame::Present));
    }
}

fn report_status(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    active: Res<ActiveRun>,
    (viewer, online, workshop): (Option<Res<Viewer>>, Res<Online>, Res<Workshop>),
    menus: Res<MenuState>,
    guard: Res<MenuGuard>,
    notices: Res<Notices>,
    tuning: Res<Tuning>,
    devices: Res<Devices>,
    lab: Res<Lab>,
    letterbox: Res<Letterbox>,
    (images, quality): (Res<Assets<Image>>, Res<DrawnQuality>),
    hotspots: Query<(&Hotspot, NodeArea)>,
    texts: Query<(&Text, &TextFont, NodeArea)>,
    mut last: Local<String>,
) {
    let snapshot = &shown.snapshot;
    let (pose, intent, tally) = (
        snapshot.first_player().pose,
        snapshot.first_player().intent,
        &snapshot.first_player().tally,
    );
    // In logical pixels: left, top, width and height.
    let in_window = |area: Rect| {
        let corner = letterbox.centre + Vec2::new(area.min.x, -area.max.y) * letterbox.scale;
        [corner, area.size() * letterbox.scale]
            .map(|pair| pair.to_array())
            .concat()
    };
    let hotspots = hotspots.iter().filter(|(_, area)| !area.rect().is_empty());
    let hotspots = hotspots.map(|(hotspot, area)| (format!("{hotspot:?}"), in_window(area.rect())));
    let texts =
        (texts.iter()).filter(|(text, _, area)| !text.is_empty() && !area.rect().is_empty());
    let texts = Vec::from_iter(texts);
    let shown_texts = Vec::from_iter(texts.iter().map(|(text, ..)| text.as_str()));
    let text_sizes = texts
        .iter()
        .map(|(_, font, _)| font.font_size.eval(Vec2::ZERO, 0.0) * letterbox.ui_scale());
    let mut status = json!({
            "hotspots": BTreeMap::from_iter(hotspots),
            "texts": shown_texts,
            "smallest_text": text_sizes.reduce(f32::min),
            "scale": letterbox.scale,
            "quality": quality.0,
            "images": images.len(),
            "upgrades": snapshot.first_player().upgrades,
            "screen": screen.get(),
            "items": menus.item_texts(),
            "guarded": guard.is_up(),
            "selected": menus.selected,
            "lines": menus.current.lines,
            "notices": notices.all().collect::<Vec<_>>(),
            "files": tuning.in_force(),
            "touch": *devices == Devices::Touch,
            "lab": (*screen.get() == Screen::Lab).then(|| lab.status()),
            "viewer": viewer.map(|viewer| json!({
                "speed": viewer.speed(),
                "paused": viewer.is_paused,
                "loaded": viewer.timeline.loader.ticks(),
                "length": viewer.timeline.length(),
            })),
            "rival": active.rival.as_ref().map(|rival| rival.score()),
            "ship": snapshot.first_player().craft,
            "mode": snapshot.mode.name,
            "stage": snapshot.status.stage.name,
            "tick": snapshot.tick,
            "tick_seconds": active.spent.as_secs_f64(),
            "position": pose.position,
            "velocity": pose.velocity,
            "heading": pose.heading,
            "steering": [intent.x, intent.y],
            "focus": intent.focus,
            "sold": snapshot.first_player().sold,
            "way_out": shown.way_out(),
            "ring": snapshot.beacon.map(|beacon| beacon.position),
            "shots": snapshot.shots.len(),
            "ghosts": snapshot.ghosts.len(),
            "lives": tally.lives,
            "specials": tally.specials,
            "wave": snapshot.status.wave.name,
            "score": tally.score,
            "feints": tally.feints,
    });
    let player = |it: &Player| {
        json!({
        "position": it.pose.position,
        "steering": [it.intent.x, it.intent.y],
        "lives": it.tally.lives,
        "feints": it.tally.feints,
        "can_lock": it.can_lock,
        "record": it.record,
        })
    };
    status["players"] = snapshot.players.iter().map(player).collect();
    status["attacker"] = json!(snapshot.exchange.map(|it| it.attacker));
    status["invite"] = json!(online.visit.as_ref().map(|it| it.invite.link()));
    status["ticks_played"] = json!(online.session().map(|it| it.ticks_played));
    status["bullets"] = json!(snapshot.bullets.len());
    status["workshop"] = json!(workshop.playhead.as_ref().map(|playhead| json!({
        "place": playhead.label(),
        "paused": workshop.is_paused,
        "seeking": playhead.is_seeking(),
    })));
    let status = status.to_string();
    if status != *last {
        platform::report_status(&status);
        *last = status;
    }
}
