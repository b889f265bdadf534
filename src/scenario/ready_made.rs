//! Scenarios that are made from one entry of the tables, for the lab and the codex.

use super::{
    HeroNo, Scenario, ScenarioStage, ScriptLine, ScriptMove, ScriptPanel,
    checks::MOST_NAME_LETTERS,
    moves::{Aimed, FoeNo},
};
use crate::{
    content::{
        ArenaKind, Content, CreatureId, GroupId, HeroId, HeroTemplate, PlaceId, Role, Terrain, Toward, Training, the,
    },
    rules::{
        analysis::{Contingent, Matchup, StagedArena, StagedRoad, default_contingents},
        magic::Card,
        model::{battle::ArenaIx, common::Refusal, figure::Template, magic::Casting},
    },
};

fn titled(name: &str) -> String {
    name.chars().take(MOST_NAME_LETTERS).collect()
}

impl Scenario {
    /// For the default party.
    pub fn fight_with(content: &Content, foe: CreatureId, seed: u64) -> Self {
        let foes = vec![Contingent::one(Template::Creature(foe))];
        let matchup = Matchup { party: default_contingents(content), foes, ..Matchup::default() };
        Self::new(titled(&content.creatures[foe].name), seed, ScenarioStage::Fight(matchup))
    }

    /// `None` for a place that has no guardian.
    pub fn fight_in(content: &Content, site: PlaceId, seed: u64) -> Option<Self> {
        let Role::Site { guardian, .. } = content.places[site].role else { return None };
        let foes = vec![Contingent::one(Template::Creature(guardian))];
        let matchup = Matchup { party: default_contingents(content), foes, site: Some(site), ..Matchup::default() };
        Some(Self::new(titled(&content.places[site].name), seed, ScenarioStage::Fight(matchup)))
    }

    /// With their real stock, and a new party's purse.
    pub fn parley_with(content: &Content, party: &[HeroId], group: GroupId, opening: ScriptMove, seed: u64) -> Self {
        let party = party.iter().copied().map(Template::Hero).map(Contingent::one).collect();
        let road = StagedRoad { realm: 1, party, passing: Some(group), ..StagedRoad::default() };
        let line = ScriptLine {
            say: "The parley has been rolled. The stock, the prices and the purse are those of a real game. New dice rolls it again."
                .into(),
            shows: Some(ScriptPanel::Trade(group)),
            ..ScriptLine::default()
        };
        let title = titled(&format!("Parley with {}", the(&content.groups[group].name)));
        Self {
            referee: true,
            opening: vec![opening],
            script: vec![line],
            ..Self::new(title, seed, ScenarioStage::Road(road))
        }
    }

    /// A lone caster has been ordered to cast at `foe`. A reckless casting goes wrong.
    pub fn trial_of(
        content: &Content,
        training: &Training,
        casting: &Casting,
        foe: CreatureId,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let Casting { spell, growths, spellcraft, reckless, .. } = casting.clone();
        let card = Card::new(content, spell, training, &growths, spellcraft)?;
        let studied = |(_, hero): &(HeroId, &HeroTemplate)| hero.magic.as_ref().map(|magic| magic.sp);
        let (caster, _) = content.heroes.iter().max_by_key(studied).ok_or(Refusal::NoSuchHero)?;
        let spells = if reckless { Vec::new() } else { vec![spell] };
        let magic = Some(Training { sp: card.sp, spellcraft, spells, ..training.clone() });
        let apart = card.arenas > 0 && !reckless;
        let matchup = Matchup {
            party: vec![Contingent { magic, ..Contingent::one(Template::Hero(caster)) }],
            foes: vec![Contingent { at: Some(ArenaIx(apart.into())), ..Contingent::one(Template::Creature(foe)) }],
            terrain: Some(Terrain::Valley),
            arenas: StagedArena::row(&[ArenaKind::Neutral; 3]),
            ..Matchup::default()
        };
        let at = if card.toward == Toward::Foe { Aimed::Foe(FoeNo(0)) } else { Aimed::Hero(HeroNo(0)) };
        let opening = vec![ScriptMove::Cast { by: HeroNo(0), spell, at, growths, spellcraft, reckless }];
        Ok(Self { opening, ..Self::new(titled(&spell.name(content)), seed, ScenarioStage::Fight(matchup)) })
    }
}
