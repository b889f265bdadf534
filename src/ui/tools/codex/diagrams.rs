//! The topics' diagrams, drawn from the numbers in use.

use strum::VariantArray;

use super::entry::{DiagramBox, EntryWriter, Line, plain};
use crate::{
    content::{ArenaKind, Armor, Heft, Num, Pace, Reaction, Terrain, Watch, reaction_words},
    rules::{
        battle::favours,
        game::default_season,
        model::{
            common::{best_two_reach, d9_chance},
            realm::{FULL_MOON, LAST_WEEK, PERIOD_DAYS, SEASON_DAYS},
        },
    },
    ui::state::{CodexTopic, Page},
};

fn row<L: ToString, S: ToString>(
    writer: &mut EntryWriter,
    heading: &str,
    boxes: impl IntoIterator<Item = (L, S, bool)>,
) {
    let drawn = |(large, small, counts): (L, S, bool)| DiagramBox {
        large: large.to_string(),
        small: small.to_string(),
        counts,
    };
    writer.lines.push(Line::Diagram(heading.to_owned(), boxes.into_iter().map(drawn).collect()));
}

pub fn draw(writer: &mut EntryWriter, topic: CodexTopic) {
    let content = writer.content;
    match topic {
        CodexTopic::Tests => {
            let passes = |face| face + 2 >= content.num(Num::TestTarget);
            let faces = (1..=12).map(|face| (face, if passes(face) { "pass" } else { "fail" }, passes(face)));
            row(writer, "A d12, with +2 and no difficulty", faces);
        }
        CodexTopic::Weather => {
            let season = &content.seasons[default_season(content)];
            let Some(worst) = season.weather.iter().min_by_key(|outlook| outlook.1) else { return };
            let days = (1..=i32::from(PERIOD_DAYS)).map(|day| match day + worst.1.0 <= PERIOD_DAYS.into() {
                true => (day, "severe".to_owned(), true),
                false => (day, worst.2.to_string(), false),
            });
            row(writer, &format!("A week of {} in {}", content.weathers[worst.0].name, season.name), days);
        }
        CodexTopic::Encounters => {
            for (heading, watch) in
                [("Each league by day", Watch::Traveling(Terrain::Valley)), ("Each night", Watch::Sunset)]
            {
                let faces = (1..=9).map(|face| (face, d9_chance(face), watch.faces().contains(&face)));
                row(writer, &format!("{heading}: the filled faces of the d9 meet something"), faces);
            }
        }
        CodexTopic::Countdown => {
            let steps = Pace::VARIANTS.iter().map(|pace| (format!("{}+", content.num(pace.base())), pace, false));
            row(writer, "The steps of a round, from first to last", steps);
        }
        CodexTopic::Arenas => {
            let weapons = [
                ("light", Heft::Light, false),
                ("reach", Heft::Reach, false),
                ("heavy", Heft::Heavy, false),
                ("shots", Heft::Medium, true),
            ];
            let favoured = |kind: ArenaKind| weapons.into_iter().find(|(_, heft, shot)| favours(kind, *heft, *shot));
            let kinds =
                ArenaKind::VARIANTS.iter().map(|kind| (kind, favoured(*kind).map_or("none", |own| own.0), false));
            row(writer, "The weapons that each kind of arena favours", kinds);
        }
        CodexTopic::Blows => {
            for (heading, dice) in [("The chance to hit each armour with 2d10", 2), ("And with a light weapon", 3)] {
                let chance = |armor: &Armor| best_two_reach(dice, content.num(armor.class())).0;
                row(
                    writer,
                    heading,
                    Armor::VARIANTS.iter().map(|armor| (chance(armor), format!("{armor} armour"), false)),
                );
            }
        }
        CodexTopic::Wounds => {
            let (top, names) = (content.num(Num::HeroBoxes), ["", "marked", "marked", "lands here"]);
            let name = |at: i32| names.get(at as usize - 1).copied().unwrap_or(if at == top { "the top" } else { "" });
            let boxes = (1..=top).map(|at| (at, name(at), (2..=3).contains(&at)));
            row(writer, "A wound of 2 climbs past boxes 2 and 3", boxes);
        }
        CodexTopic::Goals => {
            let acts = [
                (format!("Days 1 to {}", FULL_MOON - 1), "the terror has its host", false),
                (format!("{FULL_MOON} to {}", LAST_WEEK.0 - 1), "it is at a dwelling's door", true),
                (format!("{} to {SEASON_DAYS}", LAST_WEEK.0), "it gains followers", false),
            ];
            row(writer, "A quest's season", acts);
        }
        CodexTopic::Parley | CodexTopic::Trade => {
            let attitudes = content.trade.iter().map(|(attitude, _)| writer.link(Page::Attitude(attitude)));
            let headings = [plain("d5")].into_iter().chain(attitudes).collect();
            let row = |(nth, faces): (usize, &str)| {
                [plain(faces)].into_iter().chain(content.trade.iter().map(|(_, column)| plain(column.0[nth]))).collect()
            };
            let rows = ["1–2", "3", "4", "5"].into_iter().enumerate().map(row);
            writer.lines.push(Line::Table([headings].into_iter().chain(rows).collect()));
            let specials =
                [Reaction::Battle, Reaction::Insult, Reaction::Trouble, Reaction::Opportunity, Reaction::Boon];
            for reaction in specials.into_iter().filter(|_| topic == CodexTopic::Parley) {
                writer.labelled(reaction, plain(reaction_words(reaction)));
            }
        }
        _ => {}
    }
}
