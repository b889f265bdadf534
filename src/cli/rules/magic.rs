//! A spell's card, and a Sage's chance to learn.

use serde_json::json;

use crate::{
    cli::{CliResult, Report},
    content::{Content, Formula, RunePart, Training, listed},
    rules::{
        analysis::lands_at,
        magic::{Card, chance_to_resist, check_style},
        model::{
            battle::Count,
            magic::{Sightings, percent_of_halves},
        },
    },
};

#[derive(clap::Args)]
pub struct SpellCard {
    /// An essence, a concept and up to two riders; or the id of one spell
    #[arg(required = true, value_name = "RUNE")]
    runes: Vec<String>,
    /// The caster's skill in every style
    #[arg(long, value_name = "N", default_value_t = 1)]
    skill: u8,
    /// The caster's level in every rune
    #[arg(long, value_name = "N", default_value_t = 1)]
    rune_level: u8,
    /// Buy a rune's growth N times
    #[arg(long, value_name = "RUNE=N")]
    growth: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    spellcraft: u8,
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=5))]
    initiative: u8,
}

impl SpellCard {
    fn formula(&self, content: &Content) -> CliResult<Formula> {
        if let Some(root) = content.spells.find(&self.runes[0]).ok().filter(|_| self.runes.len() == 1) {
            return Ok(root.into());
        }
        let runes: Vec<_> = self.runes.iter().map(|name| content.runes.find(name)).collect::<Result<_, _>>()?;
        Ok(Formula::of_runes(content, &runes)?)
    }

    fn growths(&self, content: &Content, parts: &[RunePart]) -> CliResult<Vec<u8>> {
        let mut growths = vec![0u8; parts.len()];
        for text in &self.growth {
            let bought = text.split_once('=').and_then(|(rune, times)| Some((rune, times.trim().parse().ok()?)));
            let (rune, times) = bought.ok_or_else(|| format!("\"{text}\": write a growth such as aura=1"))?;
            let rune = content.runes.find(rune)?;
            let at = parts
                .iter()
                .position(|part| part.rune == rune)
                .ok_or_else(|| format!("{rune} is not in this spell"))?;
            growths[at] = growths[at].saturating_add(times);
        }
        Ok(growths)
    }

    pub fn run(self, content: &Content) -> CliResult {
        let spell = self.formula(content)?;
        let (training, parts) = (Training::even(content, self.skill, self.rune_level), spell.parts(content));
        check_style(content, spell, &training)?;
        let card = Card::new(content, spell, &training, &self.growths(content, &parts)?, self.spellcraft)?;
        let (name, level) = (spell.name(content), card.level.total());
        let Count(lands_at) = lands_at(content, self.initiative.into(), level);
        let resisted = chance_to_resist(level, -i32::from(card.works.pierce));
        let does: Vec<_> = [card.works.battle_formula_words(content, card.toward), card.works.road_words(content)]
            .into_iter()
            .flatten()
            .collect();
        let growths = listed(
            parts.iter().map(|part| format!("{} {}: {}", content.runes[part.rune].name, part.growth_sp, part.growth)),
        );
        let text = format!(
            "{name}\n{}\n{} ({})\nlevel {level} ({})\nrange {} feet; lands at count {lands_at}{}; resisted {resisted}\ngrowths: {growths}",
            does.join("\n"),
            card.sp,
            card.costs,
            card.level,
            card.feet,
            if lands_at < 0 { ", and so is lost" } else { "" },
        );
        let json = json!({
            "name": name, "sp": card.sp, "level": level, "range_feet": card.feet, "lands_at": lands_at,
            "resist_chance": resisted.fraction(), "description": does.join(" "),
        });
        Ok(Report { text, json })
    }
}

#[derive(clap::Args)]
pub struct BlueChance {
    /// Sightings in all, the latest included
    #[arg(long, value_name = "N")]
    seen: u16,
    /// How many of them were while it was declared as studied
    #[arg(long, value_name = "N", default_value_t = 0)]
    studied: u16,
    /// How many of them were on the Sage
    #[arg(long, value_name = "N", default_value_t = 0)]
    suffered: u16,
    #[arg(long, value_name = "N", default_value_t = 1)]
    rune_level: u16,
    #[arg(long, value_name = "N", default_value_t = 1)]
    skill: u16,
    /// Days of study beforehand
    #[arg(long, value_name = "N", default_value_t = 0)]
    days: u16,
}

impl BlueChance {
    pub fn run(self, content: &Content) -> CliResult {
        let Self { seen, studied, suffered, rune_level, skill, days } = self;
        if seen == 0 || studied.max(suffered) > seen {
            return Err("--seen is at least 1, and --studied and --suffered count among the seen".into());
        }
        let halves = Sightings { seen, studied, suffered, days }.halves(content, rune_level, skill);
        let total = halves.total().min(200);
        let parts = listed(halves.0.iter().map(|(label, halves)| format!("{} {label}", percent_of_halves(*halves))));
        Ok(Report {
            text: format!("{}: {parts}", percent_of_halves(total)),
            json: json!({ "percent": f64::from(total) / 2.0 }),
        })
    }
}
