//! Telling the music what is happening, from the view alone.

use crate::{
    content::Terrain,
    rules::{
        model::{battle::BattleRole, step::Prompt},
        view::{FigureView, View},
    },
    scene::{Ambience, Backdrop, MusicCue, Quarter, Tension},
};

pub fn of_the_land(terrain: Terrain, ambience: &Ambience) -> MusicCue {
    MusicCue {
        backdrop: if ambience.is_night() { Backdrop::Night(terrain) } else { Backdrop::Day(terrain) },
        tension: Tension::Calm,
        quarter: Quarter::of(ambience.season.as_ref()),
    }
}

pub fn of_a_game(view: &View, terrain: Terrain, ambience: &Ambience) -> MusicCue {
    let land = of_the_land(if view.delve.is_some() { Terrain::Cavern } else { terrain }, ambience);
    let is_guardian = |who: &FigureView| who.fighter.as_ref().is_some_and(|own| own.role == BattleRole::Guardian);
    let backdrop = match &view.battle {
        _ if view.is_over() => return MusicCue { backdrop: Backdrop::Ending, ..land },
        Some(battle) if battle.figures.iter().any(is_guardian) => Backdrop::Guardian,
        Some(_) => Backdrop::Battle,
        None => land.backdrop,
    };
    let hurt = view.heroes.iter().map(tension_of_wounds).max().unwrap_or_default();
    let threat = if view.battle.is_some() { Tension::Calm } else { tension_of_the_road(view) };
    MusicCue { backdrop, tension: hurt.max(threat), ..land }
}

fn tension_of_wounds(hero: &FigureView) -> Tension {
    match hero.wounds.marked().count() {
        0 => Tension::Calm,
        marked if 2 * marked < hero.wounds.boxes().count() => Tension::Wary,
        _ => Tension::Grave,
    }
}

fn tension_of_the_road(view: &View) -> Tension {
    let here = view.party.hex;
    let is_blighted = view.region_at(here).is_some_and(|region| view.chaos.regions.contains(&region.id));
    let is_guarded = view.place_at(here).and_then(|place| place.site?.guardian).is_some();
    if is_blighted {
        Tension::Grave
    } else if is_guarded || matches!(view.prompt(), Some(Prompt::Encounter(_))) {
        Tension::Wary
    } else {
        Tension::Calm
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cue_follows_the_hour_the_season_and_a_fight() {
        let ambience = Ambience { season: "ice".parse().unwrap(), hour: 1.25, ..Ambience::default() };
        let cue = of_the_land(Terrain::Woods, &ambience);
        assert_eq!((cue.backdrop, cue.quarter), (Backdrop::Night(Terrain::Woods), Quarter::Winter));
        let view = crate::ui::harness::against(&["ogre"]).view();
        assert_eq!(of_a_game(&view, Terrain::Woods, &ambience).backdrop, Backdrop::Battle);
    }
}
