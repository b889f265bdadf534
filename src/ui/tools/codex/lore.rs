//! Pages on runes and spells.

use super::entry::{EntryWriter, plain};
use crate::{
    content::{Formula, Mark, Mishap, Rider, RuneId, RunePart, Sp, Spell, SpellId, capitalised, effects_words, listed},
    ui::{play::forge::rider_words, state::Page},
};

pub fn rune(writer: &mut EntryWriter, id: RuneId) {
    let (content, own) = (writer.content, &writer.content.runes[id]);
    let Rider { word, change, sp, level, growth_sp, growth } = &own.rider;
    writer.flavour(&format!("{}: {}", own.class, own.text));
    writer.rule(
        Mark::House,
        format!("As a rider it makes a spell {word}, for {sp} and +{level} level: {}.", rider_words(content, change)),
    );
    writer.fact("Its growth", format!("{growth}, for {growth_sp}"));
    let has_it = |spell: &Spell| spell.runes.iter().any(|part| part.rune == id);
    writer.links("Spells", content.spells.iter().filter(|(_, spell)| has_it(spell)).map(|(id, _)| Page::Spell(id)));
    writer.fact(
        "Multiplier",
        listed(own.affinities.iter().map(|(when, more)| format!("{more:+} {}", when.words(content)))),
    );
    match &own.mishap {
        Some(Mishap::Harm(words, effects)) => {
            writer.fact("Mishap", format!("{words} {}.", capitalised(&effects_words(content, effects))))
        }
        Some(Mishap::Freeze) => writer.fact("Mishap", "Stops the blast, and the party with it."),
        None => {}
    }
}

pub fn spell(writer: &mut EntryWriter, id: SpellId) {
    let (content, own, formula) = (writer.content, &writer.content.spells[id], Formula::from(id));
    let (cost, skill) = (own.runes.iter().map(|part| part.sp).sum::<Sp>(), formula.skill_needed(content));
    let styles = listed(own.styles.iter().map(|style| format!("{style} {skill}")));
    writer.rule(own.mark, format!("{cost}, at base level {}. It needs {styles}.", own.level));
    if let Ok(works) = formula.works(content, &[]) {
        let does = [works.battle_words(content, own.toward), works.road_words(content)];
        does.into_iter().flatten().for_each(|words| writer.rule(Mark::House, words));
    }
    writer.fact("Rare", if own.rare { "Learned only from its book, and takes no riders." } else { "" });
    let row = |part: &RunePart| {
        vec![
            writer.link(Page::Rune(part.rune)),
            plain(part.sp),
            plain(format!("{}, for {}", part.growth, part.growth_sp)),
        ]
    };
    writer.table(&["Rune", "Cost", "Growth"], own.runes.iter().map(row).collect());
}
