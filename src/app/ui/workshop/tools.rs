//! What each tool does, and its key.

use bevy::prelude::*;

use crate::{
    app::{
        core::{Action, Frame, Screen, Settings},
        driver::{Focus, Workshop, WorkshopCommand},
        input::{Click, Hotspot, WorkshopTool},
        platform,
        storage::Tuning,
    },
    rules::{
        content::{config::Difficulty, mode::Mode, reader::Named, stage::StartPoint},
        pilot::PilotKind,
        sim::TICKS_PER_SECOND,
    },
};

/// A key that the player has bound to the ship is left to the ship.
pub const KEYS: [(KeyCode, WorkshopTool); 13] = [
    (KeyCode::PageUp, WorkshopTool::Earlier),
    (KeyCode::PageDown, WorkshopTool::Later),
    (KeyCode::Enter, WorkshopTool::PlayOrPause),
    (KeyCode::Comma, WorkshopTool::Rewind),
    (KeyCode::Period, WorkshopTool::Skip),
    (KeyCode::Digit1, WorkshopTool::NextMode),
    (KeyCode::Digit2, WorkshopTool::NextPreset),
    (KeyCode::Digit3, WorkshopTool::NextPilot),
    (KeyCode::Digit4, WorkshopTool::Unhurtable),
    (KeyCode::Digit5, WorkshopTool::Paths),
    (KeyCode::Digit6, WorkshopTool::Reseed),
    (KeyCode::Digit7, WorkshopTool::Play),
    (KeyCode::Digit8, WorkshopTool::CopyLink),
];
/// A step in a still picture, and a skip in a moving one.
const STEP_TICKS: i64 = TICKS_PER_SECOND as i64 / 10;
const SKIP_TICKS: i64 = 2 * TICKS_PER_SECOND as i64;

pub fn plugin(app: &mut App) {
    app.add_message::<UseTool>().add_systems(
        Update,
        (hear.run_if(in_state(Screen::Workshop)), use_tools)
            .chain()
            .in_set(Frame::Command),
    );
}

#[derive(Message)]
pub struct UseTool(pub WorkshopTool);

fn hear(
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut clicks: MessageReader<Click>,
    mut tools: MessageWriter<UseTool>,
) {
    // The press that led here is still to be read.
    if screen.is_changed() {
        return clicks.clear();
    }
    let bindings = &settings.bindings;
    let is_free = |key| bindings.all_keys().all(|bound| bound != key);
    let typed = (KEYS.into_iter()).filter(|&(key, _)| keys.just_pressed(key) && is_free(key));
    let is_pressed = |action: Action| {
        let buttons = || action.gamepad_buttons().iter().copied();
        keys.any_just_pressed(bindings.keys(action).iter().copied())
            || gamepads.iter().any(|pad| pad.any_just_pressed(buttons()))
    };
    let bound = [
        (Action::Restart, WorkshopTool::Restart),
        (Action::Pause, WorkshopTool::Leave),
    ];
    let bound = bound.into_iter().filter(|&(action, _)| is_pressed(action));
    let clicked = clicks.read().filter_map(|click| match click.hotspot {
        Hotspot::Workshop(tool) => Some(tool),
        _ => None,
    });
    let all = (typed.map(|it| it.1).chain(bound.map(|it| it.1))).chain(clicked);
    tools.write_batch(all.map(UseTool));
}

fn use_tools(
    tuning: Res<Tuning>,
    mut used: MessageReader<UseTool>,
    workshop: ResMut<Workshop>,
    mut commands: MessageWriter<WorkshopCommand>,
) {
    use WorkshopTool::*;
    let Workshop {
        draft,
        tools,
        is_paused,
        playhead: Some(playhead),
        ..
    } = workshop.into_inner()
    else {
        return;
    };
    for &UseTool(tool) in used.read() {
        match tool {
            Earlier | Later => {
                let mut starts = StartPoint::all(&draft.stages(tools.mode));
                if tool == Earlier {
                    starts.reverse();
                }
                let now = match draft.focus {
                    Focus::Start(start) if starts.contains(&start) => start,
                    _ => playhead.start(),
                };
                draft.focus = Focus::Start(after(now, &starts));
            }
            PlayOrPause => *is_paused ^= true,
            Rewind | Skip => {
                let ticks = if *is_paused { STEP_TICKS } else { SKIP_TICKS };
                let ticks = if tool == Rewind { -ticks } else { ticks };
                playhead.seek(playhead.position().saturating_add_signed(ticks));
            }
            Restart => playhead.restart(),
            NextMode => tools.mode = after(tools.mode, Mode::ALL),
            NextPreset => {
                let now = tools.options.difficulty(&tuning.config());
                tools.options.difficulty = Some(after(now, Difficulty::ALL));
            }
            NextPilot => {
                let [novice, amateur, expert] = PilotKind::PLANNERS.map(Some);
                tools.options.pilot = after(tools.options.pilot, &[None, expert, amateur, novice]);
            }
            Unhurtable => tools.is_unhurtable ^= true,
            Paths => tools.shows_paths ^= true,
            Reseed => tools.seed = platform::fresh_seed(),
            Play => _ = commands.write(WorkshopCommand::Play),
            CopyLink => _ = commands.write(WorkshopCommand::CopyLink),
            #[cfg(not(target_family = "wasm"))]
            Leave => _ = commands.write(WorkshopCommand::Close),
            #[cfg(target_family = "wasm")]
            Leave => platform::workshop::focus_editor(),
        }
    }
}

/// The next in `all`, and after the last the first.
fn after<T: Copy + PartialEq>(now: T, all: &[T]) -> T {
    let index = all.iter().position(|&it| it == now);
    all[index.map_or(0, |index| (index + 1) % all.len())]
}
