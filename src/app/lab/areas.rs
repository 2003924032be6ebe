//! Where Bevy UI has put the scene and the graph.

use bevy::prelude::*;

use super::Lab;
use crate::app::core::{Letterbox, NodeArea};

/// In arena units.
#[derive(Clone, Copy)]
pub struct Areas {
    pub scene: Rect,
    pub graph: Rect,
    /// Arena units to a UI unit, by which to scale whatever goes with text or a finger.
    pub zoom: f32,
}

impl Default for Areas {
    /// Near enough for the frame before the first layout.
    fn default() -> Self {
        Self {
            scene: Rect::new(-640.0, -100.0, 262.0, 298.0),
            graph: Rect::new(-566.0, -312.0, 206.0, -140.0),
            zoom: 1.0,
        }
    }
}

#[derive(Component)]
pub enum AreaNode {
    Scene,
    Graph,
}

pub fn follow_layout(
    letterbox: Res<Letterbox>,
    nodes: Query<(&AreaNode, NodeArea)>,
    mut lab: ResMut<Lab>,
) {
    lab.areas.zoom = letterbox.ui_zoom();
    for (node, area) in nodes.iter().filter(|(_, area)| !area.rect().is_empty()) {
        match node {
            AreaNode::Scene => lab.areas.scene = area.rect(),
            AreaNode::Graph => lab.areas.graph = area.rect(),
        }
    }
}
