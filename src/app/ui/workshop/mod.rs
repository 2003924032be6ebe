//! The workshop's tools. The desktop has them in a bar over the arena. The page has them beside its
//! editor, which is in `workshop/` at the top of the repository.

#[cfg(not(target_family = "wasm"))]
mod bar;
#[cfg(target_family = "wasm")]
mod page;
mod paths;
mod tools;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bar::plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(page::plugin);
    app.add_plugins((paths::plugin, tools::plugin));
}
