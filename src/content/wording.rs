//! Effects in plain words, made from the data so that a description cannot drift from its rule.

use super::{
    files::{ConditionId, Content},
    tables::{Bane, Quirk, Toward, Weakness, When},
    values::{Awesome, Crowd, Days, Effect, Leagues, Rations, Span, Works},
};

fn counted(count: u8, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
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
            Self::In(feature) | Self::TargetIn(feature) => format!("in a {feature} arena"),
            Self::Outside(feature) => format!("outside a {feature} arena"),
            Self::HitLastRound => "after a hit".into(),
            Self::TargetIs(id) | Self::TargetHas(id) => {
                format!("if it is {}", content.conditions[id].name.to_lowercase())
            }
            Self::TargetNature(nature) => format!("against {nature}"),
            Self::TargetUndead => "against the dead".into(),
            Self::TargetArmed => "if it holds a forged weapon".into(),
            Self::TargetOn(kind) => format!("in a {kind} arena"),
            Self::Weather(Quirk::Wet) => "in the wet".into(),
            Self::Weather(quirk) => format!("in weather with {quirk:?}"),
            Self::Severe => "in severe weather".into(),
            Self::TargetBulky => "against the large".into(),
            Self::TargetKind(kind) => format!("against a {kind}"),
            Self::HasSlain => "if the party has slain anyone".into(),
        }
    }
}

impl Weakness {
    /// What answers it, and what comes of that.
    pub fn words(&self, content: &Content) -> String {
        let bane = match self.to {
            Bane::Rune(rune) => {
                format!("A spell with the {} rune in it is hardly resisted, and brings", content.runes[rune].name)
            }
            Bane::Shots => "A shot that hits brings".to_owned(),
            Bane::Blows(heft) => format!("A hit with a {heft} weapon brings"),
        };
        format!("{} {bane} more: {}.", self.text, effects_words(content, &self.effects))
    }
}

pub fn effects_words(content: &Content, effects: &[Effect]) -> String {
    effects.iter().map(|effect| effect.words(content)).collect::<Vec<_>>().join("; ")
}

impl Effect {
    pub fn words(&self, content: &Content) -> String {
        let all = |effects: &[Effect]| effects_words(content, effects);
        match self {
            Self::Attack(_) => "an attack".into(),
            Self::Points(dice, 1) => format!("{dice} points of damage"),
            Self::Points(dice, times) => format!("{dice} × {times} points of damage"),
            Self::Bleed => "marks the lowest unmarked box".into(),
            Self::Regenerate(dice) => format!("clears {dice} boxes"),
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
            Self::Heal(boxes) => format!("clears the highest {}", counted(*boxes, "marked box", "marked boxes")),
            Self::Unmake => "unmakes the last wound".into(),
            Self::Cure => "ends every harmful condition".into(),
            Self::Dispel => "ends every helpful condition".into(),
            Self::Rout => "it runs, unless it is a guardian".into(),
            Self::Shove(arenas) => format!("drives it back {}", counted(*arenas, "arena", "arenas")),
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
                    "{} fills the arena {}: each round, {}{grip}",
                    hazard.name.to_lowercase(),
                    span_words(hazard.span),
                    all(&hazard.effects)
                )
            }
            Self::Summon(id, count) => format!("summons {} ×{count}", content.creatures[*id].name),
            Self::Scatter(hexes) => format!("hurls the party up to {hexes} hexes"),
            Self::Reveal(hexes) => format!("shows the land for {hexes} hexes"),
            Self::Scry(regions) => {
                format!("shows the nearest {}", counted(*regions, "unknown region", "unknown regions"))
            }
            Self::Rumours(count) => format!("brings {}", counted(*count, "rumour", "rumours")),
            Self::Dowse(hexes) => format!("finds the nearest hidden site within {hexes} hexes"),
            Self::OpenPassages => "opens the region's hidden passages".into(),
            Self::Food(rations) => format!("makes {}", Rations((*rations).into())),
            Self::Hasten(leagues) => format!("adds {} to the day", Leagues((*leagues).into())),
            Self::TurnWeather(days) => {
                format!("ends severe weather {} sooner, or else brings the season's usual", Days((*days).into()))
            }
            Self::Foresee(periods) => format!("foretells {} of weather", counted(*periods, "more week", "more weeks")),
            Self::Sway(steps) => format!("natives at hand are {} friendlier today", counted(*steps, "step", "steps")),
            Self::Curse => "a curse".into(),
            Self::Uncurse => "lifts every curse".into(),
            Self::Locate(place) => format!("shows the way to {}", content.places[*place].name),
            Self::LayToRest(hexes) => format!("lays to rest the party's dead within {hexes} hexes"),
            Self::LendSp(sp) => format!("gives {sp} SP to the most drained other caster"),
        }
    }
}

impl Works {
    /// What it does in battle, if anything.
    pub fn battle_words(&self, content: &Content, toward: Toward) -> Option<String> {
        let whom = match (toward, self.fills) {
            (Toward::Foe, false) => "At a foe",
            (Toward::Foe, true) => "On all in a foe's arena, friends too",
            (Toward::Ally, false) => "On a friend",
            (Toward::Ally, true) => "On all friends in an arena",
            (Toward::Caster, _) => "On the caster",
        };
        let more = if self.leaps > 0 { format!(", and {} more", self.leaps) } else { String::new() };
        let pierce = if self.pierce > 0 { format!("; resisted at −{}", self.pierce) } else { String::new() };
        (!self.battle.is_empty()).then(|| format!("{whom}{more}: {}{pierce}.", effects_words(content, &self.battle)))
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
