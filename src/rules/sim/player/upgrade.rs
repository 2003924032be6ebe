//! The choice of upgrades that follows a boss.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::Serialize;

use crate::rules::{
    content::reader::{Named, named_enum},
    sim::base::{
        event::{EventKind, SimEvents},
        intent::Intent,
        rng::SimRng,
    },
};

const OFFER_SIZE: usize = 3;

named_enum! {
    pub enum Upgrade {
        Trident = "Trident",
        Lance = "Lance",
        Mirror = "Mirror",
        Afterburner = "Afterburner",
        Anchor = "Anchor",
        Decoy = "Decoy",
        Aegis = "Aegis",
    }
}

impl Upgrade {
    /// With a `{placeholder}` for any control.
    pub fn effect(self) -> &'static str {
        match self {
            Self::Trident => "Your gun fires three shots in a fan.",
            Self::Lance => "Faster, harder shots that pass through ships.",
            Self::Mirror => "A feinted shot turns and hunts the ship that fired it.",
            Self::Afterburner => "More thrust and a higher top speed.",
            Self::Anchor => "Hold {focus} to stop dead.",
            Self::Decoy => "{dash} drops a decoy, and radar follows it.",
            Self::Aegis => "Feints raise a shield that takes one hit.",
        }
    }

    fn is_weapon(self) -> bool {
        matches!(self, Self::Trident | Self::Lance | Self::Mirror)
    }
}

#[derive(Resource, Clone, Debug, Default, Serialize)]
pub struct Upgrades {
    pub fitted: Vec<Upgrade>,
    /// The next wave waits until one of these is picked.
    pub offer: Vec<Upgrade>,
}

impl Upgrades {
    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.fitted.contains(&upgrade)
    }

    pub fn deal(&mut self, rng: &mut SimRng, armed: bool) {
        let available = |upgrade: &Upgrade| !self.has(*upgrade) && (armed || !upgrade.is_weapon());
        let mut deck: Vec<_> = Upgrade::ALL.iter().copied().filter(available).collect();
        while deck.len() > OFFER_SIZE {
            deck.remove((rng.roll() * deck.len() as f64) as usize);
        }
        self.offer = deck;
    }
}

pub fn take_upgrade(
    intent: Res<Intent>,
    mut upgrades: ResMut<Upgrades>,
    mut events: ResMut<SimEvents>,
) {
    if let Some(&upgrade) = intent
        .pick
        .and_then(|pick| upgrades.offer.get(usize::from(pick)))
    {
        upgrades.fitted.push(upgrade);
        upgrades.offer.clear();
        events.emit(DVec2::ZERO, EventKind::Upgraded);
    }
}
