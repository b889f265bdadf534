//! Bringing about whatever a story needs, in a real realm.

use std::{panic, sync::Arc};

use bevy::prelude::*;
use hexx::Hex;

use crate::{
    content::{
        Attributes, Content, Days, Fame, Formula, Gold, HeroFit, ItemId, Leagues, Notoriety, Outlook, Rations, Sp,
        Story, StoryKey, StoryNeed, TagId, Terrain,
    },
    rules::{
        engine::{Alter, Lookup, Parties},
        figure::heroes,
        game::{Game, Setup},
        model::{
            campaign::Quest,
            common::{PartyId, Uid, WoundBox, Wounds},
            contracts::Contracts,
            magic::{Caster, Manner, SpellLearned},
            party::{Fallen, Graves, HirelingEngaged, ItemGained, Pack, Position, Purse, Renown, Repose},
            realm::{Border, Calendar, Chart, Day, Ground, HexesSeen, Knowledge, Realm, Tile, WeatherRecord},
            story::{HistoryEarned, StoryLog, Tagging},
        },
        realm::{dwellings, here, places},
        story::is_met,
        tests::scene::id,
    },
};

/// A game in which `story` can be told, with every key and cost in hand. The first two heroes suit its two parts.
pub fn game_for(story: &Story) -> Game {
    let calling = |fits: &[HeroFit]| {
        fits.iter().find_map(|fit| if let HeroFit::Calling(ids) = fit { Some(ids[0]) } else { None })
    };
    let keys = Vec::from_iter(story.choices.iter().filter_map(|choice| choice.key.as_ref()));
    let openers = keys.iter().filter_map(|key| if let StoryKey::Calling(ids) = key { Some(ids[0]) } else { None });
    let other = story.cast.other.as_deref().unwrap_or_default();
    let parts = [&story.cast.hero[..], other].map(|fits| calling(fits).unwrap_or(id("fighter")));
    let party = parts.into_iter().chain(openers).chain([id("mage"), id("sage")]).take(4).collect();
    let mut game =
        Game::new(Content::built_in(), Setup { party, rivals: 1, no_stories: true, ..Setup::new(1) }).unwrap();
    game.checkpoint = None;
    let world = &mut game.world;
    set_the_day(world, 8);
    world.own_mut::<Purse>().gold = Gold(100);
    gather_the_cast(world, story);
    story.needs.iter().for_each(|need| bring_about(world, need));
    for (nth, fits) in [&story.cast.hero[..], other].into_iter().enumerate() {
        fits.iter().for_each(|fit| make_fit(world, nth, fit));
    }
    keys.into_iter().for_each(|key| hand_over(world, key));
    game
}

fn set_the_day(world: &mut World, day: u16) {
    world.resource_mut::<Calendar>().today = Day(day);
    world.insert_resource(WeatherRecord::from(vec![Outlook(id("warm"), Days(7), Leagues(5)); 5]));
}

fn gather_the_cast(world: &mut World, story: &Story) {
    let wanted = story.cast.native.as_deref().unwrap_or_default();
    let home = dwellings(world).find(|(.., garrison)| wanted.contains(garrison)).map(|(_, spot, _)| spot.hex);
    if let Some(home) = home {
        world.own_mut::<Position>().hex = home;
        world.record(HexesSeen { hexes: vec![home], common: true });
    }
    if story.cast.hireling {
        world.record(HirelingEngaged { group: id("rogues"), kind: id("rogue-1") });
    }
    let (hex, rival) = (here(world), world.resource::<Parties>().0[1]);
    world.get_mut::<Position>(rival).unwrap().hex = hex;
}

fn change_the_tile(world: &mut World, change: impl Fn(&mut Tile)) {
    let hex = here(world);
    change(Arc::make_mut(&mut world.resource_mut::<Realm>().map).tile_mut(hex).unwrap());
    change(Arc::make_mut(&mut world.own_mut::<Chart>().0).tile_mut(hex).unwrap());
}

fn set_a_tag(world: &mut World, tag: TagId) {
    let tagging = Tagging { day: Day(1), hero: heroes(world)[0], other: Some(heroes(world)[1]) };
    world.own_mut::<StoryLog>().tags.insert(tag, tagging);
}

fn bring_about(world: &mut World, need: &StoryNeed) {
    let content = world.tables();
    let mut sky =
        |change: &dyn Fn(&mut Outlook)| world.resource_mut::<WeatherRecord>().periods.iter_mut().for_each(change);
    match need {
        StoryNeed::Weather(ids) => return sky(&|own| own.0 = ids[0]),
        StoryNeed::Severe => return sky(&|own| own.1 = Days(0)),
        StoryNeed::Sky(quirk) => {
            let (weather, _) = content.weathers.iter().find(|(_, own)| own.quirks.contains(quirk)).unwrap();
            return sky(&|own| own.0 = weather);
        }
        _ => {}
    }
    match need {
        _ if is_met(world, need) => {}
        StoryNeed::Terrain(terrains) => change_the_tile(world, |tile| tile.ground = Ground::Land(terrains[0])),
        StoryNeed::River => change_the_tile(world, |tile| tile.borders[0] = Border::River),
        StoryNeed::Highway => change_the_tile(world, |tile| tile.borders[1] = Border::Road),
        StoryNeed::Season(ids) => world.resource_mut::<Calendar>().first_season = ids[0],
        StoryNeed::FullMoon => world.resource_mut::<Calendar>().today = Day(14),
        StoryNeed::DarkMoon => world.resource_mut::<Calendar>().today = Day(27),
        StoryNeed::At(ids) | StoryNeed::Near(ids) => {
            let hex = places(world).find(|(_, spot, _)| spot.place == ids[0]).unwrap().1.hex;
            let known = Vec::from_iter(places(world).map(|(uid, ..)| uid));
            world.own_mut::<Knowledge>().places.extend(known);
            world.own_mut::<Position>().hex = hex;
            world.record(HexesSeen { hexes: vec![hex], common: true });
        }
        StoryNeed::Carries(ids) => world.record(ItemGained { thing: ids[0].into() }),
        StoryNeed::CarriesTreasure => world.record(ItemGained { thing: id::<ItemId>("silver-bell").into() }),
        StoryNeed::CarriesGreat => world.record(ItemGained { thing: id::<ItemId>("weeping-idol").into() }),
        StoryNeed::CarriesRune => world.record(ItemGained { thing: id::<ItemId>("ignis-rune").into() }),
        StoryNeed::Slew(ids) => _ = world.own_mut::<Renown>().slain.insert(ids[0], 1),
        StoryNeed::BeatGuardian => _ = world.own_mut::<Quest>().looted.insert(Uid(0)),
        StoryNeed::Hungry => world.own_mut::<Pack>().rations = Rations(15),
        StoryNeed::Famous(fame) => world.own_mut::<Renown>().fame = Fame(i32::from(*fame) + 50),
        StoryNeed::Notorious(more) => world.own_mut::<Renown>().notoriety = Notoriety(i32::from(*more) + 50),
        StoryNeed::Mourning => world.own_mut::<Graves>().0.push(Fallen {
            hero: id("elf"),
            name: "Ilvane".into(),
            day: Day(2),
            hex: Hex::ZERO,
            repose: Repose::AtRest,
            byname: None,
        }),
        StoryNeed::Contract => world.resource_mut::<Contracts>().open[0].holder = Some((PartyId::PLAYER, Gold(1))),
        StoryNeed::Tag(tag) => set_a_tag(world, *tag),
        StoryNeed::Any(needs) => bring_about(world, &needs[0]),
        StoryNeed::Not(inner) => match **inner {
            StoryNeed::Purse(gold) => world.own_mut::<Purse>().gold = Gold(i32::from(gold) - 1),
            StoryNeed::Terrain(_) => change_the_tile(world, |tile| tile.ground = Ground::Land(Terrain::Mountain)),
            StoryNeed::Season(_) => world.resource_mut::<Calendar>().first_season = id("easter"),
            _ => panic!("{need:?} cannot be brought about"),
        },
        _ => panic!("{need:?} cannot be brought about"),
    }
}

fn make_fit(world: &mut World, nth: usize, fit: &HeroFit) {
    let (who, partner) = (heroes(world)[nth], heroes(world)[1 - nth]);
    match *fit {
        HeroFit::Best(attribute) => world.component_mut::<Attributes>(who)[attribute] = 5,
        HeroFit::Worst(attribute) => world.component_mut::<Attributes>(who)[attribute] = -2,
        HeroFit::Wounded => world.component_mut::<Wounds>(who).mark(WoundBox::FIRST),
        HeroFit::Caster => world.record(SpellLearned { who, spell: id("fire-bolt") }),
        HeroFit::Untrained => world.component_mut::<Caster>(who).training.spells.clear(),
        HeroFit::Has(id) => {
            let with = world.content().histories[id].kind.is_a_bond().then_some(partner);
            world.record(HistoryEarned { who, id, with });
        }
        HeroFit::Tagged(tag) => set_a_tag(world, tag),
        HeroFit::Calling(_) | HeroFit::Lacks(_) => {}
    }
}

/// To the last hero, who has no part.
fn hand_over(world: &mut World, key: &StoryKey) {
    let (who, content) = (heroes(world)[3], world.tables());
    let spell = match key {
        StoryKey::Calling(_) => return,
        StoryKey::Item(ids) => return world.record(ItemGained { thing: ids[0].into() }),
        StoryKey::Has(id) => return world.record(HistoryEarned { who, id: *id, with: None }),
        StoryKey::Spell(roots) => Formula::from(roots[0]),
        StoryKey::Rune(rune) => {
            let root = content.spells.iter().find(|(_, own)| own.runes.iter().any(|part| part.rune == *rune));
            root.map_or_else(|| Formula::new(id("fire-bolt"), &[*rune]).unwrap(), |(root, _)| root.into())
        }
    };
    let mut caster = world.component_mut::<Caster>(who);
    caster.learn(&content, spell);
    caster.manner = Manner::Innate;
    caster.training.sp = Sp(99);
    caster.sp = Sp(99);
}
