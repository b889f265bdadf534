//! Pages on creatures, heroes, groups, and what they carry and can do.

use super::{Page, entry::*};
use crate::ui::{prelude::*, trade::dealings};

fn abilities(pen: &mut Pen, ids: &[AbilityId]) {
    for &id in ids {
        let own = &pen.content.abilities[id];
        let phrase = [pen.link(Page::Ability(id)), plain(": "), pen.prose(&own.text)].concat();
        pen.lines.push(Line::Rule(own.mark, phrase));
    }
}

pub fn creature(pen: &mut Pen, id: CreatureId) {
    let (content, own) = (pen.content, &pen.content.creatures[id]);
    let armor = worn_armor(own.hide, own.gear.iter().map(|id| &content.items[*id]));
    let weapon = own
        .weapon
        .as_ref()
        .map(|it| format!(" Its weapon is {} ({}).", it.name, weapon_words(content, it.heft, it.range)));
    let (kind, class) = (own.kind, content.num(armor.class()));
    pen.rule(
        own.mark,
        format!(
            "A {kind} whose top wound box is {}, with {armor} armour (class {class}).{}",
            own.wounds,
            weapon.unwrap_or_default()
        ),
    );
    abilities(pen, &own.abilities);
    pen.links("Gear", own.gear.iter().copied().map(Page::Item));
    pen.rule(
        Mark::House,
        format!(
            "Slaying the first is worth {}.",
            if own.notoriety.0 > 0 { own.notoriety.to_string() } else { own.fame.to_string() }
        ),
    );
    pen.fact("Attributes", attribute_words(&own.attributes));
    pen.fact("Resists", listed(own.bent.iter().map(|(rune, more)| format!("{} {more:+}", content.runes[*rune].name))));
    pen.links("Casts", own.magic.iter().flat_map(|magic| &magic.essences).copied().map(Page::Rune));
    pen.links("Leaves", own.trophy.map(Page::Item));
    pen.fact("As food", if own.food.0 > 0 { own.food.to_string() } else { String::new() });
}

pub fn hero(pen: &mut Pen, id: HeroId) {
    let own = &pen.content.heroes[id];
    pen.flavour(&own.text);
    pen.rule(
        Mark::House,
        format!("Unless another is chosen, the name is {}, with {}.", own.name, attribute_words(&own.attributes)),
    );
    abilities(pen, &own.abilities);
    pen.links("Gear", own.gear.iter().copied().map(Page::Item));
    pen.links("Can learn", own.talents.iter().copied().map(Page::Ability));
    if let Some(magic) = &own.magic {
        let styles = magic.styles.iter().map(|(style, skill)| format!("{style} {skill}"));
        pen.fact("Magic", listed([magic.sp.to_string()].into_iter().chain(styles)));
        pen.links("Knows", magic.spells.iter().map(|spell| Page::Spell(spell.root)));
    }
    for attitude in Attitude::VARIANTS.iter().rev() {
        pen.links(
            attitude,
            own.relationships.iter().filter(|(_, own)| *own == attitude).map(|(group, _)| Page::Group(*group)),
        );
    }
}

pub fn group(pen: &mut Pen, id: GroupId) {
    let (content, own) = (pen.content, &pen.content.groups[id]);
    pen.flavour(&own.text);
    pen.rule(Mark::House, format!("{} The purse is {} a week.", dealings(content, own), own.purse));
    let members = [plain("Members: "), pen.list(own.roster.iter().copied().map(Page::Creature))].concat();
    let mark = own.roster.first().map(|who| content.creatures[*who].mark).unwrap_or_default();
    pen.lines.push(Line::Rule(mark, members));
    pen.links("Enemies", content.groups.ids().filter(|other| content.are_enemies(id, *other)).map(Page::Group));
    pen.links("Sells", own.stock.iter().map(|(item, _)| Page::Item(*item)));
    pen.links("Teaches", own.teaches.iter().copied().map(Page::School));
    pen.fact(
        "For hire",
        listed(own.for_hire.iter().map(|(who, wage)| format!("{} at {wage}", content.creatures[*who].name))),
    );
    pen.fact("Escort to", listed(own.escorts.iter().map(Destination::name)));
    own.customs.iter().for_each(|custom| pen.fact("Habit", habit(content, custom)));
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

pub fn item(pen: &mut Pen, id: ItemId) {
    let (content, own) = (pen.content, &pen.content.items[id]);
    pen.flavour(&own.text);
    pen.rule(
        Mark::House,
        format!("{}. Its fair price is {}, and it is {}.", capitalised(&item_words(content, own)), own.price, own.load),
    );
    abilities(pen, &own.abilities);
    let grade = own.treasure.map(|grade| match grade {
        Grade::Small => "a small treasure",
        Grade::Large => "a large treasure",
        Grade::Great => "a great treasure",
    });
    pen.fact("Counts as", grade.unwrap_or_default());
    if own.fame.0 + own.notoriety.0 > 0 {
        pen.fact("While held", format!("{} and {}", own.fame, own.notoriety));
    }
    pen.fact("Used up", effects_words(content, &own.consumed));
    pen.links("Teaches", own.teaches.map(Page::Spell));
    pen.links("Curse", own.curse.map(Page::Condition));
    pen.links("Prized by", own.prized_by.map(Page::Group));
    pen.links("Rune", if let ItemKind::Rune(rune) = own.kind { Some(Page::Rune(rune)) } else { None });
}

pub fn ability(pen: &mut Pen, id: AbilityId) {
    let (content, own) = (pen.content, &pen.content.abilities[id]);
    pen.rule(own.mark, &own.text);
    if let Some(power) = &own.power {
        let limit = match power.limit {
            Limit::Constant => "any number of times",
            Limit::Arena => "once, until its user enters another arena",
            Limit::Rested => "once between one night's sleep and the next",
        };
        pen.fact("Used", format!("in the {} step, {limit}", power.step));
        pen.fact("Does", effects_words(content, &power.effects));
    }
    if let Some(Blue(sp, rune, style)) = own.blue {
        pen.fact(
            "For a Sage",
            format!("{sp}, by Blue Magic. {} and {style} help to learn it.", content.runes[rune].name),
        );
    }
}
