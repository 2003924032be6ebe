//! Paints each place's picture into a texture, once, and a few rows in a frame.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    app::{
        core::{FlownBy, SceneCut, Screen, Shown, in_spare_time},
        view::shapes::scenery::{self, Noise},
    },
    rules::content::{reader::Named, stage::Place},
};

/// The shares of a frame that go to the picture that is wanted, and to those that soon may be.
const URGENT: f32 = 0.5;
const AHEAD: f32 = 0.04;
const AHEAD_AT_THE_TITLE: f32 = 0.2;
/// Where each campaign begins.
const FIRST_PLACES: [Place; 2] = [Place::Belt, Place::Galaxy];

#[derive(Resource, Default)]
pub struct Gallery {
    pub noise: Noise,
    pictures: [Option<Handle<Image>>; Place::ALL.len()],
    /// The rows so far of those that are not finished.
    begun: [Vec<u8>; Place::ALL.len()],
}

impl Gallery {
    pub fn picture(&self, place: Place) -> Option<&Handle<Image>> {
        self.pictures[place.index()].as_ref()
    }
}

pub fn paint(
    time: Res<Time<Real>>,
    shown: Res<Shown>,
    screen: Res<State<Screen>>,
    mut cuts: MessageReader<SceneCut>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
) {
    let here = shown.snapshot.status.wave.setting.place();
    let is_live = matches!(shown.flown_by, FlownBy::Player | FlownBy::Pilot);
    let is_run_starting = cuts.read().count() > 0 && (is_live || **screen == Screen::Workshop);
    // The campaigns visit the places in order, and end at these two.
    let next = match here {
        Place::Veil | Place::Eye => here,
        _ => Place::ALL[here.index() + 1],
    };
    let ahead = match screen.has_hud() {
        true => [(next, AHEAD); 2],
        false => FIRST_PLACES.map(|place| (place, AHEAD_AT_THE_TITLE)),
    };
    let mut jobs = [(here, URGENT)].into_iter().chain(ahead);
    let Some((place, share)) = jobs.find(|job| gallery.picture(job.0).is_none()) else {
        return;
    };
    let size = scenery::SIZE;
    let (row, whole) = (size.x as usize * 4, size.element_product() as usize * 4);
    let mut bytes = std::mem::take(&mut gallery.begun[place.index()]);
    bytes.reserve_exact(whole - bytes.len());
    let mut paint_row = || {
        let next_row = (bytes.len() / row) as u32;
        for texel in scenery::row(place, next_row, &gallery.noise) {
            bytes.extend_from_slice(&texel);
        }
        bytes.len() < whole
    };
    // Neither the game nor a run opens on another place than its own.
    match (is_run_starting && place == here) || gallery.pictures.iter().all(Option::is_none) {
        true => while paint_row() {},
        false => in_spare_time(&time, share, paint_row),
    }
    if bytes.len() < whole {
        gallery.begun[place.index()] = bytes;
        return;
    }
    let image = Image::new(
        Extent3d {
            width: size.x,
            height: size.y,
            ..default()
        },
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    );
    gallery.pictures[place.index()] = Some(images.add(image));
}
