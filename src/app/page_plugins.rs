//! Bevy's `DefaultPlugins` without sprites and tile maps, which the page would only have to download.

use bevy::{
    a11y, app,
    app::PluginGroupBuilder,
    camera, core_pipeline, diagnostic, gilrs, image, input, log, mesh,
    prelude::*,
    render::{self, RenderApp},
    sprite_render::{self, SpriteAssetEvents, extract_sprite_events},
    state, text, time, ui, ui_render, winit,
};

pub struct PagePlugins;

impl PluginGroup for PagePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(app::PanicHandlerPlugin)
            .add(log::LogPlugin::default())
            .add(TaskPoolPlugin::default())
            .add(diagnostic::FrameCountPlugin)
            .add(time::TimePlugin)
            .add(TransformPlugin)
            .add(input::InputPlugin)
            .add(WindowPlugin::default())
            .add(a11y::AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(winit::WinitPlugin::default())
            .add(render::RenderPlugin::default())
            .add(ImagePlugin::default())
            .add(mesh::MeshPlugin)
            .add(camera::CameraPlugin)
            .add(core_pipeline::CorePipelinePlugin)
            .add(image::TextureAtlasPlugin)
            .add(sprite_render::Mesh2dRenderPlugin)
            .add(sprite_render::ColorMaterialPlugin)
            .add(tell_ui_of_changed_images)
            .add(text::TextPlugin)
            .add(ui::UiPlugin)
            .add(ui_render::UiRenderPlugin)
            .add(gilrs::GilrsPlugin)
            .add(state::app::StatesPlugin)
    }
}

/// The UI's renderer borrows this from the sprites', to hear when a font's atlas has grown.
fn tell_ui_of_changed_images(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, extract_sprite_events);
    }
}
