//! What can be played with, but is unlikely to be what was meant.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    CheckResult, Flaw, Flaws, need,
    stories::{are_set, set_tags},
};
use crate::content::{
    files::{AbilityId, Content, Table, TableKey},
    tables::{Growth, Moment, Outlook, Spell, StoryNeed, Terrain, Trait, Watch},
};

/// `is_new` takes a table's file and an id. `is_mentioned` is by the entries of any table that a mod has touched.
pub fn doubts(
    content: &Content,
    is_new: impl Fn(&str, &str) -> bool,
    is_mentioned: impl Fn(&str) -> bool,
) -> Vec<Flaw> {
    let mut doubts = Flaws::default();
    let seasonal = content.seasons.iter().flat_map(|(_, own)| own.weather).map(|Outlook(id, ..)| id);
    let seasonal = BTreeSet::from_iter(seasonal);
    doubts.each(&content.weathers, |id, _| need(seasonal.contains(&id), "is in no season, and so is never seen"));

    let runes_of = |spell: &Spell| Vec::from_iter(spell.runes.iter().map(|part| part.rune));
    let mut first_roots = BTreeMap::new();
    for (id, spell) in content.spells.iter().filter(|(_, own)| !own.rare) {
        first_roots.entry(runes_of(spell)).or_insert(id);
    }
    doubts.each(&content.spells, |id, own| match first_roots.get(&runes_of(own)).filter(|_| !own.rare) {
        Some(first) if *first != id => Err(format!("has the runes of {first}, which the forge makes in its place")),
        _ => Ok(()),
    });
    doubts.each(&content.spells, |_, own| growths(own));

    let chapters = Vec::from_iter(content.saga.ids());
    let finale = chapters.iter().rposition(|id| !is_new(content.saga.file, id.as_ref()));
    doubts.each(&content.saga, |id, _| match finale.filter(|finale| content.saga.position(id) > Some(*finale)) {
        Some(at) => Err(format!("comes after the finale; to place it, write Before(\"{}\", (…))", chapters[at])),
        None => Ok(()),
    });

    let is_idle = |file: &str, id: &str| is_new(file, id) && !is_mentioned(id);
    idle(&mut doubts, &content.creatures, is_idle, "is in no meeting, roster or lair, and so is met only in the lab");
    idle(&mut doubts, &content.meetings, is_idle, "is in no row of encounters.ron, and so is never met");
    idle_words(content, &mut doubts);
    doubts.0
}

/// Words that are well written, in a place where the rules never look for them.
fn idle_words(content: &Content, doubts: &mut Flaws) {
    let is_a_creatures = |own: &Trait| matches!(own, Trait::Formidable | Trait::OnlyTopBox | Trait::OpensAtDistance);
    let of_no_creature = |traits: &[Trait]| match traits.iter().find(|own| is_a_creatures(own)) {
        Some(own) => Err(format!("has {own:?}, which counts only in a creature's own abilities")),
        None => Ok(()),
    };
    let all_of_no_creature =
        |ids: &[AbilityId]| ids.iter().try_for_each(|id| of_no_creature(&content.abilities[*id].traits));
    doubts.each(&content.heroes, |_, own| all_of_no_creature(&own.abilities).and(all_of_no_creature(&own.talents)));
    doubts.each(&content.items, |_, own| all_of_no_creature(&own.abilities));
    doubts.each(&content.conditions, |_, own| {
        need(
            own.triggers.iter().all(|own| own.on != Moment::Dawn),
            "has a trigger on Dawn, but fires them only in battle",
        )?;
        need(own.triggers.iter().all(|own| own.once.is_none()), "has `once`, which works only in an ability")?;
        of_no_creature(&own.traits)
    });
    doubts.each(&content.features, |_, own| {
        let misplaced = own.traits.iter().any(|own| matches!(own, Trait::Grants(_) | Trait::Barred(_)));
        need(!misplaced, "has Grants or Barred, which work only in a condition")
    });
    doubts.each(&content.arenas, |_, own| {
        need(
            own.place.is_none() || (own.terrains.is_empty() && own.weather.is_none()),
            "has a place, so its terrains and weather do not count",
        )
    });
    let unrolled = Watch::Traveling(Terrain::Cavern);
    doubts.each(&content.encounters, |watch, _| {
        need(watch != unrolled, "is never rolled: a cavern uses its Sunrise table")
    });
    let set_tags = set_tags(content);
    doubts.each(&content.missions, |_, own| are_set(&set_tags, own.needs.iter().flat_map(StoryNeed::tags)));
    doubts.each(&content.deeds, |_, own| are_set(&set_tags, own.needs.iter().flat_map(StoryNeed::tags)));
    doubts.each(&content.saga, |_, own| are_set(&set_tags, own.branch.map(|(tag, _)| tag)));
}

fn idle<K: TableKey + AsRef<str>, V>(
    doubts: &mut Flaws,
    table: &Table<K, V>,
    is_idle: impl Fn(&str, &str) -> bool,
    cause: &str,
) {
    doubts.each(table, |id, _| need(!is_idle(table.file, id.as_ref()), cause));
}

fn growths(spell: &Spell) -> CheckResult {
    spell.runes.iter().try_for_each(|part| {
        let changes = spell.battle.iter().chain(&spell.road).any(|effect| {
            let mut grown = effect.clone();
            grown.grow(part.growth);
            grown != *effect
        });
        let is_of_the_casting = matches!(part.growth, Growth::Piercing(_) | Growth::Wider | Growth::Further(_));
        need(
            changes || is_of_the_casting,
            format_args!("has a growth on {} that costs SP and changes nothing", part.rune),
        )
    })
}
