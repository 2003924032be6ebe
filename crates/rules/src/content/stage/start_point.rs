//! The waves and phases at which an author can start a stage.

use std::sync::Arc;

use super::{EnemyKind, Squad, Stage, Wave, draw::pool, wave::Goal};

/// An enemy that is due later than this, in seconds, is shown alone and not waited for.
const LONGEST_WAIT: f64 = 10.0;
/// In seconds, for an enemy that is shown alone.
const TIME_ALONE: f64 = 30.0;

/// Each counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StartPoint {
    /// In a campaign of several.
    pub stage: usize,
    pub wave: usize,
    /// The wave itself, and then each of its `or`s.
    pub choice: usize,
    /// With none, the whole wave.
    pub phase: Option<usize>,
}

impl StartPoint {
    /// In the order that they are played.
    pub fn all(stages: &[Arc<Stage>]) -> Vec<Self> {
        let mut all = Vec::new();
        for (stage, waves) in stages.iter().map(|it| &it.waves).enumerate() {
            for (wave, first) in waves.iter().enumerate() {
                for (choice, drawn) in pool(first).enumerate() {
                    let phases = drawn.boss().map_or(0, |boss| boss.phases.len());
                    let phases = [None].into_iter().chain((0..phases).map(Some));
                    all.extend(phases.map(|phase| Self {
                        stage,
                        wave,
                        choice,
                        phase,
                    }));
                }
            }
        }
        all
    }

    /// Where `wave`, the one drawn for that index of `stage`, has got to.
    pub fn in_play(stage: &Stage, index: usize, wave: &Arc<Wave>, phase: Option<usize>) -> Self {
        let choice = pool(&stage.waves[index]).position(|it| Arc::ptr_eq(it, wave));
        Self {
            stage: 0,
            wave: index,
            choice: choice.unwrap_or(0),
            phase: phase.filter(|_| wave.boss().is_some()),
        }
    }

    /// It must be one of [`Self::all`] for these stages.
    pub(crate) fn wave_in(self, stages: &[Arc<Stage>]) -> &Arc<Wave> {
        let wave = pool(&stages[self.stage].waves[self.wave]).nth(self.choice);
        wave.expect("it is a start point of these stages")
    }

    /// The wave's and the phase's. Either may be empty.
    fn names(self, stages: &[Arc<Stage>]) -> [&str; 2] {
        let wave = self.wave_in(stages);
        let boss = wave.boss();
        let phase = boss.zip(self.phase).map(|(boss, it)| &boss.phases[it].name);
        let name = Some(&wave.name).filter(|name| !name.is_empty());
        let first_kind = wave.squads.first().map(|squad| &*squad.kind);
        let name = name.or(boss.or(first_kind).map(|kind| &kind.name));
        [name, phase].map(|name| name.map_or("", String::as_str))
    }

    pub fn label(self, stages: &[Arc<Stage>]) -> String {
        let [wave, phase] = self.names(stages);
        let mut label = match stages.len() {
            1 => format!("Wave {}", self.wave + 1),
            _ => format!("Stage {}, wave {}", self.stage + 1, self.wave + 1),
        };
        if self.choice > 0 {
            label += &format!(", choice {}", self.choice + 1);
        }
        match self.phase {
            Some(index) => format!("{label}, phase {}: {phase}", index + 1),
            None if wave.is_empty() => label,
            None => format!("{label}: {wave}"),
        }
    }

    /// The nearest that `stages` has.
    pub fn within(self, stages: &[Arc<Stage>]) -> Self {
        let nearest = Self::all(stages).into_iter().min_by_key(self.distance());
        nearest.expect("every stage has a first wave")
    }

    /// The same place after an edit, which may have added or removed waves and phases before it.
    pub fn after_edit(self, before: &[Arc<Stage>], after: &[Arc<Stage>]) -> Self {
        let all = Self::all(after);
        let has_moved = all.len() != Self::all(before).len();
        let namesakes =
            (all.into_iter()).filter(|it| has_moved && it.names(after) == self.names(before));
        (namesakes.min_by_key(self.distance())).unwrap_or_else(|| self.within(after))
    }

    fn distance(self) -> impl Fn(&Self) -> [usize; 4] {
        let rank = |phase: Option<usize>| phase.map_or(0, |index| index + 1);
        move |other| {
            [
                self.stage.abs_diff(other.stage),
                self.wave.abs_diff(other.wave),
                self.choice.abs_diff(other.choice),
                rank(self.phase).abs_diff(rank(other.phase)),
            ]
        }
    }
}

/// Where something that a file defines can be seen.
pub struct Showing {
    /// The file's own, or a copy with one more wave.
    pub stage: Arc<Stage>,
    pub start: StartPoint,
    /// The seconds from there until it is announced.
    pub due: f64,
}

impl Stage {
    /// In the first wave that soon brings it in, or a ship that carries it. Otherwise it is given a
    /// wave of its own, so that an author sees it before any wave names it.
    pub fn show_enemy(self: &Arc<Self>, id: &str, phase: Option<usize>) -> Option<Showing> {
        let kind = self.kinds.iter().find(|kind| kind.id == id)?;
        let phase = phase.filter(|&index| kind.is_boss && index < kind.phases.len());
        let stages = std::slice::from_ref(self);
        let due_at = |start: StartPoint| {
            let wave = start.wave_in(stages);
            let is_shown_by = |squad: &&Arc<Squad>| match phase {
                Some(_) => start.phase == phase && wave.boss().is_some_and(|it| it.id == id),
                None if squad.kind.id == id => start.phase.is_none(),
                None => carries(&squad.kind, start.phase.unwrap_or(0), id),
            };
            let dues = wave.squads.iter().filter(is_shown_by).map(|it| it.delay);
            (dues.reduce(f64::min)).filter(|&due| due <= LONGEST_WAIT)
        };
        let mut starts = StartPoint::all(stages).into_iter();
        Some(match starts.find_map(|it| Some((it, due_at(it)?))) {
            Some((start, due)) => Showing {
                stage: self.clone(),
                start,
                due,
            },
            None => Showing {
                stage: self.with_wave_for(kind),
                start: StartPoint {
                    wave: self.waves.len(),
                    phase,
                    ..StartPoint::default()
                },
                due: 0.0,
            },
        })
    }

    /// The first wave that is fought in it.
    pub fn show_terrain(self: &Arc<Self>, id: &str) -> Option<Showing> {
        let stages = std::slice::from_ref(self);
        let mut starts = StartPoint::all(stages).into_iter();
        Some(Showing {
            start: starts.find(|it| it.wave_in(stages).setting.terrain.id == id)?,
            stage: self.clone(),
            due: 0.0,
        })
    }

    fn with_wave_for(&self, kind: &Arc<EnemyKind>) -> Arc<Self> {
        let alone = Wave {
            name: format!("{}, alone", kind.name),
            hint: Default::default(),
            time_limit: if kind.is_boss {
                f64::INFINITY
            } else {
                TIME_ALONE
            },
            until: Goal::Clear,
            thin: None,
            squads: vec![Arc::new(Squad::alone(kind.clone()))],
            others: Vec::new(),
            ..Wave::clone(&self.waves[0])
        };
        let waves = self.waves.iter().cloned().chain([Arc::new(alone)]);
        Self::of_waves(&self.name, waves.collect())
    }
}

fn carries(ship: &EnemyKind, phase: usize, part: &str) -> bool {
    phase < ship.phases.len() && ship.mounts(phase).any(|mount| mount.kind.id == part)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::reader::Source;

    const ENEMIES: &str = r#"
        format = 1
        name = "Mine"
        terrain.moon.gravity = 100
        [enemy]
        dart = {}
        late = {}
        spare = {}
        turret = {}
        boss.phase = [{ name = "One" }, { name = "Two", parts = [{ enemy = "turret" }] }]
    "#;
    const WAVES: &str = r#"
        [[wave]]
        spawn = [{ enemy = "late", delay = 20 }]
        [[wave.or]]
        spawn = [{ enemy = "dart", delay = 3 }]
        [[wave]]
        terrain = "moon"
        spawn = [{ enemy = "boss" }]
    "#;

    fn stage(waves: &str) -> [Arc<Stage>; 1] {
        let source = Source::new("mine", [ENEMIES, waves].concat());
        [Arc::new(Stage::parse(&source).unwrap())]
    }

    #[test]
    fn every_wave_choice_and_phase_is_a_start() {
        let stages = stage(WAVES);
        assert_eq!(
            Vec::from_iter(StartPoint::all(&stages).iter().map(|it| it.label(&stages))),
            [
                "Wave 1: late",
                "Wave 1, choice 2: dart",
                "Wave 2: boss",
                "Wave 2, phase 1: One",
                "Wave 2, phase 2: Two"
            ]
        );
    }

    #[test]
    fn an_enemy_is_shown_where_it_first_comes_soon_or_else_alone() {
        let [stage] = stage(WAVES);
        let describe = |it: Showing| (it.start.label(&[it.stage]), it.due);
        for (id, phase, label, due) in [
            ("dart", None, "Wave 1, choice 2: dart", 3.0),
            ("boss", None, "Wave 2: boss", 0.0),
            ("boss", Some(1), "Wave 2, phase 2: Two", 0.0),
            ("boss", Some(2), "Wave 2: boss", 0.0),
            ("turret", None, "Wave 2, phase 2: Two", 0.0),
            ("late", None, "Wave 3: late, alone", 0.0),
            ("spare", None, "Wave 3: spare, alone", 0.0),
        ] {
            let shown = stage.show_enemy(id, phase).map(describe);
            assert_eq!(shown, Some((label.to_owned(), due)), "{id}");
        }
        assert!(stage.show_enemy("nobody", None).is_none());
        assert_eq!(stage.show_terrain("moon").unwrap().start.wave, 1);
    }

    #[test]
    fn a_start_keeps_its_place_when_waves_come_and_go_before_it() {
        let before = stage(WAVES);
        let last = *StartPoint::all(&before).last().unwrap();
        for (waves, label) in [
            (format!("[[wave]]\n{WAVES}"), "Wave 3, phase 2: Two"),
            (WAVES.replace("20", "19"), "Wave 2, phase 2: Two"),
            ("[[wave]]".to_owned(), "Wave 1"),
        ] {
            let after = stage(&waves);
            assert_eq!(last.after_edit(&before, &after).label(&after), label);
        }
    }
}
