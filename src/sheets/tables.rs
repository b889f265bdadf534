//! One page of the tables that a referee needs most.

use strum::VariantArray;

use super::html::{Html, entry, table, tag, words};
use crate::{
    content::{Armor, Content, Heft, Num, Pace, Row, Watch},
    rules::model::common::{best_two_reach, stacked},
};

pub fn all(content: &Content) -> Html {
    let num = |number| content.num(number);
    let trade = content.trade.iter().map(|(attitude, column)| {
        [attitude.to_string()].into_iter().chain(column.0.map(|cell| cell.to_string())).collect()
    });
    let steps = Pace::VARIANTS.iter().map(|pace| vec![pace.to_string(), num(pace.base()).to_string()]);
    let armour = Armor::VARIANTS.iter().map(|armor| {
        let [two, three] = [2, 3].map(|dice| best_two_reach(dice, num(armor.class())).0.to_string());
        vec![armor.to_string(), num(armor.class()).to_string(), two, three]
    });
    let hefts = [Heft::Bare, Heft::Light, Heft::Medium, Heft::Reach, Heft::Heavy, Heft::VeryHeavy];
    let weapons = hefts.map(|heft| vec![heft.to_string(), format!("d{}", num(heft.die()))]);
    let rules = [
        entry("A test:", format!("d12 + attribute must reach {} + difficulty.", num(Num::TestTarget))),
        entry(
            "An attack:",
            "2d10 must reach the armour class. A light weapon keeps the best two of three, and a mob the best two of a d10 each.",
        ),
        entry(
            "Arenas:",
            format!(
                "+{} to hit for light weapons in Tight, reach in Hazardous, heavy in Dense, and shots in Open.",
                num(Num::ArenaBonus)
            ),
        ),
        entry("A wound", "marks the box rolled, or the next free one above. Past the top box, its target is out."),
        entry(
            "Awesome points:",
            format!(
                "{} to move a wound one box, {} for a further damage die, and 1 for +{} on a test.",
                num(Num::WoundShiftCost),
                num(Num::DamageDieCost),
                num(Num::AwesomeTestBonus)
            ),
        ),
    ];
    let battle = [
        table(&["Step", "Count + d5"], steps),
        table(&["Armour", "Class", "2d10", "Light"], armour),
        table(&["Weapon", "Damage"], weapons),
        tag("div", rules),
    ];
    let parts = [
        words("h2", "Battle"),
        tag("div class=\"battle\"", battle),
        words("h2", "Parley and trade"),
        table(&["d5", "1 or 2", "3", "4", "5"], trade),
        words("h2", "Encounters, on a d9: a d20 modulo 9"),
        words(
            "p",
            "A region with one of the signs in brackets has that meeting instead. Underground, each league counts as a night.",
        ),
        tag(
            "div class=\"encounters\"",
            content.encounters.iter().map(|(watch, rows)| encounters(content, watch, rows)),
        ),
    ];
    tag("section class=\"tables\"", parts)
}

fn encounters(content: &Content, watch: Watch, rows: &[Row]) -> Html {
    let title = match watch {
        Watch::Sunset => "A night in a dwelling".to_owned(),
        Watch::Sunrise(terrain) => format!("{terrain}: night, or at a site"),
        Watch::Traveling(terrain) => format!("{terrain}: each league"),
    };
    let row = |(face, row): (u8, &Row)| {
        let names = Vec::from_iter(row.usual.iter().map(|id| &content.meetings[*id].name));
        let shared = |(name, times): (&String, usize)| match times {
            _ if times == 1 || times == names.len() => name.clone(),
            _ => format!("{name} ({times} in {})", names.len()),
        };
        let usual = Vec::from_iter(stacked(&names).into_iter().map(shared)).join(", or ");
        let signs = Vec::from_iter(
            row.warnings.iter().map(ToString::to_string).chain(row.sounds.iter().map(ToString::to_string)),
        )
        .join(" or ");
        let instead = row.instead.map(|id| format!(" ({signs}: {})", content.meetings[id].name));
        vec![face.to_string(), usual + &instead.unwrap_or_default()]
    };
    table(&["", &title], watch.faces().zip(rows).map(row))
}
