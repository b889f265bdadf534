//! Over many seeded battles: foes do what they showed and nothing else, and the chances shown come true.

use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use crate::{
    content::{Chance, Content, Dice, Meeting, Place, Role, Who},
    rules::{
        analysis::{Contingent, Matchup},
        engine::Alter,
        figure::heroes,
        game::{Action, Game},
        model::{
            battle::{Auto, BattleFact, Command, Order, Side},
            common::{RandomStreams, Stream, Uid},
            fact::Fact,
            figure::{AwesomePoints, FigureFact, Target, Template},
        },
        view::{BattleView, Prospect},
    },
};

const BATTLES: u64 = 320;
const ROUNDS: usize = 5;
const STANDARD_ERRORS: f64 = 4.0;

/// A round as it was shown, and as it went.
struct Played {
    seed: u64,
    shown: BattleView,
    after: BattleView,
    facts: Vec<BattleFact>,
    wounded: Vec<Uid>,
}

/// Every other battle is in a lair, and the rest are with each meeting in turn.
fn matchup(seed: u64, dice: &mut RandomStreams) -> Matchup {
    let content = Content::built_in();
    let heroes = Vec::from_iter(content.heroes.ids());
    let guardian = |(site, place): (_, &Place)| match place.role {
        Role::Site { guardian, .. } => Some((Some(site), vec![(guardian, Dice::flat(1))])),
        _ => None,
    };
    let band = |(_, meeting): (_, &Meeting)| match &meeting.who {
        Who::Creatures(kinds) => Some((None, kinds.clone())),
        _ => None,
    };
    let all = match seed % 2 {
        0 => Vec::from_iter(content.places.iter().filter_map(guardian)),
        _ => Vec::from_iter(content.meetings.iter().filter_map(band)),
    };
    let (site, foes) = &all[seed as usize / 2 % all.len()];
    Matchup {
        party: [(); 4].map(|()| Contingent::one(Template::Hero(*dice.pick(Stream::Realm, &heroes).unwrap()))).into(),
        foes: foes.iter().map(|(kind, count)| Contingent::new(Template::Creature(*kind), *count)).collect(),
        site: *site,
        ..Matchup::default()
    }
}

/// The heroes take any order that is `wanted`, and spend no points.
fn play(stage: &mut Game, seed: u64, wanted: fn(&Order) -> bool) -> Vec<Played> {
    let (mut dice, mut rounds) = (RandomStreams::new(seed), Vec::new());
    matchup(seed, &mut dice).forecast(stage, seed).begin(stage, seed, Auto::Off).unwrap();
    for hero in heroes(&stage.world).to_vec() {
        stage.world.by_uid(hero).remove::<AwesomePoints>();
    }
    while rounds.len() < ROUNDS && stage.fight_result().is_none() {
        for hero in heroes(&stage.world).to_vec() {
            let allowed = stage.orders_for(hero).into_iter().filter(|(order, why)| why.is_ok() && wanted(order));
            if let Some((order, _)) = dice.pick(Stream::Realm, &Vec::from_iter(allowed)) {
                stage.apply(Action::Command(Command::Order(hero, order.clone()))).unwrap();
            }
        }
        let shown = stage.view().battle.unwrap();
        let all = stage.apply(Action::PlayRound).unwrap().into_iter().filter_map(|event| event.fact);
        let (mut facts, mut wounded) = (Vec::new(), Vec::new());
        for fact in all {
            match fact {
                Fact::Battle(fact) => facts.push(fact),
                Fact::Figure(FigureFact::Wounded { who, .. }) => wounded.push(who),
                _ => {}
            }
        }
        rounds.push(Played { seed, shown, after: stage.view().battle.unwrap(), facts, wounded });
    }
    rounds
}

fn rounds(wanted: fn(&Order) -> bool) -> Vec<Played> {
    let stage = || Game::stage(Content::built_in(), 0);
    let battles = (0..BATTLES as u32).into_par_iter().with_min_len(80);
    battles.map_init(stage, |stage, seed| play(stage, seed.into(), wanted)).flatten().collect()
}

impl Played {
    fn is_foe(&self, who: Uid) -> bool {
        self.after.figure(who).and_then(|figure| figure.fighter.as_ref()).is_some_and(|own| own.side == Side::Foes)
    }

    fn intents(&self) -> impl Iterator<Item = &Prospect> {
        self.shown.prospects.iter().filter(|prospect| prospect.side == Side::Foes)
    }

    fn showed(&self, who: Uid, is_it: impl Fn(&Prospect) -> bool) -> bool {
        self.intents().any(|intent| intent.plan.actors.contains(&who) && is_it(intent))
    }

    /// What a foe did that none of its intents covers.
    fn unshown(&self, fact: &BattleFact) -> bool {
        match fact {
            // One whom the party has made delirious.
            BattleFact::Struck { at, blow, .. } if self.is_foe(*at) && !blow.origin.area && self.was_upset() => false,
            BattleFact::Struck { by, at, blow, .. } if self.is_foe(*by) => !self.showed(*by, |intent| {
                let aimed_at = Target::Figure(blow.meant_for.unwrap_or(*at));
                match intent.plan.order {
                    Order::Defend => blow.counter,
                    Order::Use(ability, _) if blow.origin.area => {
                        let was_warned = self.shown.danger_to(*at).is_none_or(|danger| !danger.threats.is_empty());
                        blow.origin.ability == Some(ability) && (was_warned || self.was_upset())
                    }
                    ref order => order.target() == Some(aimed_at),
                }
            }),
            BattleFact::PowerUsed { actors, ability, at } if self.is_foe(actors[0]) => {
                !self.showed(actors[0], |intent| intent.plan.order == Order::Use(*ability, *at))
            }
            BattleFact::Moved { actors, to } if self.is_foe(actors[0]) => !self.showed(actors[0], |intent| {
                intent.plan.rush == Some(*to)
                    || matches!(intent.plan.order, Order::Use(..))
                    || intent.plan.order == Order::Move(*to)
            }),
            BattleFact::CastingBegan { who, spell, .. } if self.is_foe(*who) => {
                !self.showed(*who, |intent| matches!(&intent.plan.order, Order::Cast(own) if own.spell == *spell))
            }
            _ => false,
        }
    }

    /// Whether the dice have taken anyone off the course that was foreseen, which counts on nobody falling.
    fn was_upset(&self) -> bool {
        self.facts.iter().any(|fact| {
            matches!(
                fact,
                BattleFact::Fell { .. }
                    | BattleFact::Thrown { .. }
                    | BattleFact::Swept { .. }
                    | BattleFact::Freed { .. }
                    | BattleFact::Afflicted { .. }
                    | BattleFact::HeldBack { .. }
                    | BattleFact::TurnLost { .. }
                    | BattleFact::BattleEnded { .. }
            )
        })
    }

    fn blows(&self, intent: &Prospect, target: Uid) -> impl Iterator<Item = bool> {
        self.facts.iter().filter_map(move |fact| match fact {
            BattleFact::Struck { by, at, hit, .. } if intent.plan.actors.contains(by) && *at == target => Some(*hit),
            _ => None,
        })
    }
}

/// Holds what came of some chances against their sum, in each fifth of the scale.
#[track_caller]
fn assert_calibrated(what: &str, cases: impl IntoIterator<Item = (Chance, bool)>) {
    let mut fifths = [(0.0, 0.0, 0.0); 5];
    for (chance, happened) in cases {
        let (expected, variance, seen) = &mut fifths[((chance.fraction() * 5.0) as usize).min(4)];
        *expected += chance.fraction();
        *variance += chance.fraction() * (1.0 - chance.fraction());
        *seen += f64::from(happened);
    }
    assert!(fifths.iter().map(|fifth| fifth.0).sum::<f64>() > 50.0, "{what}: too few cases");
    let is_near =
        |(expected, variance, seen): &(f64, f64, f64)| (seen - expected).abs() <= STANDARD_ERRORS * variance.sqrt();
    assert!(fifths.iter().all(is_near), "{what}, as expected, variance and seen: {fifths:.1?}");
}

#[test]
fn whatever_the_party_does_a_foe_does_nothing_that_it_did_not_show() {
    for round in rounds(|order| *order != Order::Flee) {
        let unshown = round.facts.iter().find(|fact| round.unshown(fact));
        assert!(unshown.is_none(), "seed {}: {unshown:?}", round.seed);
    }
}

#[test]
fn foes_who_are_left_alone_do_what_they_showed_at_the_chances_shown() {
    let rounds = rounds(|order| matches!(order, Order::Move(_) | Order::Protect(_) | Order::Stand));
    let (mut hits, mut wounds, mut falls) = (Vec::new(), Vec::new(), Vec::new());
    for round in &rounds {
        for intent in round.intents() {
            for blow in &intent.blows {
                let results = Vec::from_iter(round.blows(intent, blow.target));
                assert!(round.was_upset() || !results.is_empty(), "seed {}: {}", round.seed, intent.label);
                hits.extend((results.len() == 1).then(|| (blow.hit, results[0])));
            }
        }
        for danger in &round.shown.dangers {
            let fell = round.facts.iter().any(|fact| matches!(fact, BattleFact::Fell { who } if *who == danger.who));
            let hurt = fell || round.wounded.contains(&danger.who);
            assert!(round.was_upset() || !hurt || danger.hurt > Chance::NEVER, "seed {}: {danger:?}", round.seed);
            wounds.push((danger.hurt, hurt));
            falls.push((danger.out, fell));
        }
    }
    assert_calibrated("to hit", hits);
    assert_calibrated("to be hurt", wounds);
    assert_calibrated("to be put out", falls);
}
