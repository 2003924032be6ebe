//! The picture on each upgrade's card: a small scene, made of the things that the game draws.

use bevy::prelude::*;

use self::Part::*;
use super::{
    batch::{Batch, Ink},
    marks::draw_whirl,
    outlines::{self, PLAYER, Placement},
    palette::{BLUE_FLAME, FLAME, GHOST, GOLD, Palette, STEEL, WHITE},
    terrain::{draw_cloud, draw_mine},
};
use crate::rules::content::{stage::Hull, upgrade::Upgrade};

/// Scenes are set in a box of this size, with the origin at its centre.
const BOX: Vec2 = Vec2::new(220.0, 124.0);

type At = (i8, i8);

/// The player and ghosts face right, and enemies left.
#[derive(Clone, Copy)]
enum Part {
    Ship(At),
    Ghost(At),
    Armoured(At),
    Exposed(At),
    Drone(At),
    Mine(At),
    Moon(At),
    Whirl(At),
    Jets(At),
    /// With a radius.
    Cloud(At, u8),
    Burst(At, u8),
    Blast(At, u8),
    Wave(At, u8),
    /// Through these points. Shots are dashed, and the rest end in a head.
    Shots(&'static [At]),
    GoldShots(&'static [At]),
    GhostShots(&'static [At]),
    Hostile(&'static [At]),
    Missile(&'static [At]),
    Turned(&'static [At]),
    Beam(At, At),
    Bolt(At, At),
    Flame(At, At),
    BlueFlame(At, At),
}

#[rustfmt::skip] // One scene reads best as one row.
fn scene(upgrade: Upgrade) -> &'static [Part] {
    match upgrade {
        Upgrade::Trident => &[Ship((-75, 0)), Shots(&[(-50, 0), (90, 0)]), Shots(&[(-50, 5), (85, 42)]), Shots(&[(-50, -5), (85, -42)])],
        Upgrade::Lance => &[Ship((-85, 0)), Beam((-58, 0), (104, 0)), Exposed((0, 0)), Exposed((60, 0))],
        Upgrade::Stinger => &[Ship((0, 0)), Shots(&[(26, 0), (95, 0)]), Shots(&[(-20, 0), (-76, 0)]), Drone((-92, 0))],
        Upgrade::Flak => &[Ship((-80, 0)), Shots(&[(-55, 0), (35, 0)]), Drone((50, 0)), Drone((68, 24)), Drone((62, -26)), Blast((50, 0), 44)],
        Upgrade::Hound => &[Ship((-80, -35)), Shots(&[(-55, -35), (0, -35), (35, -24), (58, -4), (68, 14)]), Exposed((74, 34))],
        Upgrade::Overdrive => &[Ship((-80, 0)), GoldShots(&[(-55, 5), (52, 5)]), GoldShots(&[(-46, -5), (52, -5)]), Exposed((78, 0))],
        Upgrade::Ricochet => &[Ship((-80, -30)), Shots(&[(-55, -30), (42, -30)]), Armoured((68, -30)), GoldShots(&[(42, -28), (0, 28)]), Drone((-8, 40))],
        Upgrade::Ghostfire => &[Ship((-72, -38)), Ghost((-50, 20)), GhostShots(&[(-26, 20), (62, 20)]), Drone((80, 20))],
        Upgrade::Haunt => &[Ghost((0, 0)), Burst((0, 0), 28), Burst((0, 0), 42), Burst((0, 0), 56), Drone((70, 18)), Drone((84, -20))],
        Upgrade::Schism => &[Ghost((62, 0)), Ghost((-45, 32)), Ghost((-45, -32)), Burst((62, 0), 27), Burst((-45, 32), 27), Burst((-45, -32), 27), GhostShots(&[(0, 0), (34, 0)]), GhostShots(&[(0, 0), (-22, 16)]), GhostShots(&[(0, 0), (-22, -16)])],
        Upgrade::Fork => &[Ghost((-82, -20)), Bolt((-62, -14), (-8, 22)), Exposed((8, 28)), Bolt((24, 20), (66, -16)), Exposed((80, -24))],
        Upgrade::LiveWire => &[Ghost((-86, 0)), Bolt((-64, 0), (68, 0)), Blast((-40, 0), 20), Blast((0, 0), 24), Blast((42, 0), 20), Exposed((84, 0))],
        Upgrade::Undertow => &[Ghost((0, 0)), Whirl((0, 0)), Drone((66, 26)), Drone((84, -14)), Drone((60, -42))],
        Upgrade::Sapper => &[Ship((-74, 34)), Burst((-20, -10), 34), Mine((-20, -10)), GhostShots(&[(2, -10), (48, -10)]), Armoured((76, -10))],
        Upgrade::Poltergeist => &[Ghost((0, 0)), GhostShots(&[(22, 4), (56, 22), (70, 54)]), GhostShots(&[(-12, 18), (-48, 40), (-90, 30)]), GhostShots(&[(-10, -20), (-12, -42), (34, -56)]), Burst((0, 0), 28)],
        Upgrade::Mirror => &[Ghost((-74, 0)), Hostile(&[(56, 14), (-44, 14)]), Turned(&[(-52, -6), (-20, -26), (20, -26), (52, -12)]), Exposed((80, 0))],
        Upgrade::Turncoat => &[Ship((-40, 36)), Missile(&[(50, 0), (-50, 0)]), Turned(&[(-62, -2), (-84, -20), (-60, -44), (10, -44), (56, -20)]), Armoured((80, 0))],
        Upgrade::Lodestone => &[Ship((-30, 34)), Hostile(&[(-100, -8), (0, -8)]), GoldShots(&[(12, -8), (56, -30)]), Exposed((78, -36))],
        Upgrade::PowderKeg => &[Exposed((0, 0)), Blast((0, 0), 34), Blast((0, 0), 58), Drone((44, 20)), Drone((-44, -18)), Armoured((84, -26))],
        Upgrade::Contagion => &[Blast((0, 0), 52), Drone((0, 0)), Exposed((-56, 22)), Exposed((58, 18)), Exposed((22, -42))],
        Upgrade::Wildfire => &[Drone((-78, -20)), Blast((-78, -20), 22), Bolt((-60, -8), (-12, 24)), Drone((0, 28)), Blast((0, 28), 22), Bolt((18, 16), (66, -20)), Drone((80, -26))],
        Upgrade::Prism => &[Ghost((-78, 0)), Turned(&[(-54, 0), (54, 0)]), Turned(&[(-54, 8), (-10, 34), (24, 40)]), Turned(&[(-54, -8), (-10, -34), (24, -40)]), Exposed((80, 0)), Exposed((50, 40)), Exposed((50, -40))],
        Upgrade::Decoy => &[Ship((-60, -36)), Ghost((-30, 22)), Hostile(&[(56, 22), (4, 22)]), Armoured((82, 22))],
        Upgrade::Afterimage => &[Burst((-74, 18), 26), GhostShots(&[(-74, 18), (-16, 18)]), Ghost((6, 18)), Ship((-24, -38)), Hostile(&[(100, 40), (42, 24)])],
        Upgrade::BoobyTrap => &[Ship((-84, -36)), Ghost((20, 0)), Blast((20, 0), 56), Drone((56, 24)), Drone((54, -26))],
        Upgrade::Sentry => &[Ship((-74, -36)), Ghost((-40, 10)), GhostShots(&[(-16, 14), (62, 36)]), GhostShots(&[(-16, 6), (62, -16)]), Drone((78, 40)), Drone((78, -20))],
        Upgrade::Smoke => &[Cloud((-26, 0), 54), Ship((-44, -18)), Ghost((58, 24))],
        Upgrade::Troupe => &[Ship((0, 0)), Ghost((-68, 26)), Ghost((68, 26)), Ghost((-44, -40)), Blast((-68, 26), 30), Blast((68, 26), 30), Blast((-44, -40), 21)],
        Upgrade::Minefield => &[Ship((-80, -34)), Ghost((-50, 20)), GhostShots(&[(-26, 20), (2, 20)]), Mine((22, 20)), Mine((62, -14)), Mine((84, 34))],
        Upgrade::Afterburner => &[Ship((52, 0)), BlueFlame((34, 0), (-62, 0))],
        Upgrade::Anchor => &[Ship((-10, 0)), Jets((-10, 0)), Hostile(&[(60, 56), (60, -40)])],
        Upgrade::Aegis => &[Ship((-30, 0)), Burst((-28, 0), 34), Hostile(&[(96, 0), (20, 0)])],
        Upgrade::Torch => &[Ship((60, 0)), Flame((42, 0), (-50, 0)), Drone((-44, 10)), Drone((-78, -16)), Blast((-44, 10), 20)],
        Upgrade::Moons => &[Ship((0, 0)), Moon((44, 12)), Moon((-32, 32)), Moon((-12, -44)), Drone((70, 18))],
        Upgrade::Prow => &[Ship((-40, 0)), Flame((-52, 0), (-92, 0)), Wave((-22, 0), 40), Wave((-22, 0), 28), Drone((34, 24)), Blast((34, 24), 18), Drone((72, -18))],
    }
}

pub fn draw(batch: &mut Batch, upgrade: Upgrade, area: Rect, palette: &Palette) {
    let mut easel = Easel {
        batch,
        palette,
        centre: area.center(),
        scale: (area.size() / BOX).min_element(),
    };
    scene(upgrade).iter().for_each(|&part| easel.draw(part));
}

struct Easel<'a> {
    batch: &'a mut Batch,
    palette: &'a Palette,
    centre: Vec2,
    scale: f32,
}

impl Easel<'_> {
    fn place(&self, (x, y): At) -> Vec2 {
        self.centre + Vec2::new(x.into(), y.into()) * self.scale
    }

    fn draw(&mut self, part: Part) {
        let (palette, scale) = (self.palette, self.scale);
        let size = |radius: u8| f32::from(radius) * scale;
        match part {
            Ship(at) => self.ship(None, at, 14.0, palette.player),
            Ghost(at) => self.ship(None, at, 14.0, GHOST.faded(0.7)),
            Armoured(at) => {
                self.ship(Some(Hull::Marksman), at, 13.0, palette.enemy);
                self.batch
                    .dashed_ring(self.place(at), size(22), 6, 0.0, STEEL);
            }
            Exposed(at) => self.ship(Some(Hull::Marksman), at, 14.0, GHOST),
            Drone(at) => self.ship(Some(Hull::Drone), at, 7.0, palette.enemy),
            Mine(at) => draw_mine(self.batch, self.place(at), size(9), 1.0, 0.0, GHOST, GHOST),
            Moon(at) => {
                self.batch
                    .ring(self.place(at), size(7), 1.8, palette.player.mix(STEEL, 0.4))
            }
            Whirl(at) => draw_whirl(self.batch, self.place(at), 0.0, GHOST.faded(0.4)),
            Jets(at) => {
                for way in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                    .map(|way| Vec2::from(way) * scale)
                {
                    self.batch.diamond(
                        self.place(at) + way * 22.0,
                        way * 8.0,
                        size(3),
                        STEEL.hot(0.5),
                    );
                }
            }
            Cloud(at, radius) => draw_cloud(self.batch, self.place(at), size(radius), 1.0, 0.0),
            Burst(at, radius) => {
                self.batch
                    .ring(self.place(at), size(radius), 1.6, GHOST.faded(0.45))
            }
            Blast(at, radius) => {
                self.batch
                    .glow(self.place(at), size(radius) * 1.6, GOLD.faded(0.4));
                self.batch
                    .ring(self.place(at), size(radius), 1.6, GOLD.faded(0.6));
            }
            Wave(at, radius) => {
                self.batch
                    .arc(self.place(at), size(radius), -1.2, 2.4, 1.8, palette.player)
            }
            Shots(path) => self.dashes(path, palette.player),
            GoldShots(path) => self.dashes(path, GOLD),
            GhostShots(path) => self.dashes(path, GHOST.faded(0.6)),
            Hostile(path) => self.arrow(path, palette.predictive),
            Missile(path) => self.arrow(path, WHITE),
            Turned(path) => self.arrow(path, GHOST),
            Beam(from, to) => self.batch.line(
                self.place(from),
                self.place(to),
                3.0,
                palette.player.hot(0.4),
            ),
            Bolt(from, to) => {
                let (from, to) = (self.place(from), self.place(to));
                let zigzag = [0.0, 7.0, -7.0, 6.0, -5.0, 0.0].into_iter().zip(0..);
                let across = (to - from).normalize().perp() * scale;
                let points =
                    zigzag.map(|(aside, step)| from.lerp(to, step as f32 / 5.0) + across * aside);
                self.batch.curve(points, 2.2, GHOST.hot(0.8));
            }
            Flame(from, to) => self.flame(from, to, FLAME),
            BlueFlame(from, to) => self.flame(from, to, BLUE_FLAME),
        }
    }

    /// With no hull, it is the player's.
    fn ship(&mut self, hull: Option<Hull>, at: At, radius: f32, ink: Ink) {
        let (outline, heading) = hull.map_or((&PLAYER, 0.0), |hull| {
            (outlines::of(hull), std::f32::consts::PI)
        });
        let placement = Placement {
            centre: self.place(at),
            heading,
            radius: radius * self.scale,
        };
        outline.draw(self.batch, placement, 1.8, ink);
    }

    fn dashes(&mut self, path: &[At], ink: Ink) {
        for leg in path.windows(2) {
            let (from, to) = (self.place(leg[0]), self.place(leg[1]));
            let count = (from.distance(to) / (20.0 * self.scale)).round().max(1.0);
            for dash in (0..count as u32).map(|dash| dash as f32) {
                self.batch.line(
                    from.lerp(to, (dash + 0.2) / count),
                    from.lerp(to, (dash + 0.7) / count),
                    2.2,
                    ink,
                );
            }
        }
    }

    fn arrow(&mut self, path: &[At], ink: Ink) {
        let points = Vec::from_iter(path.iter().map(|&at| self.place(at)));
        self.batch
            .curve(points.iter().copied(), 1.4, ink.faded(0.3));
        if let [.., before, head] = points[..] {
            self.batch.diamond(
                head,
                (head - before).normalize() * 11.0 * self.scale,
                4.0 * self.scale,
                ink.hot(0.8),
            );
        }
    }

    fn flame(&mut self, from: At, to: At, ink: Ink) {
        let (from, to) = (self.place(from), self.place(to));
        self.batch.diamond(
            from.midpoint(to),
            (to - from) / 2.0,
            7.0 * self.scale,
            ink.hot(0.7),
        );
    }
}
