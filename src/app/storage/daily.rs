//! The player's daily runs. One counts only if it was begun on its own day.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::score::Score;
use crate::rules::content::date::Date;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyRecord {
    days: BTreeSet<Date>,
    /// That of the latest day.
    best: Option<Score>,
}

impl DailyRecord {
    pub fn add(&mut self, new: &Score) {
        self.days.extend(new.daily);
        let rank = |score: &Score| (score.daily, score.progress());
        if self.best.as_ref().is_none_or(|best| rank(new) > rank(best)) {
            self.best = Some(new.clone());
        }
    }

    pub fn best_on(&self, date: Date) -> Option<&Score> {
        self.best.as_ref().filter(|best| best.daily == Some(date))
    }

    /// The days in a row up to today. It is not broken until today is over.
    pub fn streak(&self, today: Date) -> u32 {
        let last = today.number() - i32::from(!self.days.contains(&today));
        let flown = self.days.range(..=today).rev().zip(0..);
        flown
            .take_while(|(day, back)| day.number() == last - back)
            .count() as u32
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.days.extend(&other.days);
        other.best.iter().for_each(|best| self.add(best));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_each_day_has_its_own_best() {
        let mut record = DailyRecord::default();
        let runs = [
            ("2026-12-28", 9),
            ("2026-12-30", 9),
            ("2026-12-31", 900),
            ("2027-01-01", 70),
            ("2027-01-01", 50),
        ];
        for (date, score) in runs {
            record.add(&Score {
                daily: Some(day(date)),
                score,
                ..Score::default()
            });
        }
        let streaks = ["2026-12-29", "2027-01-01", "2027-01-02", "2027-01-03"]
            .map(|today| record.streak(day(today)));
        assert_eq!(streaks, [1, 3, 3, 0]);
        let bests = ["2027-01-01", "2027-01-02"]
            .map(|date| record.best_on(day(date)).map(|best| best.score));
        assert_eq!(bests, [Some(70), None]);
    }
}
