//! Names each wave, stage and boss phase as it begins, and gives its hint.

use bevy::prelude::*;

use super::{Screen, keys_in_words, stage_word};
use crate::{
    driver::{Purpose, Session, Shown},
    input::Devices,
    sim::TICK,
    storage::Save,
    view::{
        Align, HALF_ARENA, Labels, Paint,
        palette::{GHOST, MUTED, TEXT, WHITE},
    },
};

const NAME_SECONDS: f32 = 2.6;
const HINT_SECONDS: f32 = 7.5;
const FADE: f32 = 0.4;
const HINT_ROW: f32 = 52.0 - HALF_ARENA.y;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_banner
            .run_if(in_state(Screen::Playing))
            .in_set(Paint::Menu),
    );
}

/// Fades in, holds, and is gone by `seconds`.
fn presence(age: f32, seconds: f32) -> f32 {
    (age.min(seconds - age) / FADE).clamp(0.0, 1.0)
}

fn draw_banner(
    shown: Res<Shown>,
    session: Res<Session>,
    save: Res<Save>,
    devices: Res<Devices>,
    mut labels: ResMut<Labels>,
) {
    let (status, mode) = (&shown.snapshot.status, shown.snapshot.mode);
    let wave = status.wave();
    let prompt = |text: &str| devices.prompt(text, &save.settings.bindings);

    if let Purpose::Lesson { .. } = session.purpose {
        let top = HALF_ARENA.y - 36.0;
        let step = format!(
            "{} / {}   {}",
            status.wave + 1,
            status.stage.waves.len(),
            wave.name.to_uppercase()
        );
        labels.put(step, Vec2::new(0.0, top), Align::Centre, 28.0, GHOST);
        labels.put(
            prompt(&wave.hint),
            Vec2::new(0.0, top - 36.0),
            Align::Centre,
            20.0,
            TEXT,
        );
        labels.put(
            prompt("{pause} to pause or skip the lesson"),
            Vec2::new(0.0, HINT_ROW - 26.0),
            Align::Centre,
            14.0,
            MUTED,
        );
        return;
    }

    let number = format!("{} {}", stage_word(mode), status.number);
    let (age, heading, name, hint) = match &status.boss {
        // A boss rests before a phase, and its name is read in that quiet.
        Some(boss) => (
            boss.phase_time + session.run.sim.rules().enemies.boss_rest,
            boss.kind.name.clone(),
            &boss.current().name,
            &boss.current().hint,
        ),
        None if wave.boss().is_some() => (
            status.wave_time,
            "Warning".to_owned(),
            &wave.name,
            &wave.hint,
        ),
        None if !mode.is_newtonian() && status.wave == 0 => {
            (status.wave_time, number, &status.stage.name, &wave.hint)
        }
        None => (
            status.wave_time,
            if mode.is_newtonian() {
                number
            } else {
                String::new()
            },
            &wave.name,
            &wave.hint,
        ),
    };
    let (named, hinted) = (
        presence(age as f32, NAME_SECONDS),
        presence(age as f32, HINT_SECONDS),
    );
    if named > 0.0 {
        labels.put(
            heading.to_uppercase(),
            Vec2::new(0.0, 112.0),
            Align::Centre,
            17.0,
            GHOST.faded(named),
        );
        labels.put(
            name.to_uppercase(),
            Vec2::new(0.0, 78.0),
            Align::Centre,
            36.0,
            WHITE.faded(named * 0.9),
        );
    }
    let keys = presence(shown.snapshot.tick as f32 * TICK as f32, HINT_SECONDS);
    if keys > 0.0 && !session.run.has_pilot() {
        labels.put(
            prompt(keys_in_words(mode)),
            Vec2::new(0.0, HINT_ROW - 26.0),
            Align::Centre,
            14.0,
            GHOST.faded(keys),
        );
    }
    if hinted > 0.0 {
        labels.put(
            prompt(hint),
            Vec2::new(0.0, HINT_ROW),
            Align::Centre,
            17.0,
            TEXT.faded(hinted * 0.85),
        );
    }
}
