//! Growths are worth their price, however many are bought.

use super::{every_spell::every_spell, *};
use crate::content::{Content, Effect, Formula, Growth, Misspelling, RATIONS_A_STEP, Sp, Works};

const MOST_BOUGHT: u8 = 6;

fn works(spell: &str, growths: &[u8]) -> Result<Works, Misspelling> {
    id::<Formula>(spell).works(&Content::built_in(), growths)
}

#[test]
fn every_further_growth_of_every_spell_changes_it_or_is_refused() {
    let content = Content::built_in();
    for spell in every_spell(&content) {
        for nth in 0..spell.parts(&content).len() {
            let grown = |times| spell.works(&content, &[vec![0; nth], vec![times]].concat()).ok();
            let all: Vec<_> = (0..=MOST_BOUGHT).map_while(grown).collect();
            assert!(all.len() > 1 && all.windows(2).all(|pair| pair[0] != pair[1]), "rune {nth} of {spell}");
        }
    }
}

#[test]
fn no_growth_is_sold_beyond_what_the_rules_let_it_do() {
    // Two summoned creatures; six steps of attitude, severe days or arenas. Each spell has one of its own.
    let ceilings: [(_, &[u8], &[u8]); 5] = [
        ("raise-shade", &[0, 1], &[1, 1]),
        ("call-beast", &[1], &[2]),
        ("charm", &[2, 3], &[3, 3]),
        ("turn-the-weather", &[5], &[6]),
        ("fire-bolt+aura", &[0, 0, 5], &[0, 0, 6]),
    ];
    for (spell, most, more) in ceilings {
        assert!(works(spell, most).is_ok() && matches!(works(spell, more), Err(Misspelling::Overgrown(_))), "{spell}");
    }
    assert!(works("deluge", &[MOST_BOUGHT]).is_ok(), "its damage still grows");
}

/// Outside battle a casting takes no time, so only its price decides whether to cast once or many times.
#[test]
fn on_the_road_a_growth_is_no_dearer_than_casting_again() {
    use Effect::*;
    let content = Content::built_in();
    let stacking = |effect: &Effect| match *effect {
        Heal(amount) | Scry(amount) | Rumours(amount) | Hasten(amount) | TurnWeather(amount) | LendSp(amount) => {
            Some((i32::from(amount), 1))
        }
        Food(rations) => Some((rations.into(), i32::from(RATIONS_A_STEP))),
        _ => None,
    };
    let mut compared = 0;
    for (root, spell) in content.spells.iter() {
        let Some((plain, step)) = spell.road.iter().find_map(stacking) else { continue };
        let price: Sp = spell.runes.iter().map(|part| part.sp).sum();
        for part in &spell.runes {
            let Growth::Stronger(more) = part.growth else { continue };
            assert!(part.growth_sp * plain <= price * (step * i32::from(more)), "{} of {root}", part.rune);
            compared += 1;
        }
    }
    assert!(compared >= 6);
}
