//! Text at a place in the arena, asked for anew each frame and kept in a pool of UI nodes.

use bevy::{prelude::*, ui::UiSystems};

use super::{HALF_ARENA, Ink};

/// Room for one line of the longest hint; longer text wraps.
const WIDTH: f32 = 1200.0;

pub fn plugin(app: &mut App) {
    let font = Font::from_bytes(include_bytes!("../../assets/fonts/Oxanium-Medium.ttf").to_vec());
    let font = app.world_mut().resource_mut::<Assets<Font>>().add(font);
    app.insert_resource(Typeface(font))
        .init_resource::<Labels>()
        .add_systems(PostUpdate, show_labels.before(UiSystems::Prepare));
}

#[derive(Resource)]
pub struct Typeface(Handle<Font>);

impl Typeface {
    pub fn sized(&self, size: f32) -> TextFont {
        TextFont::from_font_size(size).with_font(self.0.clone())
    }

    pub fn text(&self, text: impl Into<String>, size: f32, ink: Ink) -> impl Bundle {
        (Text::new(text), self.sized(size), TextColor(ink.color()))
    }
}

/// Which part of the text is at its position.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

struct Label {
    text: String,
    at: Vec2,
    align: Align,
    size: f32,
    ink: Ink,
}

#[derive(Resource, Default)]
pub struct Labels(Vec<Label>);

impl Labels {
    /// `at` is level with the middle of the first line.
    pub fn put(&mut self, text: impl Into<String>, at: Vec2, align: Align, size: f32, ink: Ink) {
        self.0.push(Label {
            text: text.into(),
            at,
            align,
            size,
            ink,
        });
    }
}

#[derive(Component)]
struct Pooled;

impl Label {
    fn node(&self) -> (Node, TextLayout) {
        let (share, justify) = match self.align {
            Align::Left => (0.0, Justify::Left),
            Align::Centre => (0.5, Justify::Center),
            Align::Right => (1.0, Justify::Right),
        };
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(HALF_ARENA.x + self.at.x - WIDTH * share),
            top: px(HALF_ARENA.y - self.at.y - self.size * 0.55),
            width: px(WIDTH),
            ..default()
        };
        (node, TextLayout::justify(justify))
    }

    /// Keeps the text legible over bright bullets.
    fn shadow(&self) -> TextShadow {
        TextShadow {
            offset: Vec2::splat(1.5),
            color: Color::BLACK.with_alpha(self.ink.color().alpha()),
        }
    }
}

/// Only what differs is written, since any change lays the text out again.
fn show_labels(
    mut commands: Commands,
    typeface: Res<Typeface>,
    mut labels: ResMut<Labels>,
    mut pool: Query<
        (
            &mut Text,
            &mut TextFont,
            &mut TextColor,
            &mut TextShadow,
            &mut TextLayout,
            &mut Node,
        ),
        With<Pooled>,
    >,
) {
    let mut labels = labels.0.drain(..);
    for (mut text, mut font, mut colour, mut shadow, mut layout, mut node) in &mut pool {
        let Some(label) = labels.next() else {
            text.set_if_neq(Text::default());
            continue;
        };
        let (new_node, new_layout) = label.node();
        node.set_if_neq(new_node);
        if layout.justify != new_layout.justify {
            *layout = new_layout;
        }
        font.set_if_neq(typeface.sized(label.size));
        colour.set_if_neq(TextColor(label.ink.color()));
        shadow.set_if_neq(label.shadow());
        text.set_if_neq(Text(label.text));
    }
    for label in labels {
        commands.spawn((
            Pooled,
            label.node(),
            label.shadow(),
            typeface.text(label.text, label.size, label.ink),
        ));
    }
}
