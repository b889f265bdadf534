//! Every figure on either side, on default orders and on random ones: each battle ends, and none panics.

use super::*;
use crate::{
    content::{Content, Terrain},
    rules::{
        analysis::BattleForecast,
        game::Action,
        model::{
            battle::{Auto, BeginBattle, Side},
            common::{RandomStreams, Stream},
            figure::Template,
            step::Prompt,
        },
    },
};

/// Far more than thirty rounds of orders and offers need.
const MOST_ACTIONS: usize = 2000;

fn everyone() -> Vec<Template> {
    let content = Content::built_in();
    content.heroes.ids().map(Template::Hero).chain(content.creatures.ids().map(Template::Creature)).collect()
}

fn muster(fate: &mut RandomStreams, foe: Template) -> BeginBattle {
    let company = *fate.pick(Stream::Realm, &everyone()).unwrap();
    let mut foes = vec![foe; fate.face(Stream::Realm, 3).into()];
    foes.push(company);
    let mut sometimes = || fate.face(Stream::Realm, 4) == 1;
    BeginBattle {
        guarded: sometimes(),
        cut_off: sometimes(),
        evasive: sometimes(),
        ward: sometimes().then(|| id("peasant")),
        surprised: sometimes().then(|| if sometimes() { Side::Party } else { Side::Foes }),
        ..BeginBattle::new(foes, Terrain::Valley)
    }
}

#[test]
fn every_figure_can_fight_on_either_side() {
    let (all, mut fate) = (everyone(), RandomStreams::new(1));
    let mut stage = Skirmish::new("sage", "ogre").dealt().game;
    for (seed, &figure) in all.iter().enumerate() {
        let other = *fate.pick(Stream::Realm, &all).unwrap();
        for (own, foe) in [(figure, other), (other, figure)] {
            let forecast = BattleForecast::fresh_on(&mut stage, &[own; 2], muster(&mut fate, foe));
            assert!(forecast.fight(&mut stage, seed as u64).is_ok(), "{own:?} against {foe:?}");
        }
    }
}

#[test]
fn random_orders_bring_every_battle_to_an_end() {
    let (heroes, mut fate) = (&everyone()[..Content::built_in().heroes.ids().len()], RandomStreams::new(2));
    let mut stage = Skirmish::new("sage", "ogre").dealt().game;
    for (seed, foe) in everyone().into_iter().enumerate() {
        let party = [(); 3].map(|()| *fate.pick(Stream::Realm, heroes).unwrap());
        BattleForecast::fresh_on(&mut stage, &party, muster(&mut fate, foe))
            .begin(&mut stage, seed as u64, Auto::Off)
            .unwrap();
        for _ in 0..MOST_ACTIONS {
            if stage.fight_result().is_some() {
                break;
            }
            let play = matches!(stage.view().prompt(), Some(Prompt::Orders)) && fate.face(Stream::Realm, 3) == 1;
            let actions = if play { vec![Action::PlayRound] } else { stage.legal_actions() };
            stage.apply(fate.pick(Stream::Realm, &actions).unwrap().clone()).unwrap();
        }
        assert!(stage.fight_result().is_some(), "{party:?} against {foe:?}");
    }
}
