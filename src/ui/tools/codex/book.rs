//! The whole codex, written from the same tables that the rules read.

use strum::VariantArray;

use super::{
    diagrams,
    entry::{CodexEntry, EntryWriter, Line, plain},
    folk, land, living, lore,
    names::Names,
};
use crate::{
    content::{Attribute, Blank, Column, Content, Mark, Num, listed, reaction_words},
    ui::{
        shared::stat_block::uses_of,
        state::{CodexTopic, Page, parted},
    },
};

pub struct Book(pub Vec<CodexEntry>);

impl Book {
    pub fn of(content: &Content, names: &Names) -> Self {
        let entry = |page: Page| {
            let mut writer = EntryWriter::new(content, names, page);
            write(&mut writer, page);
            CodexEntry { page, title: page.title(content), lines: writer.lines }
        };
        Self(Page::all(content).into_iter().map(entry).collect())
    }

    pub fn entry(&self, page: Page) -> Option<&CodexEntry> {
        self.0.iter().find(|entry| entry.page == page)
    }

    /// Those that link to `page`, and its namesakes.
    pub fn related<'a>(&'a self, own: &'a CodexEntry) -> impl Iterator<Item = &'a CodexEntry> {
        let leads_here = |entry: &CodexEntry| {
            !matches!(own.page, Page::Topic(_)) && entry.spans().any(|span| span.link == Some(own.page))
        };
        self.0.iter().filter(move |entry| entry.page != own.page && (entry.title == own.title || leads_here(entry)))
    }

    /// The topics that go by that word come first, then titles, and then pages that only mention it.
    pub fn search(&self, wanted: &str) -> Vec<Page> {
        let wanted = wanted.trim().to_lowercase();
        let rank = |entry: &CodexEntry| {
            let (title, body) = (entry.title.to_lowercase(), String::from_iter(entry.spans().map(|span| &*span.words)));
            let words = if let Page::Topic(topic) = entry.page { &topic.article().words[..] } else { &[] };
            let is_its_word = |word: &String| [&*wanted, wanted.trim_end_matches('s')].contains(&&*word.to_lowercase());
            let is_a_topic = matches!(entry.page, Page::Topic(_));
            let is_in_the_title = title.contains(&wanted) && !matches!(entry.page, Page::Number(_));
            [
                words.iter().any(is_its_word) || (is_a_topic && title.split(' ').any(|word| word.starts_with(&wanted))),
                title == wanted,
                is_in_the_title,
                title.contains(&wanted),
                body.to_lowercase().contains(&wanted),
            ]
            .iter()
            .position(|found| *found)
        };
        let mut found = Vec::from_iter(self.0.iter().filter_map(|entry| Some((rank(entry)?, entry.page))));
        found.sort();
        found.into_iter().map(|(_, page)| page).collect()
    }
}

fn write(writer: &mut EntryWriter, page: Page) {
    let content = writer.content;
    match page {
        Page::Topic(own) => topic(writer, own),
        Page::Creature(id) => folk::creature(writer, id),
        Page::Hero(id) => folk::hero(writer, id),
        Page::Group(id) => folk::group(writer, id),
        Page::Item(id) => folk::item(writer, id),
        Page::Ability(id) => folk::ability(writer, id),
        Page::Rival(id) => living::rival(writer, id),
        Page::Band(id) => living::band(writer, id),
        Page::Contract(id) => living::contract(writer, id),
        Page::Rune(id) => lore::rune(writer, id),
        Page::Spell(id) => lore::spell(writer, id),
        Page::Place(id) => land::place(writer, id),
        Page::Season(id) => land::season(writer, id),
        Page::Weather(id) => land::weather(writer, id),
        Page::Terrain(id) => land::terrain(writer, id),
        Page::Table(id) => land::encounters(writer, id),
        Page::Meeting(id) => land::meeting(writer, id),
        Page::Arena(id) => land::arena(writer, id),
        Page::Feature(id) => writer.rule(Mark::House, &content.features[id].text),
        Page::History(id) => {
            let own = &content.histories[id];
            writer.flavour(
                &own.text.filled(|blank| if blank == Blank::Other { "another hero" } else { "the hero" }.to_owned()),
            );
            writer.rule(Mark::House, format!("A {} that a story can leave: {}.", own.kind, own.traits_words(content)));
        }
        Page::Condition(id) => writer.rule(Mark::House, &content.conditions[id].text),
        Page::Number(id) => {
            writer.rule(content.numbers[id].mark, format!("{} It is {}.", content.numbers[id].text, content.num(id)))
        }
        Page::Attitude(attitude) => {
            writer.rule(Mark::Source, "One column of the trade table, for a parley.");
            let row = |face| {
                vec![
                    plain(face),
                    plain(content.trade[attitude].cell(face)),
                    plain(reaction_words(content.trade[attitude].cell(face))),
                ]
            };
            writer.table(&["d5", "Result", "Which is"], (1..=Column::DIE).map(row).collect());
        }
        Page::School(id) => {
            writer.rule(Mark::House, "A school by which travellers sell spells.");
            let spells = content.spells.iter().filter(|(_, spell)| content.schools[id].includes(spell));
            writer.links("Spells", spells.map(|(id, _)| Page::Spell(id)));
        }
        Page::Party(id) => {
            writer.rule(Mark::House, &content.parties[id].text);
            writer.links("Heroes", content.parties[id].heroes.iter().copied().map(Page::Hero));
        }
        Page::Quest(id) => {
            writer.rule(Mark::House, &content.quests[id].text);
            writer.fact(
                "Points",
                listed(content.quests[id].points.0.iter().map(|(measure, points)| format!("{measure} {points}"))),
            );
        }
        Page::Chapter(id) => {
            let own = &content.saga[id];
            writer.rule(Mark::House, format!("A chapter of the saga: {}.", own.task.to_lowercase()));
            writer.links("At one of", own.at.iter().copied().map(Page::Place));
            writer.links("Guarded by", own.guard.map(Page::Meeting));
            writer.links("Gives", own.gives.map(Page::Item));
        }
        Page::Aid(goal) => writer.rule(Mark::House, format!("Once this goal is met: {}", content.goals[goal].text)),
        Page::Rung(id) => {
            writer.rule(Mark::House, &content.ladder[id].text);
            writer.links("Brings", content.ladder[id].grants.iter().map(|(_, ability)| Page::Ability(*ability)));
        }
        Page::Deed(id) => {
            writer.rule(Mark::House, &content.deeds[id].text);
            if let Some(start) = &content.deeds[id].start {
                writer.fact("Opens", format!("{}. {}", start.name, start.text));
            }
        }
        Page::Rank(id) => {
            let next =
                content.ranks.iter().map(|(_, own)| own.score).filter(|score| *score > content.ranks[id].score).min();
            let range = next.map_or(format!("of {} or more", content.ranks[id].score), |next| {
                format!("that falls short of {next}")
            });
            writer.rule(Mark::House, format!("The rank for a score {range}."));
        }
        Page::Difficulty(id) => {
            writer.rule(Mark::House, &content.difficulties[id].text);
            for (number, value) in &content.difficulties[id].numbers {
                writer.labelled(value, writer.link(Page::Number(*number)));
            }
        }
    }
}

fn topic(writer: &mut EntryWriter, topic: CodexTopic) {
    let (content, article) = (writer.content, topic.article());
    let gist = writer.figured(&article.gist);
    writer.labelled("In short", gist);
    diagrams::draw(writer, topic);
    let usual = Content::built_in();
    let is_changed =
        |number: Num| usual.numbers[number].mark == Mark::Source && content.num(number) != usual.num(number);
    for (mark, text) in &article.rules {
        let mark = if parted(text).filter_map(|(_, number)| number).any(is_changed) { Mark::House } else { *mark };
        let phrase = writer.figured(text);
        writer.lines.push(Line::Rule(mark, phrase));
    }
    let caveat = if content.house_rules.is_some() { " (This is by the built-in rules.)" } else { "" };
    writer.fact("For example", format!("{}{caveat}", article.example));
    match topic {
        CodexTopic::Attributes => Attribute::VARIANTS.iter().for_each(|each| writer.fact(each, uses_of(*each))),
        CodexTopic::Weather => writer.links("Seasons", content.seasons.ids().map(Page::Season)),
        CodexTopic::Encounters => writer.links("Tables", content.encounters.ids().map(Page::Table)),
        CodexTopic::Parley => writer.links("The table", content.trade.ids().map(Page::Attitude)),
        CodexTopic::Spells => writer.links("Runes", content.runes.ids().map(Page::Rune)),
        CodexTopic::Curses => writer
            .links("Curses", content.conditions.iter().filter(|(_, own)| own.curse).map(|(id, _)| Page::Condition(id))),
        _ => {}
    }
}
