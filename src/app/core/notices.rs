//! Messages for the player, shown over whatever else is on the screen.

use bevy::prelude::*;

use super::screen::Screen;

const SECONDS_SHOWN: f32 = 10.0;
/// Whatever raised a notice may also change the screen, which takes up to this many frames.
const FRAMES_TO_ARRIVE: u32 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(First, age_notices)
        .add_systems(
            Update,
            leave_notices_behind
                .run_if(state_changed::<Screen>)
                .before(super::Frame::Command),
        );
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    kind: Kind,
    seconds: f32,
    frames: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flash,
    Reply,
    Persistent { is_shown: bool },
}

impl Notices {
    /// Shows `text` for a while, once however often it is repeated.
    pub fn flash(&mut self, text: String) {
        self.0.retain(|notice| notice.text != text);
        self.add(text, Kind::Flash);
    }

    /// The same for the answer to something that the player did, in place of the last answer.
    pub fn reply(&mut self, text: String) {
        self.withdraw_reply();
        self.add(text, Kind::Reply);
    }

    /// For when the player tries again, and the last answer is no longer true.
    pub fn withdraw_reply(&mut self) {
        self.0.retain(|notice| notice.kind != Kind::Reply);
    }

    /// Faults in the player's files. Until they are mended or dismissed, they are shown on this
    /// screen, the title, the pause and the workshop.
    pub fn set_persistent(&mut self, texts: Vec<String>) {
        (self.0).retain(|notice| !matches!(notice.kind, Kind::Persistent { .. }));
        for text in texts {
            self.add(text, Kind::Persistent { is_shown: true });
        }
    }

    fn add(&mut self, text: String, kind: Kind) {
        self.0.push(Notice {
            text,
            kind,
            seconds: 0.0,
            frames: 0,
        });
    }

    pub fn dismiss(&mut self) {
        self.0.clear();
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        let shown = (self.0.iter()).filter(|it| it.kind != Kind::Persistent { is_shown: false });
        shown.map(|notice| notice.text.as_str())
    }
}

fn age_notices(time: Res<Time>, mut notices: ResMut<Notices>) {
    notices.0.retain_mut(|notice| {
        notice.seconds += time.delta_secs();
        notice.frames = notice.frames.saturating_add(1);
        notice.seconds < SECONDS_SHOWN || matches!(notice.kind, Kind::Persistent { .. })
    });
}

fn leave_notices_behind(screen: Res<State<Screen>>, mut notices: ResMut<Notices>) {
    notices.0.retain_mut(|notice| {
        let is_new = notice.frames <= FRAMES_TO_ARRIVE;
        let Kind::Persistent { is_shown } = &mut notice.kind else {
            return is_new;
        };
        *is_shown = is_new || matches!(**screen, Screen::Title | Screen::Paused | Screen::Workshop);
        true
    });
}
