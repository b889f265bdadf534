//! Things that mean different things still differ when their colours are taken away.

use bevy_egui::egui::{Pos2, Rect, Ui, Vec2, pos2};

use crate::{
    content::Content,
    rules::model::common::{Die, WoundBox},
    ui::{
        harness::*,
        play::forge::paint_stone,
        shared::{dice::paint_die, figure::paint_wounds, signs::Sign},
        widgets::Choice,
    },
};

const SPOT: Pos2 = pos2(60.0, 60.0);

#[test]
fn buttons_boxes_dice_and_runes_differ_in_shape() {
    let pairs: [(_, fn(&mut Ui, bool)); 4] = [
        ("a chosen button", |ui, lit| _ = Choice::new("", "Quest").lit(lit).show(ui)),
        ("a marked wound box", |ui, marked| {
            let mut wounds = new_game().view().heroes[0].wounds;
            if marked {
                wounds.mark(WoundBox(1));
            }
            paint_wounds(ui.painter(), SPOT, wounds, 8.0);
        }),
        ("a die that is not kept", |ui, kept| {
            let die = Die { sides: 10, face: 4, kept };
            paint_die(ui.painter(), Rect::from_center_size(SPOT, Vec2::splat(20.0)), die, f32::INFINITY);
        }),
        ("a rune that is not owned", |ui, owned| paint_stone(ui.painter(), SPOT, 20.0, "aura".parse().unwrap(), owned)),
    ];
    for (what, paint) in pairs {
        let [with, without] = [true, false].map(|flag| outline_of(|ui| paint(ui, flag)));
        assert!(with != without, "{what} is told only by its colour");
    }
}

#[test]
fn conditions_that_harm_and_help_have_different_signs() {
    let content = Content::built_in();
    let sign = |harms| {
        content
            .conditions
            .iter()
            .find(|(_, own)| (own.worth < 0) == harms)
            .map(|(id, _)| Sign::of_condition(&content, id))
    };
    let [harm, help] =
        [true, false].map(|harms| outline_of(|ui| _ = Sign { glyph: "", ..sign(harms).unwrap() }.show(ui, 20.0)));
    assert!(harm != help);
}
