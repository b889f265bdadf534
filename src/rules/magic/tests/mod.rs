//! The rules of magic, on the scenes of the battle and travel tests.

mod bots;
mod cost;
mod every_spell;
mod field;
mod foes;
mod grammar;
mod interplay;
mod learning;
mod mishaps;
mod parley;
mod proving_ground;
mod road;
mod timing;

use bevy::prelude::World;
use strum::VariantArray;

use crate::{
    content::{Formula, Sp, Style},
    rules::{
        battle::tests::skirmish::*,
        engine::{Alter, Lookup},
        game::Action,
        model::{
            battle::Order,
            common::Uid,
            figure::Gear,
            magic::{Caster, Casting, RoadCast},
        },
        tests::scene::{CALM, CLEAR_ROAD, Scene, east, thing},
    },
};

/// A d20 with which nobody in these tests resists.
const TAKES: u8 = 1;

/// Gives a hero a spell and its runes, with skill 3 in every style, level 2 in every rune, and 100 SP.
fn teach(world: &mut World, who: Uid, spell: &str) {
    let (content, spell) = (world.tables(), id::<Formula>(spell));
    let runes = spell.parts(&content).into_iter().map(|part| thing(&format!("{}-rune", part.rune)));
    world.component_mut::<Gear>(who).0.extend(runes);
    let caster = world.component_mut::<Caster>(who).into_inner();
    caster.training.styles = Style::VARIANTS.iter().map(|style| (*style, 3)).collect();
    caster.training.runes = content.runes.ids().map(|rune| (rune, 2)).collect();
    caster.training.spells.push(spell);
    caster.sp = Sp(100);
    caster.training.sp = Sp(100);
}

fn plain(spell: &str, target: Uid) -> Casting {
    Casting::plain(id(spell), target)
}

fn cast(spell: &str, target: Uid) -> Order {
    Order::Cast(plain(spell, target))
}

fn reckless(spell: &str, target: Uid) -> Casting {
    Casting { reckless: true, ..plain(spell, target) }
}

fn sp(world: &World, who: Uid) -> i32 {
    world.component::<Caster>(who).sp.0
}

impl Fight {
    /// A round in which `who` is taught a spell and casts it, and nobody else acts.
    #[track_caller]
    fn cast(&mut self, who: Uid, spell: &str, target: Uid, dice: &[u8]) {
        teach(self, who, spell);
        self.round(&[(who, cast(spell, target))], dice);
    }
}

impl Scene {
    /// The first hero is taught a spell, and casts it on herself.
    #[track_caller]
    fn cast(&mut self, spell: &str) -> &mut Self {
        let hero = self.hero();
        teach(self.world(), hero, spell);
        self.act(Action::Cast(RoadCast(hero, plain(spell, hero))), &[])
    }

    /// Of the first hero.
    fn caster(&self) -> &Caster {
        self.game.world.component(self.hero())
    }

    fn sleep(&mut self) -> &mut Self {
        self.act(Action::Camp, &[CALM])
    }
}
