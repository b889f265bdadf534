//! Checks of heroes, creatures, their gear, and the bands that they come in.

use strum::VariantArray;

use super::{
    CheckResult, MAX_AMOUNT, MAX_FIGURES_A_SIDE, MAX_WOUND_BOXES, amounts, are_distinct, count, need,
    vocabulary::{limbs_of, road_effects},
    within,
};
use crate::content::{
    files::{Content, CreatureId, GroupId},
    tables::{Creature, Custom, Group, HeroTemplate, Item, ItemKind, Levy, Meeting, Take, Who},
    values::{Attribute, Attributes, Dice, Gold, Load, Notoriety, Rations},
};

const MAX_STOCK: usize = 200;

pub fn item(item: &Item) -> CheckResult {
    if let ItemKind::Mount(Load(amount)) | ItemKind::Food(Rations(amount)) = item.kind {
        amounts([amount])?;
    }
    amounts([item.price.0, item.load.0, item.fame.0, item.notoriety.0]).and(road_effects(&item.consumed))
}

pub fn creature(creature: &Creature) -> CheckResult {
    within("wounds", creature.wounds.least(), 1..=MAX_WOUND_BOXES)?;
    within("wounds", creature.wounds.most(), 1..=MAX_WOUND_BOXES)?;
    attributes(&creature.attributes)?;
    amounts([creature.fame.0, creature.notoriety.0, creature.food.0])?;
    creature.magic.iter().try_for_each(super::magic::sorcery)
}

pub fn hero(content: &Content, hero: &HeroTemplate) -> CheckResult {
    attributes(&hero.attributes)?;
    let slots = hero.gear.iter().filter_map(|id| content.items[*id].kind.slot());
    need(are_distinct(slots), "has two things of which only one can be in use")?;
    hero.magic.iter().try_for_each(|own| super::magic::training(content, own))
}

pub fn group(content: &Content, id: GroupId, group: &Group) -> CheckResult {
    need(!group.enemies.contains(&id), "is its own enemy")?;
    let figures = |members: &[CreatureId]| members.iter().map(|id| 1 + limbs_of(content, *id)).sum();
    count("figures", figures(&group.roster), 1..=MAX_FIGURES_A_SIDE)?;
    group
        .bands()
        .into_iter()
        .try_for_each(|band| count("figures in a squad", figures(band), 1..=MAX_FIGURES_A_SIDE))?;
    count("items in stock", group.stock.iter().map(|(_, each)| usize::from(*each)).sum(), 0..=MAX_STOCK)?;
    if let Some((who, _)) = group.for_hire.iter().find(|(who, _)| !group.has_member(*who)) {
        return Err(format!("hires out {who}, who is not on its roster or in a squad"));
    }
    let prices = (group.for_hire.iter().map(|each| each.1))
        .chain(group.services.iter().map(|each| each.1))
        .chain(group.knows.iter().map(|each| each.1));
    amounts(prices.chain([group.purse]).map(|gold| gold.0))?;
    group.customs.iter().try_for_each(custom)
}

pub fn meeting(content: &Content, meeting: &Meeting) -> CheckResult {
    amounts(meeting.bargain.iter().map(|bargain| bargain.food.0))?;
    match &meeting.who {
        Who::Creatures(kinds) => [Dice::least, Dice::most].into_iter().try_for_each(|roll| {
            let figures = kinds.iter().map(|(id, dice)| roll(*dice) as usize * (1 + limbs_of(content, *id)));
            count("figures", figures.sum(), 1..=MAX_FIGURES_A_SIDE)
        }),
        _ if meeting.revenant => Err("is a revenant, and so has to be of creatures".into()),
        Who::Natives(groups) => need(!groups.is_empty(), "needs a group"),
        Who::Tellers(people) => need(!people.is_empty(), "needs a teller"),
        Who::Locals | Who::Signs => Ok(()),
    }
}

fn attributes(attributes: &Attributes) -> CheckResult {
    let range = i32::from(*Attributes::RANGE.start())..=i32::from(*Attributes::RANGE.end());
    Attribute::VARIANTS.iter().try_for_each(|own| within(&own.to_string(), attributes[*own], range.clone()))
}

fn custom(custom: &Custom) -> CheckResult {
    match *custom {
        Custom::Steals(percent)
        | Custom::Levies(Levy { takes: Take::GoldPercent(percent) | Take::FoodPercent(percent), .. }) => {
            within("a percentage", percent, 1..=100)
        }
        Custom::Levies(Levy { takes: Take::GoldAHead(Gold(amount)), .. }) | Custom::Shuns(Notoriety(amount)) => {
            within("an amount", amount, 1..=MAX_AMOUNT)
        }
        Custom::Tends | Custom::Hates(_) => Ok(()),
    }
}
