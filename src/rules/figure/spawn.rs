//! Making a hero or a creature from its template.

use bevy::prelude::{In, default};

use super::body::innate_traits;
use crate::{
    content::{AbilityId, Attributes, Content, HeroId, ItemId, MAX_WOUND_BOXES, Num, Sp, Training, Trait},
    rules::{
        engine::{ByUid, Spawn},
        model::{
            common::{RandomStreams, Stream, Uid, WoundBox, Wounds},
            figure::{Abilities, Conditions, FigureName, Gear, Template, Thing},
            magic::{BlueMagic, Caster},
            party::Build,
        },
    },
};

/// A figure that has been rolled, and is not yet an entity.
pub struct NewFigure {
    template: Template,
    name: String,
    gear: Vec<ItemId>,
    abilities: Vec<AbilityId>,
    attributes: Attributes,
    wounds: Wounds,
    caster: Option<Caster>,
    blue_magic: bool,
}

impl NewFigure {
    pub fn hero(content: &Content, id: HeroId) -> Self {
        let hero = &content.heroes[id];
        let untrained = || Training { sp: Sp(content.num(Num::UntrainedSp)), ..default() };
        let mut abilities =
            hero.abilities.iter().chain(hero.gear.iter().flat_map(|item| &content.items[*item].abilities));
        Self {
            template: Template::Hero(id),
            name: hero.name.clone(),
            gear: hero.gear.clone(),
            abilities: hero.abilities.clone(),
            attributes: hero.attributes,
            wounds: Wounds::new(WoundBox::FIRST, WoundBox::numbered(content.num(Num::HeroBoxes))),
            caster: Some(Caster::new(hero.magic.clone().unwrap_or_else(untrained))),
            blue_magic: abilities.any(|id| content.abilities[*id].traits.contains(&Trait::BlueMagic)),
        }
    }

    pub fn roll(content: &Content, dice: &mut RandomStreams, template: Template) -> Self {
        let id = match template {
            Template::Hero(id) => return Self::hero(content, id),
            Template::Creature(id) => id,
        };
        let creature = &content.creatures[id];
        let top = WoundBox::numbered(dice.roll(Stream::Battle, creature.wounds).total());
        let only_top = innate_traits(content, creature).any(|own| own == Trait::OnlyTopBox);
        Self {
            template,
            name: creature.name.clone(),
            gear: creature.gear.clone(),
            abilities: creature.abilities.clone(),
            attributes: creature.attributes,
            wounds: Wounds::new(if only_top { top } else { WoundBox::FIRST }, top),
            caster: creature.magic.as_ref().map(|sorcery| Caster::of_creature(content, dice, sorcery)),
            blue_magic: false,
        }
    }

    pub fn built_as(mut self, build: &Build) -> Self {
        self.abilities.extend(build.talent);
        Self { name: build.name.trim().to_owned(), attributes: build.attributes, ..self }
    }

    pub fn tougher_by(mut self, boxes: i32) -> Self {
        self.wounds.top = WoundBox::numbered((i32::from(self.wounds.top.0) + boxes).min(MAX_WOUND_BOXES));
        self
    }

    /// Leaves it with no SP, for good.
    pub fn without_sp(mut self) -> Self {
        if let Some(caster) = &mut self.caster {
            caster.sp = Sp(0);
            caster.training.sp = Sp(0);
        }
        self
    }

    pub fn spawn(self, spawner: &mut impl Spawn) -> Uid {
        let gear = Gear(self.gear.into_iter().map(Thing::from).collect());
        let abilities = Abilities { innate: self.abilities, ..default() };
        let uid = spawner.spawn_with_uid((
            self.template,
            FigureName(self.name),
            gear,
            abilities,
            self.attributes,
            self.wounds,
            Conditions::default(),
        ));
        if let Some(caster) = self.caster {
            spawner.attach(uid, caster);
        }
        if self.blue_magic {
            spawner.attach(uid, BlueMagic::default());
        }
        uid
    }
}

/// Tells apart figures that share a name.
pub fn number_namesakes(In(figures): In<Vec<Uid>>, mut names: ByUid<&mut FigureName>) {
    let before = Vec::from_iter(figures.iter().map(|who| names.get(*who).0.clone()));
    for (who, name) in figures.iter().zip(numbered(&before)) {
        names.get_mut(*who).0 = name;
    }
}

pub fn numbered(names: &[String]) -> impl Iterator<Item = String> {
    names.iter().enumerate().map(|(at, name)| {
        let namesakes = |among: &[String]| among.iter().filter(|other| *other == name).count();
        if namesakes(names) > 1 { format!("{name} {}", namesakes(&names[..=at])) } else { name.clone() }
    })
}
