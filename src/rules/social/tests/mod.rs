//! Natives and travellers, on the scene of the travel tests.

mod conservation;
mod customs;
mod escorts;
mod free_gold;
mod hirelings;
mod parley;
mod squads;
mod trade;
mod travellers;

use bevy::prelude::default;

use super::{
    regard::relations,
    trade::owed_to,
    wares::Market,
    whereabouts::{group_entity, present},
};
use crate::{
    content::{Attitude, Content, Gold, Rate, Reaction},
    rules::{
        encounter::{confront, disposition_of},
        engine::{Alter, Lookup},
        game::Action,
        model::{
            encounter::{Band, BandSource, RowKey},
            party::Purse,
            social::{Basket, Deal, Due, Relations, Stall, Terms, TermsSet, Ware},
            step::Prompt,
        },
        tests::scene::*,
    },
};

fn item(name: &str) -> Ware {
    Ware::Item(thing(name))
}

fn buying(group: &str, buy: &[Ware]) -> Action {
    Action::Deal(Deal(id(group), Basket { buy: buy.to_vec(), ..default() }))
}

fn selling(group: &str, sell: &[Ware]) -> Action {
    Action::Deal(Deal(id(group), Basket { sell: sell.to_vec(), ..default() }))
}

impl Scene {
    fn owed_to(&self, group: &str) -> Gold {
        owed_to(&self.game.world, id(group))
    }

    fn relations(&self, group: &str) -> &Relations {
        relations(&self.game.world, id(group)).unwrap()
    }

    /// The group comes up the road, as if it had been rolled.
    fn meeting(mut self, group: &str) -> Self {
        let (group, whence) = (id(group), BandSource::Row(RowKey::first_of(self.region)));
        let world = self.world();
        let (members, disposition) = (present(world, group, true), disposition_of(world, group));
        let (meeting, name, line) = (id("locals"), "them".into(), String::new());
        perform(world, |world, dice, journal, agenda| {
            confront(
                world,
                dice,
                journal,
                agenda,
                Band { meeting, name, line, members, group: Some(group), disposition, whence },
            )
        });
        self.events = self.game.run().unwrap();
        self
    }

    /// Today's terms are those of one cell of the table.
    fn on_terms(mut self, group: &str, column: Attitude, d5: u8) -> Self {
        let reaction = Content::built_in().trade[column].cell(d5);
        let (asks, pays) =
            if let Reaction::Offer(asks, pays) = reaction { (asks, pays) } else { (Rate::FAIR, Rate::FAIR) };
        let terms = Terms { asks, pays, boon: reaction == Reaction::Boon, hiring: true, column, landing: None };
        self.world().record(TermsSet { group: id(group), terms: Some(terms) });
        self
    }

    fn on_fair_terms(self, group: &str) -> Self {
        self.on_terms(group, Attitude::Neutral, 3)
    }

    fn with_gold(mut self, gold: i32) -> Self {
        self.own::<Purse>().gold = Gold(gold);
        self
    }

    fn stall(&self, group: &str) -> &Stall {
        self.game.world.component(group_entity(&self.game.world, id(group)).unwrap())
    }

    fn market(&self, group: &str) -> Market {
        Market::of(&self.game.world, id(group)).unwrap()
    }

    fn attitude(&self, group: &str) -> Attitude {
        self.game.standing(id(group)).impression.attitude
    }

    fn due(&self) -> Option<Due> {
        if let Prompt::Demand(demand) = self.game.world.prompt()? { Some(demand.due) } else { None }
    }

    /// Plays the battle to its end on default orders.
    fn fight_it_out(&mut self) {
        while let Some(prompt) = self.game.world.prompt() {
            let answer = if matches!(prompt, Prompt::Orders) { Action::AutoResolve } else { Action::Answer(None) };
            self.act(answer, &[]);
        }
    }
}
