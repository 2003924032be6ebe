//! The recipe for every sound. Enemies rasp and fall; whatever is good for the player rings and rises.

use super::synth::{Layer, Synthesis, Wave::*, hiss, mix, noise, transposed};
use crate::rules::content::reader::named_enum;

named_enum! {
    /// They are synthesised in this order: what the title needs, and then what play needs most.
    pub enum Clip {
        MenuMove = "menu-move",
        MenuConfirm = "menu-confirm",
        MenuBack = "menu-back",
        Kick = "kick",
        Snare = "snare",
        Hat = "hat",
        Crash = "crash",
        Bass = "bass",
        Pad = "pad",
        Pluck = "pluck",
        Lead = "lead",
        Flute = "flute",
        Organ = "organ",
        Brass = "brass",
        Bell = "bell",
        Engine = "engine",
        Missile = "missile",
        Lock = "lock",
        Feint = "feint",
        Bolt = "bolt",
        Deflect = "deflect",
        Spark = "spark",
        Capture = "capture",
        RockBreak = "rock-break",
        Thud = "thud",
        Lost = "lost",
        Blast = "blast",
        Chain = "chain",
        DroneKill = "drone-kill",
        Escape = "escape",
        Gun = "gun",
        Dash = "dash",
        Salvo = "salvo",
        Bomb = "bomb",
        Graze = "graze",
        ShieldBreak = "shield-break",
        Hit = "hit",
        Death = "death",
        Charged = "charged",
        ExtraLife = "extra-life",
        Upgrade = "upgrade",
        PredictiveShot = "predictive-shot",
        DirectShot = "direct-shot",
        PatternShot = "pattern-shot",
        BeamCharge = "beam-charge",
        Beam = "beam",
        Launch = "launch",
        Burst = "burst",
        Announce = "announce",
        Arrive = "arrive",
        Leave = "leave",
        Hurt = "hurt",
        Kill = "kill",
        BaitedKill = "baited-kill",
        BossKill = "boss-kill",
        Wave = "wave",
        Phase = "phase",
        PhaseEnd = "phase-end",
        PhaseBonus = "phase-bonus",
        Sweep = "sweep",
        Limit = "limit",
        Victory = "victory",
        LateFeint = "late-feint",
        Jump = "jump",
        Deal = "deal",
        Tally = "tally",
    }
}

impl Clip {
    /// Once this is ready, so is every instrument.
    pub const LAST_INSTRUMENT: Self = Self::Bell;

    #[cfg(test)]
    pub fn render(self) -> Vec<f32> {
        let mut synthesis = self.synthesis();
        std::iter::repeat_with(|| synthesis.step())
            .flatten()
            .next()
            .unwrap()
    }

    /// The instruments are all tuned to A, and the sequencer transposes them.
    #[rustfmt::skip] // One recipe reads best as one row.
    pub fn synthesis(self) -> Synthesis {
        match self {
            // Two dry ticks, like a latch, in a band that nothing else uses.
            Self::Lock => mix(0.55, &[hiss(4000.0, 0.012), Sine.at(2350.0, 0.03), Sine.at(3520.0, 0.09).after(0.035), hiss(5000.0, 0.015).after(0.035)]),
            // A breath slips past, and a chime opens behind it.
            Self::Feint => chime(0.7, 880.0, &[0, 7, 12, 19], 0.045, 0.75, &[noise(700.0, 9000.0, 0.2).swell(0.05).gain(0.8), Sine.at(220.0, 0.25).glide(660.0)]),
            // A crack, a buzz that rises, and the thud of plates flying open.
            Self::Bolt => mix(0.6, &[hiss(3000.0, 0.09), Saw.at(180.0, 0.3).glide(1500.0).filter(6000.0, 2500.0).gain(0.45), Sine.at(130.0, 0.35).glide(42.0).after(0.06)]),
            Self::Spark => mix(0.24, &[hiss(4500.0, 0.06), Saw.at(700.0, 0.12).glide(2600.0).filter(7000.0, 4000.0).gain(0.5)]),
            Self::Capture => chime(0.3, 587.3, &[0, 12], 0.05, 0.25, &[Triangle.at(200.0, 0.18).glide(800.0).gain(0.5)]),
            Self::RockBreak => mix(0.42, &[noise(1400.0, 90.0, 0.5), Sine.at(85.0, 0.25).glide(40.0), noise(3000.0, 600.0, 0.05).after(0.09).gain(0.5)]),
            Self::Thud => mix(0.13, &[Sine.at(140.0, 0.07).glide(80.0), noise(1200.0, 400.0, 0.04).gain(0.6)]),
            // A radar's ping that gets no answer.
            Self::Lost => mix(0.12, &[Sine.at(1175.0, 0.22).glide(880.0)]),
            Self::Deflect => mix(0.1, &[Triangle.at(2960.0, 0.06), Sine.at(4190.0, 0.04).gain(0.6)]),
            Self::Blast => mix(0.2, &[Sine.at(110.0, 0.18).glide(48.0), noise(1500.0, 200.0, 0.14).gain(0.7)]),
            Self::Chain => chime(0.36, 659.3, &[0, 7, 12], 0.04, 0.3, &[]),
            Self::DroneKill => mix(0.24, &[noise(6500.0, 900.0, 0.1), Square.at(620.0, 0.07).glide(210.0).filter(4000.0, 800.0).gain(0.4)]),
            Self::Escape => fanfare(0.4, 220.0, &[0, -2, -5, -12], 0.16, 0.6),
            Self::Gun => mix(0.11, &[Square.at(1050.0, 0.08).glide(330.0).filter(5000.0, 900.0)]),
            Self::Dash => mix(0.4, &[noise(600.0, 7000.0, 0.26).swell(0.05), Triangle.at(260.0, 0.2).glide(900.0).gain(0.4)]),
            Self::Salvo => mix(0.55, &[0.0, 0.07, 0.14, 0.21].map(|delay| Saw.at(140.0, 0.45).glide(900.0).filter(900.0, 5000.0).after(delay))),
            Self::Bomb => mix(0.9, &[Sine.at(120.0, 1.3).glide(26.0), noise(9000.0, 120.0, 1.6), Saw.at(110.0, 0.9).glide(1760.0).swell(0.2).gain(0.2)]),
            Self::Graze => mix(0.17, &[hiss(7000.0, 0.05), Sine.at(4700.0, 0.05).glide(6200.0).gain(0.5)]),
            Self::ShieldBreak => chime(0.65, 2093.0, &[11, 6, 1, -5, -10], 0.03, 0.35, &[hiss(3000.0, 0.45), Sine.at(200.0, 0.25).glide(70.0)]),
            Self::Hit => mix(0.9, &[noise(6000.0, 150.0, 0.8), Square.at(330.0, 0.6).glide(45.0).filter(3000.0, 300.0).gain(0.5), Sine.at(95.0, 0.5).glide(35.0)]),
            Self::Death => mix(0.95, &[noise(7000.0, 60.0, 2.2), Saw.at(440.0, 1.9).glide(28.0).filter(3500.0, 150.0).gain(0.5), Sine.at(80.0, 1.4).glide(24.0)]),
            Self::Charged => chime(0.4, 659.3, &[0, 5, 12], 0.08, 0.4, &[Saw.at(165.0, 0.3).glide(660.0).filter(800.0, 3000.0).swell(0.15).gain(0.4)]),
            Self::ExtraLife => fanfare(0.45, 1046.5, &[0, 4, 7, 12, 7, 12], 0.075, 0.25),
            Self::Upgrade => chime(0.5, 440.0, &[0, 7, 12, 16, 19, 24], 0.06, 0.8, &[]),
            Self::PredictiveShot => mix(0.3, &[Saw.at(1900.0, 0.2).glide(260.0).filter(7000.0, 900.0), Sine.at(950.0, 0.16).glide(130.0)]),
            Self::DirectShot => mix(0.26, &[Square.at(360.0, 0.14).glide(150.0).filter(2400.0, 500.0), noise(3000.0, 800.0, 0.04)]),
            Self::PatternShot => mix(0.15, &[Triangle.at(560.0, 0.11).glide(400.0).swell(0.008)]),
            Self::BeamCharge => mix(0.22, &[Saw.at(150.0, 0.8).glide(1200.0).filter(500.0, 4000.0).swell(0.55), Sine.at(303.0, 0.8).glide(2420.0).swell(0.55).gain(0.4)]),
            Self::Beam => mix(0.45, &[Saw.at(92.0, 0.8).filter(5000.0, 400.0), Saw.at(139.5, 0.7).filter(4000.0, 500.0).gain(0.7), hiss(3500.0, 0.3).gain(0.5)]),
            Self::Launch => mix(0.42, &[Sine.at(150.0, 0.14).glide(60.0), noise(500.0, 4500.0, 0.55).swell(0.07)]),
            Self::Burst => mix(0.33, &[noise(4000.0, 400.0, 0.24), Sine.at(230.0, 0.12).glide(90.0).gain(0.6)]),
            Self::Announce => mix(0.17, &[0.0, 0.16].map(|delay| Sine.at(587.0, 0.2).glide(622.0).swell(0.02).after(delay))),
            Self::Arrive => mix(0.25, &[Saw.at(70.0, 0.28).glide(330.0).filter(300.0, 2600.0).swell(0.12)]),
            Self::Leave => mix(0.14, &[Triangle.at(420.0, 0.35).glide(105.0).swell(0.06), noise(2500.0, 300.0, 0.3).swell(0.06).gain(0.5)]),
            Self::Hurt => mix(0.14, &[Square.at(190.0, 0.045).filter(2000.0, 900.0), hiss(2500.0, 0.025)]),
            Self::Kill => mix(0.62, &[noise(5000.0, 160.0, 0.6), Sine.at(150.0, 0.35).glide(40.0)]),
            Self::BaitedKill => chime(0.8, 1318.5, &[0, 5, 12], 0.07, 0.6, &[noise(6000.0, 140.0, 0.8).gain(2.5), Sine.at(140.0, 0.5).glide(34.0).gain(2.5)]),
            Self::BossKill => mix(0.95, &[noise(5000.0, 200.0, 0.5), noise(4000.0, 200.0, 0.5).after(0.2), noise(8000.0, 50.0, 2.4).after(0.45), Sine.at(100.0, 2.0).glide(22.0).after(0.45)]),
            Self::Wave => fanfare(0.32, 220.0, &[0, 7, 12], 0.12, 0.55),
            Self::Phase => mix(0.45, &[110.0, 116.5, 155.6].map(|hertz| Saw.at(hertz, 1.3).filter(2800.0, 250.0).swell(0.15))),
            Self::PhaseEnd => mix(0.55, &[noise(6000.0, 250.0, 0.9), Triangle.at(660.0, 0.7).glide(165.0).gain(0.6)]),
            Self::PhaseBonus => chime(0.65, 523.3, &[0, 4, 7, 11, 14, 19, 24], 0.055, 0.9, &[noise(6000.0, 250.0, 0.8).gain(1.5)]),
            Self::Sweep => mix(0.12, &[Sine.at(1760.0, 0.12).glide(2640.0)]),
            Self::Limit => mix(0.2, &[0.0, 0.5].map(|delay| Square.at(98.0, 0.4).filter(900.0, 600.0).after(delay))),
            Self::Victory => fanfare(0.6, 440.0, &[0, 4, 7, 12, 7, 12, 16, 19, 24], 0.14, 1.3),
            // The same chime as a feint's, over a long fall as time slows.
            Self::LateFeint => chime(0.8, 880.0, &[0, 7, 12, 19, 24], 0.07, 1.1, &[noise(9000.0, 200.0, 0.9).gain(1.4), Sine.at(220.0, 0.9).glide(55.0).gain(1.6)]),
            Self::Jump => mix(0.45, &[noise(200.0, 7000.0, 1.3).swell(0.65), Saw.at(55.0, 1.0).glide(440.0).filter(300.0, 2500.0).swell(0.65).gain(0.4), Sine.at(90.0, 0.9).glide(35.0).after(0.7)]),
            Self::Deal => mix(0.3, &[0.0, 0.07, 0.14].map(|delay| noise(1500.0, 8000.0, 0.1).swell(0.03).after(delay))),
            Self::Tally => chime(0.22, 587.3, &[0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19], 0.075, 0.09, &[]),
            Self::MenuMove => mix(0.2, &[Triangle.at(880.0, 0.06)]),
            Self::MenuConfirm => chime(0.3, 880.0, &[0, 7], 0.06, 0.22, &[]),
            Self::MenuBack => chime(0.26, 587.3, &[0, -5], 0.06, 0.18, &[]),
            // The loops are a second long and in whole hertz, so that their ends meet.
            Self::Engine => mix(0.22, &[noise(380.0, 380.0, 1.0).steady(), Sine.at(55.0, 1.0).steady().gain(0.08)]),
            Self::Missile => mix(0.24, &[Triangle.at(520.0, 1.0).steady(), Sine.at(1046.0, 1.0).steady().gain(0.25), noise(2200.0, 2200.0, 1.0).steady().gain(0.6)]),
            Self::Kick => mix(0.75, &[Sine.at(190.0, 0.07).glide(55.0), Sine.at(62.0, 0.3).glide(42.0), noise(4000.0, 1000.0, 0.012).gain(0.4)]),
            Self::Snare => mix(0.5, &[hiss(1400.0, 0.22), Triangle.at(210.0, 0.12).glide(150.0).gain(0.8)]),
            Self::Hat => mix(0.17, &[hiss(8000.0, 0.07)]),
            Self::Crash => mix(0.24, &[hiss(5000.0, 1.8)]),
            Self::Bass => mix(0.5, &[Saw.at(55.0, 1.2).filter(1300.0, 60.0).swell(0.005), Sine.at(55.0, 1.2).swell(0.005).gain(-0.6)]),
            Self::Pad => mix(0.15, &[218.9, 220.0, 221.3].map(|hertz| Saw.at(hertz, 6.0).filter(1500.0, 500.0).swell(0.35))),
            Self::Pluck => mix(0.17, &[Square.at(440.0, 0.3).filter(5000.0, 400.0)]),
            Self::Lead => mix(0.4, &[Saw.at(441.2, 2.6).filter(3800.0, 900.0).swell(0.012), Square.at(439.2, 2.6).filter(2600.0, 900.0).swell(0.012).gain(0.6)]),
            Self::Flute => mix(0.36, &[Sine.at(440.0, 3.0).swell(0.05), Triangle.at(881.5, 2.2).swell(0.09).gain(0.3), noise(2600.0, 1200.0, 0.25).swell(0.03).gain(0.25)]),
            Self::Organ => mix(0.4, &[(220.0, 0.7), (440.4, 1.0), (660.0, 0.6), (1321.0, 0.35)].map(|(hertz, gain)| Triangle.at(hertz, 3.0).swell(0.015).gain(gain))),
            Self::Brass => mix(0.44, &[Saw.at(219.6, 2.2).filter(2400.0, 700.0).swell(0.04), Saw.at(440.9, 2.2).filter(1200.0, 3000.0).swell(0.06).gain(0.8)]),
            Self::Bell => mix(0.42, &[Sine.at(440.0, 2.6), Sine.at(881.0, 1.4).gain(0.45), Sine.at(1762.0, 0.5).gain(0.3), Sine.at(3090.0, 0.15).gain(0.15)]),
        }
    }
}

/// Each note of `tune`, in semitones above `hertz` and `gap` seconds apart, as a pitch and a delay.
fn spell(hertz: f32, tune: &[i32], gap: f32) -> impl Iterator<Item = (f32, f32)> {
    tune.iter()
        .enumerate()
        .map(move |(index, &semitones)| (hertz * transposed(semitones), index as f32 * gap))
}

/// Glassy notes that each last `ring` seconds, over any other layers.
fn chime(peak: f32, hertz: f32, tune: &[i32], gap: f32, ring: f32, under: &[Layer]) -> Synthesis {
    let strike = |(hertz, delay)| {
        [
            Sine.at(hertz, ring).after(delay).gain(0.6),
            Sine.at(hertz * 2.01, ring / 2.0).after(delay).gain(0.2),
        ]
    };
    let layers: Vec<_> = spell(hertz, tune, gap)
        .flat_map(strike)
        .chain(under.iter().copied())
        .collect();
    mix(peak, &layers)
}

/// Brassy notes that each last `ring` seconds.
fn fanfare(peak: f32, hertz: f32, tune: &[i32], gap: f32, ring: f32) -> Synthesis {
    let blow = |(hertz, delay)| {
        Square
            .at(hertz, ring)
            .filter(4500.0, 900.0)
            .swell(0.01)
            .after(delay)
    };
    mix(peak, &spell(hertz, tune, gap).map(blow).collect::<Vec<_>>())
}
