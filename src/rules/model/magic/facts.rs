//! The facts of casting and learning.

use hexx::Hex;

use crate::{
    content::{Days, Formula, Lore, PlaceId, RuneId, Sp, Style},
    rules::model::{common::Uid, fact::facts},
};

facts! {
    Fact::Magic(MagicFact) {
        SpellPaidFor { who: Uid, spell: Formula, sp: Sp, spellcraft: u8 },
        CastOnTheRoad { by: Uid, at: Uid, spell: Formula, essence: RuneId, sp: Sp },
        SpLent { to: Uid, sp: Sp },
        SpellStudied { who: Uid, spell: Formula, done: Days, needed: Days },
        SpellLearned { who: Uid, spell: Formula },
        SkillRose { who: Uid, rune: RuneId, level: u8, styles: Vec<(Style, u8)> },
        LoreDeclared { who: Uid, lore: Lore },
        LoreStudied { who: Uid, lore: Lore, days: Days },
        LoreWatched { who: Uid, lore: Lore, halves: i32 },
        LoreLearned { who: Uid, lore: Lore, halves: i32 },
        Backfired { who: Uid },
        MishapStruck { words: String },
        LandScarred { place: PlaceId, hex: Hex },
        BlastFroze,
        DayLost,
    }
}
