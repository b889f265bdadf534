//! Spells: every rune and any skill, with what a level buys and costs, and a trial on any foe.

use super::{count, creatures, plots::Chart};
use crate::ui::{
    forge::{Bench, Hand, RESISTANCES, describe, draw_circle, growth_steppers},
    prelude::*,
};

const PLOTTED_LEVELS: i32 = 30;

pub struct Anvil {
    pub bench: Bench,
    pub skill: u8,
    pub rune_level: u8,
    foe: Option<CreatureId>,
}

impl Anvil {
    pub fn new(content: &Content) -> Self {
        let bench = content.spells.ids().next().map(|root| Bench::showing(content, root.into())).unwrap_or_default();
        Self { bench, skill: 1, rune_level: 1, foe: content.creatures.find("ogre").ok() }
    }
}

pub fn draw(ui: &mut Ui, desk: &mut Desk, anvil: &mut Anvil, seed: &mut u64) {
    let content = desk.content;
    let (training, runes) =
        (Training::even(content, anvil.skill, anvil.rune_level), Vec::from_iter(content.runes.ids()));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            draw_circle(
                ui,
                content,
                &mut anvil.bench,
                &Hand { name: "The caster", runes: &runes, training: Some(&training) },
            );
            let (mut chosen, prompt) = (None, [(None, "Or pick any root or rare spell…".to_owned())]);
            pick_from(
                ui,
                "Spell",
                280.0,
                &mut chosen,
                prompt.into_iter().chain(content.spells.iter().map(|(id, own)| (Some(id), own.name.clone()))),
            );
            chosen.into_iter().for_each(|root| anvil.bench = Bench::showing(content, root.into()));
        });
        ui.add_space(10.0);
        ui.vertical(|ui| {
            let made = anvil.bench.spell(content).map_err(Refusal::from).and_then(|spell| {
                let (growths, spellcraft) = (anvil.bench.growths.clone(), anvil.bench.spellcraft);
                let card = Card::new(content, spell, &training, &growths, spellcraft)?;
                Ok((Casting { growths, spellcraft, ..Casting::plain(spell, Uid(0)) }, card))
            });
            match made {
                Ok((casting, card)) => {
                    figures(ui, content, anvil, &training, &casting, &card);
                    ui.horizontal_wrapped(|ui| trials(ui, desk, anvil, &training, &casting, seed));
                    plots(ui, content, &card);
                }
                Err(refusal) => _ = ui.say(refusal.to_string(), Hue::Accent),
            }
        });
    });
}

fn figures(ui: &mut Ui, content: &Content, anvil: &mut Anvil, training: &Training, casting: &Casting, card: &Card) {
    let level = card.level.total();
    ui.write(casting.spell.name(content), Face::Strong, LARGE + 2.0, Hue::Text);
    ui.scope(|ui| {
        compact(ui);
        describe(ui, content, card);
        let (Count(lands), resisted) =
            (lands_at(content, USUAL_INITIATIVE, level), chance_to_resist(level, -i32::from(card.works.pierce)));
        ui.caption(format!(
            "{}, level {level}, {} feet; lands at count {lands}; resisted {resisted}",
            card.sp, card.feet
        ))
        .on_hover_ui(|ui| {
            sum(ui, "SP", &card.costs);
            sum(ui, "Level", &card.level);
            ui.note(format!("With initiative {USUAL_INITIATIVE}, against resistance 0."));
        });
    });
    ui.horizontal_wrapped(|ui| {
        let grown = anvil.bench.growths.iter().copied().max().unwrap_or_default();
        count(ui, "Skill", "In every style.", &mut anvil.skill, 0, 20);
        count(ui, "Rune level", "In every rune. It limits the growths.", &mut anvil.rune_level, grown, 20);
        ui.end_row();
        let check =
            |grown: &Casting| Card::new(content, grown.spell, training, &grown.growths, grown.spellcraft).map(drop);
        if let Some(grown) = growth_steppers(ui, content, casting, check) {
            (anvil.bench.growths, anvil.bench.spellcraft) = (grown.growths, grown.spellcraft);
        }
    });
}

fn trials(ui: &mut Ui, desk: &mut Desk, anvil: &mut Anvil, training: &Training, casting: &Casting, seed: &mut u64) {
    let content = desk.content;
    pick_from(ui, "Foe", 150.0, &mut anvil.foe, creatures(content).into_iter().map(|(id, name)| (Some(id), name)));
    let in_battle = refused_if(content.spells[casting.spell.root].battle.is_empty(), Refusal::NotInBattle);
    let ways = [
        (false, icon::SPARKLE, "Try it", in_battle.and(check_style(content, casting.spell, training))),
        (true, icon::WARNING, "Try its mishap", Ok(())),
    ];
    for (reckless, glyph, label, allowed) in ways {
        if let (true, Some(foe)) = (Choice::new(glyph, label).primary(!reckless).allowed(allowed).show(ui), anvil.foe) {
            match spell_trial(content, training, &Casting { reckless, ..casting.clone() }, foe, *seed) {
                Ok(game) => (desk.memo.staged, *seed) = (Some((game, Flow::Held)), seed.wrapping_add(1)),
                Err(refusal) => desk.memo.notify(refusal),
            }
        }
    }
}

fn plots(ui: &mut Ui, content: &Content, card: &Card) {
    let (level, pierce) = (card.level.total(), i32::from(card.works.pierce));
    let curve = |figure: &dyn Fn(i32) -> f64| {
        (1..=PLOTTED_LEVELS.max(level)).map(|level| [level.into(), figure(level)]).collect()
    };
    let resisted = RESISTANCES.map(|(kind, adds)| {
        (kind, curve(&|level| 100.0 * chance_to_resist(level, content.num(adds) - pierce).fraction()))
    });
    let lands = vec![("count", curve(&|level| lands_at(content, USUAL_INITIATIVE, level).0.into()))];
    ui.columns(2, |columns| {
        Chart { title: "Resisted, by level", height: 230.0, percent: true }.lines(
            &mut columns[0],
            resisted.into(),
            Some(level.into()),
        );
        Chart { title: "Lands at count, by level", height: 230.0, percent: false }.lines(
            &mut columns[1],
            lands,
            Some(level.into()),
        );
    });
}
