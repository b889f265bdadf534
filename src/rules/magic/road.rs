//! Casting outside battle, and what effects do there.

use pathfinding::prelude::bfs_reach;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(cast_on_the_road).on(carry_back_the_stranded);
}

/// A hero casts on the map, before an encounter is answered, or in a parley.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoadCast(pub Uid, pub Casting);

/// No spell strands the party: when its ways of crossing water lapse, it is set down where it can walk home.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unstrand;

pub fn check_road_cast(world: &World, RoadCast(hero, casting): &RoadCast) -> Result<Card, Refusal> {
    if !able_heroes(world).contains(hero) || !heroes(world).contains(&casting.target) {
        return Err(Refusal::NoSuchHero);
    }
    let card = check_casting(world, *hero, casting)?;
    let backfires = check_training(world, *hero, casting.spell).is_err();
    match () {
        () if backfires && world.prompt().is_some() => Err(Refusal::ChoicePending),
        () if card.works.road.is_empty() && !backfires => Err(Refusal::OnlyInBattle),
        () => Ok(card),
    }
}

fn cast_on_the_road(In(RoadCast(by, casting)): In<RoadCast>, world: &mut World) {
    let (content, Ok(card)) = (world.tables(), card_of(world, by, &casting)) else { return };
    pay_for(world, by, &casting, &card);
    let (spell, at) = (casting.spell, casting.target);
    let fact = Fact::Cast { by, at, spell: spell.root, essence: spell.essence(&content) };
    world.tell(say!(Plain, "{} casts {}, for {}.", world.name(by), spell.name(&content), card.sp).about(fact));
    if check_training(world, by, spell).is_err() {
        return world.then(Backfire { who: by, spell, level: card.level.total() });
    }
    apply_all(world, &spell_origin(world, by, spell), Target::Figure(at), &card.works.road);
    // A spell for its caster alone is not used on a Sage, whoever is named.
    let on = if card.toward == Toward::Caster { by } else { at };
    world.then(Witness { lore: Lore::Spell(spell), by, on: vec![on] });
}

/// Carries out an effect that needs no battlefield. A condition falls on the whole party.
pub fn affect_on_the_road(world: &mut World, origin: &Origin, who: Uid, effect: Effect) {
    let content = world.tables();
    match effect {
        Effect::Points(dice, times) => hurt(world, who, dice, times),
        Effect::Heal(boxes) => mend(world, who, |wounds| wounds.heal_highest(boxes.into())),
        Effect::Cure => {
            lift_conditions(world, who, |_, own| own.is_ailment());
            world.tell(say!(Good, "Nothing harmful lingers on {}.", world.name(who)));
        }
        Effect::Inflict(condition, span) => {
            let until = if let Span::Days(days) = span {
                Until::Dawn(today(world).after(Days(days.into())))
            } else {
                Until::Rested
            };
            for hero in members(world) {
                afflict(world, hero, Affliction { condition, source: origin.user(), since: Round(0), until });
            }
            let own = &content.conditions[condition];
            world.tell(Event::new(
                if own.worth < 0 { Tone::Bad } else { Tone::Good },
                format!("{}: {}", own.name, own.text),
            ));
        }
        Effect::Reveal(radius) => reveal(world, here(world).range(radius.min(20).into())),
        Effect::Scry(regions) => (0..regions).for_each(|_| scry(world)),
        Effect::Rumours(count) => (0..count).for_each(|_| tell_of_a_region(world, "A voice on the wind")),
        Effect::Dowse(radius) => {
            let hidden = places(world)
                .filter(|(_, spot, _)| !spot.known)
                .filter(|(site, ..)| world.maybe::<Hoard>(*site).is_some());
            let nearest = hidden.map(|(site, spot, _)| (spot.hex.distance_to(here(world)), site)).min();
            match nearest.filter(|(away, _)| *away <= radius.into()) {
                Some((_, site)) => discover_site(world, site, "The spell points to a site"),
                None => world.tell(say!(Plain, "No site is hidden within {radius} hexes.")),
            }
        }
        Effect::OpenPassages => {
            region_at(world, here(world)).into_iter().for_each(|region| open_passages(world, region))
        }
        Effect::Food(rations) => gain_food(world, Rations(rations.into())),
        Effect::Hasten(leagues) => {
            world.resource_mut::<Party>().day.granted += Leagues(leagues.into());
            world.tell(say!(Good, "The day is {} longer.", Leagues(leagues.into())));
        }
        Effect::TurnWeather(days) => turn_weather(world, Days(days.into())),
        Effect::Foresee(periods) => foresee_weather(world, periods.into()),
        Effect::Sway(steps) => groups_at_hand(world).into_iter().for_each(|group| sway(world, group, steps)),
        Effect::LendSp(sp) => lend(world, origin.user(), Sp(sp.into())),
        Effect::Curse => curse_at_random(world, who),
        Effect::Uncurse => lift_curses(world),
        Effect::Locate(place) => locate(world, place),
        Effect::LayToRest(reach) => lay_to_rest(world, reach.into()),
        Effect::Scatter(radius) => scatter(world, radius),
        _ => {}
    }
}

fn hurt(world: &mut World, who: Uid, dice: Dice, times: u8) {
    let roll = world.fate().roll(Stream::Battle, dice);
    let (mut wounds, named) = (*world.part::<Wounds>(who), box_of_points(world, roll.total() * i32::from(times)));
    // With no fight to be put out of, the wound takes the highest box that is left.
    let landing = wounds.landing(named).filter(|at| *at <= wounds.top);
    let Some(landing) = landing.or_else(|| wounds.boxes().rfind(|at| !wounds.is_marked(*at))) else {
        return perish(world, who, "is killed by it");
    };
    wounds.mark(landing);
    world.by_uid(who).insert(wounds);
    world.tell(say!(Bad, "{} marks {landing}.", world.name(who)).rolled(roll).about(Fact::Wounded(who, wounds)));
}

fn scry(world: &mut World) {
    let Some(region) = nearest_unknown_region(world) else {
        return world.tell(say!(Plain, "The water shows nothing new."));
    };
    let signs = learn_signs(world, region);
    world.tell(say!(Good, "The water shows {}: {signs}.", world.name(region)));
    let hexes =
        world.resource::<Realm>().map.tiles().map(|(hex, _)| hex).filter(|hex| region_at(world, *hex) == Some(region));
    reveal(world, hexes.collect::<Vec<_>>());
}

fn lend(world: &mut World, lender: Uid, sp: Sp) {
    let lack = |hero: &Uid| world.maybe::<Caster>(*hero).map_or(Sp(0), |caster| caster.training.sp - caster.sp);
    let neediest = heroes(world).iter().copied().filter(|hero| *hero != lender).max_by_key(lack);
    if let Some((hero, lent)) = neediest.map(|hero| (hero, lack(&hero).min(sp))).filter(|(_, lent)| *lent > Sp(0)) {
        world.part_mut::<Caster>(hero).sp += lent;
        world.tell(say!(Good, "{} gains {lent}.", world.name(hero)));
    }
}

/// All the land from which the first dwelling can be reached on foot.
fn mainland(world: &World) -> Vec<Hex> {
    let start = places(world)
        .find(|(.., place)| matches!(place.role, Role::Dwelling { start: true, .. }))
        .map(|(_, spot, _)| spot.hex);
    let map = &world.resource::<Realm>().map;
    bfs_reach(start.unwrap_or(here(world)), |hex| map.exits(*hex).map(|(next, _)| next)).collect()
}

fn set_down(world: &mut World, to: Hex) {
    move_party(world, to, Leagues(0));
    world.resource_mut::<Party>().came_from = None;
    world.tell(Fact::Alarm);
}

fn scatter(world: &mut World, radius: u8) {
    let from = here(world);
    let near: Vec<_> =
        mainland(world).into_iter().filter(|hex| (1..=radius.into()).contains(&hex.distance_to(from))).collect();
    if let Some(&to) = world.fate().pick(Stream::Encounters, &near) {
        world.tell(say!(Bad, "The party is somewhere else, {} from where it stood.", Leagues(to.distance_to(from))));
        set_down(world, to);
    }
}

fn carry_back_the_stranded(In(Unstrand): In<Unstrand>, world: &mut World) {
    if party_has(world, Trait::Fords) || !std::mem::take(&mut world.resource_mut::<Party>().forded) {
        return;
    }
    if let Some(to) =
        mainland(world).into_iter().min_by_key(|hex| hex.distance_to(here(world))).filter(|to| *to != here(world))
    {
        world.tell(say!(Plain, "The last of the spell carries the party back over the water."));
        set_down(world, to);
    }
}
