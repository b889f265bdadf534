//! Abilities, conditions, spells and potions, put together at random from the whole vocabulary.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::content::{Content, Document};

const EFFECTS: &str = r#"Attack(()) Attack((sure:true,damage:[])) Attack((damage:[Bare,VeryHeavy,Reach])) Points("1",1)
    Points("3d100",255) Bleed Regenerate("255") Inflict("blind",Round) Inflict("blind",Days(255)) Inflict("blind",Level)
    Inflict("incapacitated",UntilRested) Inflict("pinned",Rounds("0")) Inflict("delirious",Battle) Approach Vanish PutOut
    DrainSp Sap(255) Heal(255) Unmake Cure Dispel Rout Shove(255) Pull Reshape(Tight) Wall(Rounds("0")) Wall(Battle)
    Summon("ogre",255) Summon("lurker",1) Scatter(0) Scatter(255) Reveal(255) Scry(255) Rumours(3) Dowse(255) OpenPassages
    Food(255) Hasten(255) TurnWeather(255) Foresee(9) Sway(255) LendSp(255) Curse Uncurse Locate("razed") LayToRest(255)
    Gold(-128) Gold(127) Fame(-128) Notoriety(127) Spoil(255) Delay(20) Sleepless Gift("tent") Treasure Regard("guard",-3)
    Lead Weakness Fight("wolves") Wound(30) Tire(255) Inspire(255) Experience(255) Earn("friends") Earn("limp") Shed("limp")"#;
const TRAITS: &str = r#"Bonus(Hit,127) Bonus(Armor,-128) Bonus(Damage,127) Bonus(Damage,-128) Bonus(Initiative,-128)
    Bonus(Test(Commitment),-128) Bonus(Load,-128) Bonus(Followers,127) Bonus(Lore,127) BonusIf(HitLastRound,Hit,1) Flies
    Harmless Formidable Roams(0) Seeks(Cliff) Dwells(Cliff) Dwells(Water) OpensAtDistance Attacks(8) Limbs("goblin",12) Limbs("ogre",1)
    FollowsUp(Bare) AlsoDeals(Heavy) Intangible(255) OnlyTopBox HidesIn(Water) Untouchable Helpless Floored Held Cowed Fords
    Idle Delirious Disarmed Silenced Grants("presence") Pays("aura") BlueMagic Barred(Gold)"#;
const WHENS: &str = r#"Unarmored Underground In(Water) Outside(Cliff) HitLastRound TargetIs("blind") TargetArmed TargetUndead
    TargetOn(Open) TargetIn(Water) Weather(Wet) Severe HasSlain"#;

fn one_of(words: &'static str) -> impl Strategy<Value = String> + Clone {
    select(Vec::from_iter(words.split_whitespace().map(String::from)))
}

fn list_of(item: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    vec(item, 1..4).prop_map(|items| format!("[{}]", items.join(", ")))
}

fn effects() -> impl Strategy<Value = String> {
    list_of(one_of(EFFECTS).prop_recursive(2, 6, 2, |effect| {
        let crowd = one_of("User Arena BothArenas Smaller Friends Enemies");
        (list_of(effect), crowd, one_of(WHENS), 0..7).prop_map(|(inner, crowd, when, holder)| match holder {
            0 => format!("Unless(Brawn, -3, {inner})"),
            1 => format!("If({when}, {inner}, {inner})"),
            2 => format!("OneOf([(\"so\", {inner}), (\"\", [])])"),
            3 => format!("Attack((on_hit: {inner}))"),
            4 => format!("Linger((name: \"Fog\", span: Rounds(\"3\"), grip: 255, effects: {inner}))"),
            _ => format!("On({crowd}, {inner})"),
        })
    }))
}

fn passives() -> impl Strategy<Value = String> {
    let moment = one_of("Wounding Struck Entering EachRound Dawn");
    prop_oneof![
        1 => list_of(one_of(TRAITS)).prop_map(|traits| format!("traits: {traits}")),
        2 => (moment, effects()).prop_map(|(on, effects)| format!("triggers: [(on: {on}, effects: {effects})]")),
    ]
}

fn power() -> impl Strategy<Value = String> {
    let (step, aim) =
        (one_of("Defend Shoot Move Attack Focused"), one_of("User Foe(0,0) Foe(0,255) Foe(1,1) Arena(Cliff)"));
    (step, aim, effects()).prop_map(|(step, aim, effects)| {
        format!("blue: (1, \"aura\", Glamour), power: (step: {step}, aim: {aim}, effects: {effects})")
    })
}

/// A file that replaces something which the default party has from the start, or which it is given as "dust-devil".
fn house_rule() -> impl Strategy<Value = Document> {
    let runes = r#"[(rune: "aura", sp: 1, growth_sp: 1, growth: Stronger(255)), (rune: "creo", sp: 1, growth_sp: 1, growth: Wider)]"#;
    let entry = |table: &str, id: &str, fields: String| file(table, format!("{{\"{id}\": (name: \"X\", {fields})}}"));
    prop_oneof![
        4 => (one_of("presence charger studious"), prop_oneof![passives(), power()])
            .prop_map(move |(id, fields)| entry("abilities", &id, format!("text: \"\", {fields}"))),
        1 => passives().prop_map(move |fields| entry("conditions", "blind", format!("text: \"\", worth: -50, {fields}"))),
        2 => (one_of("Foe Ally Caster"), one_of("battle road"), effects()).prop_map(move |(toward, list, effects)| {
            let fields = format!("level: 1, styles: [Conjuration], runes: {runes}, toward: {toward}, {list}: {effects}");
            entry("spells", "dust-devil", fields)
        }),
        1 => effects().prop_map(move |effects| entry("items", "dust-devil", format!("kind: Kit, price: 1, consumed: {effects}"))),
    ]
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn whatever_the_vocabulary_may_say_can_be_played(rules in vec(house_rule(), 10), seed: u8) {
        let ogre = r#"{"ogre": (name: "Ogre", kind: Tough, wounds: "6", abilities: ["presence", "charger", "studious"])}"#;
        let mut files = vec![file("creatures", ogre)];
        for rule in rules {
            files.push(rule);
            if let Err(error) = Content::with_files(&files) {
                prop_assert!(error.line.is_some() && error.cause.starts_with("the "), "{error}");
                files.pop();
            }
        }
        play(Content::with_files(&files).unwrap(), seed, "dust-devil");
    }
}
