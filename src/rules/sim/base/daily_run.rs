//! The day whose run this is, if it is a daily one.

use bevy_ecs::prelude::*;

use crate::rules::content::daily::Daily;

#[derive(Resource, Clone)]
pub struct DailyRun(pub Option<Daily>);
