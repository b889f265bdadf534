//! Names, voices, and sentences that are put together from them.

use hexx::Hex;

use super::*;
use crate::{
    content::{Content, Document, Effect, Sound, Subject, Terrain, Warning, effects_formula_words, effects_words},
    rules::{
        model::{
            campaign::{GuardianBeaten, SiteEmptied},
            common::{Refusal, stacked},
            fact::Fact,
            party::PrizeWon,
            realm::{FlavourUsed, Signs},
        },
        narration::narrate,
    },
};

fn told(mut scene: Scene, fact: impl Into<Fact>) -> String {
    narrate(scene.world(), &fact.into()).unwrap().text
}

fn valley() -> Scene {
    Scene::new(Terrain::Valley)
}

#[test]
fn every_native_has_a_short_name_of_their_own() {
    let content = Content::built_in();
    for (_, group) in content.groups.iter().filter(|(_, group)| !group.traveller) {
        for who in group.roster.iter().chain(group.for_hire.iter().map(|(who, _)| who)) {
            let name = &content.creatures[*who].name;
            assert!(content.has_personal_name(*who) && name.chars().count() <= 16, "{name}");
            assert!(!name.contains(char::is_numeric) && !name.contains("Leader"), "{name}");
        }
    }
    let names = Vec::from_iter(content.creatures.iter().map(|(_, own)| &own.name));
    assert_eq!(stacked(&names).len(), names.len());
}

#[test]
fn every_group_has_seven_short_lines_and_every_traveller_a_name() {
    let content = Content::built_in();
    for (id, group) in content.groups.iter() {
        let own = content.voices.get(id).unwrap();
        assert_eq!(own.speaker.is_empty(), !group.traveller, "{id}");
        for line in [&own.cold, &own.even, &own.warm, &own.dear, &own.fair, &own.generous, &own.angry] {
            assert!((1..=14).contains(&line.split_whitespace().count()), "{line}");
        }
    }
}

#[test]
fn a_group_needs_no_voice_but_a_voice_needs_its_group() {
    let file = |path: &str, text: &str| Document { path: path.into(), text: text.into() };
    let group = file("groups.ron", r#"{"monks": (name: "Monks", text: "Quiet.", roster: ["cleric"], purse: 1)}"#);
    let voice =
        file("voices.ron", r#"{"monks": (cold: "", even: "", warm: "", dear: "", fair: "", generous: "", angry: "")}"#);
    assert!(Content::with_files(std::slice::from_ref(&group)).unwrap().voices.get(id("monks")).is_none());
    assert!(Content::with_files(std::slice::from_ref(&voice)).is_err());
    assert!(Content::with_files(&[group, voice]).unwrap().voices.get(id("monks")).is_some());
}

#[test]
fn a_treasure_has_one_article() {
    let content = Content::built_in();
    let (item, _) = content.items.iter().find(|(_, own)| own.name == "The First Bridle").unwrap();
    assert!(told(valley(), PrizeWon { item }).contains(": the First Bridle."));
}

#[test]
fn signs_are_what_a_party_sees_smells_and_hears() {
    let signs = |warning, sounds: &[Sound]| Signs { warning, sounds: sounds.to_vec() }.to_string();
    assert_eq!(signs(Some(Warning::Dank), &[]), "the air smells dank");
    assert_eq!(
        signs(None, &[Sound::Slither, Sound::Roar, Sound::Slither]),
        "the air is clear, but there is a sound of much slithering and roaring"
    );
}

#[test]
fn verbs_agree_with_places_and_people_take_no_article() {
    assert_eq!(told(valley(), SiteEmptied { place: id("cairns") }), "The Cairns are picked clean.");
    assert_eq!(told(valley(), SiteEmptied { place: id("hoard") }), "The Hoard is picked clean.");
    let won = GuardianBeaten { place: id("cairns"), guardian: id("rogue-1") };
    assert_eq!(told(valley(), won), "The party wins the Cairns from Marl the Axe.");
}

#[test]
fn one_of_anything_is_singular() {
    assert!(Refusal::RestedEnough(1).to_string().ends_with("1 short rest."));
    assert_eq!(
        effects_words(&Content::built_in(), &[Effect::Scatter(1), Effect::Shove(1), Effect::Regenerate(id("1"))]),
        "hurls the party up to 1 hex; drives it back 1 arena; clears 1 box"
    );
}

#[test]
fn damage_is_told_in_wounds_and_to_a_referee_in_points() {
    let (content, effects) = (Content::built_in(), [Effect::Points(id("1d4+1"), 6), Effect::Points(id("1d2"), 3)]);
    assert_eq!(effects_words(&content, &effects), "a wound of 2 to 5; a wound of 1");
    assert_eq!(effects_formula_words(&content, &effects[..1]), "1d4+1 × 6 points of damage");
}

#[test]
fn thore_has_no_cattle() {
    let line = || FlavourUsed { subject: Subject::Region(Terrain::Valley), nth: 4, alone: true };
    assert!(told(valley(), line()).contains("cattle"));
    let in_thore = told(valley().place("thore", Hex::ZERO), line());
    assert!(Content::built_in().prose[Subject::Around(id("thore"))].contains(&in_thore));
}

#[test]
fn no_meeting_counts_on_a_roof_and_the_druid_matches_his_beard() {
    let content = Content::built_in();
    for (subject, lines) in content.prose.iter().filter(|(subject, _)| matches!(subject, Subject::Meeting(_))) {
        assert!(!lines.iter().any(|line| line.contains("ceiling") || line.contains("floor")), "{subject}");
    }
    assert!(content.heroes[id("druid")].text.ends_with("him."));
}
