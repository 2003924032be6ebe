//! Why a link is not read, or not believed. Each message completes "The replay ...".

use crate::{run::CHECK_EVERY, sim::TICKS_PER_SECOND};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("is not a Feint replay: it has no `#replay=`")]
    NoLink,
    #[error("is not a link to a Feint stage: it has no `#stage=`")]
    NoStageLink,
    #[error("is cut off. If it came in a message, ask for it as a file")]
    CutOff,
    #[error("is damaged: it does not match its own checksum")]
    Damaged,
    #[error("is from a newer version of Feint ({0} {1}); update the game to open it")]
    Newer(&'static str, u32),
    #[error("is over the limit of {0}")]
    TooLarge(&'static str),
    #[error("is not valid: {0}")]
    Invalid(String),
}

impl LinkError {
    /// The cause may quote the replay, which must not get to send codes to a terminal.
    pub(super) fn invalid(cause: String) -> Self {
        Self::Invalid(cause.replace(char::is_control, " "))
    }
}

/// Times are in ticks.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum VerifyError {
    #[error("parts from its record between {} and {} (ticks {from} to {to})", clock(*from), clock(*to))]
    Parts { from: u64, to: u64 },
    #[error("goes on after its run is over, at {} (tick {at})", clock(*at))]
    Overruns { at: u64 },
    #[error("claims {what} {claimed}, but playing it gives {actual}")]
    Claims {
        what: &'static str,
        claimed: String,
        actual: String,
    },
    #[error("is too crowded to check: by {} it is over the limit on work", clock(*at))]
    TooCrowded { at: u64 },
}

impl VerifyError {
    /// For a digest that is wrong at this tick, and was right at the check before it.
    pub(super) fn parted_by(tick: u64) -> Self {
        Self::Parts {
            from: tick.saturating_sub(1) / CHECK_EVERY * CHECK_EVERY,
            to: tick,
        }
    }
}

/// As in 12:05.
pub fn clock(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
