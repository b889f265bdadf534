//! The sign of each ability and condition: an icon on a medallion.

mod icons;

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2};
use egui_phosphor::regular as icon;

use self::icons::{ABILITIES, CONDITIONS};
use crate::{
    content::{AbilityId, ConditionId, Content},
    ui::widgets::{BLOOD, Face, GOLD},
};

/// Boons are round and harms are square, so that they differ by more than colour.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sign {
    pub glyph: &'static str,
    pub harms: bool,
    pub fill: Color32,
}

fn glyph_in(table: &[(&str, &'static str)], id: &str) -> Option<&'static str> {
    table.iter().find(|(other, _)| *other == id).map(|(_, glyph)| *glyph)
}

impl Sign {
    pub fn plain(glyph: &'static str) -> Self {
        Self { glyph, harms: false, fill: Color32::from_rgb(112, 84, 40) }
    }

    pub fn of_ability(id: AbilityId) -> Self {
        Self::plain(glyph_in(ABILITIES, id.as_ref()).unwrap_or(icon::LIGHTNING))
    }

    pub fn of_condition(content: &Content, id: ConditionId) -> Self {
        let harms = content.conditions[id].worth < 0;
        let (usual, fill) =
            if harms { (icon::ARROW_DOWN, BLOOD) } else { (icon::ARROW_UP, Color32::from_rgb(52, 120, 72)) };
        Self { glyph: glyph_in(CONDITIONS, id.as_ref()).unwrap_or(usual), harms, fill }
    }

    pub fn paint(self, painter: &Painter, rect: Rect) {
        let rounding = if self.harms { 2.0 } else { rect.width() / 2.0 };
        painter.rect(rect, rounding, self.fill, Stroke::new(1.0, GOLD), StrokeKind::Inside);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            self.glyph,
            Face::Icons.at(rect.width() * 0.66),
            Color32::WHITE,
        );
    }

    pub fn show(self, ui: &mut Ui, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint(ui.painter(), rect);
        response
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn every_ability_and_condition_has_a_sign_of_its_own() {
        let content = Content::built_in();
        assert_eq!(content.abilities.ids().find(|id| glyph_in(ABILITIES, id.as_ref()).is_none()), None);
        assert_eq!(content.conditions.ids().find(|id| glyph_in(CONDITIONS, id.as_ref()).is_none()), None);
    }
}
