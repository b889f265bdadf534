//! A figure as the player sees it.

use crate::rules::prelude::*;

#[derive(Debug, Clone)]
pub struct FigureView {
    pub uid: Uid,
    pub name: String,
    pub template: Template,
    pub kind: Kind,
    pub attributes: Attributes,
    pub wounds: Wounds,
    pub armor: Armor,
    pub armor_class: Modifiers,
    /// Each with its heft and range.
    pub weapons: Vec<(String, Heft, Range)>,
    pub gear: Vec<Thing>,
    pub abilities: Vec<AbilityId>,
    pub spent: Vec<AbilityId>,
    pub conditions: Vec<ConditionId>,
    pub awesome: Option<Awesome>,
    pub spirit: Option<Spirit>,
    pub caster: Option<Caster>,
    /// The runes that it can cast with.
    pub runes: Vec<RuneId>,
    pub watcher: Option<Watcher>,
    pub hired: Option<Hired>,
    pub fighter: Option<Fighter>,
}

impl FigureView {
    pub(super) fn of(world: &impl Lookup, uid: Uid) -> Self {
        let fighter = world.maybe::<Fighter>(uid).cloned();
        let stance = if fighter.is_some() { stance_of(world, uid) } else { Stance::Open };
        Self {
            uid,
            name: world.name(uid).to_owned(),
            template: *world.part(uid),
            kind: kind_of(world, uid),
            attributes: *world.part(uid),
            wounds: *world.part(uid),
            armor: armor_of(world, uid),
            armor_class: armor_class(world, uid, stance),
            weapons: weapons_of(world, uid).iter().map(|own| (own.name.to_owned(), own.heft, own.range)).collect(),
            gear: world.part::<Gear>(uid).0.clone(),
            abilities: abilities_of(world, uid).into_owned(),
            spent: world.part::<Abilities>(uid).spent.clone(),
            conditions: world.part::<Conditions>(uid).0.iter().map(|each| each.condition).collect(),
            awesome: world.maybe::<Spirit>(uid).map(|spirit| spirit.points),
            spirit: world.maybe(uid).copied(),
            caster: world.maybe(uid).cloned(),
            runes: runes_at_hand(world, uid).into_owned(),
            watcher: world.maybe(uid).cloned(),
            hired: world.maybe(uid).copied(),
            fighter,
        }
    }

    pub fn is_fighting(&self) -> bool {
        self.fighter.as_ref().is_some_and(|fighter| fighter.state == State::Fighting)
    }

    pub fn is_on(&self, side: Side) -> bool {
        self.fighter.as_ref().is_some_and(|fighter| fighter.side == side)
    }

    pub(super) fn absorb(&mut self, fact: &Fact) {
        match (fact, &mut self.fighter) {
            (&(Fact::Wounded(who, wounds) | Fact::Healed(who, wounds)), _) if who == self.uid => self.wounds = wounds,
            (&Fact::Afflicted(who, condition), _) if who == self.uid && !self.conditions.contains(&condition) => {
                self.conditions.push(condition);
            }
            (&Fact::Shifted(who, to), Some(fighter)) if who == self.uid => fighter.arena = to,
            (&Fact::Fell(who), Some(fighter)) if who == self.uid => fighter.state = State::Out(0),
            (&Fact::Left(who), Some(fighter)) if who == self.uid => fighter.state = State::Fled,
            _ => {}
        }
    }
}
