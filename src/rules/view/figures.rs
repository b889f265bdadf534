//! A figure as the player sees it.

use crate::{
    content::{AbilityId, Armor, Attributes, Awesome, ConditionId, Heft, Kind, Range, RuneId},
    rules::{
        battle::{armor_class, stance_of},
        engine::Lookup,
        figure::{abilities_of, armor_of, kind_of, weapons_of},
        magic::runes_at_hand,
        model::{
            battle::{BattleFact, Fighter, FighterState, Side, Stance},
            common::{Modifiers, Uid, Wounds},
            fact::Fact,
            figure::{Abilities, AwesomePoints, Conditions, FigureFact, Gear, History, Template, Thing},
            magic::{BlueMagic, Caster, MagicFact},
            party::Hired,
        },
    },
};

#[derive(Debug, Clone)]
#[non_exhaustive]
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
    pub awesome_points: Option<AwesomePoints>,
    pub caster: Option<Caster>,
    /// The runes that it can cast with.
    pub runes: Vec<RuneId>,
    pub blue_magic: Option<BlueMagic>,
    pub hired: Option<Hired>,
    pub history: History,
    pub fighter: Option<Fighter>,
}

impl FigureView {
    pub(super) fn of(world: &impl Lookup, uid: Uid) -> Self {
        let fighter = world.maybe::<Fighter>(uid).cloned();
        let stance = if fighter.is_some() { stance_of(world, uid) } else { Stance::Open };
        Self {
            uid,
            name: world.name(uid).to_owned(),
            template: *world.component(uid),
            kind: kind_of(world, uid),
            attributes: *world.component(uid),
            wounds: *world.component(uid),
            armor: armor_of(world, uid),
            armor_class: armor_class(world, uid, stance),
            weapons: weapons_of(world, uid).iter().map(|own| (own.name.to_owned(), own.heft, own.range)).collect(),
            gear: world.component::<Gear>(uid).0.clone(),
            abilities: abilities_of(world, uid).into_owned(),
            spent: world.component::<Abilities>(uid).spent.clone(),
            conditions: world.component::<Conditions>(uid).0.iter().map(|each| each.condition).collect(),
            awesome: world.maybe::<AwesomePoints>(uid).map(|spirit| spirit.points),
            awesome_points: world.maybe(uid).copied(),
            caster: world.maybe(uid).cloned(),
            runes: runes_at_hand(world, uid).into_owned(),
            blue_magic: world.maybe(uid).cloned(),
            hired: world.maybe(uid).copied(),
            history: world.maybe(uid).cloned().unwrap_or_default(),
            fighter,
        }
    }

    pub fn is_fighting(&self) -> bool {
        self.fighter.as_ref().is_some_and(|fighter| fighter.state == FighterState::Fighting)
    }

    pub fn is_on(&self, side: Side) -> bool {
        self.fighter.as_ref().is_some_and(|fighter| fighter.side == side)
    }

    pub(super) fn absorb(&mut self, fact: &Fact) {
        match (fact, &mut self.fighter) {
            (&Fact::Figure(FigureFact::Wounded { who, wounds, .. } | FigureFact::Healed { who, wounds, .. }), _)
                if who == self.uid =>
            {
                self.wounds = wounds
            }
            (
                &Fact::Magic(MagicFact::SpellPaidFor { who, sp, .. })
                | &Fact::Battle(BattleFact::SpDrained { who, lost: sp }),
                _,
            ) if who == self.uid => {
                if let Some(caster) = &mut self.caster {
                    caster.sp -= sp;
                }
            }
            (&Fact::Figure(FigureFact::PointsSpent { who, cost }), _) if who == self.uid => {
                self.awesome = self.awesome.map(|held| held - cost)
            }
            (&Fact::Figure(FigureFact::PointEarned { who, .. } | FigureFact::PointPassed { to: who }), _)
                if who == self.uid =>
            {
                self.awesome = self.awesome.map(|held| held + Awesome(1))
            }
            (Fact::Battle(fact), Some(fighter)) => match *fact {
                BattleFact::Afflicted { who, condition, .. }
                    if who == self.uid && !self.conditions.contains(&condition) =>
                {
                    self.conditions.push(condition)
                }
                BattleFact::BlowShielded { who } if who == self.uid => {
                    fighter.shield = fighter.shield.saturating_sub(1)
                }
                BattleFact::EnteredArena { who, to } if who == self.uid => fighter.arena = to,
                BattleFact::Fell { who } if who == self.uid => fighter.state = FighterState::Out(0),
                BattleFact::LeftField { who } if who == self.uid => fighter.state = FighterState::Fled,
                _ => {}
            },
            _ => {}
        }
    }
}
