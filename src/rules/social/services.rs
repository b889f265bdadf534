//! Services: healing, and the lifting of curses.

use crate::rules::prelude::*;

pub fn needs_service(world: &World, who: Uid, service: Service) -> bool {
    match service {
        Service::Heal => world.part::<Wounds>(who).count() > 0,
        Service::RemoveCurse => {
            world.part::<Conditions>(who).0.iter().any(|each| world.content().conditions[each.condition].worth < 0)
        }
    }
}

/// A service is for the whole party.
pub fn serve(world: &mut World, service: Service) {
    for who in members(world) {
        match service {
            Service::Heal => mend(world, who, Wounds::heal),
            Service::RemoveCurse if needs_service(world, who, service) => {
                lift_conditions(world, who, |_, own| own.worth < 0);
                world.tell(say!(Good, "Nothing harmful lingers on {}.", world.name(who)));
            }
            Service::RemoveCurse => {}
        }
    }
}
