//! A delve on the stage of a battle: a plate for each room, with the party and whatever it has seen.

use crate::{
    content::{ArenaKind, Content, SceneProp},
    rules::{
        model::figure::Template,
        view::{ChamberView, DelveView, View},
    },
    scene::{ArenaLook, Battlefield, Piece, PiecePose, ShownAs, figure_of},
    ui::Pointing,
};

pub fn stage_of(content: &Content, view: &View, delve: &DelveView, pointing: &Pointing, seed: u64) -> Battlefield {
    let (heart, site) = (delve.chambers.len() - 1, view.place_at(view.party.hex).and_then(|place| place.site));
    let look = |(at, chamber): (usize, &ChamberView)| {
        let story = chamber.room.map(|id| &content.rooms[id]);
        let ground =
            story.and_then(|own| Some(own.room.as_ref()?.ground)).or(chamber.ground).map(|id| &content.arenas[id]);
        let props = match (story, site) {
            (Some(story), _) => story.scene.props.clone(),
            _ if at == 0 => vec![SceneProp::Arch],
            (_, Some(site)) if at == heart && !site.emptied => {
                vec![SceneProp::Coins, SceneProp::Chest, SceneProp::Bones]
            }
            _ if at == heart => vec![SceneProp::Column],
            _ => Vec::new(),
        };
        ArenaLook {
            cell: chamber.cell,
            kind: ground.map_or(ArenaKind::Neutral, |own| own.kind),
            features: ground.map(|own| own.features.clone()).unwrap_or_default(),
            exit: at == 0,
            props,
            unseen: story.is_none() && at != 0 && at != heart,
        }
    };
    let piece = |id, who, arena, friendly| Piece {
        id,
        figure: figure_of(content, who),
        strength: 1,
        standing: 1,
        arena,
        friendly,
        pose: PiecePose::Standing,
        facing: None,
    };
    let party = view.heroes.iter().map(|who| piece(who.uid.0, who.template, delve.at.0, true));
    let guardian = site.and_then(|site| site.guardian).map(|id| piece(u32::MAX, Template::Creature(id), heart, false));
    Battlefield {
        terrain: delve.terrain,
        site: Some(delve.place),
        looks_seed: !seed,
        arenas: delve.chambers.iter().enumerate().map(look).collect(),
        pieces: party.chain(guardian).collect(),
        lit: pointing.arenas.iter().map(|at| at.index()).collect(),
        threatened: Vec::new(),
        shown_as: ShownAs::Delve,
    }
}
