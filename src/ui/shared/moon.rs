//! The moon in any phase.

use std::f32::consts::PI;

use bevy_egui::egui::{self, Color32, Painter, Pos2, Stroke, vec2};

use crate::ui::widgets::{BRASS, PARCHMENT};

/// `phase` runs from 0, new, through 0.5, full, to 1.
pub fn paint_moon(painter: &Painter, centre: Pos2, radius: f32, phase: f32) {
    const ROWS: u32 = 16;
    painter.circle(centre, radius, Color32::from_rgb(58, 54, 72), Stroke::new(1.0, BRASS.gamma_multiply(0.7)));
    let (side, terminator) = (if phase <= 0.5 { 1.0 } else { -1.0 }, (phase * 2.0 * PI).cos());
    let mut lit = egui::Mesh::default();
    for row in 0..=ROWS {
        let (across, down) = (PI * row as f32 / ROWS as f32).sin_cos();
        [terminator, 1.0]
            .into_iter()
            .for_each(|edge| lit.colored_vertex(centre + vec2(side * edge * across, down) * radius, PARCHMENT));
    }
    (0..2 * ROWS).for_each(|first| lit.add_triangle(first, first + 1, first + 2));
    painter.add(lit);
}
