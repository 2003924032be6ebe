//! The line a tick that `--trace` prints.

use serde_json::{Value, json};

use crate::rules::sim::{Snapshot, arena, snapshot::Missile};

pub fn line(snapshot: &Snapshot) -> Value {
    let player = &snapshot.player;
    let enemies = snapshot.enemies.iter().map(|enemy| {
        json!({
            "id": enemy.id.0,
            "position": enemy.pose.position,
            "velocity": enemy.pose.velocity,
            "max_speed": enemy.max_speed,
        })
    });
    let missiles = |hostile: bool| -> Vec<Value> {
        let on_side = snapshot
            .missiles
            .iter()
            .filter(|missile| missile.hostile == hostile);
        on_side.map(missile).collect()
    };
    json!({
        "tick": snapshot.tick,
        "arena": arena::SIZE.as_uvec2(),
        "player": {
            "position": player.pose.position,
            "velocity": player.pose.velocity,
            "max_speed": player.max_speed,
        },
        "enemies": enemies.collect::<Vec<_>>(),
        "missiles": missiles(true),
        "player_missiles": missiles(false),
        "bullets": snapshot.bullets.len(),
    })
}

fn missile(missile: &Missile) -> Value {
    json!({
        "id": missile.id.0,
        "position": missile.position,
        "velocity": missile.velocity,
        "acceleration": missile.acceleration,
        "fuel": missile.fuel,
    })
}
