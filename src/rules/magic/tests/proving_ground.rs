//! A few fixed situations in which any spell can be cast, and what it changed read off.

use bevy::prelude::{World, default};
use hexx::Hex;

use super::*;
use crate::{
    content::{ArenaKind, Attributes, Awesome, Content, Formula, Rations, Sp, Terrain, Training},
    rules::{
        analysis::BattleForecast,
        battle::{Tense, battle_mut, begin_casting, check_order},
        engine::{Alter, Lookup, Spawn},
        figure::{arena, arenas, battle, fighter, heroes, maybe_battle},
        game::{Action, Game, Snapshot},
        magic::reach::is_fit_target,
        model::{
            battle::{
                ArenaIx, Auto, Battle, BattleFact, BeginBattle, FieldLayout, Fighter, LandSpell, Odds, Order, Round,
            },
            campaign::Quest,
            common::{RandomStreams, Roll, Uid, WoundBox, Wounds},
            fact::Fact,
            figure::{Affliction, Conditions, Template, Until},
            magic::{Caster, Casting, MagicFact, Manner, RoadCast},
            party::{Fallen, Graves, Pack, Purse, Renown, Repose},
            realm::{Day, Realm, Region},
        },
    },
};

/// Every casting is made at this level, so that no rider or growth counts for the level that it adds.
const LEVEL: u8 = 18;
const ARENAS: usize = 12;
const SP: Sp = Sp(500);

#[derive(Debug, Clone, Copy)]
pub enum Setting {
    /// Two of each side in each of the first arenas, with the target so many arenas from the caster.
    Battle { away: u8, nimble: bool },
    /// At the Inn in a flood, with a site hidden and a friend unburied so many hexes away.
    Road { site: i32 },
}

/// Level 18 reaches four arenas, and nine when doubled.
pub const SETTINGS: [Setting; 7] = [
    Setting::Battle { away: 1, nimble: false },
    Setting::Road { site: 2 },
    Setting::Battle { away: 5, nimble: false },
    Setting::Battle { away: 10, nimble: false },
    Setting::Battle { away: 1, nimble: true },
    Setting::Road { site: 4 },
    Setting::Road { site: 8 },
];

/// What a casting left behind.
pub struct Trace {
    /// Empty if the spell could not be cast there, or changed nothing but its caster's SP.
    pub change: String,
    pub sp_gained: Sp,
    pub purse_changed: bool,
}

pub struct ProvingGround {
    game: Game,
    starts: Vec<(Snapshot, String)>,
}

/// Everyone is hurt, blessed, cursed and able to cast, so that each effect finds something to change.
fn prepare(world: &mut World, who: Uid) {
    let mut wounds = Wounds::new(WoundBox::FIRST, WoundBox(12));
    [9, 10, 11].into_iter().for_each(|at| wounds.mark(WoundBox(at)));
    let lasting = |name| Affliction { condition: id(name), source: who, since: Round(0), until: Until::Rested };
    let caster = Caster { sp: Sp(5), ..Caster::new(Training { sp: SP, ..default() }) };
    world.by_uid(who).insert((wounds, caster, Conditions(["warped", "tracking"].map(lasting).into())));
}

fn battlefield(away: u8, nimble: bool) -> Snapshot {
    let layout = FieldLayout::row(&[(ArenaKind::Neutral, &[][..]); ARENAS], 0);
    let muster = BeginBattle { layout: Some(layout), ..BeginBattle::new(templates("guard-1:6"), Terrain::Valley) };
    let forecast = BattleForecast::fresh(Content::built_in(), &templates("mage guard-1:6"), muster);
    let mut game = forecast.stage();
    forecast.begin(&mut game, 1, Auto::Off).unwrap();
    let world = &mut game.world;
    for (nth, who) in (0u8..).zip(battle(world).figures.clone()) {
        prepare(world, who);
        // The nimble pass any test of Daring, even on a 1.
        nimble.then(|| _ = world.by_uid(who).insert(ron::from_str::<Attributes>("(daring: 20)").unwrap()));
        let mut own = world.component_mut::<Fighter>(who);
        let at = if nth == 0 { 0 } else { (away + (nth - 1) % 6 / 2).min(ARENAS as u8 - 1) };
        own.arena = ArenaIx(at);
        own.initiative = 3;
        own.last_wound = Some(WoundBox(9));
    }
    let battle = battle_mut(world);
    battle.foes_awesome = Awesome(9);
    battle.odds = Odds::Trifling;
    battle.terrain = Terrain::Valley;
    battle.plans.clear();
    game.snapshot()
}

fn roadside(site: i32) -> Snapshot {
    let scene = Scene::of(Terrain::Valley, &["mage", "fighter"]).weather("flooding", 2, 4);
    let mut scene = scene.place("inn", Hex::ZERO).hidden("hoard", east(site));
    scene.own::<Renown>().slain.insert(id("goblin"), 1);
    scene.own::<Pack>().rations = Rations(0);
    let dead = Fallen {
        hero: id("elf"),
        name: "Ilvane".into(),
        day: Day::FIRST,
        hex: east(site),
        repose: Repose::Unburied,
        byname: None,
    };
    scene.own::<Graves>().0.push(dead);
    let known = scene.game.world.component::<Region>(scene.region).clone();
    let world = scene.world();
    for away in 1..=3 {
        let region = Region { terrain: Terrain::Woods, heart: east(-away), name: "Yonder".into(), ..known.clone() };
        let region = world.spawn_with_uid(region);
        world.resource_mut::<Realm>().regions.push(region);
    }
    heroes(world).to_vec().into_iter().for_each(|hero| prepare(world, hero));
    scene.game.snapshot()
}

/// A condition counts for what it does, and not for its name.
fn state_of_battle(world: &World) -> String {
    let figure = |who: &Uid| {
        let conditions =
            world.component::<Conditions>(*who).0.iter().filter(|each| each.until != Until::Rested).map(|each| {
                let own = &world.content().conditions[each.condition];
                (&own.traits, own.triggers.iter().map(|trigger| &trigger.effects).collect::<Vec<_>>(), each.until)
            });
        let (own, count) = (fighter(world, *who), world.component::<Conditions>(*who).0.len());
        let first = world.component::<Conditions>(*who).0.first().map(|each| each.condition);
        let sp = world.maybe::<Caster>(*who).map(|caster| caster.sp);
        let body = (*world.component::<Template>(*who), *world.component::<Wounds>(*who), sp);
        (body, own.arena, own.state, own.fleeing, (count, first), conditions.collect::<Vec<_>>())
    };
    let Battle { field, foes_awesome, figures, .. } = battle(world);
    let hazards: Vec<_> =
        field.hazards.iter().map(|each| (each.at, each.until, each.hazard.grip, &each.hazard.effects)).collect();
    let kinds: Vec<_> = arenas(world).map(|at| arena(world, at).kind).collect();
    format!("{:?}", (figures.iter().map(figure).collect::<Vec<_>>(), kinds, &field.walls, hazards, foes_awesome))
}

fn state(game: &mut Game) -> String {
    *game.world.dice() = RandomStreams::new(0);
    if maybe_battle(&game.world).is_some() { state_of_battle(&game.world) } else { game.hash().to_string() }
}

fn party_sp(world: &World) -> Sp {
    heroes(world).iter().map(|hero| world.component::<Caster>(*hero).sp).sum()
}

impl ProvingGround {
    pub fn new() -> Self {
        let mut game = Scene::of(Terrain::Valley, &["mage"]).game;
        let start = |setting| {
            let snapshot = match setting {
                Setting::Battle { away, nimble } => battlefield(away, nimble),
                Setting::Road { site } => roadside(site),
            };
            snapshot.clone().restore(&mut game.world);
            (snapshot, state(&mut game))
        };
        let starts = SETTINGS.into_iter().map(start).collect();
        Self { game, starts }
    }

    /// Casts in the `nth` setting, with a 1 on every die.
    pub fn cast(&mut self, nth: usize, spell: Formula, growths: &[u8]) -> Trace {
        let (content, (start, before)) = (Content::built_in(), &self.starts[nth]);
        let root = &content.spells[spell.root];
        let in_battle = matches!(SETTINGS[nth], Setting::Battle { .. });
        let nothing = Trace { change: String::new(), sp_gained: Sp(0), purse_changed: false };
        if if in_battle { &root.battle } else { &root.road }.is_empty() {
            return nothing;
        }
        let world = &mut self.game.world;
        start.clone().restore(world);
        let mage = heroes(world)[0];
        let skill = LEVEL - spell.base_level(&content) - growths.iter().sum::<u8>();
        let training = Training {
            sp: SP,
            spellcraft: 0,
            styles: root.styles.iter().map(|style| (*style, skill)).collect(),
            runes: content.runes.ids().map(|rune| (rune, 1)).collect(),
            spells: vec![spell],
        };
        let adept = Caster { manner: Manner::Innate, ..Caster::new(training) };
        let own = std::mem::replace(&mut *world.component_mut::<Caster>(mage), adept);
        let purse = |world: &World| (world.own::<Purse>().gold, world.own::<Pack>().things.clone());
        let (sp_before, purse_before) = (party_sp(world), purse(world));
        world.dice().loaded = [1; 200].into();

        let mut casting = Casting { growths: growths.into(), ..Casting::plain(spell, mage) };
        let events = if in_battle {
            let fit = |who: &Uid| is_fit_target(world, mage, root.toward, *who);
            casting.target = battle(world).figures[1..].iter().copied().find(fit).unwrap_or(mage);
            if check_order(world, &[mage], &Order::Cast(casting.clone()), Tense::Now).is_err() {
                return nothing;
            }
            // Playing a whole round would also plan the next, which takes most of the time.
            begin_casting(world, mage, &casting);
            world.then(LandSpell(mage, casting));
            self.game.run().unwrap()
        } else {
            self.game.apply(Action::Cast(RoadCast(mage, casting))).unwrap()
        };
        self.game.chronicle.journal.clear();

        let world = &mut self.game.world;
        let (sp_gained, purse_changed) = (party_sp(world) - sp_before, purse(world) != purse_before);
        world.by_uid(mage).insert(own);
        world.own_mut::<Quest>().mastered.clear();
        let after = state(&mut self.game);
        // How near the target came to resisting is part of the effect.
        let resisting = events.iter().find(|event| {
            matches!(
                event.fact,
                Some(Fact::Battle(BattleFact::SpellLanded { .. }) | Fact::Magic(MagicFact::CastOnTheRoad { .. }))
            )
        });
        let margin = resisting.and_then(|event| event.roll.as_ref()).map(Roll::margin);
        // So is the size of its dice, which a 1 on each would hide.
        let dice = events.iter().filter_map(|event| event.roll.as_ref()).flat_map(|roll| &roll.dice);
        let sizes: std::collections::BTreeSet<_> = dice.map(|die| die.sides).collect();
        let change = if after == *before { String::new() } else { format!("{margin:?} {sizes:?} {after}") };
        Trace { change, sp_gained, purse_changed }
    }
}
