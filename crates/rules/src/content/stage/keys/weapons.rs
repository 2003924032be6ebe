//! A weapon, its bullets' steps, and the numbers in them that change.

use super::common::{SHIFT, degrees, seconds, speed, turn_rate, units};
use crate::content::{
    reader::{
        Named,
        declared::{Absent::*, Kind, Kind::*, Range, Table, key, number, whole},
    },
    stage::{
        belief::Belief,
        dice::Per,
        trajectory::{self, Beam, Shape},
        weapon::{Aim, Edge},
    },
};

/// One tick.
const SHORTEST_WAIT: f64 = 0.008;
const MAX_STEPS: u32 = 16;
/// Written within a turn either way, and free to grow past that.
const ANGLE: Range = degrees(-360.0, 360.0).open();
const BULLET_SPEED: Range = speed(10.0, 2000.0).per_bullet();
const BULLET_SIZE: Range = units(2.0, 30.0).per_bullet();
const PERIOD: Range = number(1.0, 1000.0, "volleys");
const CHANGE: Kind = Number(number(-2000.0, 2000.0, ""));
const EDGE: Kind = Choice(Edge::names);

const fn changing(range: Range) -> Kind {
    Changing(range, &CHANGING)
}

#[rustfmt::skip]
pub static WEAPON: Table = Table {
    name: "weapon",
    keys: &[
        key("aim", Choice(Aim::names), Described("`fixed`"), "What it believes: that the player will stay put (`direct`), hold their velocity (`predictive`), thrust (`accelerating`), turn (`turning`) or average velocity (`average`), break to a side (`bracket`) or dodge as before (`oracle`). `mixed` is predictive or direct, `fixed` ignores them, and `missile` launches guided missiles."),
        key("steps", Tables(MAX_STEPS as usize, &STEP), Unset, "What each bullet does in turn."),
        key("beam", Table(&BEAM), Unset, "It fires beams in place of bullets."),
    ],
    shares: &[&RHYTHM, &PATTERN, &FLIGHT],
    misplaced: &[(&["length", "warning", "time", "sweep"], "that goes inside `beam = { }`")],
};

#[rustfmt::skip]
static RHYTHM: Table = Table { name: "rhythm", keys: &[
    key("every", changing(seconds(SHORTEST_WAIT, 60.0)), Is(2.0), "The wait between bursts. 0.008 is every tick, and 0.016 every frame at 60 a second."),
    key("delay", changing(seconds(0.0, 60.0)), Is(0.0), "An extra wait before the first."),
    key("burst", changing(whole(1, 200)), Is(1.0), "Volleys in a burst."),
    key("burst_gap", changing(seconds(SHORTEST_WAIT, 5.0)), Is(0.1), "The wait between them."),
    key("follow", Flag, Off, "Each volley of a burst aims afresh, which makes a stream."),
    key("range", ChangingPair([units(0.0, 2000.0); 2], &CHANGING), Described("any"), "`[near, far]`: it holds fire at any other distance."),
    key("from", ChangingPair(SHIFT, &CHANGING), Described("`[0, 0]`"), "Where the gun is, measured from the ship."),
    key("mirror", Flag, Off, "Adds a twin, reflected left to right."),
], ..Table::EMPTY };

#[rustfmt::skip]
static PATTERN: Table = Table { name: "pattern", keys: &[
    key("count", changing(whole(1, 500)), Is(1.0), "Bullets in a volley."),
    key("density", Flag, On, "A count over 4 follows the config's `bullets.density`."),
    key("spread", changing(degrees(0.0, 360.0)), Described("360; 0 with a `width`"), "The angle that they span: 360 is a ring, and less is a fan."),
    key("gap", changing(degrees(0.0, 360.0)), Is(0.0), "An angle that is left empty, around the aim."),
    key("width", changing(units(0.0, 1500.0)), Is(0.0), "The length that they span, side by side: a wall."),
    key("door", changing(units(0.0, 1500.0)), Is(0.0), "A gap in the wall."),
    key("door_sway", changing(units(-750.0, 750.0)), Is(0.0), "How far that wanders."),
    key("angle", changing(ANGLE.per_bullet()), Is(0.0), "Turns the pattern anticlockwise."),
    key("spin", changing(ANGLE), Is(0.0), "Turns it further with each volley. The seed picks where it starts."),
    key("sway", changing(ANGLE), Is(0.0), "Swings it to and fro."),
    key("period", changing(PERIOD), Is(12.0), "One whole swing of `sway` or `door_sway`."),
    key("layers", changing(whole(1, 10)), Is(1.0), "Copies, each slower than the last."),
    key("layer_step", changing(number(0.0, 0.5, "")), Is(0.12), "The share by which each is slower."),
    key("petals", changing(whole(0, 24)), Is(0.0), "Bulges in its front."),
    key("petal_depth", changing(number(0.0, 0.9, "")), Is(0.3), "The share of its speed that they span."),
    key("sides", changing(whole(3, 24)), Described("round"), "A ring keeps this many straight sides as it grows. Its corners fly at `speed`, and the first lies on the aim."),
    key("notch", changing(number(0.0, 0.9, "")), Is(0.0), "The share by which the middle of each side is pulled in, which makes a star."),
], ..Table::EMPTY };

#[rustfmt::skip]
static FLIGHT: Table = Table { name: "flight", keys: &[
    key("speed", changing(BULLET_SPEED), Is(200.0), "How fast it leaves. A marked shot goes slower if it would arrive within the config's `bullets.least_flight`."),
    key("arrive", changing(seconds(0.2, 5.0)), Unset, "An aimed volley takes this long to arrive, in place of a speed."),
    key("end_speed", changing(BULLET_SPEED), Described("`speed`"), "The speed that it eases to."),
    key("curve", changing(turn_rate(720.0).per_bullet()), Is(0.0), "How fast it turns as it eases, anticlockwise."),
    key("ease", changing(seconds(0.1, 30.0).per_bullet()), Is(2.0), "How long those two take."),
    key("wraps", Flag, Off, "It comes back by the opposite edge. Otherwise it ends 40 past an edge, unless it has yet to turn or aim, or is heading or falling back."),
    key("seam", Flag, Off, "It wraps, and prefers to reach the player that way. Not with `arrive`."),
    key("arcs", Flag, Off, "Under gravity it fires the high arc at its mark too. For a gun with a mark and no `burst`."),
    key("blast", changing(units(10.0, 400.0)), Unset, "The aimed shot ends at its mark, in a blast of this reach that hurts only enemies."),
    key("lifetime", changing(seconds(0.1, 30.0).per_bullet()), Described("20; 3 if it wraps; 1.5 if it splits"), "How long it lasts. A marked shot that wraps, and has no `steps` or `split`, ends at most `bullets.overshoot` past its mark."),
    key("split", Table(&SPLIT), Unset, "It shows a fuse, and ends as a ring."),
    key("size", changing(BULLET_SIZE), Is(5.0), "Its radius."),
    key("colour", Choice(trajectory::Colour::names), First, "The warm colours are kept for aimed shots, which have their belief's."),
    key("shape", Choice(Shape::names), First, "Each hits as a circle of its `size`, which lies inside what is drawn."),
], ..Table::EMPTY };

#[rustfmt::skip]
static SPLIT: Table = Table { name: "split", keys: &[
    key("count", changing(whole(2, 100).per_bullet()), Is(12.0), "Bullets in the ring."),
    key("speed", changing(BULLET_SPEED), Is(120.0), "How fast they fly."),
    key("size", changing(BULLET_SIZE), Is(4.0), "Their radius."),
], ..Table::EMPTY };

#[rustfmt::skip]
static BEAM: Table = Table { name: "beam", keys: &[
    key("width", changing(units(4.0, 120.0)), Is(16.0), "How wide it burns."),
    key("length", changing(units(40.0, Beam::FULL_LENGTH)), Is(Beam::FULL_LENGTH), "How far it reaches."),
    key("warning", changing(seconds(0.3, 5.0)), Is(0.9), "How long it shows first."),
    key("time", changing(seconds(0.2, 600.0)), Is(0.6), "How long it burns."),
    key("sweep", changing(turn_rate(180.0)), Is(0.0), "How fast it turns as it burns, anticlockwise."),
], ..Table::EMPTY };

#[rustfmt::skip]
static STEP: Table = Table { name: "step", keys: &[
    key("wait", changing(seconds(0.0, 30.0).per_bullet()), Unset, "It carries on as it is."),
    key("speed", changing(speed(0.0, 2000.0).per_bullet()), Unset, "It changes to this speed. Stopped, it keeps its heading."),
    key("turn", changing(degrees(-3600.0, 3600.0).per_bullet()), Unset, "It turns anticlockwise."),
    key("over", changing(seconds(0.0, 30.0).per_bullet()), Described("at once"), "How long a `speed` or a `turn` takes."),
    key("aim", Choice(Belief::names), Unset, "It aims again, at its first speed if no `speed` is given. It shows the belief's colour, and has no mark."),
    key("bounce", changing(whole(1, 20).per_bullet()), Described("1 with `off`"), "It flies until it has bounced this often."),
    key("off", List(4, &EDGE), Described("all"), "The edges that it bounces off."),
    key("fire", Table(&WEAPON), Unset, "It fires a weapon of its own, once or as a `burst`. That may have `steps` too, and has no marks, missiles or beams."),
    key("vanish", Flag, Off, "It ends."),
    key("loop", Number(whole(1, MAX_STEPS - 1)), Unset, "It goes back this many steps, and takes them again."),
    key("times", Number(whole(1, 1000)), Described("for ever"), "How often a `loop` goes back."),
], ..Table::EMPTY };

#[rustfmt::skip]
static CHANGING: Table = Table { name: "changing", keys: &[
    key("start", OuterNumber, Required, "The first volley's."),
    key("grow", CHANGE, Is(0.0), "Added with each volley."),
    key("limit", OuterNumber, Unset, "Where the growth stops."),
    key("reset", Number(whole(1, 100_000)), Described("never"), "The growth starts over after this many volleys. `{ start = 20, grow = -40, reset = 2 }` alternates."),
    key("swing", CHANGE, Is(0.0), "It also swings this far each way."),
    key("period", Number(PERIOD), Is(12.0), "One whole swing."),
    key("random", Number(number(0.0, 2000.0, "")), Is(0.0), "The seed adds up to this much either way."),
    key("per", Choice(Per::names), First, "Whether the seed draws that once for a volley, or for each of its bullets."),
], ..Table::EMPTY };
