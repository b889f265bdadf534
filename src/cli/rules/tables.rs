//! Looking things up in the tables.

use serde_json::json;
use strum::VariantArray;

use crate::{
    cli::{CliResult, Report, party},
    content::{
        Armor, Attitude, Attribute, BlockPart, Content, CreatureId, IdError, Mark, Reaction, TableKey, Trait, Who,
        listed,
    },
    rules::{
        figure::{innate_traits, worn_armor},
        social::{first_impression, relationship},
    },
};

/// A variant of a small enum by its name, in any letter case.
pub fn variant<T: VariantArray + Copy + ToString>(kind: &'static str, name: &str) -> Result<T, IdError> {
    let names = || T::VARIANTS.iter().map(|each| each.to_string().to_lowercase());
    names()
        .position(|each| each == name.to_lowercase())
        .map(|at| T::VARIANTS[at])
        .ok_or_else(|| IdError::unknown(kind, name, names()))
}

#[derive(clap::Args)]
pub struct StatBlock {
    id: String,
}

/// The one kind of creature that a meeting such as `wolves` is made of.
pub fn kind_met(content: &Content, name: &str) -> Option<CreatureId> {
    match &content.meetings[content.meetings.find(name).ok()?].who {
        Who::Creatures(kinds) if kinds.len() == 1 => Some(kinds[0].0),
        _ => None,
    }
}

impl StatBlock {
    pub fn run(self, content: &Content) -> CliResult {
        let id = content.creatures.find(&self.id).or_else(|unknown| kind_met(content, &self.id).ok_or(unknown))?;
        let creature = &content.creatures[id];
        let gear = || creature.gear.iter().map(|id| &content.items[*id]);
        let armor = worn_armor(creature.hide, gear());
        let armor_id = if armor == Armor::None { "none".to_owned() } else { armor.to_string().replace(' ', "-") };
        let dice = creature.wounds;
        let only_top = innate_traits(content, creature).any(|own| own == Trait::OnlyTopBox);
        let mut lines = vec![
            format!("{}, a {}", creature.name, creature.kind),
            format!("wounds: {dice}{}", if only_top { " (the top box only)" } else { "" }),
            format!("armour: {armor_id} (class {})", content.num(armor.class())),
            format!(
                "attributes: {}",
                listed(Attribute::VARIANTS.iter().map(|each| format!("{each} {:+}", creature.attributes[*each])))
            ),
        ];
        lines.extend(
            creature
                .weapon
                .iter()
                .map(|own| format!("weapon: {} ({}, d{})", own.name, own.heft, content.num(own.heft.die()))),
        );
        lines.extend((!creature.gear.is_empty()).then(|| format!("gear: {}", listed(gear().map(|item| &item.name)))));
        let marked = |mark| {
            let parts = BlockPart::VARIANTS.iter().filter(|part| creature.mark_of(**part) == mark);
            Vec::from_iter(parts.map(BlockPart::to_string))
        };
        let (source, house) = (marked(Mark::Source), marked(Mark::House));
        lines.extend((!source.is_empty()).then(|| format!("source rules: {}", listed(&source))));
        lines.push(format!("house rules: {}", listed(house.iter().map(String::as_str).chain(["attributes"]))));
        lines.extend(
            creature
                .abilities
                .iter()
                .map(|id| &content.abilities[*id])
                .map(|own| format!("{} ({} rule): {}", own.name, own.mark, own.text)),
        );
        let json = json!({
            "id": id, "name": creature.name, "kind": creature.kind.to_string(), "armor": armor_id,
            "wounds": if dice.least() == dice.most() { json!(dice.most()) } else { json!(dice) },
            "abilities": creature.abilities, "gear": creature.gear, "attributes": creature.attributes,
            "source": source, "house": house,
        });
        Ok(Report { text: lines.join("\n"), json })
    }
}

#[derive(clap::Args)]
pub struct FirstImpression {
    #[arg(long, value_name = "ID")]
    group: String,
    #[arg(long, value_delimiter = ',', value_name = "a,b,c")]
    party: Vec<String>,
    /// The hero who speaks
    #[arg(long, value_name = "ID")]
    face: String,
}

impl FirstImpression {
    pub fn run(self, content: &Content) -> CliResult {
        let (group, face, party) =
            (content.groups.find(&self.group)?, content.heroes.find(&self.face)?, party(content, &self.party)?);
        if !party.contains(&face) {
            return Err(format!("the face, {face}, is not in the party").into());
        }
        let first = first_impression(
            party.iter().map(|hero| relationship(content, *hero, group)),
            relationship(content, face, group),
        );
        let text =
            format!("{}: the party's centre is {}, and the face is {}", first.attitude, first.centre, first.face);
        Ok(Report { text, json: json!({ "attitude": first.attitude.to_string().to_lowercase() }) })
    }
}

#[derive(clap::Args)]
pub struct TradeCell {
    #[arg(long, value_name = "ID")]
    attitude: String,
    #[arg(long, value_name = "1..5", value_parser = clap::value_parser!(u8).range(1..=5))]
    roll: u8,
}

impl TradeCell {
    pub fn run(self, content: &Content) -> CliResult {
        let cell = content.trade[variant::<Attitude>(Attitude::KIND, &self.attitude)?].cell(self.roll);
        let json = match cell {
            Reaction::Offer(asks, pays) => {
                json!({ "result": "offer", "sell": asks.multiple(), "buy": pays.multiple() })
            }
            other => json!({ "result": other.to_string().to_lowercase() }),
        };
        Ok(Report { text: cell.to_string(), json })
    }
}
