//! The options in the page's address, which are `play`'s.

use std::{
    fmt::Display,
    num::{IntErrorKind, ParseIntError},
    str::FromStr,
};

use crate::rules::{
    content::{
        challenge::Challenge,
        reader::{Named, likely_meant},
        twist::Twist,
        version::RulesVersion,
    },
    run::{RunOptions, SecondPlayer},
};

const NAMES: [&str; 17] = [
    "mode",
    "difficulty",
    "scrutiny",
    "twist",
    "ship",
    "rival",
    "partner",
    "second-ship",
    "seed",
    "stage",
    "phase",
    "pilot",
    "seconds",
    "daily",
    "lab",
    "verify",
    "workshop",
];
/// What hosts and social sites add to any link. Names that start with `utm_` are theirs too.
const OTHERS: [&str; 6] = ["v", "ref", "fbclid", "gclid", "igshid", "si"];

/// The names and values that have not been used yet.
pub struct Address<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Address<'a> {
    pub fn new(options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let is_ours =
            |&(name, _): &(&str, &str)| !OTHERS.contains(&name) && !name.starts_with("utm_");
        Self(options.into_iter().filter(is_ours).collect())
    }

    pub fn take(&mut self, name: &str) -> Option<&'a str> {
        let index = self
            .0
            .iter()
            .position(|(given, _)| given.eq_ignore_ascii_case(name))?;
        Some(self.0.remove(index).1)
    }

    /// `None` if the address asks for no run.
    pub fn run_options(&mut self) -> Result<Option<RunOptions>, String> {
        let mut challenge = Challenge {
            scrutiny: (self.parse("scrutiny", Challenge::parse_scrutiny)?).unwrap_or(0),
            twists: Vec::new(),
        };
        while let Some(twist) =
            self.parse("twist", |name| Twist::named(name, RulesVersion::LATEST))?
        {
            challenge.twists.push(twist);
        }
        let options = RunOptions {
            challenge,
            exhibit: None,
            daily: self.parse("daily", str::parse)?,
            mode: self.parse("mode", Named::from_name)?,
            difficulty: self.parse("difficulty", Named::from_name)?,
            craft: self.parse("ship", Named::from_name)?,
            second: None,
            second_craft: self.parse("second-ship", Named::from_name)?,
            seed: self.parse("seed", |text| whole(text, u64::MAX))?,
            stage: self.parse("stage", |text| whole(text, u32::MAX))?,
            phase: self.parse("phase", |text| whole(text, u32::MAX))?,
            pilot: self.parse("pilot", Named::from_name)?,
            seconds: self.parse("seconds", RunOptions::parse_seconds)?,
        };
        let rival = self.parse("rival", SecondPlayer::parse)?;
        let partner = self.parse("partner", SecondPlayer::parse)?;
        let options = (options.with_second(rival, partner))
            .map_err(|error| format!("In the page's address, {error}."))?;
        Ok(Some(options).filter(|options| *options != RunOptions::default()))
    }

    fn parse<T>(
        &mut self,
        name: &str,
        parse: fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let parsed = self.take(name).map(parse).transpose();
        parsed.map_err(|allowed| format!("In the page's address, `{name}` must be {allowed}."))
    }

    /// A notice for each of the first few options that nothing took.
    pub fn ignored(&self) -> Vec<String> {
        let notice = |&(name, _): &(&str, &str)| {
            let advice = match likely_meant(name, NAMES).or((name == "wave").then_some("stage")) {
                Some("verify") if name == "verify" => "It needs a `#replay=` after it.".to_owned(),
                Some(meant) if meant.eq_ignore_ascii_case(name) => {
                    "It is there twice, or beside `lab`, `workshop` or a link.".to_owned()
                }
                Some(meant) => format!("Did you mean `{meant}`?"),
                None => format!("The options are {}.", NAMES.join(", ")),
            };
            format!("In the page's address, `{name:.40}` was ignored. {advice}")
        };
        self.0.iter().take(3).map(notice).collect()
    }
}

fn whole<T: FromStr<Err = ParseIntError> + Display>(text: &str, most: T) -> Result<T, String> {
    text.parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => format!("at most {most}"),
            _ => "a whole number".to_owned(),
        })
}

/// What to say of a scenario that the lab has refused with `error`.
pub fn bad_scenario(json: &str, error: &str) -> String {
    match json.matches('{').count() > json.matches('}').count() {
        true => "The scenario in the page's address is cut off. Ask for it as a file.".to_owned(),
        false => format!("The scenario in the page's address is not valid: {error}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::mode::Mode;

    #[test]
    fn each_option_is_used_or_reported() {
        let mut address = Address::new([
            ("Mode", "pacifist"),
            ("dificulty", "lunatic"),
            ("wave", "5"),
            ("utm_source", "x"),
            ("mode", "duel"),
        ]);
        assert_eq!(
            address.run_options().unwrap().unwrap().mode,
            Some(Mode::Pacifist)
        );
        let advice = address
            .ignored()
            .into_iter()
            .map(|notice| notice.split_once("ignored. ").unwrap().1.to_owned());
        assert_eq!(
            Vec::from_iter(advice),
            [
                "Did you mean `difficulty`?",
                "Did you mean `stage`?",
                "It is there twice, or beside `lab`, `workshop` or a link."
            ]
        );
    }

    #[test]
    fn a_faulty_address_is_told_its_own_fault() {
        let seed = Address::new([("seed", "99999999999999999999")]).run_options();
        assert!(seed.unwrap_err().ends_with("at most 18446744073709551615."));
        assert!(bad_scenario(r#"{"target":{"position":[4]},"pro"#, "").contains("cut off"));
        assert!(bad_scenario("{}", "no target").ends_with("not valid: no target."));
    }
}
