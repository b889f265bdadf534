//! The start of a battle: the field is laid, the figures take their places, and each rolls initiative.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(begin_battle);
}

const INITIATIVE_DIE: u8 = 5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BeginBattle {
    pub cause: Cause,
    pub foes: Vec<Template>,
    /// Beside the party's own heroes.
    pub allies: Vec<Template>,
    pub ward: Option<CreatureId>,
    pub terrain: Terrain,
    pub place: Option<PlaceId>,
    pub quirks: Vec<Quirk>,
    pub surprised: Option<Side>,
    /// The foes are a site's guardians.
    pub guarded: bool,
    /// The party was caught sneaking, and its way out is beyond the foes.
    pub cut_off: bool,
    /// The foes only want to get away.
    pub evasive: bool,
    pub auto: Auto,
    /// In place of a random one.
    pub layout: Option<Layout>,
}

impl BeginBattle {
    pub fn new(foes: Vec<Template>, terrain: Terrain) -> Self {
        Self {
            cause: Cause::Rehearsal,
            foes,
            allies: Vec::new(),
            ward: None,
            terrain,
            place: None,
            quirks: Vec::new(),
            surprised: None,
            guarded: false,
            cut_off: false,
            evasive: false,
            auto: Auto::Off,
            layout: None,
        }
    }

    /// Where the party stands, in today's weather.
    pub fn here(world: &World, foes: &[CreatureId]) -> Self {
        Self {
            place: place_at(world, here(world)).map(|(spot, _)| world.part::<Spot>(spot).place),
            quirks: [Quirk::Wet, Quirk::Frost, Quirk::Murk]
                .into_iter()
                .filter(|quirk| has_quirk(world, *quirk))
                .collect(),
            ward: escorted(world),
            ..Self::new(foes.iter().copied().map(Template::Creature).collect(), terrain_here(world))
        }
    }
}

/// Queues a battle and its consequences.
pub fn join_battle(world: &mut World, muster: BeginBattle) {
    world.then(muster);
    world.then(Aftermath);
}

fn begin_battle(In(mut muster): In<BeginBattle>, world: &mut World) {
    stand_aside(world, &muster.foes);
    if muster.ward.take_if(|ward| muster.foes.contains(&Template::Creature(*ward))).is_some() {
        fail_escort(world, "has had enough of this escort");
    }
    let content = world.tables();
    let layout = muster.layout.clone().unwrap_or_else(|| lay_out(&content, world.fate(), &muster));
    let (party_at, foes_at, odds) = (ArenaIx(0), layout.foes_at, odds_of(world, &muster));
    let opponents = (members(world).len() + muster.allies.len()) as i32;
    let each = if muster.guarded { Num::GuardianAwesome } else { Num::FoesAwesome };
    let battle = Battle {
        cause: muster.cause,
        terrain: muster.terrain,
        place: muster.place,
        quirks: muster.quirks.clone(),
        field: layout.build(world),
        figures: Vec::new(),
        objective: if muster.cut_off { Objective::BreakThrough } else { Objective::Rout },
        odds,
        round: Round(0),
        surprised: muster.surprised,
        plans: Vec::new(),
        countdown: Vec::new(),
        foes_awesome: Awesome(if odds >= Odds::Favourable { 0 } else { opponents * content.num(each) }),
        reserved: Awesome(0),
        last_blood: Round(0),
        shaken: Vec::new(),
        auto: muster.auto,
        retreating: false,
        outcome: None,
    };
    world.insert_resource(battle);

    for hero in members(world) {
        enlist(world, hero, Side::Party, party_at, Part::Combatant);
    }
    let allies: Vec<_> =
        muster.allies.iter().flat_map(|ally| recruit(world, *ally, Side::Party, party_at, Part::Combatant)).collect();
    let role = if muster.guarded { Part::Guardian } else { Part::Combatant };
    let foes: Vec<_> = muster.foes.iter().flat_map(|foe| recruit(world, *foe, Side::Foes, foes_at, role)).collect();
    number_namesakes(world, &[&allies[..], &foes[..]].concat());
    if let (Cause::Met(Whence::Grave(grave), _), Some(&ghost)) = (muster.cause, foes.first()) {
        world.part_mut::<Called>(ghost).0 = format!("{}'s ghost", name_on(world, grave));
    }
    for &foe in foes.iter().filter(|_| muster.evasive) {
        world.part_mut::<Fighter>(foe).fleeing = stat_block(world, foe).is_some_and(|own| own.weapon.is_none());
    }
    if let Some(ward) = muster.ward {
        let ward = recruit(world, Template::Creature(ward), Side::Party, party_at, Part::Ward)[0];
        battle_mut(world).objective = Objective::Guard(ward);
    }
    if let Cause::Guardian(site) = muster.cause {
        let hoard = world.part::<Hoard>(site).clone();
        let battle = battle_mut(world);
        battle.foes_awesome = hoard.awesome_left.unwrap_or(battle.foes_awesome);
        if hoard.lock.is_none() && !hoard.snatched && !hoard.pile.is_empty() {
            battle.objective = Objective::Snatch(foes_at);
        }
    }
    announce(world, muster.surprised);
    world.then(OpenRound);
}

/// Brings a new figure onto the field, and any limbs that it has after it.
pub fn recruit(world: &mut World, template: Template, side: Side, at: ArenaIx, role: Part) -> Vec<Uid> {
    let body = spawn_figure(world, template);
    enlist(world, body, side, at, role);
    let limbs = find_trait!(world, body, Trait::Limbs(limb, count) => vec![limb; count.into()]).unwrap_or_default();
    let limbs = limbs.into_iter().flat_map(|limb| recruit(world, Template::Creature(limb), side, at, Part::Limb(body)));
    [body].into_iter().chain(limbs).collect()
}

fn enlist(world: &mut World, who: Uid, side: Side, at: ArenaIx, role: Part) {
    let shields =
        gear_of(world, who).filter_map(|item| if let ItemKind::Shield(blows) = item.kind { Some(blows) } else { None });
    let fighter = Fighter {
        side,
        arena: at,
        home: at,
        shield: shields.max().unwrap_or_default(),
        initiative: world.fate().face(Stream::Battle, INITIATIVE_DIE),
        state: if has(world, who, Trait::Helpless) { State::Out(0) } else { State::Fighting },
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

fn announce(world: &mut World, surprised: Option<Side>) {
    let creature = |who| if let Template::Creature(id) = *world.part(who) { Some(id) } else { None };
    let foes: Vec<_> = side_of(world, Side::Foes).filter_map(creature).collect();
    let title = match surprised {
        Some(Side::Foes) => "Battle: the party strikes from ambush",
        Some(Side::Party) => "Battle: the party is ambushed",
        None => "Battle",
    };
    world.tell(Event::new(Tone::Heading, title).about(Fact::BattleBegan(foes)));
    let rolled =
        battle(world).figures.iter().map(|who| format!("{} ({})", world.name(*who), fighter(world, *who).initiative));
    world.tell(say!(Detail, "Initiative (d{INITIATIVE_DIE}): {}.", listed(rolled)));
}
