//! The song of each place.

use super::songs::{DORIAN, HARMONIC_MINOR, MINOR, PHRYGIAN, Song};
use crate::{app::audio::clips::Clip, rules::content::stage::Place};

#[rustfmt::skip] // One theme reads best as one row.
pub fn of(place: Place) -> &'static Song {
    match place {
        // Under the menus: slow, and in no hurry to start.
        Place::Nebula => &Song {
            beats_a_minute: 88.0, key: 0, scale: DORIAN, singers: [Clip::Flute, Clip::Bell],
            themes: [
                ("00330066", "4-----7- 6-4---.. 5-----7- a-7---.. 4-----7- 9-8-7-4- 6---8--- 3-----.."),
                ("22334400", "6---9-8- 9---b--- a---7-5- 7-----.. 8---b-a- 8---6--- 7---4-2- 4-----.."),
                ("66220034", "a--8--6- 8-----.. 9--6--4- 6-----.. 7--4--2- 4-7-9-b- a---c--- b-----.."),
            ],
            bass: ["0-------4-----..", "0---0--4--7---4-"], arpeggio: "0...4.7...9.7.4.",
            kick: "x.........o.....", snare: "........x.......", hat: "o...o.x.o...o.x.",
        },
        // A steady march through the rubble.
        Place::Belt => &Song {
            beats_a_minute: 118.0, key: 0, scale: MINOR, singers: [Clip::Lead, Clip::Bell],
            themes: [
                ("00560054", "4--7--6- 4---.234 5--7--9- 8--6---. 4--7--9- b---a-97 9--7--5- 4-----.."),
                ("56403624", "9-9a9-7- 8-8a8-6- 6-8-b-a8 9--7---. a-a9a-c- a--8--6- 9-b-9-6- 8-----.."),
                ("33005566", "3-5-7--- .7a-9-7- 9---7-4- 2---..24 5-7-9--- .9c-b-9- a---8-6- 8-a-b---"),
            ],
            bass: ["0-.0-.0-0-.0-.4-", "0-070-070-070-47"], arpeggio: "0247424702479742",
            kick: "x.....x.x.....o.", snare: "....x.......x...", hat: "o.x.o.x.o.x.o.xo",
        },
        // Heavy and wide, with tunes that are thrown up and fall back.
        Place::Giant => &Song {
            beats_a_minute: 104.0, key: -4, scale: DORIAN, singers: [Clip::Brass, Clip::Flute],
            themes: [
                ("00630064", "0-4-7--- 9-8-7-4- 6---8-a- 7-5-3--- 0-4-7--- b-9-7-9- a-8-6-8- 4-----.."),
                ("33002264", "a--a9-7- 5---7-a- b--b9-7- 4-----.. 9--9b-d- b---9-6- 8-a-8-6- 8-----.."),
                ("20632044", "2-4-6-9- b---9-7- 3-6-8-a- c---a-7- d---b-9- b---7-4- 6-8-b-8- 4---6-8-"),
            ],
            bass: ["0-----0-0---4-2-", "0--0--0-7--4--2-"], arpeggio: "0.2.4.7.9.7.4.2.",
            kick: "x.....o.x.......", snare: "........x.....o.", hat: "x..ox.o.x..ox.o.",
        },
        // Hushed, and off the beat.
        Place::Veil => &Song {
            beats_a_minute: 94.0, key: 3, scale: DORIAN, singers: [Clip::Bell, Clip::Lead],
            themes: [
                ("03032633", "4---7-8- 7--5--.. 4-2-4-7- 5-----.. 6---9-8- 8--6--3- 5-7-a-7- 5-----.."),
                ("23402366", "9--b--9- a---7--- 8--b--8- 9-7---.. 4-6-9-b- c--a--7- 8-a-8-6- 8-----.."),
                ("63006344", "..6-8-a- 7-----5- 4------- ..2-4-7- 8--a--d- c---a--- b--8--6- 4-----.."),
            ],
            bass: ["0-----.0--4---..", "0--0--7-..4-0-4-"], arpeggio: "0.4.7.49.7.4.24.",
            kick: "x......o..x.....", snare: "....o.......x...", hat: "x.oox.o.x.oox.o.",
        },
        // Bright and fast.
        Place::Galaxy => &Song {
            beats_a_minute: 152.0, key: -2, scale: MINOR, singers: [Clip::Lead, Clip::Bell],
            themes: [
                ("56005624", "7-9-c-9b a-8-6-8a 9879b-7- 4-.4789a c-b-9-7- a-b-d-a- b-9-b-d- b---8---"),
                ("06543234", "b.b.9ab- a.a.896- 9.9.785- 8-6-4-68 a-7a-7ac b-9b-9bd c-b-a-9- 8-b-8-4-"),
                ("34563466", "7--5--3- 8--6--4- 9--7--5- a--8--6- 357a-ac- 468b-bd- d-a-8-a- d-----.."),
            ],
            bass: ["0-7-0-7-0-7-0-7-", "0.070.070.074.74"], arpeggio: "7420742097427424",
            kick: "x...x...x...x...", snare: "....x.......x..o", hat: "..x...xo..x...xo",
        },
        // A stream of notes that never stops running downhill.
        Place::Comet => &Song {
            beats_a_minute: 144.0, key: 2, scale: DORIAN, singers: [Clip::Flute, Clip::Lead],
            themes: [
                ("02630264", "b979b979 d9b969b9 a868a868 a757a7ca b979b9eb d-b-9-6- 8a868a86 8-----.."),
                ("33002244", "7---a-c- a---7-5- 4---7-9- b-----.. 9---b-d- b---9-6- 8-b-8-6- 4-6-8-b-"),
                ("66336600", "d-a-8-a- 6-8a8-6- c-a-7-a- 5-7a7-5- a-8-6-8- a-b-d-a- e--b--9- 7-----.."),
            ],
            bass: ["0--0--4-0--0--7-", "0.40.47.0.40.742"], arpeggio: "9742974297427420",
            kick: "x...x...x...x..o", snare: "....x.......x...", hat: ".ox..ox..ox..oxo",
        },
        // Every phrase is said twice, high and low.
        Place::Twins => &Song {
            beats_a_minute: 136.0, key: -3, scale: HARMONIC_MINOR, singers: [Clip::Organ, Clip::Bell],
            themes: [
                ("00330544", "b-9-7-.. 4-2-0-.. c-a-7-.. 5-3-0-.. 79b-79b- 579-579- 8-6-8-b- 4-----.."),
                ("55443304", "9-9-c-9- 2-2-5-2- 8-8-b-8- 1-1-4-1- a-7-a-c- 3-0-3-5- 4-7-9-7- 6---8---"),
                ("03400354", "7.7.9b9- a.a.7a7- 8.8.6b8- 7---0--- b.b.9e9- c.c.a7a- 9-7-5-9- 8-6-4---"),
            ],
            bass: ["0-4-0-4-0-4-7-4-", "0.0.7.7.4.4.7.70"], arpeggio: "0707242449494242",
            kick: "x..x....x..x....", snare: "....x..o....x..o", hat: "x.x.xox.x.x.xox.",
        },
        // Lopsided, and a semitone from falling in.
        Place::Rift => &Song {
            beats_a_minute: 148.0, key: -5, scale: PHRYGIAN, singers: [Clip::Lead, Clip::Brass],
            themes: [
                ("00100061", "7--8--7- 4--7--9- 8--a--8- 7-----.. b--c--b- 9--7--4- 6--8--a- 8-----.."),
                ("33115561", "a.aca-7- 5-7-a--- 8.8a8-5- 3-5-8--- c.cec-9- 7-9-c--- d-a-8-6- 8-a-8---"),
                ("01210166", "4-7-b-7- 5-8-c-8- 6-9-d-9- c-a-8--- b-9-7-9- a-8-5-8- 6--8--a- d--a--8-"),
            ],
            bass: ["0--0--0-0--1--0-", "0.00.00.0.10.107"], arpeggio: "047047041471.740",
            kick: "x..x..x...x..x..", snare: "....x.......x.o.", hat: "o.xo.xo.o.xo.xo.",
        },
        // A procession, circling in.
        Place::Eye => &Song {
            beats_a_minute: 126.0, key: 1, scale: HARMONIC_MINOR, singers: [Clip::Bell, Clip::Organ],
            themes: [
                ("05340544", "7---9-b- c---9-7- a---7-5- 6-8-b--- e---b-9- c-9-7-5- 8---6-8- 4-----.."),
                ("33005544", "3-5-7-a- c-a-7--- 2-4-7-9- b-9-7--- 5-7-9-c- e-c-9--- d-b-8-6- 8-----.."),
                ("50305344", "9--7--5- 4--7--9- a--7--3- 4-----.. 9--c--9- a--c--e- d---b--- 8-6-4-6-"),
            ],
            bass: ["0---0---0---0-4-", "0-00-0-70-00-4-2"], arpeggio: "0247b7420249b942",
            kick: "x...o...x...o.o.", snare: "......x.......x.", hat: "x.o.x.oox.o.x.oo",
        },
    }
}
