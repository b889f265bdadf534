//! The start of a battle: the field is laid, the figures take their places, and each rolls initiative.

use bevy::prelude::{App, In, Res, World};

use super::{battle_mut, lair::post_the_retinue};
use crate::{
    content::{Awesome, ItemKind, MAX_WOUND_BOXES, Num, Trait},
    rules::{
        battle::{
            field::lay_out,
            might::{heroes_facing, odds_of},
        },
        engine::{Acting, AddRule, Agenda, Alter, ByUid, Journal, Lookup, Spawn, is_a_rival},
        figure::{
            NewFigure, battle, drawn_lair, fighter, find_trait, gear_of, has, heroes, limbs_of, members, members_of,
            numbered, stat_block,
        },
        model::{
            battle::{
                ArenaIx, Auto, Battle, BattleBegan, BattleLoomed, BattleRole, BeginBattle, Cause, Fighter,
                FighterState, INITIATIVE_DIE, InitiativeRolled, Objective, Odds, OpenRound, Owners, Posting, Round,
                Side, Tactics,
            },
            campaign::Hoard,
            common::{Stream, Uid, WoundBox, Wounds},
            encounter::BandSource,
            figure::{Conditions, FigureName, Template, Until},
            social::{EscortFailed, EscortFailure, Escorting},
        },
        party::name_on,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(sound_the_alarm).on(begin_battle).on(announce);
}

/// A traveller under escort does not stay to watch their own people fought.
fn sound_the_alarm(In(muster): In<BeginBattle>, escorting: Acting<&Escorting>, mut journal: Journal) {
    let is_foe = muster.ward.is_some_and(|ward| muster.foes.contains(&Template::Creature(ward)));
    journal.record(BattleLoomed { foes: muster.foes });
    if let Some(escort) = escorting.get().0.as_ref().filter(|_| is_foe) {
        journal.record(EscortFailed { group: escort.group, why: EscortFailure::Attacked });
    }
}

fn begin_battle(In(mut muster): In<BeginBattle>, world: &mut World) {
    muster.ward.take_if(|ward| muster.foes.contains(&Template::Creature(*ward)));
    let content = world.tables();
    let layout = muster.layout.clone().unwrap_or_else(|| lay_out(&content, world.dice(), &muster));
    let (party_at, foes_at, odds) = (ArenaIx(0), layout.foes_at, odds_of(world, &muster));
    let heroes = heroes_facing(heroes(world).len(), muster.allies.len());
    let each = if muster.guarded { Num::GuardianAwesome } else { Num::FoesAwesome };
    let battle = Battle {
        owners: Owners { party: Some(world.acting()), foes: muster.rival(), guests: muster.guests },
        cause: muster.cause,
        terrain: muster.terrain,
        place: muster.place,
        quirks: muster.quirks.clone(),
        field: layout.build(|arena| world.spawn_with_uid(arena)),
        figures: Vec::new(),
        objective: if muster.cut_off { Objective::BreakThrough } else { Objective::Rout },
        odds,
        round: Round(0),
        surprised: muster.surprised,
        plans: Vec::new(),
        countdown: Vec::new(),
        foes_awesome: Awesome(if odds >= Odds::Favourable { 0 } else { heroes as i32 * content.num(each) }),
        reserved: Awesome(0),
        last_blood: Round(0),
        shaken: Vec::new(),
        auto: muster.auto,
        retreating: false,
        outcome: None,
        last_plans: Vec::new(),
        tactics: if is_a_rival(world) { Tactics::Careful } else { muster.tactics },
        lair: muster.lair,
        party_wounds: 0,
    };
    world.insert_resource(battle);

    for hero in members(world) {
        enlist(world, hero, Side::Party, party_at, BattleRole::Combatant);
    }
    for (party, side, at) in [(muster.guests, Side::Party, party_at), (muster.rival(), Side::Foes, foes_at)] {
        for who in members_of(world, party) {
            enlist(world, who, side, at, BattleRole::Combatant);
        }
    }
    let allies: Vec<_> = muster
        .allies
        .iter()
        .flat_map(|ally| recruit(world, *ally, Side::Party, party_at, BattleRole::Combatant))
        .collect();
    let role = if muster.guarded { BattleRole::Guardian } else { BattleRole::Combatant };
    let mut foes: Vec<_> = muster.foes.iter().flat_map(|foe| recruit(world, *foe, Side::Foes, foes_at, role)).collect();
    if let Some((&guardian, lair)) = foes.first().zip(muster.lair)
        && !has(world, guardian, Trait::OnlyTopBox)
    {
        let top = &mut world.component_mut::<Wounds>(guardian).into_inner().top;
        *top = WoundBox::numbered((i32::from(top.0) + i32::from(lair.wariness)).min(MAX_WOUND_BOXES));
    }
    take_up_postings(world, &muster.postings);
    if let Some(lair) = drawn_lair(&content, muster.place, muster.lair) {
        foes.extend(post_the_retinue(world, &lair.retinue.against(heroes), foes_at));
    }
    let newcomers = [&allies[..], &foes[..]].concat();
    let names = Vec::from_iter(newcomers.iter().map(|who| world.name(*who).to_owned()));
    for (&who, name) in newcomers.iter().zip(numbered(&names)) {
        let own = muster.names.iter().position(|(kind, _)| kind == world.component::<Template>(who));
        world.component_mut::<FigureName>(who).0 = own.map_or(name, |at| muster.names.remove(at).1);
    }
    if let (Cause::Met(BandSource::Grave(grave), _), Some(&ghost)) = (muster.cause, foes.first()) {
        world.component_mut::<FigureName>(ghost).0 = format!("{}'s ghost", name_on(world, grave));
    }
    for &foe in foes.iter().filter(|_| muster.evasive) {
        world.component_mut::<Fighter>(foe).fleeing = stat_block(world, foe).is_some_and(|own| own.weapon.is_none());
    }
    if let Some(ward) = muster.ward {
        let ward = recruit(world, Template::Creature(ward), Side::Party, party_at, BattleRole::Ward)[0];
        battle_mut(world).objective = Objective::Guard(ward);
    }
    if let Cause::Guardian(site) = muster.cause {
        let hoard = world.component::<Hoard>(site).clone();
        let battle = battle_mut(world);
        battle.foes_awesome = hoard.awesome_left.unwrap_or(battle.foes_awesome);
        if hoard.lock.is_none() && !hoard.snatched && !hoard.pile.is_empty() {
            battle.objective = Objective::Snatch(foes_at);
        }
    }
}

fn take_up_postings(world: &mut World, postings: &[Posting]) {
    let is_whole = |who: &Uid| !matches!(fighter(world, *who).role, BattleRole::Limb(_));
    let figures = Vec::from_iter(battle(world).figures.iter().copied().filter(is_whole).take(postings.len()));
    for (who, posting) in figures.into_iter().zip(postings) {
        posting.hurt(&mut world.component_mut::<Wounds>(who));
        posting.afflict(who, &mut world.component_mut::<Conditions>(who), Until::BattleEnds);
        for part in Vec::from_iter(limbs_of(world, who).chain([who])) {
            let mut own = world.component_mut::<Fighter>(part);
            own.arena = posting.at.unwrap_or(own.arena);
            own.home = own.arena;
            own.initiative = posting.initiative.unwrap_or(own.initiative);
        }
    }
}

/// Brings a new figure onto the field, and any limbs that it has after it.
pub fn recruit(world: &mut World, template: Template, side: Side, at: ArenaIx, role: BattleRole) -> Vec<Uid> {
    let body = NewFigure::roll(&world.tables(), world.dice(), template).spawn(world);
    enlist(world, body, side, at, role);
    let limbs = find_trait!(world, body, Trait::Limbs(limb, count) => vec![limb; count.into()]).unwrap_or_default();
    let limbs =
        limbs.into_iter().flat_map(|limb| recruit(world, Template::Creature(limb), side, at, BattleRole::Limb(body)));
    [body].into_iter().chain(limbs).collect()
}

fn enlist(world: &mut World, who: Uid, side: Side, at: ArenaIx, role: BattleRole) {
    let shields =
        gear_of(world, who).filter_map(|item| if let ItemKind::Shield(blows) = item.kind { Some(blows) } else { None });
    let fighter = Fighter {
        side,
        arena: at,
        home: at,
        shield: shields.max().unwrap_or_default(),
        initiative: world.dice().face(Stream::Battle, INITIATIVE_DIE),
        state: if has(world, who, Trait::Helpless) { FighterState::Out(0) } else { FighterState::Fighting },
        role,
        fleeing: false,
        impeded: false,
        countered: false,
        hits: Vec::new(),
        grip: None,
        deeds: Vec::new(),
        burns: Vec::new(),
        last_wound: None,
        summoned: false,
    };
    world.by_uid(who).insert(fighter);
    battle_mut(world).figures.push(who);
}

fn announce(
    In(BeginBattle { surprised, auto, .. }): In<BeginBattle>,
    battle: Res<Battle>,
    figures: ByUid<(&Fighter, &Template)>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let foe = |who: &Uid| match figures.get(*who) {
        (Fighter { side: Side::Foes, .. }, Template::Creature(id)) => Some(*id),
        _ => None,
    };
    journal.record(BattleBegan {
        foes: battle.figures.iter().filter_map(foe).collect(),
        surprised,
        on_the_map: auto == Auto::OnTheMap,
    });
    journal.record(InitiativeRolled {
        rolls: battle.figures.iter().map(|who| (*who, figures.get(*who).0.initiative)).collect(),
    });
    agenda.then(OpenRound);
}
