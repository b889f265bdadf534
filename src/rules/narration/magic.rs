//! The words of casting and learning.

use super::{Narrator, say};
use crate::{
    content::{RuneId, Style, listed},
    rules::model::{
        common::{Tone, Words},
        magic::{MagicFact, percent_of_halves},
    },
};

pub(super) fn words(names: &Narrator, fact: &MagicFact) -> Option<Words> {
    Some(match fact {
        MagicFact::CastOnTheRoad { by, spell, sp, .. } => {
            say!(Plain, "{} casts {}, for {sp}.", names.name(by), names.spell(spell))
        }
        MagicFact::SpLent { to, sp } => say!(Good, "{} gains {sp}.", names.name(to)),
        MagicFact::SpellStudied { who, spell, done, needed } => {
            say!(Plain, "{} studies {}: {} of {needed}.", names.name(who), names.spell(spell), done.0)
        }
        MagicFact::SpellLearned { who, spell } => {
            say!(Good, "{} has learned {}.", names.name(who), names.spell(spell)).memorable()
        }
        MagicFact::SkillRose { who, rune, level, styles } => {
            say!(Good, "With practice, {} now has {}.", names.name(who), skills(names, *rune, *level, styles))
        }
        MagicFact::LoreDeclared { who, lore } => {
            say!(Detail, "{} is now watching for {}.", names.name(who), names.lore(lore))
        }
        MagicFact::LoreStudied { who, lore, days } => {
            say!(Plain, "{} gains {days} of study of {}.", names.name(who), names.lore(lore))
        }
        MagicFact::LoreWatched { who, lore, halves } => say!(
            Detail,
            "{} watches {}, at {} to learn it.",
            names.name(who),
            names.lore(lore),
            percent_of_halves(*halves)
        ),
        MagicFact::LoreLearned { who, lore, halves } => say!(
            Good,
            "At {}, {} sees how it is done, and learns {}.",
            percent_of_halves(*halves),
            names.name(who),
            names.lore(lore)
        ),
        MagicFact::Backfired { who } => say!(Bad, "The runes get away from {}.", names.name(who)),
        MagicFact::MishapStruck { words } => Words::new(Tone::Bad, words),
        MagicFact::LandScarred { place, .. } => {
            say!(Bad, "The land is marked for good. {}", names.content.places[*place].text).memorable()
        }
        MagicFact::BlastFroze => say!(Bad, "The blast opens, and stops. Nothing in it will ever fall."),
        MagicFact::DayLost => say!(Bad, "When the party can move again, the day is gone."),
        MagicFact::SpellPaidFor { .. } => return None,
    })
}

fn skills(names: &Narrator, rune: RuneId, level: u8, styles: &[(Style, u8)]) -> String {
    listed(
        [format!("{} {level}", names.content.runes[rune].name)]
            .into_iter()
            .chain(styles.iter().map(|(style, skill)| format!("{style} {skill}"))),
    )
}
