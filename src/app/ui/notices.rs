//! Shows [`Notices`] in a box over every screen. A click on it, or Delete, closes it.

use bevy::prelude::*;

use crate::app::{
    core::{Frame, Notices, TOUCH_TARGET},
    input::{Click, Hotspot},
    view::{
        Paint, Typeface, layout,
        palette::{GOLD, NIGHT},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_box)
        .add_systems(Update, dismiss.in_set(Frame::Command))
        .add_systems(Update, fill_box.in_set(Paint::Menu));
}

#[derive(Component)]
struct NoticeBox;

#[derive(Component)]
struct NoticeText;

fn spawn_box(mut commands: Commands, typeface: Res<Typeface>) {
    commands.spawn((
        NoticeBox,
        Hotspot::DismissNotices,
        Node {
            position_type: PositionType::Absolute,
            right: px(24),
            bottom: percent(12),
            width: percent(50),
            min_height: px(TOUCH_TARGET),
            column_gap: px(16),
            display: Display::None,
            padding: UiRect::axes(px(16), px(12)),
            border: UiRect::left(px(3)),
            ..default()
        },
        BackgroundColor(NIGHT.color()),
        BorderColor::all(GOLD.color()),
        GlobalZIndex(1),
        children![
            (
                NoticeText,
                typeface.text("", 17.0, GOLD),
                Node {
                    min_width: px(0),
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    ..default()
                },
                TextLayout::linebreak(LineBreak::WordOrCharacter)
            ),
            typeface.text("×", 22.0, GOLD)
        ],
    ));
}

fn fill_box(
    notices: Res<Notices>,
    node: Single<&mut Node, With<NoticeBox>>,
    mut text: Single<&mut Text, With<NoticeText>>,
) {
    let all = notices.all().collect::<Vec<_>>().join("\n\n");
    layout::display(node.into_inner(), !all.is_empty());
    text.set_if_neq(Text(all));
}

fn dismiss(
    keys: Res<ButtonInput<KeyCode>>,
    mut clicks: MessageReader<Click>,
    mut notices: ResMut<Notices>,
) {
    if clicks
        .read()
        .any(|click| click.hotspot == Hotspot::DismissNotices)
        || keys.just_pressed(KeyCode::Delete)
    {
        notices.dismiss();
    }
}
