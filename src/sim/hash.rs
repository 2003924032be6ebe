//! One number for the whole state, to show that two runs are the same run.

use std::hash::Hasher;

use bevy::prelude::*;
use fnv::FnvHasher;

use super::{
    Clock, Serial, Tally,
    body::{Heading, Position, Velocity},
    enemy::Enemy,
    setup::Dice,
};

pub fn state_hash(world: &mut World) -> u64 {
    let mut hasher = FnvHasher::default();
    // Bytes in a fixed order and width, where `Hash` would follow the platform's.
    let mut write = |number: u64| hasher.write(&number.to_le_bytes());

    write(world.resource::<Clock>().0);
    write(world.resource::<Dice>().clone().roll().to_bits());
    let tally = world.resource::<Tally>();
    write(tally.score);
    for count in [
        tally.lives,
        tally.multiplier,
        tally.specials,
        tally.charge,
        tally.shield.into(),
    ] {
        write(count.into());
    }

    let mut bodies = world.query::<(
        &Serial,
        &Position,
        &Velocity,
        Option<&Heading>,
        Option<&Enemy>,
    )>();
    for (serial, position, velocity, heading, enemy) in bodies.iter(world).sort::<&Serial>() {
        let heading = heading.map_or(0.0, |heading| heading.0);
        let damage = enemy.map_or(0.0, |enemy| enemy.damage);
        write(serial.0.into());
        for number in [
            position.0.x,
            position.0.y,
            velocity.0.x,
            velocity.0.y,
            heading,
            damage,
        ] {
            write(number.to_bits());
        }
    }
    hasher.finish()
}
