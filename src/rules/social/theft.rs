//! Theft from the party as it sleeps.

use super::demand::follow;
use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(pilfer).on(lighten_the_purse);
}

/// Light fingers get their chance, once the party is asleep.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pilfer;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pilfered(GroupId, u8);

fn pilfer(In(Pilfer): In<Pilfer>, world: &mut World) {
    let content = world.tables();
    for group in groups_at_hand(world) {
        for (nth, custom) in content.groups[group].customs.iter().enumerate() {
            let &Custom::Steals(percent) = custom else { continue };
            let tempted = world.resource::<Party>().gold.percent(percent) > Gold(0)
                && impression_of(world, group, None).attitude < Attitude::Friendly;
            let watch =
                Test::by_best(world, Attribute::Awareness, Stat::Notice, "catch a hand in the purse", Stream::Social);
            if let Some(watch) = watch.filter(|_| tempted && follow(world, group, nth)) {
                let cunning = members_at_hand(world, group)
                    .iter()
                    .map(|id| content.creatures[*id].attributes[Attribute::Cunning])
                    .max();
                world.then(watch.against("their Cunning", cunning.unwrap_or_default().into()).routine());
                world.then(Pilfered(group, percent));
            }
        }
    }
}

fn lighten_the_purse(In(Pilfered(group, percent)): In<Pilfered>, world: &mut World) {
    if !verdict(world).passed() {
        let stolen = world.resource::<Party>().gold.percent(percent);
        pay(world, group, stolen);
        world.tell(say!(
            Bad,
            "The purse is {stolen} lighter, and the {} know nothing about it.",
            world.content().groups[group].name
        ));
    }
}
