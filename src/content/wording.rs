//! Effects in plain words, made from the data so that a description cannot drift from its rule.

use super::{
    files::{ConditionId, Content},
    grammar::{a, agreeing, counted, mid_sentence, the},
    tables::{Bane, Quirk, Sound, Toward, Warning, Weakness, When},
    values::{Awesome, Crowd, Days, Dice, Effect, Leagues, Num, Rations, Span, Works},
};
use crate::content::{
    HistoryEntry, Stat,
    tables::Trait,
    values::{Fame, Gold, Notoriety, Sp},
};

/// How points of damage are told.
#[derive(Clone, Copy)]
enum DamageWording {
    /// What they come to, for a player.
    Wounds,
    /// How they are rolled, for a referee.
    Formula,
}

impl DamageWording {
    fn words(self, content: &Content, dice: Dice, times: i32) -> String {
        let [least, most] = [dice.least(), dice.most()].map(|roll| content.box_of_points(roll * times));
        match self {
            Self::Wounds if least == most => format!("a wound of {most}"),
            Self::Wounds => format!("a wound of {least} to {most}"),
            Self::Formula if times == 1 => format!("{} of damage", counted(dice, "point")),
            Self::Formula => format!("{dice} × {times} points of damage"),
        }
    }

    fn of_all(self, content: &Content, effects: &[Effect]) -> String {
        let words = match self {
            Self::Wounds => Effect::words,
            Self::Formula => Effect::formula_words,
        };
        effects.iter().map(|effect| words(effect, content)).collect::<Vec<_>>().join("; ")
    }
}

impl Content {
    /// The number of the wound box that points of damage name.
    pub(crate) fn box_of_points(&self, points: i32) -> i32 {
        let per_box = self.num(Num::PointsPerBox);
        (points + per_box - 1) / per_box
    }
}

impl Warning {
    /// What a party sees or smells, as a clause.
    pub fn words(self) -> &'static str {
        match self {
            Self::Bones => "old bones lie about",
            Self::Dank => "the air smells dank",
            Self::Ruins => "ruins stand here and there",
            Self::Smoke => "smoke hangs in the air",
            Self::Stink => "the air stinks",
        }
    }
}

impl Sound {
    /// Follows "a sound of".
    pub fn words(self) -> &'static str {
        match self {
            Self::Flutter => "fluttering",
            Self::Howl => "howling",
            Self::Patter => "pattering",
            Self::Roar => "roaring",
            Self::Slither => "slithering",
        }
    }
}

/// After such as "the nearest", where a count of one goes unsaid.
fn some(count: u8, noun: &str) -> String {
    if count == 1 { noun.to_owned() } else { counted(count, noun) }
}

fn signed(sign: i8, amount: impl std::fmt::Display) -> String {
    format!("{}{amount}", if sign < 0 { '−' } else { '+' })
}

pub fn regard_words(of: &str, steps: i8) -> String {
    signed(steps, format_args!("{} regard with {of}", steps.unsigned_abs()))
}

fn span_words(span: Span) -> String {
    match span {
        Span::Round => "this round".into(),
        Span::Rounds(dice) if dice.most() == 1 => "through the next round".into(),
        Span::Rounds(dice) => format!("for {dice} rounds"),
        Span::Level => "for as many rounds as its level".into(),
        Span::Battle => "for the battle".into(),
        Span::UntilRested => "until rested".into(),
        Span::Days(1) => "until dawn".into(),
        Span::Days(days) => format!("for {days} days"),
    }
}

impl When {
    pub fn words(self, content: &Content) -> String {
        match self {
            Self::Unarmored => "unarmoured".into(),
            Self::Underground => "underground".into(),
            Self::In(feature) | Self::TargetIn(feature) => format!("in {}", a(&format!("{feature} arena"))),
            Self::Outside(feature) => format!("outside {}", a(&format!("{feature} arena"))),
            Self::HitLastRound => "after a hit".into(),
            Self::TargetIs(id) | Self::TargetHas(id) => {
                format!("if it is {}", content.conditions[id].name.to_lowercase())
            }
            Self::TargetNature(nature) => format!("against {nature}"),
            Self::TargetUndead => "against the dead".into(),
            Self::TargetArmed => "if it holds a forged weapon".into(),
            Self::TargetOn(kind) => format!("in {}", a(&format!("{kind} arena"))),
            Self::Weather(Quirk::Wet) => "in the wet".into(),
            Self::Weather(quirk) => format!("in weather with {quirk:?}"),
            Self::Severe => "in severe weather".into(),
            Self::TargetBulky => "against the large".into(),
            Self::TargetKind(kind) => format!("against a {kind}"),
            Self::Terrain(terrain) => format!("in {}", a(&format!("{} hex", terrain.to_string().to_lowercase()))),
            Self::Carries(id) => format!("with {}", the(&content.items[id].name)),
            Self::Hurt => "when hurt".into(),
            Self::TargetHurt => "against the hurt".into(),
            Self::Alone => "when alone in an arena".into(),
            Self::FullMoon => "near the full moon".into(),
            Self::HasSlain => "if the party has slain anyone".into(),
        }
    }
}

impl Weakness {
    /// What answers it, and what comes of that.
    pub fn words(&self, content: &Content) -> String {
        let unresisted = if matches!(self.to, Bane::Rune(_)) { " It can hardly resist them." } else { "" };
        format!(
            "{} It is weak to {}, which also bring {}.{unresisted}",
            self.text,
            self.to.words(content),
            effects_words(content, &self.effects)
        )
    }
}

impl HistoryEntry {
    pub fn traits_words(&self, content: &Content) -> String {
        let words = |own: &Trait| match *own {
            Trait::Bonus(stat, by) => signed(by, format_args!("{} {}", by.unsigned_abs(), stat.words())),
            Trait::BonusIf(when, stat, by) => {
                signed(by, format_args!("{} {} {}", by.unsigned_abs(), stat.words(), when.words(content)))
            }
            other => format!("{other:?}"),
        };
        if self.traits.is_empty() {
            "no effect".to_owned()
        } else {
            Vec::from_iter(self.traits.iter().map(words)).join(", ")
        }
    }
}

impl Stat {
    /// Follows a bonus.
    fn words(self) -> String {
        match self {
            Self::Test(attribute) => return format!("to {attribute} tests"),
            Self::Hit => "to hit",
            Self::Damage => "damage",
            Self::Armor => "armour",
            Self::Protect => "armour when protecting",
            Self::Cover => "armour against shots",
            Self::Social => "in a parley",
            Self::Trade => "to trade",
            Self::Notice => "to notice",
            Self::Sneak => "to sneak",
            Self::Search => "to search",
            Self::Hunt => "to hunt",
            Self::Sight => "sight",
            Self::Leagues => "leagues a day",
            Self::Resist => "to resist spells",
            Self::Initiative => "initiative",
            Self::Frailty => "damage taken",
            Self::Lore => "to learn by watching",
            Self::Followers => "hirelings",
            Self::Load => "load",
            Self::Mending => "healing by night",
            Self::Recovery => "SP from a rest",
        }
        .to_owned()
    }
}

impl Bane {
    pub fn words(self, content: &Content) -> String {
        match self {
            Self::Rune(rune) => format!("spells with the {} rune", content.runes[rune].name),
            Self::Shots => "shots".to_owned(),
            Self::Blows(heft) => format!("{heft} weapons"),
        }
    }
}

pub fn effects_words(content: &Content, effects: &[Effect]) -> String {
    DamageWording::Wounds.of_all(content, effects)
}

/// The same, with damage as its dice and multiplier.
pub fn effects_formula_words(content: &Content, effects: &[Effect]) -> String {
    DamageWording::Formula.of_all(content, effects)
}

impl Effect {
    pub fn words(&self, content: &Content) -> String {
        self.worded(content, DamageWording::Wounds)
    }

    /// The same, with damage as its dice and multiplier.
    pub fn formula_words(&self, content: &Content) -> String {
        self.worded(content, DamageWording::Formula)
    }

    fn worded(&self, content: &Content, damage: DamageWording) -> String {
        let all = |effects: &[Effect]| damage.of_all(content, effects);
        match self {
            Self::Attack(_) => "an attack".into(),
            Self::Points(dice, times) => damage.words(content, *dice, (*times).into()),
            Self::Bleed => "marks the lowest unmarked box".into(),
            Self::Regenerate(dice) => format!("clears {}", counted(dice, "box")),
            Self::Inflict(id, span) => format!("{} {}", content.conditions[*id].name.to_lowercase(), span_words(*span)),
            Self::Unless(attribute, _, inner) => format!("on a failed {attribute} test, {}", all(inner)),
            Self::On(Crowd::User, inner) => format!("for the caster, {}", all(inner)),
            Self::On(Crowd::Friends, inner) => format!("for all friends at hand, {}", all(inner)),
            Self::On(Crowd::Enemies, inner) => format!("for all foes in the arena, {}", all(inner)),
            Self::On(_, inner) => format!("for all in the arena, {}", all(inner)),
            Self::OneOf(outcomes) => {
                let each: Vec<_> = outcomes.iter().map(|(_, inner)| all(inner)).collect();
                format!("by a d{}, one of these: {}", outcomes.len(), each.join("; "))
            }
            Self::If(when, then, other) if other.is_empty() => format!("{}, {}", when.words(content), all(then)),
            Self::If(when, then, other) => format!("{}, {}, or else {}", when.words(content), all(then), all(other)),
            Self::Approach => "enters the target's arena".into(),
            Self::Vanish => "it leaves the field, unless it is a guardian".into(),
            Self::PutOut => "puts it out of the fight".into(),
            Self::DrainSp => "drains its SP".into(),
            Self::Sap(points) => format!("the foes lose {}", Awesome((*points).into())),
            Self::Heal(boxes) => format!("clears the highest {}", some(*boxes, "marked box")),
            Self::Unmake => "unmakes the last wound".into(),
            Self::Cure => "ends every harmful condition".into(),
            Self::Dispel => "ends every helpful condition".into(),
            Self::Rout => "it runs, unless it is a guardian".into(),
            Self::Shove(arenas) => format!("drives it back {}", counted(arenas, "arena")),
            Self::Pull => "draws it one arena nearer".into(),
            Self::Reshape(kind) => format!("the arena becomes {kind}"),
            Self::Wall(span) => {
                format!("a wall stops blows, shots and moves from its arena toward the caster {}", span_words(*span))
            }
            Self::Linger(hazard) => {
                let grip = hazard
                    .grip
                    .map(|grip| format!(", and leaving needs a Brawn test against {grip}"))
                    .unwrap_or_default();
                format!(
                    "{} {} the arena {}: each round, {}{grip}",
                    hazard.name.to_lowercase(),
                    agreeing(&hazard.name, "fills", "fill"),
                    span_words(hazard.span),
                    all(&hazard.effects)
                )
            }
            Self::Summon(id, count) => format!("summons {}", content.creature_count(*id, (*count).into())),
            Self::Scatter(hexes) => format!("hurls the party up to {}", counted(hexes, "hex")),
            Self::Reveal(hexes) => format!("shows the land for {}", counted(hexes, "hex")),
            Self::Scry(regions) => {
                format!("shows the nearest {}", some(*regions, "unknown region"))
            }
            Self::Rumours(count) => format!("brings {}", counted(count, "rumour")),
            Self::Dowse(hexes) => format!("finds the nearest hidden site within {}", counted(hexes, "hex")),
            Self::OpenPassages => "opens the region's hidden passages".into(),
            Self::Food(rations) => format!("makes {}", Rations((*rations).into())),
            Self::Hasten(leagues) => format!("adds {} to the day", Leagues((*leagues).into())),
            Self::TurnWeather(days) => {
                format!("ends severe weather {} sooner, or else brings the season's usual", Days((*days).into()))
            }
            Self::Foresee(periods) => format!("foretells {} of weather", counted(periods, "more week")),
            Self::Sway(steps) => format!("natives at hand are {} friendlier today", counted(steps, "step")),
            Self::Curse => "a curse".into(),
            Self::Uncurse => "lifts every curse".into(),
            Self::Locate(place) => format!("shows the way to {}", mid_sentence(&content.places[*place].name)),
            Self::LayToRest(hexes) => format!("lays to rest the party's dead within {}", counted(hexes, "hex")),
            Self::LendSp(sp) => format!("gives {sp} SP to the most drained other caster"),
            Self::Gold(gold) => signed(*gold, Gold(gold.saturating_abs().into())),
            Self::Fame(fame) => signed(*fame, Fame(fame.saturating_abs().into())),
            Self::Notoriety(more) => signed(*more, Notoriety(more.saturating_abs().into())),
            Self::Spoil(rations) => signed(-1, Rations((*rations).into())),
            Self::Delay(leagues) => signed(-1, Leagues((*leagues).into())),
            Self::Sleepless => "no healing tonight".into(),
            Self::Gift(id) => a(&content.items[*id].name),
            Self::Treasure => "a large treasure".into(),
            Self::Regard(id, steps) => regard_words(&the(&content.groups[*id].name), *steps),
            Self::Lead => "word of a great treasure".into(),
            Self::Weakness => "a guardian's weakness".into(),
            Self::Fight(id) => format!("a fight with {}", content.meetings[*id].name),
            Self::Wound(named) => format!("a wound of {named}"),
            Self::Tire(sp) => signed(-1, Sp((*sp).into())),
            Self::Inspire(points) => signed(1, Awesome((*points).into())),
            Self::Experience(amount) => format!("+{amount} experience"),
            Self::Earn(id) => {
                let entry = &content.histories[*id];
                format!("the {} “{}” ({})", entry.kind, entry.name, entry.traits_words(content))
            }
            Self::Shed(id) => format!("an end to “{}”", content.histories[*id].name),
        }
    }
}

impl Works {
    /// What it does in battle, if anything.
    pub fn battle_words(&self, content: &Content, toward: Toward) -> Option<String> {
        self.in_battle(content, toward, DamageWording::Wounds)
    }

    /// The same, with damage as its dice and multiplier.
    pub fn battle_formula_words(&self, content: &Content, toward: Toward) -> Option<String> {
        self.in_battle(content, toward, DamageWording::Formula)
    }

    fn in_battle(&self, content: &Content, toward: Toward, damage: DamageWording) -> Option<String> {
        let whom = match (toward, self.fills) {
            (Toward::Foe, false) => "At a foe",
            (Toward::Foe, true) => "On all in a foe's arena, friends too",
            (Toward::Ally, false) => "On a friend",
            (Toward::Ally, true) => "On all friends in an arena",
            (Toward::Caster, _) => "On the caster",
        };
        let more = if self.leaps > 0 { format!(", and {} more", self.leaps) } else { String::new() };
        let pierce = if self.pierce > 0 { format!("; resisted at −{}", self.pierce) } else { String::new() };
        (!self.battle.is_empty()).then(|| format!("{whom}{more}: {}{pierce}.", damage.of_all(content, &self.battle)))
    }

    pub fn road_words(&self, content: &Content) -> Option<String> {
        (!self.road.is_empty()).then(|| format!("Outside battle: {}.", effects_words(content, &self.road)))
    }

    /// The conditions that it puts on anyone.
    pub fn conditions(&self) -> Vec<ConditionId> {
        let mut found = Vec::new();
        for effect in self.battle.iter().chain(&self.road).flat_map(Effect::with_nested) {
            match effect {
                Effect::Inflict(id, _) if !found.contains(id) => found.push(*id),
                _ => {}
            }
        }
        found
    }
}
