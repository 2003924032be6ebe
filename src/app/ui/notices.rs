//! Shows [`Notices`] in a box over every screen.

use bevy::prelude::*;

use crate::app::{
    core::Notices,
    view::{
        Paint, Typeface,
        palette::{GOLD, NIGHT},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_box)
        .add_systems(Update, fill_box.in_set(Paint::Menu));
}

#[derive(Component)]
struct NoticeBox;

#[derive(Component)]
struct NoticeText;

fn spawn_box(mut commands: Commands, typeface: Res<Typeface>) {
    commands.spawn((
        NoticeBox,
        Node {
            position_type: PositionType::Absolute,
            right: px(24),
            bottom: px(84),
            max_width: px(640),
            padding: UiRect::axes(px(16), px(12)),
            border: UiRect::left(px(3)),
            ..default()
        },
        BackgroundColor(NIGHT.faded(0.95).color()),
        BorderColor::all(GOLD.color()),
        GlobalZIndex(1),
        Visibility::Hidden,
        children![(NoticeText, typeface.text("", 17.0, GOLD))],
    ));
}

fn fill_box(
    notices: Res<Notices>,
    mut visibility: Single<&mut Visibility, With<NoticeBox>>,
    mut text: Single<&mut Text, With<NoticeText>>,
) {
    let all = notices.all().collect::<Vec<_>>().join("\n\n");
    visibility.set_if_neq(if all.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Visible
    });
    text.set_if_neq(Text(all));
}
