//! Awesome points: earned by daring, and offered for spending when they would change an outcome.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(answer_offer);
}

#[derive(Component, Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Spirit {
    pub points: Awesome,
    pub spent: Awesome,
    /// Levels whose gain has been chosen.
    pub advances: u8,
}

/// What earns a point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Deed {
    #[strum(to_string = "a 10 on the face die")]
    FaceTen,
    #[strum(to_string = "throwing a foe")]
    Throw,
    #[strum(to_string = "taking a blow for an ally")]
    Shielding,
    #[strum(to_string = "winning unarmoured")]
    Unarmored,
    #[strum(to_string = "winning against the odds")]
    AgainstTheOdds,
    #[strum(to_string = "finding a site")]
    Discovery,
    #[strum(to_string = "finishing an escort")]
    Escort,
    #[strum(to_string = "following the trail")]
    Chapter,
    #[strum(to_string = "lifting a siege")]
    Relief,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Offer {
    pub hero: Uid,
    pub question: String,
    pub roll: Roll,
    pub bids: Vec<Bid>,
    declined: Box<Step>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bid {
    pub cost: Awesome,
    pub text: String,
    pub advice: Advice,
    then: Vec<Step>,
}

/// Whether auto-resolve would pay for a bid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Take,
    Leave,
}

impl Offer {
    pub fn new(hero: Uid, question: String, roll: Roll, declined: impl Into<Step>) -> Self {
        Self { hero, question, roll, bids: Vec::new(), declined: Box::new(declined.into()) }
    }

    pub fn bid(mut self, cost: Awesome, text: impl Into<String>, advice: Advice, then: Vec<Step>) -> Self {
        self.bids.push(Bid { cost, text: text.into(), advice, then });
        self
    }

    pub fn advised(&self) -> Option<usize> {
        self.bids.iter().position(|bid| bid.advice == Advice::Take)
    }

    /// Asks the player, unless no bid can be afforded or the battle is playing itself.
    pub fn make(mut self, world: &mut World) {
        let points = awesome_of(world, self.hero);
        self.bids.retain(|bid| bid.cost <= points);
        if self.bids.is_empty() || maybe_battle(world).is_some_and(|battle| battle.auto != Auto::Off) {
            world.then(Answer { bid: self.advised(), offer: self });
        } else {
            world.then(Prompt::Offer(self));
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Answer {
    pub offer: Offer,
    pub bid: Option<usize>,
}

fn answer_offer(In(Answer { offer, bid }): In<Answer>, world: &mut World) {
    let Some(bid) = bid.and_then(|bid| offer.bids.into_iter().nth(bid)) else {
        return world.then(*offer.declined);
    };
    spend_awesome(world, offer.hero, bid.cost);
    bid.then.into_iter().for_each(|step| world.then(step));
}

pub fn awesome_of(world: &impl Lookup, who: Uid) -> Awesome {
    world.maybe::<Spirit>(who).map_or(Awesome(0), |spirit| spirit.points)
}

pub fn spend_awesome(world: &mut World, hero: Uid, cost: Awesome) {
    let content = world.tables();
    let spirit = world.part_mut::<Spirit>(hero).into_inner();
    let before = spirit.level(&content);
    spirit.points -= cost;
    spirit.spent += cost;
    let level = spirit.level(&content);
    world.tell(say!(Plain, "{} spends {cost}.", world.name(hero)));
    if level > before {
        world.tell(say!(Good, "{} reaches level {level}.", world.name(hero)));
    }
}

/// In a battle each deed pays a hero once, and not at all against foes who are no danger.
pub fn reward(world: &mut World, who: Uid, deed: Deed) {
    if world.maybe::<Spirit>(who).is_none() {
        return;
    }
    if let Some(fighter) = world.maybe::<Fighter>(who) {
        if fighter.deeds.contains(&deed) || battle(world).odds == Odds::Trifling {
            return;
        }
        world.part_mut::<Fighter>(who).deeds.push(deed);
    }
    world.part_mut::<Spirit>(who).points += Awesome(1);
    world.tell(say!(Good, "{} earns an Awesome point for {deed}.", world.name(who)));
}

/// What the foes' pool holds for `who`, beyond what their shown intents have set aside.
pub fn foes_awesome_for(world: &impl Lookup, who: Uid) -> Awesome {
    match (world.maybe::<Fighter>(who), maybe_battle(world)) {
        (Some(fighter), Some(battle)) if fighter.side == Side::Foes => battle.foes_awesome,
        _ => Awesome(0),
    }
}

pub fn spend_foes_awesome(world: &mut World, who: Uid, cost: Awesome) -> bool {
    let affordable = foes_awesome_for(world, who) >= cost;
    if affordable {
        battle_mut(world).foes_awesome -= cost;
        pass_to_heroes(world, cost);
    }
    affordable
}

/// Each point that the foes spend goes to the hero who has fewest.
pub fn pass_to_heroes(world: &mut World, spent: Awesome) {
    let heroes: Vec<_> = side_of(world, Side::Party).filter(|who| world.maybe::<Spirit>(*who).is_some()).collect();
    for _ in 0..spent.0 {
        if let Some(&hero) = heroes.iter().min_by_key(|hero| awesome_of(world, **hero)) {
            world.part_mut::<Spirit>(hero).points += Awesome(1);
            world.tell(say!(Plain, "The foes spend an Awesome point, which passes to {}.", world.name(hero)));
        }
    }
}
