//! A menu as plain data. Each screen describes its menu afresh every frame, and the widgets are
//! rebuilt when the description changes.

use crate::{
    app::{
        core::{Action, Half, Screen},
        driver::{SharedStage, StartRun, WorkshopCommand},
        input::MenuPress,
        view::Picture,
    },
    online::Invite,
    rules::{
        content::{config::Assist, medal::Medal, mode::Mode, twist::Twist, upgrade::Upgrade},
        run::{Profile, RunOptions},
        sim::{MatchRecord, PlayerId},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    pub layout: Layout,
    pub title: String,
    /// Text above the items. A tab starts a new column.
    pub lines: Vec<String>,
    pub items: Vec<Item>,
    pub footer: String,
    /// What Escape and the restart key do.
    pub back: Option<MenuAction>,
    pub restart: Option<MenuAction>,
    /// What a pilot flies in the menu's monitor.
    pub preview: Option<RunOptions>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Layout {
    #[default]
    List,
    /// A list, beside the upgrades that are held, each with its rule.
    Pause(Vec<(Upgrade, String)>),
    Title,
    /// The choice of a mode and a ship.
    Setup,
    /// With the small print of each card on offer. Any other item is a button below them.
    Cards(Vec<SmallPrint>),
    Results(Box<Report>),
    /// A list, beside a monitor that shows the replay.
    Replay,
    /// Each with the player's progress.
    Medals(Vec<(Medal, u32)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SmallPrint {
    pub numbers: String,
    /// Each of these is empty if there is none.
    pub price: String,
    pub leads_to: String,
}

/// How a run went.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub is_won: bool,
    pub score: u64,
    /// Its place in the table, and whatever else it has won.
    pub honours: String,
    /// Each with its number and its caption.
    pub figures: [(Picture, String, String); 5],
    pub route: Option<Route>,
    pub build: Vec<Upgrade>,
    pub profile: Profile,
    /// Of a match, each with a name. They take the place of the score and the profile.
    pub rivals: Vec<(String, MatchRecord)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub places: Vec<String>,
    pub stops: u32,
    pub passed: f32,
}

/// One of the values of a setting that shows them all at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub picture: Picture,
    pub name: String,
    pub line: String,
    pub is_locked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub value: Option<String>,
    /// Shown while the item is selected.
    pub hint: String,
    pub action: MenuAction,
    pub confirm: Confirm,
    pub picture: Option<Picture>,
    pub choices: Vec<Choice>,
}

/// When an item must be pressed twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confirm {
    Never,
    /// A finger cannot hover, so its first tap only selects.
    OnTouch,
    /// It throws something away. This completes "Press it again to ...".
    Always(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum MenuAction {
    /// The item is only there to be read.
    None,
    Go(Screen),
    /// For a screen that several lead to, and that must lead back.
    Visit {
        to: Screen,
        from: Screen,
    },
    StartRun(StartRun),
    /// Left and right step through its values.
    Adjust(Setting),
    Rebind(Binding),
    ResetKeys,
    ResetSharedKeys,
    /// Has both players choose their devices again.
    JoinAgain,
    TypeName(PlayerId, MenuPress),
    Online(OnlineAction),
    Pick(u8),
    PlayOn,
    SkipStep,
    SkipLesson,
    /// Goes on with a waiting run, by its id.
    Continue(u64),
    /// Ends the run, so that it does not wait.
    GiveUp,
    /// Sets every key of Assist to its gentle value, or leaves them all to the preset.
    AssistAll {
        gentle: bool,
    },
    #[cfg(target_family = "wasm")]
    DownloadConfig,
    /// Digits are typed into it while it is selected.
    EditSeed,
    TypeSeed(MenuPress),
    Watch(WhichReplay),
    /// Opens the menu of a replay that is kept, by its run's id.
    OpenReplay(u64),
    CopyLink(WhichReplay),
    ExportReplay,
    OpenWorkshop,
    /// Opens the workshop on a copy of it.
    Remix(SharedStage, Mode),
    Workshop(WorkshopCommand),
    PasteLink,
    CopyText(String),
    ExportSave,
    #[cfg(not(target_family = "wasm"))]
    ImportNewest,
    PickFile,
    #[cfg(target_family = "wasm")]
    ForgetFiles,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineAction {
    Invite,
    Join {
        invite: Invite,
        is_guest: bool,
    },
    /// Joins by the code that has been typed.
    EnterCode,
    TypeCode(MenuPress),
    /// In the lobby, or on the way back to it.
    SetReady(bool),
    /// Asks to go on from a won campaign, or takes that back.
    FlyOn,
    GoOnAlone,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Usual(Action),
    Shared(Half, Action),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhichReplay {
    OfThisRun,
    InTheViewer,
    /// By its run's id.
    Kept(u64),
}

impl Item {
    pub fn new(label: impl Into<String>, action: MenuAction) -> Self {
        Self {
            label: label.into(),
            value: None,
            hint: String::new(),
            action,
            confirm: Confirm::Never,
            picture: None,
            choices: Vec::new(),
        }
    }

    pub fn go(label: &str, screen: Screen) -> Self {
        Self::new(label, MenuAction::Go(screen))
    }

    pub fn visit(label: &str, to: Screen, from: Screen) -> Self {
        Self::new(label, MenuAction::Visit { to, from })
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: hint.into(),
            ..self
        }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self {
            picture: Some(picture),
            ..self
        }
    }

    pub fn confirm(self, confirm: Confirm) -> Self {
        Self { confirm, ..self }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self {
            value: Some(value.into()),
            ..self
        }
    }
}

impl Menu {
    /// Whether its items are side by side, so that left and right move through them.
    pub fn is_row(&self) -> bool {
        matches!(
            self.layout,
            Layout::Title | Layout::Cards(_) | Layout::Results(_) | Layout::Medals(_)
        )
    }

    pub fn has_monitor(&self) -> bool {
        self.preview.is_some() || self.layout == Layout::Replay
    }

    pub fn new(title: impl Into<String>, items: Vec<Item>) -> Self {
        Self {
            title: title.into(),
            items,
            ..Self::default()
        }
    }

    /// Adds a last item that leads to `screen`, as Escape also will.
    pub fn back_to(mut self, screen: Screen) -> Self {
        self.items.push(Item::go("Back", screen));
        Self {
            back: Some(MenuAction::Go(screen)),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Mode,
    Craft,
    Difficulty,
    Scrutiny,
    TwoPlayers(PairSetting),
    Online(OnlineSetting),
    Name(PlayerId),
    Twist(&'static Twist),
    CodexSection,
    CodexEntry,
    TableMode,
    TableDifficulty,
    League,
    TablePlace { rows: usize },
    Edition,
    PracticePoint,
    OwnStagePhase,
    Music,
    Effects,
    Fullscreen,
    Quality,
    Blasts,
    Shake,
    ReducedFlashing,
    ColourBlind,
    GameSpeed,
    Autofire,
    ToggleFocus,
    Steering,
    Rumble,
    Assist(&'static Assist),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PairSetting {
    Mode,
    SecondPlayer,
    Craft(PlayerId),
    /// The half of the keyboard whose keys are listed.
    Half,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnlineSetting {
    Craft,
    Mode,
    Difficulty,
    /// The game's own, or the player's file.
    Stage,
}
