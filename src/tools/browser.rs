//! The browser's entry point.

use std::process::ExitCode;

use super::address::{Address, bad_scenario};
use crate::{
    app::{
        self, Launch,
        driver::StartRun,
        lab::Lab,
        platform::{self, Files},
        storage::{ReplayOpened, StageOpened, Tuning, ignored_fragment},
    },
    online::Invite,
    rules::{
        content::reader::Source,
        replay::{StageLink, is_link},
    },
};

pub fn main() -> ExitCode {
    let tuning = Tuning::load(Files::default());
    let words = platform::url_options();
    let mut address = Address::new(
        words
            .as_chunks()
            .0
            .iter()
            .map(|[name, value]| (name.as_str(), value.as_str())),
    );
    let (launch, error) = match launch(&mut address, &tuning) {
        Ok(launch) => (launch, None),
        Err(error) => (Launch::Title, Some(error)),
    };
    let mut notices = error.map_or_else(|| address.ignored(), |error| vec![error]);
    let fragment = platform::url_fragment();
    let is_ours = is_link(&fragment) || StageLink::is_in(&fragment) || Invite::is_in(&fragment);
    notices.extend(ignored_fragment(&fragment).filter(|_| !is_ours));
    if matches!(&launch, Launch::Play(start) if start.options.is_overruled()) {
        notices.push("In the page's address, `daily` decides the whole game, so the other options that choose one were ignored.".to_owned());
    }
    app::run(launch, tuning, notices, platform::announce_start);
    ExitCode::SUCCESS
}

fn launch(address: &mut Address, tuning: &Tuning) -> Result<Launch, String> {
    let link = Source::new("The link", platform::url_fragment());
    if address.take("workshop").is_some() && link.text.is_empty() {
        platform::workshop::open(None, "");
        return Ok(Launch::Title);
    }
    if StageLink::is_in(&link.text) {
        return StageOpened::read(&link).map(Launch::Stage);
    }
    if is_link(&link.text) {
        let prints_result = address.take("verify").is_some();
        let opened = ReplayOpened::read(&link);
        if let (Err(error), true) = (&opened, prints_result) {
            platform::print_result(error);
        }
        return Ok(Launch::Replay(ReplayOpened {
            prints_result,
            ..opened?
        }));
    }
    if Invite::is_in(&link.text) {
        let invite = Invite::parse(&link.text).map_err(|error| error.to_string())?;
        let game = address.run_options()?.unwrap_or_default();
        return Ok(Launch::Join(invite, game.for_online()?));
    }
    if let Some(scenario) = address.take("lab") {
        let lab = if scenario.is_empty() {
            Ok(Lab::default())
        } else {
            Lab::open(scenario)
        };
        let lab = lab.map_err(|error| bad_scenario(scenario, &error))?;
        return Ok(Launch::Lab(Box::new(lab)));
    }
    let Some(options) = address.run_options()? else {
        return Ok(Launch::Title);
    };
    options.setup(&tuning.config(), None, 0).check_start()?;
    Ok(Launch::Play(StartRun {
        is_from_address: true,
        ..StartRun::play(options)
    }))
}
