//! What a rival remembers of the player.

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, In, Query, Res},
};

use crate::{
    content::{Days, Num},
    rules::{
        engine::{ActingParty, AddRule, Parties, Tables},
        model::{
            common::PartyId,
            news::{Happening, TidingHeard},
            realm::{Calendar, Day},
            rivals::{
                ClaimGranted, ClaimJumped, Dealings, NewsSwapped, PactEnd, PactEnded, PactMade, Rival, RivalCowed,
                RivalDefied, RivalFought, RivalMet, Rivalry, Threatened, TributePaid,
            },
            story::RivalSwayed,
            travel::Wake,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(remember_the_meeting)
        .on(remember_the_threat)
        .on(remember_the_news)
        .on(remember_the_pact)
        .on(forget_the_pact);
    app.on(remember_the_claim)
        .on(resent_the_jumped_claim)
        .on(keep_away)
        .on(resent_defiance)
        .on(remember_the_fight)
        .on(call_it_quits)
        .on(let_bygones_be)
        .on(hear_of_a_robbery)
        .on(take_it_to_heart);
}

/// Each rival's mind, and the day.
#[derive(SystemParam)]
struct Minds<'w, 's> {
    parties: Res<'w, Parties>,
    minds: Query<'w, 's, &'static mut Rivalry>,
    calendar: Res<'w, Calendar>,
    content: Res<'w, Tables>,
}

impl Minds<'_, '_> {
    fn change(&mut self, party: PartyId, change: impl FnOnce(&mut Rival, Day)) {
        if let Ok(mut rivalry) = self.minds.get_mut(self.parties.0[usize::from(party.0)])
            && let Some(rival) = &mut rivalry.0
        {
            change(rival, self.calendar.today);
            rival.dealings.goodwill = rival.dealings.goodwill.clamp(-MOST_GOODWILL, MOST_GOODWILL);
        }
    }
}

const MOST_GOODWILL: i8 = 3;

fn remember_the_meeting(In(RivalMet { rival }): In<RivalMet>, mut minds: Minds) {
    minds.change(rival, |rival, today| rival.dealings.met = Some(today));
}

fn remember_the_threat(In(Threatened { rival }): In<Threatened>, mut minds: Minds) {
    minds.change(rival, |rival, today| rival.dealings.threat = Some(today));
}

fn remember_the_news(In(NewsSwapped { rival }): In<NewsSwapped>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, today| {
        dealings.swapped = Some(today);
        dealings.goodwill += 1;
    });
}

fn remember_the_pact(In(PactMade { rival, pledge }): In<PactMade>, mut minds: Minds) {
    minds.change(rival, |rival, _| {
        rival.dealings.pact = Some(pledge);
        rival.dealings.claim = None;
        rival.shuns.remove(&pledge.site);
    });
}

fn forget_the_pact(In(PactEnded { rival, why }): In<PactEnded>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, _| {
        dealings.pact = None;
        dealings.goodwill += match why {
            PactEnd::Kept => 2,
            PactEnd::Needless => 0,
            PactEnd::Lapsed => -1,
        };
    });
}

fn remember_the_claim(In(ClaimGranted { rival, pledge }): In<ClaimGranted>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, _| {
        dealings.claim = Some(pledge);
        dealings.goodwill += 2;
    });
}

fn resent_the_jumped_claim(In(ClaimJumped { rival }): In<ClaimJumped>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, _| {
        dealings.claim = None;
        dealings.goodwill = -MOST_GOODWILL;
    });
}

fn keep_away(In(RivalCowed { rival, site }): In<RivalCowed>, mut minds: Minds) {
    let days = Days(minds.content.num(Num::PledgeDays));
    minds.change(rival, |rival, today| {
        rival.shuns.extend(site.map(|site| (site, today.after(days))));
        rival.bound_for = rival.bound_for.filter(|own| Some(*own) != site);
        rival.dealings =
            Dealings { warned: Some(today), threat: None, goodwill: rival.dealings.goodwill - 1, ..rival.dealings };
    });
}

fn resent_defiance(In(RivalDefied { rival }): In<RivalDefied>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, today| {
        dealings.warned = Some(today);
        dealings.goodwill -= 2;
    });
}

fn remember_the_fight(In(RivalFought { rival }): In<RivalFought>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, today| {
        *dealings = Dealings {
            fought: Some(today),
            threat: None,
            pact: None,
            claim: None,
            goodwill: -MOST_GOODWILL,
            ..*dealings
        };
    });
}

fn call_it_quits(In(TributePaid { rival }): In<TributePaid>, mut minds: Minds) {
    minds.change(rival, |Rival { dealings, .. }, today| {
        *dealings = Dealings { fought: Some(today), threat: None, ..*dealings }
    });
}

/// Those who hear that the player robs others take it to heart.
fn hear_of_a_robbery(In(TidingHeard { tiding }): In<TidingHeard>, party: Res<ActingParty>, mut minds: Minds) {
    if matches!(tiding.what, Happening::Robbery { .. }) {
        minds.change(party.id, |rival, _| rival.dealings.goodwill -= 2);
    }
}

fn let_bygones_be(_: In<Wake>, party: Res<ActingParty>, mut minds: Minds) {
    let days = Days(minds.content.num(Num::PledgeDays));
    minds.change(party.id, |Rival { dealings, shuns, .. }, today| {
        dealings.threat.take_if(|made| made.after(days) < today);
        dealings.claim.take_if(|claim| claim.until < today);
        shuns.retain(|_, until| today <= *until);
    });
}

fn take_it_to_heart(In(RivalSwayed { rival, steps }): In<RivalSwayed>, mut minds: Minds) {
    minds.change(rival, |rival, _| rival.dealings.goodwill += steps);
}
