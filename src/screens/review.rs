//! What the review draws over the replay: your path, and the killer's prediction of it.

use bevy::prelude::*;

use super::{Screen, hud::draw_gauge};
use crate::{
    driver::{Review, Session, Shown},
    input::Devices,
    sim::{
        Killer, Outcome, Snapshot,
        snapshot::{Mark, MarkState},
    },
    storage::Save,
    view::{
        Align, Batch, Canvas, HALF_ARENA, Ink, Labels, Paint, Palette,
        palette::{GOLD, MUTED, NIGHT, TEXT, WHITE},
        wrap,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_review
            .run_if(in_state(Screen::Review))
            .in_set(Paint::Hud),
    );
}

fn draw_review(
    session: Res<Session>,
    shown: Res<Shown>,
    review: Res<Review>,
    palette: Res<Palette>,
    devices: Res<Devices>,
    save: Res<Save>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let Some(Outcome::Dead(killer)) = session.run.sim.outcome() else {
        return;
    };
    let (memory, batch) = (&session.run.memory, &mut canvas.hud);
    let player = shown.snapshot.player.pose;
    let flown = memory
        .iter()
        .take_while(|snapshot| snapshot.tick <= shown.snapshot.tick);
    let flown = flown.map(|snapshot| snapshot.player.pose.position.as_vec2());
    draw_path(
        batch,
        flown.chain([shown.place(player.position, player.velocity)]),
        2.0,
        palette.player.faded(0.7),
    );

    // A bullet's prediction is fixed at its lock. A missile's is whatever it is just now.
    let fired = memory
        .iter()
        .find_map(|snapshot| Some((snapshot.tick, fatal_mark(snapshot, killer)?)));
    let prediction = fired.and_then(|(tick, mark)| match mark.guided {
        true => fatal_mark(&shown.snapshot, killer),
        false => {
            let is_its_lock =
                |other: &&Mark| other.shooter == killer.shooter && other.point == mark.point;
            let mut earlier = memory
                .iter()
                .take_while(|snapshot| snapshot.tick <= tick.min(shown.snapshot.tick));
            earlier.find_map(|snapshot| snapshot.marks.iter().find(is_its_lock))
        }
    });
    if let Some(mark) = prediction {
        draw_path(batch, mark.path, 3.0, GOLD.faded(0.8));
        batch.ring(mark.point.as_vec2(), 32.0, 2.0, GOLD);
        labels.put(
            "ITS PREDICTION",
            wrap(mark.point.as_vec2() + Vec2::Y * 48.0),
            Align::Centre,
            14.0,
            GOLD,
        );
    }
    for place in culprits(&shown, killer) {
        batch.ring(place, 30.0, 1.5, WHITE.faded(0.5));
    }

    // The caption takes whichever half of the screen the run did not end in.
    let ended_high = memory.at(u64::MAX).player.pose.position.y > 0.0;
    let row = if ended_high {
        92.0 - HALF_ARENA.y
    } else {
        HALF_ARENA.y - 44.0
    };
    batch.plate(
        Rect::from_center_size(Vec2::new(0.0, row - 24.0), Vec2::new(720.0, 112.0)),
        NIGHT.faded(0.85),
    );
    draw_gauge(
        batch,
        Vec2::new(-360.0, row + 32.0),
        720.0,
        review.progress(),
        2.0,
        GOLD,
    );
    labels.put(
        killer.title().to_uppercase(),
        Vec2::new(0.0, row + 4.0),
        Align::Centre,
        28.0,
        WHITE,
    );
    labels.put(
        killer.explanation(),
        Vec2::new(0.0, row - 30.0),
        Align::Centre,
        20.0,
        TEXT,
    );
    let keys = if *devices == Devices::Touch {
        "Tap to skip"
    } else {
        "{restart} restarts     {fire} skips"
    };
    labels.put(
        devices.prompt(keys, &save.settings.bindings),
        Vec2::new(0.0, row - 60.0),
        Align::Centre,
        14.0,
        MUTED,
    );
}

fn fatal_mark<'a>(snapshot: &'a Snapshot, killer: &Killer) -> Option<&'a Mark> {
    snapshot.marks.iter().find(|mark| {
        mark.state
            == MarkState::Fired {
                shot: killer.culprit,
            }
    })
}

/// Where the killer and its shot are.
fn culprits(shown: &Shown, killer: &Killer) -> impl Iterator<Item = Vec2> {
    let snapshot = &shown.snapshot;
    let ship = snapshot
        .enemies
        .iter()
        .find(|enemy| enemy.id == killer.shooter && !enemy.boss);
    let missile = snapshot
        .missiles
        .iter()
        .find(|missile| missile.id == killer.culprit);
    let bullet = snapshot
        .bullets
        .iter()
        .find(|bullet| bullet.id == killer.culprit);
    let places = [
        ship.map(|ship| shown.place(ship.pose.position, ship.pose.velocity)),
        missile.map(|missile| shown.place(missile.position, missile.velocity)),
        bullet.map(|bullet| bullet.position + bullet.velocity * shown.offset),
    ];
    places.into_iter().flatten()
}

fn draw_path(batch: &mut Batch, points: impl IntoIterator<Item = Vec2>, width: f32, ink: Ink) {
    points.into_iter().reduce(|from, to| {
        batch.segment(wrap(from), wrap(from) + wrap(to - from), width, ink);
        to
    });
}
