//! The runes' drawn glyphs.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::{
    content::{RuneId, capitalised},
    ui::widgets::{BRASS, Face, INK, PARCHMENT},
};

const GRID: f32 = 8.0;

/// An ink, and strokes.
type Glyph = ((u8, u8, u8), Vec<Vec<(u8, u8)>>);

static GLYPHS: LazyLock<BTreeMap<RuneId, Glyph>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/looks/runes.ron")).expect("the glyphs are checked by a test")
});

/// A rune stone. One that the party lacks is only a dashed outline. A rune with no glyph shows its initial.
pub fn paint_stone(painter: &Painter, centre: Pos2, radius: f32, rune: RuneId, owned: bool) {
    if owned {
        painter.circle(centre, radius, Color32::from_rgb(250, 243, 224), Stroke::new(2.0, BRASS));
    } else {
        let rim: Vec<_> =
            (0..=24).map(|step| centre + Vec2::angled(std::f32::consts::TAU * step as f32 / 24.0) * radius).collect();
        painter.circle_filled(centre, radius, PARCHMENT);
        painter.extend(Shape::dashed_line(&rim, Stroke::new(1.2, BRASS), 4.0, 3.0));
    }
    let Some(((red, green, blue), strokes)) = GLYPHS.get(&rune) else {
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            capitalised(rune.as_ref()).chars().next().unwrap_or('?'),
            Face::Strong.at(radius * 1.3),
            INK,
        );
        return;
    };
    let ink = Stroke::new(
        radius * 0.11,
        Color32::from_rgb(*red, *green, *blue).gamma_multiply(if owned { 1.0 } else { 0.5 }),
    );
    let point =
        |(x, y): &(u8, u8)| centre + (vec2(f32::from(*x), f32::from(*y)) / GRID - Vec2::splat(0.5)) * radius * 1.12;
    for stroke in strokes {
        stroke.windows(2).for_each(|ends| _ = painter.line_segment([point(&ends[0]), point(&ends[1])], ink));
        stroke.iter().for_each(|joint| _ = painter.circle_filled(point(joint), ink.width / 2.0, ink.color));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn every_rune_has_a_glyph_of_its_own() {
        let shapes: std::collections::BTreeSet<_> =
            Content::built_in().runes.ids().map(|rune| &GLYPHS[&rune].1).collect();
        assert_eq!(shapes.len(), 17);
    }
}
