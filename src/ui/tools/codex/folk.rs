//! Pages on creatures, heroes, groups, and what they carry and can do.

use strum::VariantArray;

use super::entry::{EntryWriter, Line, plain};
use crate::{
    content::{
        AbilityId, Attitude, BlockPart, Blue, Content, CreatureId, Custom, Destination, Grade, GroupId, HeroId, ItemId,
        ItemKind, Levy, Limit, Mark, Reprisal, Take, attribute_words, capitalised, effects_words, item_words, listed,
        weapon_words,
    },
    rules::figure::worn_armor,
    ui::{play::trade::dealings, state::Page},
};

fn abilities(writer: &mut EntryWriter, ids: &[AbilityId]) {
    for &id in ids {
        let own = &writer.content.abilities[id];
        let phrase = [writer.link(Page::Ability(id)), plain(": "), writer.prose(&own.text)].concat();
        writer.lines.push(Line::Rule(own.mark, phrase));
    }
}

pub fn creature(writer: &mut EntryWriter, id: CreatureId) {
    let (content, own) = (writer.content, &writer.content.creatures[id]);
    let armor = worn_armor(own.hide, own.gear.iter().map(|id| &content.items[*id]));
    let weapon = own
        .weapon
        .as_ref()
        .map(|it| format!("Its weapon is {} ({}).", it.name, weapon_words(content, it.heft, it.range)));
    let parts = [
        (BlockPart::Kind, Some(format!("A {}.", own.kind))),
        (BlockPart::Wounds, Some(format!("Its top wound box is {}.", own.wounds))),
        (BlockPart::Armor, Some(format!("It has {armor} armour (class {}).", content.num(armor.class())))),
        (BlockPart::Weapons, weapon),
    ];
    for mark in [Mark::Source, Mark::House] {
        let marked = parts.iter().filter(|(part, _)| own.mark_of(*part) == mark);
        let sentences = Vec::from_iter(marked.filter_map(|(_, words)| words.as_deref()));
        if !sentences.is_empty() {
            writer.rule(mark, sentences.join(" "));
        }
    }
    abilities(writer, &own.abilities);
    writer.links("Gear", own.gear.iter().copied().map(Page::Item));
    writer.rule(
        Mark::House,
        format!(
            "Slaying the first is worth {}.",
            if own.notoriety.0 > 0 { own.notoriety.to_string() } else { own.fame.to_string() }
        ),
    );
    writer.fact("Attributes", attribute_words(&own.attributes));
    writer
        .fact("Resists", listed(own.bent.iter().map(|(rune, more)| format!("{} {more:+}", content.runes[*rune].name))));
    writer.links("Casts", own.magic.iter().flat_map(|magic| &magic.essences).copied().map(Page::Rune));
    writer.links("Leaves", own.trophy.map(Page::Item));
    writer.fact("As food", if own.food.0 > 0 { own.food.to_string() } else { String::new() });
}

pub fn hero(writer: &mut EntryWriter, id: HeroId) {
    let own = &writer.content.heroes[id];
    writer.flavour(&own.text);
    writer.rule(
        Mark::House,
        format!("Unless another is chosen, the name is {}, with {}.", own.name, attribute_words(&own.attributes)),
    );
    abilities(writer, &own.abilities);
    writer.links("Gear", own.gear.iter().copied().map(Page::Item));
    writer.links("Can learn", own.talents.iter().copied().map(Page::Ability));
    if let Some(magic) = &own.magic {
        let styles = magic.styles.iter().map(|(style, skill)| format!("{style} {skill}"));
        writer.fact("Magic", listed([magic.sp.to_string()].into_iter().chain(styles)));
        writer.links("Knows", magic.spells.iter().map(|spell| Page::Spell(spell.root)));
    }
    for attitude in Attitude::VARIANTS.iter().rev() {
        writer.links(
            attitude,
            own.relationships.iter().filter(|(_, own)| *own == attitude).map(|(group, _)| Page::Group(*group)),
        );
    }
}

pub fn group(writer: &mut EntryWriter, id: GroupId) {
    let (content, own) = (writer.content, &writer.content.groups[id]);
    writer.flavour(&own.text);
    writer.rule(own.mark, dealings(content, own));
    writer.rule(Mark::House, format!("The purse is {} a week.", own.purse));
    let members = [plain("Members: "), writer.list(own.roster.iter().copied().map(Page::Creature))].concat();
    let mark = own.roster.first().map(|who| content.creatures[*who].mark).unwrap_or_default();
    writer.lines.push(Line::Rule(mark, members));
    for squad in own.bands().into_iter().filter(|band| **band != own.roster) {
        writer.links("A squad on the road", squad.iter().copied().map(Page::Creature));
    }
    writer.links("Enemies", content.groups.ids().filter(|other| content.are_enemies(id, *other)).map(Page::Group));
    writer.links("Sells", own.stock.iter().map(|(item, _)| Page::Item(*item)));
    writer.links("Teaches", own.teaches.iter().copied().map(Page::School));
    writer.fact(
        "For hire",
        listed(own.for_hire.iter().map(|(who, wage)| format!("{} at {wage}", content.creatures[*who].name))),
    );
    writer.fact("Escort to", listed(own.escorts.iter().map(Destination::name)));
    for custom in &own.customs {
        writer.fact("Habit", habit(content, custom));
    }
}

fn habit(content: &Content, custom: &Custom) -> String {
    match custom {
        Custom::Levies(Levy { name, takes, refused, .. }) => {
            let takes = match takes {
                Take::GoldAHead(gold) => format!("{gold} a head"),
                Take::GoldPercent(percent) => format!("{percent}% of the gold"),
                Take::FoodPercent(percent) => format!("{percent}% of the food"),
            };
            let refused = match refused {
                Reprisal::Fight => "a fight",
                Reprisal::Grudge => "a grudge",
                Reprisal::Linger => "a sleepless night",
            };
            format!("May ask {name} of {takes}. Refusing means {refused}.")
        }
        Custom::Steals(percent) => format!("Tries by night to steal {percent}% of the gold."),
        Custom::Tends => "Heals those whom it does not dislike, for nothing.".into(),
        Custom::Hates(kinds) => {
            format!("Honours the slayers of: {}.", listed(kinds.iter().map(|id| &content.creatures[*id].name)))
        }
        Custom::Shuns(each) => format!("Thinks a step less of the party for each {each}."),
    }
}

pub fn item(writer: &mut EntryWriter, id: ItemId) {
    let (content, own) = (writer.content, &writer.content.items[id]);
    writer.flavour(&own.text);
    writer.rule(
        Mark::House,
        format!("{}. Its fair price is {}, and it is {}.", capitalised(&item_words(content, own)), own.price, own.load),
    );
    abilities(writer, &own.abilities);
    let grade = own.treasure.map(|grade| match grade {
        Grade::Small => "a small treasure",
        Grade::Large => "a large treasure",
        Grade::Great => "a great treasure",
    });
    writer.fact("Counts as", grade.unwrap_or_default());
    if own.fame.0 + own.notoriety.0 > 0 {
        writer.fact("While held", format!("{} and {}", own.fame, own.notoriety));
    }
    writer.fact("Used up", effects_words(content, &own.consumed));
    writer.links("Teaches", own.teaches.map(Page::Spell));
    writer.links("Curse", own.curse.map(Page::Condition));
    writer.links("Prized by", own.prized_by.map(Page::Group));
    writer.links("Rune", if let ItemKind::Rune(rune) = own.kind { Some(Page::Rune(rune)) } else { None });
}

pub fn ability(writer: &mut EntryWriter, id: AbilityId) {
    let (content, own) = (writer.content, &writer.content.abilities[id]);
    writer.rule(own.mark, &own.text);
    if let Some(power) = &own.power {
        let limit = match power.limit {
            Limit::Constant => "any number of times",
            Limit::Arena => "once, until its user enters another arena",
            Limit::Rested => "once between one night's sleep and the next",
        };
        writer.fact("Used", format!("in the {} step, {limit}", power.step));
        writer.fact("Does", effects_words(content, &power.effects));
    }
    if let Some(Blue(sp, rune, style)) = own.blue {
        writer.fact(
            "For a Sage",
            format!("{sp}, by Blue Magic. {} and {style} help to learn it.", content.runes[rune].name),
        );
    }
}
