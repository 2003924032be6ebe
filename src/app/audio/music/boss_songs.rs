//! The song of each place's boss.

use super::songs::{DORIAN, HARMONIC_MINOR, MINOR, PHRYGIAN, Song};
use crate::{app::audio::clips::Clip, rules::content::stage::Place};

#[rustfmt::skip] // One theme reads best as one row.
pub fn of(place: Place) -> &'static Song {
    match place {
        // The Carrier: a call to stations.
        Place::Nebula | Place::Belt => &Song {
            beats_a_minute: 132.0, key: 0, scale: MINOR, singers: [Clip::Brass, Clip::Lead],
            themes: [
                ("00560034", "7.777-4- 7-9-b--- c.ccc-9- a-8-6--- 7.777-4- b-9-e--- c-a-7-a- b-----.."),
                ("55660022", "9--5--9- c-b-9--- a--6--a- d-c-a--- b--7--b- e-d-b-9- 9-6-9-b- d-----.."),
                ("34003466", "3-35-7a- 4-46-8b- 7---b-9- 7-----.. a-a7-ac- b-b8-bd- d-a-8-6- 6-8-a-d-"),
            ],
            bass: ["0.000-0.0.000-4-", "0.000.070.000.47"], arpeggio: "0404740404047497",
            kick: "x.o.x...x.o.x...", snare: "....x..o.o..x.oo", hat: "x.xox.x.x.xox.x.",
        },
        // The Warden: a tread along a corridor.
        Place::Giant => &Song {
            beats_a_minute: 112.0, key: -4, scale: PHRYGIAN, singers: [Clip::Organ, Clip::Brass],
            themes: [
                ("00110066", "7-7-7-4- 7-8-7--- 8-8-8-5- 8-a-8--- b-b-b-9- 7-9-b--- a-8-6-8- 6-----.."),
                ("33221100", "a---c-a- 7---5--- 9---b-9- 6---4--- 8---a-8- 5-8-a-c- b-9-8-9- 7-----.."),
                ("05150611", "4.4.7--- 5.5.9--- 5.5.8--- 9-7-5--- b.b.e--- d-a-8--- c-a-8-5- 8-----.."),
            ],
            bass: ["0-..0-..0-..1-0-", "0-0.0-7.0-0.1-10"], arpeggio: "0.0.4.0.7.0.4.1.",
            kick: "x...x...x...x.x.", snare: "....x.......x...", hat: "..o...o...o.o.x.",
        },
        // Duel's Oracle: a music box that knows the next note.
        Place::Veil => &Song {
            beats_a_minute: 140.0, key: 3, scale: HARMONIC_MINOR, singers: [Clip::Bell, Clip::Organ],
            themes: [
                ("04050344", "79b979b9 68b868b8 79b9e-b- c-9-7-5- 479747b7 57a757c7 b-8-6-8- b-----.."),
                ("55330044", "c---b-9- 7-9-c--- a---9-7- 5-7-a--- 9---8-7- 4-7-9-b- d---b-8- 6-4-6-8-"),
                ("30403544", "a-7-a-c- b-7-b-e- d-b-8-6- 7-----.. 5-7-a-7- 9-c-e-c- b.b.d.d. b-8-6---"),
            ],
            bass: ["0--4--7-0--4--2-", "0.47.40.0.47.742"], arpeggio: "7b97479742474b97",
            kick: "x.....x...x.....", snare: "....x......ox...", hat: "xo.oxo.oxo.oxo.o",
        },
        // The Surveyor: ruled lines and right angles.
        Place::Galaxy => &Song {
            beats_a_minute: 160.0, key: -2, scale: DORIAN, singers: [Clip::Lead, Clip::Flute],
            themes: [
                ("00330066", "7.7.b.b. 7.7.4--- 7.7.a.a. c-a-7--- 9.9.e.e. b-9-7--- 8.8.d.d. a-8-6---"),
                ("22443366", "6789a-9- b-9-6--- 89abc-b- d-b-8--- 56789-a- c-a-7-a- d-c-b-a- 8-6-8-a-"),
                ("03620344", "b--7--4- a--7--3- a--6--3- 9-b-d--- e--b--7- c--a--7- 8-b-8-b- d-b-8---"),
            ],
            bass: ["0.0.7.0.0.0.7.4.", "0070007000700747"], arpeggio: "0.740.740.947.42",
            kick: "x...x...x...x...", snare: "....x.......x.x.", hat: "..x...x...x.o.x.",
        },
        // The Weir: long swells over churning water.
        Place::Comet => &Song {
            beats_a_minute: 128.0, key: 2, scale: MINOR, singers: [Clip::Flute, Clip::Organ],
            themes: [
                ("05260526", "b------- c---9--- d------- a---8--- 9---b-e- c-----9- b---9-6- 8-----.."),
                ("33440056", "a--9a-c- a---7--- b--ab-d- b---8--- e--db-9- b---7-9- c-9-7-9- a-8-a-d-"),
                ("56005644", "5-7-9-c- 6-8-a-d- e---b--- 9-7-4--- c-b-9-7- d-c-a-8- b---8-6- 4-----.."),
            ],
            bass: ["0-40-40-4-04-07-", "0470470404704742"], arpeggio: "0247974202479b97",
            kick: "x..o..x.x..o..x.", snare: "....x.......x...", hat: "xooxooxoxooxooxo",
        },
        // The Bloodhound: a gallop, with a hunting horn.
        Place::Twins => &Song {
            beats_a_minute: 168.0, key: -3, scale: MINOR, singers: [Clip::Brass, Clip::Flute],
            themes: [
                ("00660054", "4-47-47- b---7--- 6-68-6a- d---a--- 7-79-7b- e---b-9- c-9-7-9- 8-----.."),
                ("22663344", "9-b9-6-- 9-bd---- a-8a-6-- 8-ad---- a-ca-7-- 5-7a-c-- b-8-6-8- b-d-b---"),
                ("50503364", "9.9.7-5- 7---4--- c.c.9-7- b---9--- a-7-5-7- a-c-e-c- d--a--8- b--8--6-"),
            ],
            bass: ["0-000-000-000-44", "00070.0700070.74"], arpeggio: "0.044.477.744.20",
            kick: "x..ox..ox..ox..o", snare: "....x.......x..x", hat: "x.oox.oox.oox.oo",
        },
        // The Ferryman: a rowing song, three against four.
        Place::Rift => &Song {
            beats_a_minute: 120.0, key: -5, scale: HARMONIC_MINOR, singers: [Clip::Organ, Clip::Flute],
            themes: [
                ("00440053", "7--9--b- 9--7--4- 6--8--b- 8--6--4- 7--b--e- d--b--9- c--9--7- a-----.."),
                ("33005504", "c--a--7- a-----5- b--9--7- 9-----4- 9--c--e- c-----9- b--9--7- 6-----.."),
                ("54035344", "5-79-c-- 4-68-b-- 7-9b-e-- c-a7---- 9-c9-7-- a-ca-7-- 8--b--d- b-8-6---"),
            ],
            bass: ["0-----4-----7-4-", "0--4--7--4--0-20"], arpeggio: "047047047047.420",
            kick: "x.....x.....x...", snare: "...o..x..o....x.", hat: "x..o..x..o..x.o.",
        },
        // Bullet Hell's Oracle: everything at once.
        Place::Eye => &Song {
            beats_a_minute: 172.0, key: 1, scale: HARMONIC_MINOR, singers: [Clip::Lead, Clip::Organ],
            themes: [
                ("00553344", "e-b-9-b- 79b-e-d- c-9-7-9- 579-c-b- a-7-5-7- 357-a-c- b-d-b-8- 6468b---"),
                ("30540344", "a---c-e- e---b-9- c---9-7- 8-b-d--- e-d-e-b- c-b-c-a- b.b.8.8. d-----.."),
                ("05030544", "7b7b9e9b 7c7c9e9c b-9-7-4- 5-7-a--- 4747b7b9 5959c9ec d-b-8-b- d---d-d-"),
            ],
            bass: ["0-0-0-7-0-0-4-7-", "0707070407070942"], arpeggio: "047b7404792497b7",
            kick: "x..xx...x..xx.o.", snare: "....x..o....x.xo", hat: "xoxoxox.xoxoxox.",
        },
    }
}
