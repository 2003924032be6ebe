//! The HUD keeps to the top edge: score and multiplier, the boss, lives and specials.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{Screen, grouped, stage_word};
use crate::{
    data::Named,
    driver::{Purpose, Session, Shown},
    sim::{Mode, snapshot::Boss},
    view::{
        Align, Batch, Canvas, HALF_ARENA, Ink, Labels, PLAYER, Paint, Palette, Placement,
        palette::{GHOST, GOLD, MUTED, TEXT},
    },
};

const LEFT: f32 = 24.0 - HALF_ARENA.x;
const RIGHT: f32 = -LEFT;
const FIRST_ROW: f32 = HALF_ARENA.y - 30.0;
const SECOND_ROW: f32 = FIRST_ROW - 33.0;
const BOTTOM_ROW: f32 = 22.0 - HALF_ARENA.y;
/// More lives than this are shown as a number.
const MOST_ICONS: u32 = 7;
const BOSS_BAR: f32 = 520.0;

pub fn plugin(app: &mut App) {
    let scored = |session: Res<Session>| matches!(session.purpose, Purpose::Play { .. });
    app.add_systems(
        Update,
        (draw_score, draw_stock, draw_boss, draw_tally)
            .chain()
            .run_if(in_state(Screen::Playing))
            .run_if(scored)
            .in_set(Paint::Hud),
    );
}

/// A dim track, lit from the left for `share` of its length.
pub fn draw_gauge(batch: &mut Batch, left: Vec2, length: f32, share: f32, width: f32, ink: Ink) {
    batch.segment(left, left + Vec2::X * length, width, ink.faded(0.06));
    if share > 0.0 {
        batch.segment(left, left + Vec2::X * length * share, width, ink);
    }
}

fn draw_score(shown: Res<Shown>, mut canvas: ResMut<Canvas>, mut labels: ResMut<Labels>) {
    let (status, mode) = (&shown.snapshot.status, shown.snapshot.mode);
    let tally = &status.tally;
    labels.put(
        grouped(tally.score),
        Vec2::new(LEFT, FIRST_ROW),
        Align::Left,
        28.0,
        TEXT,
    );
    let lit = tally.multiplier > 1;
    labels.put(
        format!("×{}", tally.multiplier),
        Vec2::new(LEFT, SECOND_ROW),
        Align::Left,
        22.0,
        if lit { GHOST } else { MUTED },
    );
    let left = if lit {
        tally.multiplier_left as f32
    } else {
        0.0
    };
    draw_gauge(
        &mut canvas.hud,
        Vec2::new(LEFT + 46.0, SECOND_ROW),
        80.0,
        left,
        3.0,
        GHOST,
    );

    let place = format!("{} {}", stage_word(mode), status.number).to_uppercase();
    labels.put(place, Vec2::new(LEFT, BOTTOM_ROW), Align::Left, 14.0, MUTED);
    let upgrades: Vec<_> = status
        .upgrades
        .iter()
        .map(|upgrade| upgrade.name().to_uppercase())
        .collect();
    labels.put(
        upgrades.join("   "),
        Vec2::new(RIGHT, BOTTOM_ROW),
        Align::Right,
        14.0,
        MUTED,
    );
}

fn draw_stock(
    shown: Res<Shown>,
    palette: Res<Palette>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let status = &shown.snapshot.status;
    let slot = |index: u32, row: f32| Vec2::new(RIGHT - 9.0 - 25.0 * index as f32, row);
    let (lives, specials) = (status.tally.lives, status.tally.specials);
    for index in 0..if lives > MOST_ICONS { 1 } else { lives } {
        let icon = Placement {
            centre: slot(index, FIRST_ROW),
            heading: FRAC_PI_2,
            radius: 9.5,
        };
        canvas
            .hud
            .polygon(&PLAYER.corners(icon), 1.7, palette.player);
    }
    let count = if lives > MOST_ICONS {
        lives.to_string()
    } else {
        String::new()
    };
    labels.put(
        count,
        slot(0, FIRST_ROW) - Vec2::X * 18.0,
        Align::Right,
        22.0,
        TEXT,
    );

    // Each special is a gem, and the one being charged is a ring that feints fill.
    for index in 0..specials {
        canvas
            .hud
            .diamond(slot(index, SECOND_ROW), Vec2::Y * 10.0, 7.5, GOLD.hot(0.5));
    }
    canvas
        .hud
        .ring(slot(specials, SECOND_ROW), 8.0, 2.0, GHOST.faded(0.08));
    if status.charge > 0.0 {
        canvas.hud.arc(
            slot(specials, SECOND_ROW),
            8.0,
            FRAC_PI_2,
            -TAU * status.charge as f32,
            2.4,
            GHOST,
        );
    }
    let name = match shown.snapshot.mode {
        Mode::Duel => "SALVO",
        Mode::BulletHell => "BOMB",
        Mode::Pacifist => "DECOY",
    };
    labels.put(
        name,
        slot(specials, SECOND_ROW) - Vec2::X * 18.0,
        Align::Right,
        14.0,
        if specials > 0 { GOLD } else { MUTED },
    );
}

fn draw_boss(
    shown: Res<Shown>,
    palette: Res<Palette>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let Some(boss) = &shown.snapshot.status.boss else {
        return;
    };
    let Boss {
        kind,
        phase,
        health,
        phase_time,
        flawless,
    } = boss;
    let (left, row) = (-BOSS_BAR / 2.0, FIRST_ROW + 8.0);
    labels.put(
        format!("{}:  {}", kind.name, boss.current().name).to_uppercase(),
        Vec2::new(left, row),
        Align::Left,
        14.0,
        TEXT,
    );
    let seconds_left = (boss.current().time_limit - phase_time.max(0.0)).ceil();
    let clock = if *flawless { GOLD } else { MUTED };
    labels.put(
        format!("{seconds_left}"),
        Vec2::new(-left, row),
        Align::Right,
        14.0,
        clock,
    );

    // One length of the bar for each phase, the first on the right.
    let length = BOSS_BAR / kind.phases.len() as f32;
    for (index, part) in (0..kind.phases.len()).rev().enumerate() {
        let share = if part == *phase {
            *health as f32
        } else {
            f32::from(part > *phase)
        };
        let ink = palette.enemy.faded(if part == *phase { 0.9 } else { 0.3 });
        draw_gauge(
            &mut canvas.hud,
            Vec2::new(left + length * index as f32, row - 16.0),
            length - 6.0,
            share,
            4.0,
            ink,
        );
    }
}

/// What the Oracle has counted. The dodge that it expects is lit.
fn draw_tally(
    shown: Res<Shown>,
    palette: Res<Palette>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let Some((counts, expected)) = &shown.snapshot.status.habits else {
        return;
    };
    let top = SECOND_ROW - 52.0;
    labels.put("YOUR DODGES", Vec2::new(LEFT, top), Align::Left, 14.0, TEXT);
    for (&(dodge, count), row) in counts.iter().zip(1..) {
        let (y, ink) = (
            top - 19.0 * row as f32,
            if dodge == *expected {
                palette.predictive
            } else {
                MUTED
            },
        );
        labels.put(
            dodge.name().to_uppercase(),
            Vec2::new(LEFT, y),
            Align::Left,
            14.0,
            ink,
        );
        for stroke in 0..count {
            let x = LEFT + 64.0 + 8.0 * stroke as f32;
            canvas
                .hud
                .line(Vec2::new(x, y - 5.0), Vec2::new(x + 2.0, y + 5.0), 2.0, ink);
        }
    }
}
