//! Messages for the player, shown over whatever else is on the screen.

use bevy::prelude::*;

const SECONDS_SHOWN: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, expire_notices);
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Faults in the player's files, which stay until they are mended or dismissed.
    pub standing: Vec<String>,
    /// Each with the seconds that it has left.
    passing: Vec<(String, f32)>,
}

impl Notices {
    /// Shows `text` for a while, once however often it is repeated.
    pub fn flash(&mut self, text: String) {
        self.passing.retain(|(shown, _)| *shown != text);
        self.passing.push((text, SECONDS_SHOWN));
    }

    pub fn dismiss(&mut self) {
        *self = Self::default();
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        let passing = self.passing.iter().map(|(text, _)| text);
        self.standing.iter().chain(passing).map(String::as_str)
    }
}

fn expire_notices(time: Res<Time>, mut notices: ResMut<Notices>) {
    notices.passing.retain_mut(|(_, seconds_left)| {
        *seconds_left -= time.delta_secs();
        *seconds_left > 0.0
    });
}
