//! The odds of one attack, and of whole battles.

use std::sync::Arc;

use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use serde_json::json;

use super::tables::{kind_met, variant};
use crate::{
    bot::{Habit, median},
    cli::{Outcome, Report},
    content::*,
    rules::{self, *},
};

/// Some of one side: a kind of figure and how many come.
type Contingent = (Template, Dice);

/// Reads `ID[:COUNT]`, where the id is a hero, a creature, a native group, or a meeting such as `wolves`.
fn contingents(content: &Content, text: &str) -> Outcome<Vec<Contingent>> {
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

fn side(content: &Content, texts: &[String]) -> Outcome<Vec<Contingent>> {
    let side = texts.iter().map(|text| contingents(content, text)).collect::<Outcome<Vec<_>>>()?.concat();
    match side.iter().map(|(_, dice)| dice.most() as usize).sum::<usize>() {
        most if most > MAX_FIGURES_A_SIDE => {
            Err(format!("a side has at most {MAX_FIGURES_A_SIDE} figures, not {most}").into())
        }
        _ => Ok(side),
    }
}

fn mustered(side: &[Contingent], fate: &mut Fate) -> Vec<Template> {
    side.iter()
        .flat_map(|(template, dice)| vec![*template; fate.roll(Stream::Encounters, *dice).total() as usize])
        .collect()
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
    pub fn run(self, content: &Arc<Content>) -> Outcome {
        let one_kind = |text: &str| match contingents(content, text)?[..] {
            [(template, dice)] if dice.least() == dice.most() => Outcome::Ok(vec![template; dice.most() as usize]),
            [(template, _)] => Ok(vec![template]),
            _ => Err(format!("\"{text}\" is a whole group; name one of its members").into()),
        };
        let layout = Layout::row(&[(variant("type of arena", &self.arena)?, &[])], 0);
        let muster = BeginBattle { layout: Some(layout), ..BeginBattle::new(one_kind(&self.on)?, Terrain::Valley) };
        let prospect = Rehearsal::fresh(content.clone(), &one_kind(&self.by)?, muster).opening_attack();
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
    #[arg(long, value_delimiter = ',', value_name = "ID[:COUNT],..", required = true)]
    foes: Vec<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: u32,
    /// How the party's heroes fight
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    tactics: Habit,
}

impl Battles {
    pub fn run(self, content: &Arc<Content>, seed: u64) -> Outcome {
        let (mut party, foes) = (side(content, &self.party)?, side(content, &self.foes)?);
        if party.is_empty() {
            party = default_party(content).into_iter().map(|hero| (Template::Hero(hero), Dice::flat(1))).collect();
        }
        let stage = Rehearsal::fresh(content.clone(), &[], BeginBattle::new(Vec::new(), Terrain::Valley));
        let progress = ProgressBar::new(self.fights.into());
        let fight = |game: &mut Game, seed: u64| {
            let mut fate = Fate::new(seed);
            let (party, foes) = (mustered(&party, &mut fate), mustered(&foes, &mut fate));
            let place = site_guarded_by(content, &foes);
            let muster = BeginBattle { guarded: place.is_some(), place, ..BeginBattle::new(foes, Terrain::Valley) };
            progress.inc(1);
            self.tactics.fight(&Rehearsal::fresh_on(game, &party, muster), game, seed)
        };
        let seeds: Vec<u64> =
            Xoshiro256PlusPlus::seed_from_u64(seed).random_iter().take(self.fights as usize).collect();
        let bouts: Option<Vec<_>> = seeds.into_par_iter().with_min_len(50).map_init(|| stage.stage(), fight).collect();
        progress.finish_and_clear();
        Ok(report(&bouts.ok_or("a fight did not finish")?))
    }
}

/// A lone creature that guards some site fights there, as its guardian.
pub fn site_guarded_by(content: &Content, foes: &[Template]) -> Option<PlaceId> {
    let guards =
        |place: &Place| matches!(place.role, Role::Site { guardian, .. } if foes == [Template::Creature(guardian)]);
    content.places.iter().find(|(_, place)| guards(place)).map(|(id, _)| id)
}

fn report(bouts: &[Bout]) -> Report {
    let mean =
        |of: &dyn Fn(&Bout) -> u32| bouts.iter().map(|bout| f64::from(of(bout))).sum::<f64>() / bouts.len() as f64;
    let rate = |outcome| mean(&|bout| (bout.outcome == outcome).into());
    let (won, parted) = (rate(rules::Outcome::Victory), rate(rules::Outcome::Parted));
    let (wounds, out) = (mean(&|bout| bout.wounds), mean(&|bout| bout.out));
    let rounds = median(&mut bouts.iter().map(|bout| bout.rounds.0).collect::<Vec<_>>());
    Report {
        text: format!(
            "{} fights: {:.1}% won, {:.1}% broken off; a median of {rounds} rounds\n\
             on average the party marks {wounds:.2} boxes and has {out:.2} out",
            bouts.len(),
            100.0 * won,
            100.0 * parted,
        ),
        json: json!({ "win_rate": won, "median_rounds": rounds, "broken_off_rate": parted, "mean_wounds": wounds, "mean_out": out }),
    }
}
