//! The whole codex, written from the same tables that the rules read.

use super::{Page, Topic, entry::*, folk, land, lore, names::Names};
use crate::ui::{prelude::*, trade::meaning};

pub struct Book(pub Vec<Entry>);

impl Book {
    pub fn of(content: &Content, names: &Names) -> Self {
        let entry = |page: Page| {
            let mut pen = Pen::new(content, names, page);
            write(&mut pen, page);
            Entry { page, title: page.title(content), lines: pen.lines }
        };
        Self(Page::all(content).into_iter().map(entry).collect())
    }

    pub fn entry(&self, page: Page) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.page == page)
    }

    /// Those that link to `page`, and its namesakes.
    pub fn related<'a>(&'a self, own: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        let leads_here = |entry: &Entry| {
            !matches!(own.page, Page::Topic(_)) && entry.spans().any(|span| span.link == Some(own.page))
        };
        self.0.iter().filter(move |entry| entry.page != own.page && (entry.title == own.title || leads_here(entry)))
    }

    /// Titles first, and then pages that only mention it.
    pub fn search(&self, wanted: &str) -> Vec<Page> {
        let wanted = wanted.trim().to_lowercase();
        let rank = |entry: &Entry| {
            let (title, body) = (entry.title.to_lowercase(), String::from_iter(entry.spans().map(|span| &*span.words)));
            [title == wanted, title.contains(&wanted), body.to_lowercase().contains(&wanted)]
                .iter()
                .position(|found| *found)
        };
        let mut found = Vec::from_iter(self.0.iter().filter_map(|entry| Some((rank(entry)?, entry.page))));
        found.sort();
        found.into_iter().map(|(_, page)| page).collect()
    }
}

fn write(pen: &mut Pen, page: Page) {
    let content = pen.content;
    match page {
        Page::Topic(own) => topic(pen, own),
        Page::Creature(id) => folk::creature(pen, id),
        Page::Hero(id) => folk::hero(pen, id),
        Page::Group(id) => folk::group(pen, id),
        Page::Item(id) => folk::item(pen, id),
        Page::Ability(id) => folk::ability(pen, id),
        Page::Rune(id) => lore::rune(pen, id),
        Page::Spell(id) => lore::spell(pen, id),
        Page::Place(id) => land::place(pen, id),
        Page::Season(id) => land::season(pen, id),
        Page::Weather(id) => land::weather(pen, id),
        Page::Terrain(id) => land::terrain(pen, id),
        Page::Table(id) => land::encounters(pen, id),
        Page::Meeting(id) => land::meeting(pen, id),
        Page::Arena(id) => land::arena(pen, id),
        Page::Condition(id) => pen.rule(Mark::House, &content.conditions[id].text),
        Page::Number(id) => {
            pen.rule(content.numbers[id].mark, format!("{}. {}", content.num(id), content.numbers[id].text))
        }
        Page::Attitude(attitude) => {
            pen.rule(Mark::Source, "One column of the trade table, for a parley.");
            let row = |face| {
                vec![
                    plain(face),
                    plain(content.trade[attitude].cell(face)),
                    plain(meaning(content.trade[attitude].cell(face))),
                ]
            };
            pen.table(&["d5", "Result", "Which is"], (1..=Column::DIE).map(row).collect());
        }
        Page::School(id) => {
            pen.rule(Mark::House, "A school by which travellers sell spells.");
            let spells = content.spells.iter().filter(|(_, spell)| content.schools[id].includes(spell));
            pen.links("Spells", spells.map(|(id, _)| Page::Spell(id)));
        }
        Page::Party(id) => {
            pen.rule(Mark::House, &content.parties[id].text);
            pen.links("Heroes", content.parties[id].heroes.iter().copied().map(Page::Hero));
        }
        Page::Quest(id) => {
            pen.rule(Mark::House, &content.quests[id].text);
            pen.fact(
                "Points",
                listed(content.quests[id].points.0.iter().map(|(measure, points)| format!("{measure} {points}"))),
            );
        }
        Page::Chapter(id) => {
            let own = &content.saga[id];
            pen.rule(Mark::House, format!("A chapter of the saga: {}.", own.task.to_lowercase()));
            pen.links("At one of", own.at.iter().copied().map(Page::Place));
            pen.links("Guarded by", own.guard.map(Page::Meeting));
            pen.links("Gives", own.gives.map(Page::Item));
        }
        Page::Difficulty(id) => {
            pen.rule(Mark::House, &content.difficulties[id].text);
            for (number, value) in &content.difficulties[id].numbers {
                pen.labelled(value, pen.link(Page::Number(*number)));
            }
        }
    }
}

fn topic(pen: &mut Pen, topic: Topic) {
    let (content, article) = (pen.content, topic.article());
    let gist = pen.figured(&article.gist);
    pen.labelled("In short", gist);
    for (mark, text) in &article.rules {
        let phrase = pen.figured(text);
        pen.lines.push(Line::Rule(*mark, phrase));
    }
    match topic {
        Topic::Attributes => Attribute::VARIANTS.iter().for_each(|each| pen.fact(each, uses_of(*each))),
        Topic::Weather => pen.links("Seasons", content.seasons.ids().map(Page::Season)),
        Topic::Encounters => pen.links("Tables", content.encounters.ids().map(Page::Table)),
        Topic::Parley => pen.links("The table", content.trade.ids().map(Page::Attitude)),
        Topic::Spells => pen.links("Runes", content.runes.ids().map(Page::Rune)),
        Topic::Curses => pen
            .links("Curses", content.conditions.iter().filter(|(_, own)| own.curse).map(|(id, _)| Page::Condition(id))),
        _ => {}
    }
}
