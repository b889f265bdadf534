//! The events of one step, with each roll spelled out.

use bevy_egui::egui::Ui;

use crate::{
    content::listed,
    rules::model::{
        battle::Count,
        common::{Roll, stacked},
    },
    ui::{
        shared::dice::hue_of,
        state::{Flow, Play},
        widgets::{Face, Hue, SMALL, Writing, compact, ink_card},
    },
};

/// Such as "6 and 9 on d10, +2 Dense arena: 17. It had to reach 14 (14 heavy armour)."
fn spelled_out(roll: &Roll) -> String {
    let faces = |kept| listed(roll.dice.iter().filter(|die| die.kept == kept).map(|die| die.face));
    let sides = listed(
        stacked(&Vec::from_iter(roll.dice.iter().map(|die| die.sides))).iter().map(|(sides, _)| format!("d{sides}")),
    );
    let dropped = Some(faces(false)).filter(|faces| !faces.is_empty()).map(|faces| format!(" ({faces} not kept)"));
    let added = (!roll.modifiers.0.is_empty()).then(|| format!(", {}", roll.modifiers));
    let needs = roll
        .needs
        .as_ref()
        .map(|needs| format!(" It had to reach {} ({}).", needs.total(), needs.to_string().trim_start_matches('+')));
    let [dropped, added, needs] = [dropped, added, needs].map(Option::unwrap_or_default);
    format!("{} on {sides}{dropped}{added}: {}.{needs}", faces(true), roll.total())
}

/// While the show is paused. It goes in the party's panel, so that it never covers the scene.
pub fn draw(ui: &mut Ui, play: &Play) {
    let Some(show) = play.show.as_ref().filter(|show| show.flow != Flow::Running && !show.beat.is_empty()) else {
        return;
    };
    ink_card().inner_margin(5).show(ui, |ui| {
        ui.set_width(ui.available_width());
        compact(ui);
        if let Some(Count(count)) = show.count.filter(|_| play.view.battle.is_some()) {
            ui.caption(format!("Count {count}"));
        }
        for event in show.beat {
            ui.write(&event.text, Face::Regular, SMALL + 1.5, hue_of(event.tone));
            for roll in event.roll.iter().filter(|roll| !roll.dice.is_empty()) {
                ui.write(spelled_out(roll), Face::Regular, SMALL + 1.0, Hue::Accent);
            }
        }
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
        assert_eq!(words, "6 and 9 on d10 (2 not kept), +2 Tight arena: 17. It had to reach 14 (14 heavy armour).");
    }
}
