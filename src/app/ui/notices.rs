//! Shows [`Notices`] in a box over every screen. A click on it, or Delete, closes it.

use bevy::prelude::*;

use crate::app::{
    core::{Frame, Notices, Screen, TOUCH_TARGET},
    input::{Click, Hotspot},
    view::{
        Opacity, Paint, Typeface, YieldsToShip, layout,
        palette::{GOLD, NIGHT},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_box)
        .add_systems(Update, dismiss.in_set(Frame::Command))
        .add_systems(Update, (fill_box, place_box).in_set(Paint::Menu));
}

#[derive(Component)]
struct NoticeBox;

#[derive(Component)]
struct NoticeText;

fn spawn_box(mut commands: Commands, typeface: Res<Typeface>) {
    commands.spawn((
        NoticeBox,
        (YieldsToShip, Opacity::default()),
        Hotspot::DismissNotices,
        Node {
            position_type: PositionType::Absolute,
            right: px(24),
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

/// In play it keeps off the dodging lane, and fades when the ship is near.
fn place_box(
    screen: Res<State<Screen>>,
    mut notice: Single<(&mut Node, &Opacity, &mut BackgroundColor, &Children), With<NoticeBox>>,
    mut colours: Query<&mut TextColor>,
) {
    let (node, opacity, background, texts) = &mut *notice;
    let (top, bottom, opacity) = match **screen {
        Screen::Playing | Screen::Watching => (percent(16), auto(), opacity.0),
        // Its buttons are along the foot.
        Screen::Results => (percent(2), auto(), 1.0),
        _ => (auto(), percent(12), 1.0),
    };
    if node.top != top {
        (node.top, node.bottom) = (top, bottom);
    }
    background.set_if_neq(BackgroundColor(NIGHT.faded(opacity).color()));
    let mut colours = colours.iter_many_mut(&**texts);
    while let Some(mut colour) = colours.fetch_next() {
        colour.set_if_neq(TextColor(GOLD.faded(opacity).color()));
    }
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
