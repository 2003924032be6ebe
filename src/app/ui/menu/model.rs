//! A menu as plain data. Each screen describes its menu afresh every frame, and the widgets are
//! rebuilt when the description changes.

use crate::{
    app::{
        core::{Action, Screen},
        driver::StartRun,
        input::MenuPress,
    },
    rules::content::upgrade::Upgrade,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    /// With none, the logo takes its place.
    pub title: String,
    /// Text above the items. A tab starts a new column.
    pub lines: Vec<String>,
    pub items: Vec<Item>,
    pub footer: String,
    /// What Escape and the restart key do.
    pub back: Option<MenuAction>,
    pub restart: Option<MenuAction>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub value: Option<String>,
    /// Shown while the item is selected.
    pub hint: String,
    pub action: MenuAction,
    pub confirm: Confirm,
    /// A menu of such items is laid out as cards, side by side.
    pub card: Option<Upgrade>,
}

/// When an item must be pressed twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confirm {
    Never,
    /// A finger cannot hover, so its first tap only selects.
    OnTouch,
    /// It throws a run away.
    Always,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MenuAction {
    Go(Screen),
    StartRun(StartRun),
    /// Left and right step through its values.
    Adjust(Setting),
    Rebind(Action),
    ResetKeys,
    Pick(u8),
    PlayOn,
    SkipLesson,
    /// Digits are typed into it while it is selected.
    EditSeed,
    TypeSeed(MenuPress),
    ExportSave,
    ImportSave,
    #[cfg(target_family = "wasm")]
    PickFile,
    #[cfg(target_family = "wasm")]
    ForgetFiles,
    Quit,
}

impl Item {
    pub fn new(label: impl Into<String>, action: MenuAction) -> Self {
        Self {
            label: label.into(),
            value: None,
            hint: String::new(),
            action,
            confirm: Confirm::Never,
            card: None,
        }
    }

    pub fn go(label: &str, screen: Screen) -> Self {
        Self::new(label, MenuAction::Go(screen))
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: hint.into(),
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
    pub fn has_cards(&self) -> bool {
        self.items.iter().any(|item| item.card.is_some())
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
    TableMode,
    TableDifficulty,
    League,
    PracticePoint,
    OwnStagePhase,
    Music,
    Effects,
    Fullscreen,
    Quality,
    Shake,
    ReducedFlashing,
    ColourBlind,
    GameSpeed,
    Autofire,
    ToggleFocus,
    Steering,
}
