//! The odds of one attack, and of whole battles.

use std::sync::Arc;

use indicatif::ProgressBar;
use serde_json::json;

use super::tables::{kind_met, variant};
use crate::{
    bot::{Habit, Series, Summary},
    cli::{CliResult, Report},
    content::{Content, Dice, IdError, MAX_FIGURES_A_SIDE, Role, Terrain, Who, listed},
    rules::{
        analysis::{BattleForecast, Contingent, Matchup, check_side, default_contingents},
        model::{
            battle::{BeginBattle, FieldLayout},
            common::Modifiers,
            figure::Template,
        },
    },
};

/// Reads `ID[:COUNT]`, where the id is a hero, a creature, a native group, or a meeting such as `wolves`.
fn contingents(content: &Content, text: &str) -> CliResult<Vec<(Template, Dice)>> {
    let (name, count) = text.split_once(':').map_or((text, None), |(name, count)| (name, Some(count)));
    let refusal = || format!("\"{text}\": a count is a number from 1 to {MAX_FIGURES_A_SIDE}");
    let fits = |count: &u8| (1..=MAX_FIGURES_A_SIDE).contains(&usize::from(*count));
    let count = count.map(|count| count.trim().parse().ok().filter(fits).ok_or_else(refusal)).transpose()?;
    let each = Dice::flat(count.unwrap_or(1));
    let met = content.meetings.find(name).ok().map(|id| &content.meetings[id].who);
    Ok(if let Ok(hero) = content.heroes.find(name) {
        vec![(Template::Hero(hero), each)]
    } else if let Some(creature) = content.creatures.find(name).ok().or(count.and(kind_met(content, name))) {
        vec![(Template::Creature(creature), each)]
    } else if let Ok(group) = content.groups.find(name) {
        content.groups[group].roster.iter().map(|member| (Template::Creature(*member), each)).collect()
    } else if let (Some(Who::Creatures(kinds)), None) = (met, count) {
        kinds.iter().map(|(creature, dice)| (Template::Creature(*creature), *dice)).collect()
    } else {
        let known = (content.heroes.ids().map(|id| id.to_string()))
            .chain(content.creatures.ids().map(|id| id.to_string()))
            .chain(content.groups.ids().map(|id| id.to_string()));
        return Err(IdError::unknown("hero, creature or group", name, known).into());
    })
}

fn side(content: &Content, texts: &[String]) -> CliResult<Vec<Contingent>> {
    let side = texts.iter().map(|text| contingents(content, text)).collect::<CliResult<Vec<_>>>()?.concat();
    let side = Vec::from_iter(side.into_iter().map(|(who, count)| Contingent::new(who, count)));
    check_side(&side)?;
    Ok(side)
}

#[derive(clap::Args)]
pub struct OneAttack {
    /// The attacker; minions attack as one mob
    #[arg(long, value_name = "ID[:COUNT]")]
    by: String,
    #[arg(long, value_name = "ID")]
    on: String,
    /// tight, hazardous, open, dense or neutral
    #[arg(long, value_name = "TYPE", default_value = "neutral")]
    arena: String,
}

impl OneAttack {
    pub fn run(self, content: &Arc<Content>) -> CliResult {
        let one_kind = |text: &str| match contingents(content, text)?[..] {
            [(template, dice)] if dice.least() == dice.most() => CliResult::Ok(vec![template; dice.most() as usize]),
            [(template, _)] => Ok(vec![template]),
            _ => Err(format!("\"{text}\" is a whole group; name one of its members").into()),
        };
        let layout = FieldLayout::row(&[(variant("type of arena", &self.arena)?, &[])], 0);
        let muster = BeginBattle { layout: Some(layout), ..BeginBattle::new(one_kind(&self.on)?, Terrain::Valley) };
        let prospect = BattleForecast::fresh(content.clone(), &one_kind(&self.by)?, muster).opening_attack()?;
        let blow =
            prospect.as_ref().and_then(|prospect| prospect.blows.first()).ok_or("that creature never attacks")?;
        let sum = |parts: &Modifiers| if parts.0.is_empty() { String::new() } else { format!(" ({parts})") };
        let text = format!(
            "{:.1}% to hit with {}: the best two of {}d10{} against {}{}\ndamage: {}",
            100.0 * blow.hit.fraction(),
            blow.weapon.to_lowercase(),
            blow.dice.unwrap_or_default(),
            sum(&blow.bonuses),
            blow.armor_class.total(),
            sum(&blow.armor_class),
            listed(blow.damage.iter().map(|sides| format!("d{sides}"))),
        );
        let json = json!({ "hit_chance": blow.hit.fraction(), "armor_class": blow.armor_class.total(), "damage_dice": blow.damage });
        Ok(Report { text, json })
    }
}

#[derive(clap::Args)]
pub struct Battles {
    /// Heroes, creatures or a native group [default: the default party]
    #[arg(long, value_delimiter = ',', value_name = "ID[:COUNT],..")]
    party: Vec<String>,
    /// The same; a plural such as `wolves` rolls how many come
    #[arg(long, value_delimiter = ',', value_name = "ID[:COUNT],..", required_unless_present = "site")]
    foes: Vec<String>,
    /// In place of the foes: this site's guardian in its lair, with its retinue
    #[arg(long, value_name = "ID", conflicts_with = "foes")]
    site: Option<String>,
    /// The party knows that guardian's weakness
    #[arg(long, requires = "site")]
    weakness: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: u32,
    /// How the party's heroes fight
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    tactics: Habit,
}

impl Battles {
    pub fn run(self, content: &Arc<Content>, seed: u64) -> CliResult {
        let party = if self.party.is_empty() { default_contingents(content) } else { side(content, &self.party)? };
        let site = self.site.as_ref().map(|name| content.places.find(name)).transpose()?;
        let foes = match site.map(|site| (site, &content.places[site].role)) {
            None => side(content, &self.foes)?,
            Some((_, Role::Site { guardian, .. })) => vec![Contingent::one(Template::Creature(*guardian))],
            Some((place, _)) => return Err(format!("{place} is not a treasure site").into()),
        };
        let matchup = Matchup { party, foes, site, weakness_known: self.weakness, ..Matchup::default() };
        let progress = ProgressBar::new(self.fights.into());
        let bouts = Series { matchup, habit: self.tactics, seed, fights: self.fights }.run(content, || {
            progress.inc(1);
            true
        });
        progress.finish_and_clear();
        Ok(report(self.fights, Summary::of(&bouts?)))
    }
}

fn report(fights: u32, summary: Summary) -> Report {
    let Summary { win_rate: won, broken_off_rate: parted, median_rounds: rounds, mean_wounds: wounds, mean_out: out } =
        summary;
    Report {
        text: format!(
            "{} fights: {:.1}% won, {:.1}% broken off; a median of {rounds} rounds\n\
             on average the party marks {wounds:.2} boxes and has {out:.2} out",
            fights,
            100.0 * won,
            100.0 * parted,
        ),
        json: json!({ "win_rate": won, "median_rounds": rounds, "broken_off_rate": parted, "mean_wounds": wounds, "mean_out": out }),
    }
}
