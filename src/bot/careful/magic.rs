//! The careful bot's magic outside battle: what it designs and studies, what its Sage watches, and what it casts.

use super::{Because, Decision, Reason, conditions, days_of_food, shortfall};
use crate::{
    content::{
        AbilityId, Bane, Content, Creature, Days, Effect, Formula, Item, ItemKind, Leagues, Lore, Measure, Nature, Num,
        Role, RuneId, Sp, Spell, SpellId, Stat, Terrain, Toward, Trait, Works,
    },
    rules::{
        game::{Action, Game},
        model::{
            battle::{Command, Order},
            encounter::Engage,
            figure::Template,
            magic::{BlueMagic, Caster, Casting, Declare, RoadCast, Study},
            party::Repose,
            realm::Day,
        },
        view::{FigureView, View},
    },
};

/// A travel day is given to study only early in the quest, and only for a spell that is learned in this many days.
const STUDY_DAYS: i32 = 1;
/// A find is worth this many, if so many more of the quest are left.
const FIND_STUDY_DAYS: i32 = 2;
const TIME_TO_USE: Days = Days(10);
const EARLY: Day = Day(2);
/// What it is worth to be able to do something new. A rare spell is worth double.
const NEW_ROOT: i32 = 70;
const MOST_RIDERS_TRIED: usize = 4;
/// More spells than this only lengthen the choosing.
const MOST_SPELLS: usize = 10;
/// Fewer leagues than this are not worth the SP.
const WORTH_HASTENING: u8 = 3;
/// Enough SP to keep for a fight.
const RESERVE: Sp = Sp(40);

pub fn choose(game: &Game, view: &View) -> Option<Decision> {
    let casters = || view.heroes.iter().filter_map(|hero| Some((hero, hero.caster.as_ref()?)));
    let mut wishes = casters().flat_map(|(hero, caster)| {
        [
            declare(game, hero, caster).because(Reason::Watching),
            cast(game, view, hero, caster).because(Reason::Magic),
            study_for_the_quest(game, view, hero, caster).because(Reason::SpellGoal),
            study_a_bane(game, view, hero, caster).because(Reason::Bane),
            study_a_find(game, view, hero, caster).because(Reason::Study),
            study(game, view, hero, caster).because(Reason::Study),
        ]
    });
    wishes.find_map(|wish| wish.filter(|wish| game.check(&wish.action).is_ok()))
}

/// A Sage watches for whatever is nearest to being learned.
fn declare(game: &Game, hero: &FigureView, caster: &Caster) -> Option<Action> {
    let best = hero
        .blue_magic
        .as_ref()?
        .tracked
        .iter()
        .max_by_key(|tracked| tracked.halves(game.content(), &caster.training).total())?;
    Some(Action::Declare(Declare(hero.uid, best.lore)))
}

/// An unarmed passer-by that is startled may show a Sage its power, at no risk.
pub fn provoke_a_power(content: &Content, view: &View) -> Option<Action> {
    let is_unseen = |id: &AbilityId| {
        let has_seen = |own: &BlueMagic| own.tracked.iter().any(|tracked| tracked.lore == Lore::Power(*id));
        let is_curious = |hero: &FigureView| {
            !hero.abilities.contains(id) && hero.blue_magic.as_ref().is_some_and(|own| !has_seen(own))
        };
        content.abilities[*id].blue.is_some() && view.heroes.iter().any(is_curious)
    };
    let is_a_lesson =
        |own: &Creature| own.nature == Nature::Beast && own.weapon.is_none() && own.abilities.iter().any(is_unseen);

    view.passing.as_ref()?.creatures(content).all(is_a_lesson).then_some(Action::Engage(Engage::Attack))
}

fn cast(game: &Game, view: &View, hero: &FigureView, caster: &Caster) -> Option<Action> {
    let content = game.content();
    let worst = view.heroes.iter().max_by_key(|other| other.wounds.marked().last())?;
    // What the night will give back anyway is free.
    let sleeps_indoors = view
        .place_at(view.party.hex)
        .is_some_and(|place| matches!(content.places[place.id].role, Role::Dwelling { .. }));
    let day_is_done = view.leagues_left() == Leagues(0) && (sleeps_indoors || caster.sp == caster.training.sp);
    let helps = |effect: &Effect, spare: bool| match effect {
        Effect::Heal(_) => {
            worst.wounds.is_marked(worst.wounds.top) || (worst.wounds.count() > 2 && (spare || day_is_done))
        }
        Effect::Uncurse => conditions(content, view).any(|own| own.curse),
        Effect::LayToRest(reach) => view
            .party
            .fallen
            .iter()
            .any(|dead| dead.repose != Repose::AtRest && dead.hex.distance_to(view.party.hex) <= (*reach).into()),
        Effect::TurnWeather(_) => view.leagues.is_none(),
        Effect::Scry(_) | Effect::Rumours(_) | Effect::Dowse(_) | Effect::If(..) | Effect::Foresee(_) => {
            day_is_done && caster.sp == caster.training.sp
        }
        Effect::Sway(_) => {
            caster.sp == caster.training.sp && view.groups.iter().any(|group| !group.spoken) && day_is_done
        }
        Effect::Hasten(leagues) => {
            let is_safe = view.chart.terrain(view.party.hex) == Some(Terrain::Valley);
            *leagues >= WORTH_HASTENING && is_safe && view.leagues_left() > Leagues(0)
        }
        Effect::Food(_) => days_of_food(view) < 3 && day_is_done,
        Effect::Inflict(condition, _) if !hero.conditions.contains(condition) => {
            content.conditions[*condition].traits.iter().any(|own| match own {
                Trait::Sheltered => game.is_exposed(view.party.hex, view.day),
                Trait::Unhindered => {
                    spare
                        && view.leagues_left() >= Leagues(4)
                        && view.chart.terrain(view.party.hex) == Some(Terrain::Mountain)
                        && view.region_at(view.party.hex).is_some_and(|region| region.combed)
                }
                Trait::Vigilant | Trait::Bonus(Stat::Notice | Stat::Sneak | Stat::Lore, _) => day_is_done && spare,
                _ => false,
            })
        }
        _ => false,
    };
    let useful = |casting: &Casting| {
        game.card(hero.uid, casting).is_ok_and(|card| {
            is_wanted(content, view, casting.spell.root)
                || card.works.road.iter().any(|effect| helps(effect, caster.sp - card.sp >= RESERVE))
        })
    };
    let has_road_use = |spell: &&Formula| !content.spells[spell.root].road.is_empty();
    let casting = caster
        .training
        .spells
        .iter()
        .filter(has_road_use)
        .map(|spell| Casting::plain(*spell, worst.uid))
        .find(useful)?;
    Some(Action::Cast(RoadCast(hero.uid, casting)))
}

/// Whether casting it would bring the quest's goal of spells nearer.
fn is_wanted(content: &Content, view: &View, root: SpellId) -> bool {
    let living = view.heroes.iter().map(|hero| hero.template);
    let mut callings = living.chain(view.party.fallen.iter().map(|dead| Template::Hero(dead.hero)));
    shortfall(view, Measure::Spells) > 0
        && !view.mastered.contains(&root)
        && !callings.any(|calling| matches!(calling, Template::Hero(id) if content.heroes[id].starts_with(root)))
}

/// How many more spells the quest asks for than any one hero's runes could make, with `bought` among them.
pub fn roots_lacking(content: &Content, view: &View, bought: Option<RuneId>) -> i32 {
    let roots = |hero: &FigureView| {
        let made =
            |spell: &Spell| spell.runes.iter().all(|part| hero.runes.contains(&part.rune) || bought == Some(part.rune));
        content
            .spells
            .iter()
            .filter(|(root, spell)| !spell.rare && made(spell) && is_wanted(content, view, *root))
            .count()
    };
    (shortfall(view, Measure::Spells) - view.heroes.iter().map(roots).max().unwrap_or_default() as i32).max(0)
}

/// An order to cast such a spell, for a hero who does not have one yet.
pub fn cast_for_the_quest(game: &Game) -> Option<Action> {
    let is_short = game.goals().iter().any(|goal| goal.measure == Measure::Spells && goal.gained < goal.needed);
    let view = &(is_short && !game.is_retreating()).then(|| game.view())?;
    let battle = view.battle.as_ref()?;
    view.heroes.iter().find_map(|hero| {
        let wanted = |order: &Order| matches!(order, Order::Cast(casting) if is_wanted(game.content(), view, casting.spell.root));
        battle.prospect_of(hero.uid).filter(|prospect| !wanted(&prospect.plan.order))?;
        let (order, _) = game.orders_for(hero.uid).into_iter().find(|(order, check)| check.is_ok() && wanted(order))?;
        Some(Action::Command(Command::Order(hero.uid, order)))
    })
}

/// The quickest design on a root that the quest still needs, unless enough are learned and only wait to be cast.
fn study_for_the_quest(game: &Game, view: &View, hero: &FigureView, caster: &Caster) -> Option<Action> {
    let content = game.content();
    let wanted = |spell: &Formula| is_wanted(content, view, spell.root);
    let castable = |spell: &Formula| spell.parts(content).iter().all(|part| hero.runes.contains(&part.rune));
    let waiting: Vec<_> =
        caster.training.spells.iter().copied().filter(wanted).filter(castable).map(|spell| spell.root).collect();
    if waiting.len() as i32 >= shortfall(view, Measure::Spells) || caster.training.spells.is_empty() {
        return None;
    }
    let course = |spell: Formula| {
        let ((days, check), cost) =
            (game.course(hero.uid, spell), spell.parts(content).iter().map(|part| part.sp).sum::<Sp>());
        (check.is_ok() && cost <= caster.training.sp).then(|| (days.total(), cost, spell))
    };
    let designs = designs(content, hero).into_iter().filter(|spell| wanted(spell) && !waiting.contains(&spell.root));
    designs.filter_map(course).min().map(|(.., spell)| Action::Study(Study(hero.uid, Lore::Spell(spell))))
}

/// Each root that a hero's runes make, alone and with one rider of the few that are first to hand.
fn designs(content: &Content, hero: &FigureView) -> Vec<Formula> {
    let made = |spell: &Spell| spell.runes.iter().all(|part| hero.runes.contains(&part.rune));
    let own = |rune: &&RuneId| hero.caster.as_ref().is_some_and(|caster| caster.training.level(**rune) > 0);
    let riders = [None].into_iter().chain(hero.runes.iter().filter(own).take(MOST_RIDERS_TRIED).copied().map(Some));
    let roots = content.spells.iter().filter(|(_, spell)| made(spell));
    roots.flat_map(|(root, _)| riders.clone().filter_map(move |rider| Formula::new(root, rider.as_slice()))).collect()
}

/// How much a design would add: ways to fell many foes, to hinder one, or to outlast the weather.
fn promise(content: &Content, caster: &Caster, spell: Formula) -> i32 {
    let Ok(works) = spell.works(content, &[]) else { return 0 };
    let cost: Sp = spell.parts(content).iter().map(|part| part.sp).sum();
    let harms = works.battle.iter().any(|effect| matches!(effect, Effect::Points(..)));
    let spreads = |works: &Works| works.fills || works.leaps > 0;
    let has_spread =
        caster.training.spells.iter().any(|known| known.works(content, &[]).is_ok_and(|works| spreads(&works)));
    let hindrance: i32 = works.conditions().iter().map(|id| i32::from(content.conditions[*id].worth).abs()).sum();
    let worth = 30 * i32::from(harms) + 60 * i32::from(harms && spreads(&works) && !has_spread) + hindrance;
    let new_root =
        caster.training.spells.iter().all(|known| known.root != spell.root) && spell.riders().next().is_none();
    let novelty = NEW_ROOT * i32::from(new_root) * if content.spells[spell.root].rare { 2 } else { 1 };
    if cost * 3 > caster.training.sp * 2 { 0 } else { worth + novelty - cost.0 }
}

/// The runes that answer the known weaknesses of guardians who are not known to be dead.
pub fn banes<'a>(game: &'a Game, view: &'a View) -> impl Iterator<Item = RuneId> + 'a {
    let lives = |hex| view.place_at(hex).and_then(|place| place.site).is_none_or(|site| site.guardian.is_some());
    game.weaknesses()
        .filter(move |(site, _)| lives(site.hex))
        .filter_map(|(_, weakness)| if let Bane::Rune(rune) = weakness.to { Some(rune) } else { None })
}

/// The best harmful design with a guardian's bane in it, if none is known yet and one day will do.
fn study_a_bane(game: &Game, view: &View, hero: &FigureView, caster: &Caster) -> Option<Action> {
    let content = game.content();
    let answers = |spell: &Formula, bane| {
        content.spells[spell.root].toward == Toward::Foe
            && !content.spells[spell.root].battle.is_empty()
            && spell.parts(content).iter().any(|part| part.rune == bane)
    };
    let is_free = !caster.training.spells.is_empty()
        && caster.last_studied != Some(view.day)
        && view.party.day.spent == Leagues(0);
    let bane = banes(game, view)
        .filter(|_| is_free)
        .find(|bane| hero.runes.contains(bane) && !caster.training.spells.iter().any(|spell| answers(spell, *bane)))?;
    let roots = content.spells.iter().filter(|(_, root)| root.runes.iter().all(|part| hero.runes.contains(&part.rune)));
    let designs = roots.flat_map(|(root, _)| [Some(root.into()), Formula::new(root, &[bane])]).flatten();
    let quick = |spell: &Formula| {
        let (days, check) = game.course(hero.uid, *spell);
        check.is_ok() && days.total() <= STUDY_DAYS
    };
    let design = designs
        .filter(|spell| answers(spell, bane) && quick(spell))
        .max_by_key(|spell| promise(content, caster, *spell))?;
    Some(Action::Study(Study(hero.uid, Lore::Spell(design))))
}

/// One spell for each book or rare rune that has been found, while there is time left to use it.
fn study_a_find(game: &Game, view: &View, hero: &FigureView, caster: &Caster) -> Option<Action> {
    let content = game.content();
    let has_time = view.days_left().is_none_or(|left| left >= TIME_TO_USE);
    if !has_time || caster.last_studied == Some(view.day) || view.party.day.spent > Leagues(0) {
        return None;
    }
    let opens = |find: &Item, root: SpellId| {
        let spell = &content.spells[root];
        find.teaches == Some(root) || spell.runes.iter().any(|part| find.kind == ItemKind::Rune(part.rune))
    };
    let known = || view.heroes.iter().flat_map(|hero| &hero.caster).flat_map(|caster| &caster.training.spells);
    let finds = view.party.pack.iter().map(|thing| &content.items[thing.id]).filter(|item| item.treasure.is_some());
    let unused = finds.filter(|find| !known().any(|spell| opens(find, spell.root)));
    let roots = unused.flat_map(|find| content.spells.ids().filter(move |root| opens(find, *root)));
    let is_within_reach = |spell: &Formula| {
        let ((days, check), cost) =
            (game.course(hero.uid, *spell), spell.parts(content).iter().map(|part| part.sp).sum::<Sp>());
        let gained = Sp(if content.spells[spell.root].rare { content.num(Num::BookSp) } else { 0 });
        check.is_ok() && days.total() <= FIND_STUDY_DAYS && cost <= caster.training.sp + gained
    };
    let design =
        roots.map(Formula::from).filter(is_within_reach).max_by_key(|spell| promise(content, caster, *spell))?;
    Some(Action::Study(Study(hero.uid, Lore::Spell(design))))
}

fn study(game: &Game, view: &View, hero: &FigureView, caster: &Caster) -> Option<Action> {
    let content = game.content();
    let weatherbound = view.leagues.is_none();
    let untried = caster.last_studied.is_none() && view.day <= EARLY && !caster.training.spells.is_empty();
    if caster.last_studied == Some(view.day) || !(weatherbound || (untried && view.party.day.spent == Leagues(0))) {
        return None;
    }
    let quick = |spell: &Formula| {
        let (days, check) = game.course(hero.uid, *spell);
        check.is_ok() && (weatherbound || days.total() <= STUDY_DAYS)
    };
    let designs = designs(content, hero)
        .into_iter()
        .filter(|_| caster.training.spells.len() < MOST_SPELLS)
        .filter(quick)
        .map(|spell| (promise(content, caster, spell), spell));
    let design = designs.filter(|(promise, _)| *promise > 0).max().map(|(_, spell)| Lore::Spell(spell));
    let watched = hero.blue_magic.as_ref().and_then(|watcher| watcher.declared).filter(|_| weatherbound);
    Some(Action::Study(Study(hero.uid, design.or(watched)?)))
}
