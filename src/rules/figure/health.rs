//! Wounds, healing, curses and cures.

use bevy::prelude::{App, In, Res, World};

use crate::rules::{
    engine::{AddRule, ByUid, Journal, Lookup, Tables},
    model::{
        battle::Round,
        common::{Uid, WoundBox, Wounds},
        figure::{
            Affliction, Cleansed, Cleansing, Conditions, CureExplained, Cursed, Healed, Until, WoundCause, Wounded,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(mark_wounds).on(clear_wounds).on(lay_the_curse).on(cleanse);
}

/// What `cure` would clear, if anything.
pub fn healing(world: &World, who: Uid, cure: impl FnOnce(&mut Wounds)) -> Option<Healed> {
    let before = *world.component::<Wounds>(who);
    let mut wounds = before;
    cure(&mut wounds);
    (wounds != before).then_some(Healed { who, before, wounds })
}

/// `landing` must be one of its boxes.
pub fn wounding(world: &World, who: Uid, landing: WoundBox, cause: WoundCause) -> Wounded {
    let mut wounds = *world.component::<Wounds>(who);
    wounds.mark(landing);
    Wounded { who, wounds, landing, cause }
}

/// What a cure would end, if anything.
pub fn cleansing(world: &World, who: Uid, of: Cleansing) -> Option<Cleansed> {
    let mut conditions =
        world.component::<Conditions>(who).0.iter().map(|each| &world.content().conditions[each.condition]);
    conditions.any(|own| of.ends(own)).then_some(Cleansed { who, of })
}

pub fn box_of_points(world: &impl Lookup, points: i32) -> WoundBox {
    WoundBox::numbered(world.content().box_of_points(points))
}

fn mark_wounds(In(Wounded { who, wounds, .. }): In<Wounded>, mut figures: ByUid<&mut Wounds>) {
    *figures.get_mut(who) = wounds;
}

fn clear_wounds(In(Healed { who, wounds, .. }): In<Healed>, mut figures: ByUid<&mut Wounds>) {
    *figures.get_mut(who) = wounds;
}

fn lay_the_curse(In(Cursed { who, condition }): In<Cursed>, mut figures: ByUid<&mut Conditions>, mut journal: Journal) {
    figures.get_mut(who).add(Affliction { condition, source: who, since: Round(0), until: Until::Lifted });
    journal.record(CureExplained);
}

fn cleanse(In(Cleansed { who, of }): In<Cleansed>, mut figures: ByUid<&mut Conditions>, content: Res<Tables>) {
    figures.get_mut(who).lift(&content, |_, own| of.ends(own));
}
