//! What must hold of the tables beyond their types, so that no data can make the rules panic or hang.

use strum::VariantArray;

use super::*;

pub const MAX_WOUND_BOXES: i32 = 30;
pub const MAX_FIGURES_A_SIDE: usize = 40;
pub const MAX_HEROES: usize = 4;
const MAX_AMOUNT: i32 = 10_000;
const MAX_EFFECTS: usize = 40;
const MAX_DAMAGE_DICE: usize = 3;

pub struct Flaw {
    pub kind: &'static str,
    pub id: String,
    pub cause: String,
}

type Verdict = Result<(), String>;

pub fn check(content: &Content) -> Result<(), Flaw> {
    each(&content.numbers, |id, number| within("value", number.value, id.range()))?;
    each(&content.abilities, |_, ability| {
        traits(content, &ability.traits)?;
        triggers(&ability.triggers)?;
        ability.power.iter().try_for_each(|power| effects(&power.effects))
    })?;
    each(&content.conditions, |_, condition| traits(content, &condition.traits).and(triggers(&condition.triggers)))?;
    each(&content.creatures, |_, creature| {
        within("wounds", creature.wounds.least(), 1..=MAX_WOUND_BOXES)?;
        within("wounds", creature.wounds.most(), 1..=MAX_WOUND_BOXES)?;
        attributes(&creature.attributes)?;
        amounts(&[creature.fame.0, creature.notoriety.0, creature.food.0])
    })?;
    each(&content.difficulties, |_, difficulty| {
        difficulty.numbers.iter().try_for_each(|(id, value)| {
            need(content.numbers[*id].mark == Mark::House, || format!("changes {id}, which is a source rule"))?;
            within(&id.to_string(), *value, id.range())
        })
    })?;
    each(&content.quests, |_, quest| {
        let (all, most) = (content.num(Num::QuestPoints), content.num(Num::MostPoints));
        need(quest.points.is_legal(content), || {
            format!("needs {all} points, with at most {most} on each of the five goals")
        })
    })?;
    each(&content.places, |_, place| {
        place.hosts.iter().try_for_each(|host| fighters(content, *host))?;
        place.wonder.iter().try_for_each(|wonder| effects(&wonder.effects)).and(effects(&place.on_looting))
    })?;
    each(&content.saga, |_, chapter| {
        need(!chapter.at.is_empty(), || "needs a place".into())?;
        chapter.guard.iter().try_for_each(|guard| fighters(content, *guard))
    })?;
    each(&content.encounters, |watch, rows| {
        let wanted = watch.faces().len();
        need(rows.len() == wanted && rows.iter().all(|row| !row.usual.is_empty()), || {
            format!("needs {wanted} rows, each with at least one usual meeting")
        })
    })?;
    each(&content.groups, |_, group| {
        within("a roster", group.roster.len() as i32, 1..=MAX_FIGURES_A_SIDE as i32)?;
        within("a squad", group.squad.len() as i32, 0..=MAX_FIGURES_A_SIDE as i32)?;
        need(group.for_hire.iter().all(|(who, _)| group.roster.contains(who)), || "hires out a stranger".into())?;
        let prices = (group.for_hire.iter().map(|each| each.1)).chain(group.services.iter().map(|each| each.1));
        prices
            .chain(group.knows.iter().map(|each| each.1))
            .chain([group.purse])
            .try_for_each(|gold| amounts(&[gold.0]))?;
        group.customs.iter().try_for_each(custom)
    })?;
    each(&content.heroes, |_, hero| {
        attributes(&hero.attributes)?;
        let mut known = hero.magic.iter().flat_map(|magic| &magic.spells);
        known.try_for_each(|spell| {
            spell.works(content, &[]).map(drop).map_err(|why| format!("knows no real spell: {why}"))
        })?;
        hero.magic.iter().try_for_each(|magic| amounts(&[magic.sp.0]))
    })?;
    each(&content.items, |_, item| {
        let carried = match item.kind {
            ItemKind::Mount(Load(amount)) | ItemKind::Food(Rations(amount)) => amount,
            _ => 0,
        };
        effects(&item.consumed)?;
        amounts(&[item.price.0, item.load.0, item.fame.0, item.notoriety.0, carried])
    })?;
    each(&content.meetings, |_, meeting| who(&meeting.who))?;
    each(&content.parties, |_, party| within("a size", party.heroes.len() as i32, 1..=MAX_HEROES as i32))?;
    each(&content.seasons, |_, season| {
        within("mountain_hex", season.mountain_hex.0, 1..=20)?;
        within("asks", season.asks.into(), 1..=255)?;
        season.weather.iter().try_for_each(|Outlook(_, days, leagues)| {
            within("travel days", days.0, 1..=7).and(within("leagues", leagues.0, 1..=20))
        })
    })?;
    each(&content.spells, |_, spell| {
        need(!spell.runes.is_empty() && !spell.styles.is_empty(), || "needs a rune and a style".into())?;
        let costs = spell.runes.iter().flat_map(|part| [part.sp, part.growth_sp]);
        costs.into_iter().try_for_each(|cost| within("a cost", cost.0, 1..=MAX_AMOUNT))?;
        effects(&spell.battle).and(effects(&spell.road))
    })?;
    each(&content.runes, |_, rune| {
        within("a cost", rune.rider.sp.0, 1..=MAX_AMOUNT).and(within(
            "a cost",
            rune.rider.growth_sp.0,
            1..=MAX_AMOUNT,
        ))?;
        if let Change::Adds(on_foe, on_friend) = &rune.rider.change {
            effects(on_foe).and(effects(on_friend))?;
        }
        if let Some(Mishap::Harm(_, harm)) = &rune.mishap { effects(harm) } else { Ok(()) }
    })?;
    each(&content.trade, |_, column| {
        let settles = |cell: &Reaction| !matches!(cell, Reaction::Trouble | Reaction::Opportunity);
        need(column.0.iter().any(settles), || "needs a cell that is not rolled again".into())
    })
}

fn each<K: Key, V>(table: &Table<K, V>, check: impl Fn(K, &V) -> Verdict) -> Result<(), Flaw> {
    let flaw = |id: K, cause| Flaw { kind: K::KIND, id: id.to_string(), cause };
    table.iter().try_for_each(|(id, entry)| check(id, entry).map_err(|cause| flaw(id, cause)))
}

fn need(holds: bool, cause: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(cause()) }
}

fn within(what: &str, value: i32, range: std::ops::RangeInclusive<i32>) -> Verdict {
    need(range.contains(&value), || {
        format!("has {what} of {value}; the limits are {} to {}", range.start(), range.end())
    })
}

fn amounts(values: &[i32]) -> Verdict {
    values.iter().try_for_each(|value| within("an amount", *value, 0..=MAX_AMOUNT))
}

fn attributes(attributes: &Attributes) -> Verdict {
    let range = i32::from(*Attributes::RANGE.start())..=i32::from(*Attributes::RANGE.end());
    Attribute::VARIANTS.iter().try_for_each(|each| within(&each.to_string(), attributes[*each].into(), range.clone()))
}

fn custom(custom: &Custom) -> Verdict {
    match *custom {
        Custom::Steals(percent)
        | Custom::Levies(Levy { takes: Take::GoldPercent(percent) | Take::FoodPercent(percent), .. }) => {
            within("a percentage", percent.into(), 1..=100)
        }
        Custom::Levies(Levy { takes: Take::GoldAHead(Gold(amount)), .. }) | Custom::Shuns(Notoriety(amount)) => {
            within("an amount", amount, 1..=MAX_AMOUNT)
        }
        Custom::Tends | Custom::Hates(_) => Ok(()),
    }
}

fn fighters(content: &Content, meeting: MeetingId) -> Verdict {
    need(matches!(content.meetings[meeting].who, Who::Creatures(_)), || {
        format!("names {meeting}, which is not of creatures")
    })
}

fn who(who: &Who) -> Verdict {
    let (least, most) = match who {
        Who::Creatures(kinds) => {
            kinds.iter().fold((0, 0), |sum, (_, dice)| (sum.0 + dice.least(), sum.1 + dice.most()))
        }
        Who::Natives(groups) => (groups.len() as i32, 1),
        Who::Tellers(people) => (people.len() as i32, 1),
        Who::Locals | Who::Signs => (1, 1),
    };
    [least, most].into_iter().try_for_each(|count| within("a head count", count, 1..=MAX_FIGURES_A_SIDE as i32))
}

fn traits(content: &Content, traits: &[Trait]) -> Verdict {
    traits.iter().try_for_each(|each| match *each {
        Trait::Attacks(count) => within("attacks", count.into(), 1..=8),
        Trait::Limbs(limb, count) => {
            let has_limbs =
                |id: &AbilityId| content.abilities[*id].traits.iter().any(|own| matches!(own, Trait::Limbs(..)));
            need(!content.creatures[limb].abilities.iter().any(has_limbs), || "has limbs that have limbs".into())?;
            within("limbs", count.into(), 1..=12)
        }
        _ => Ok(()),
    })
}

fn triggers(triggers: &[Trigger]) -> Verdict {
    triggers.iter().try_for_each(|trigger| {
        let mut strikes = false;
        let mut inspect = |effect: &mut Effect| strikes |= matches!(effect, Effect::Attack(_) | Effect::Points(..));
        trigger.effects.to_vec().iter_mut().for_each(|effect| effect.visit_mut(&mut inspect));
        let mut attacks = false;
        trigger
            .effects
            .to_vec()
            .iter_mut()
            .for_each(|effect| effect.visit_mut(&mut |inner| attacks |= matches!(inner, Effect::Attack(_))));
        need(!attacks || trigger.on != Moment::Struck, || {
            "has a Struck trigger that attacks, and so fires itself".into()
        })?;
        let feeds_itself = strikes && trigger.on == Moment::Wounding;
        need(!feeds_itself, || "has a Wounding trigger that attacks, and so fires itself".into())?;
        effects(&trigger.effects)
    })
}

fn effects(effects: &[Effect]) -> Verdict {
    let (mut count, mut crowds, mut verdict) = (0, 0, Ok(()));
    let mut inspect = |effect: &mut Effect| {
        count += 1;
        match effect {
            Effect::On(crowd, _) if *crowd != Crowd::User => crowds += 1,
            Effect::OneOf(outcomes) if outcomes.is_empty() => verdict = Err("has a OneOf with no outcomes".into()),
            Effect::Attack(Attack { damage: Some(dice), .. }) if dice.len() > MAX_DAMAGE_DICE => {
                verdict = Err(format!("has an attack with more than {MAX_DAMAGE_DICE} damage dice"));
            }
            _ => {}
        }
    };
    effects.to_vec().iter_mut().for_each(|effect| effect.visit_mut(&mut inspect));
    // Crowds nested in crowds multiply.
    within("a count of crowds", crowds, 0..=2)?;
    within("a count of effects", count, 0..=MAX_EFFECTS as i32).and(verdict)
}
