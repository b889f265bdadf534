//! The events of one step, with each roll spelled out.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui};

use crate::{
    content::listed,
    rules::model::{
        battle::Count,
        common::{Event, Roll, stacked},
    },
    ui::{
        shared::dice::hue_of,
        widgets::{Face, SMALL, Writing, compact, float, ink_card},
    },
};

/// Such as "6 and 9 on d10, +2 Dense arena: 17. It had to reach 14 (+14 heavy armour)."
fn spelled_out(roll: &Roll) -> String {
    let faces = |kept| listed(roll.dice.iter().filter(|die| die.kept == kept).map(|die| die.face));
    let sides = listed(
        stacked(&Vec::from_iter(roll.dice.iter().map(|die| die.sides))).iter().map(|(sides, _)| format!("d{sides}")),
    );
    let dropped = Some(faces(false)).filter(|faces| !faces.is_empty()).map(|faces| format!(" ({faces} not kept)"));
    let added = (!roll.modifiers.0.is_empty()).then(|| format!(", {}", roll.modifiers));
    let needs = roll.needs.as_ref().map(|needs| format!(" It had to reach {} ({needs}).", needs.total()));
    let [dropped, added, needs] = [dropped, added, needs].map(Option::unwrap_or_default);
    format!("{} on {sides}{dropped}{added}: {}.{needs}", faces(true), roll.total())
}

pub fn draw(ui: &Ui, beat: &[Event], count: Option<Count>, scene: Rect) {
    if beat.is_empty() {
        return;
    }
    float(ui, "beat", scene, Align2::LEFT_TOP, ink_card(), |ui| {
        ui.set_width((scene.width() * 0.42).max(250.0));
        compact(ui);
        if let Some(Count(count)) = count {
            ui.caption(format!("Count {count}"));
        }
        let height = (scene.height() - 60.0).max(40.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for event in beat {
                ui.write(&event.text, Face::Regular, SMALL + 1.5, hue_of(event.tone));
                event.roll.iter().filter(|roll| !roll.dice.is_empty()).for_each(|roll| _ = ui.note(spelled_out(roll)));
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::model::common::{Die, Modifiers, Roll};

    #[test]
    fn a_roll_is_spelled_out_with_every_part_of_both_sums() {
        let dice = [(6, true), (2, false), (9, true)].map(|(face, kept)| Die { sides: 10, face, kept });
        let roll = Roll { dice: dice.into(), ..Roll::default() }.plus(Modifiers::default().with("Tight arena", 2));
        let words = spelled_out(&roll.against(Modifiers::default().with("heavy armour", 14)));
        assert_eq!(words, "6 and 9 on d10 (2 not kept), +2 Tight arena: 17. It had to reach 14 (+14 heavy armour).");
    }
}
