//! Noting who has done what a contract asks, whether or not they hold it.

use bevy::prelude::{App, In, Res, ResMut};

use crate::{
    content::ContractTask,
    rules::{
        engine::{ActingParty, AddRule, Agenda, Journal, Tables},
        model::{
            battle::{BattleSettled, Cause, Disband},
            campaign::SiteEmptied,
            common::{Judged, PartyId},
            contracts::{Contract, ContractAdvanced, Contracts, Duty, ReviewContracts},
            magic::SpellLearned,
            party::DayGivenUp,
            realm::{SiteFound, Survey},
            roaming::{BandBeaten, BarricadeCleared},
            social::DealStruck,
            travel::{Foraged, Rested},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(credit_the_victor).on(credit_the_slayer).on(credit_the_clearer).on(count_the_victory).on(note_what_is_left);
    app.on(review::<Survey>)
        .on(review::<Disband>)
        .on(review::<SiteFound>)
        .on(review::<SiteEmptied>)
        .on(review::<SpellLearned>);
    app.on(review::<DealStruck>).on(review::<DayGivenUp>).on(review::<Rested>).on(review::<Judged<Foraged>>);
}

/// After whatever could finish a contract, or use up the time for one. A battle must be over first.
fn review<M>(_: In<M>, contracts: Res<Contracts>, mut agenda: Agenda) {
    if !contracts.open.is_empty() {
        agenda.then(ReviewContracts);
    }
}

fn credit(contracts: &mut Contracts, party: PartyId, is_done: impl Fn(&Contract) -> bool) {
    for contract in contracts.open.iter_mut().filter(|own| own.doer.is_none() && is_done(own)) {
        contract.doer = Some((party, false));
    }
}

/// One who holds a rescue has still to bring the captive home.
fn credit_the_victor(
    In(BandBeaten { band }): In<BandBeaten>,
    mut contracts: ResMut<Contracts>,
    party: Res<ActingParty>,
    mut journal: Journal,
) {
    let rescues = contracts.held_by(party.id).filter(|own| own.duty == Duty::Free(band));
    journal.record_all(
        rescues
            .map(|own| ContractAdvanced { contract: Contract { duty: Duty::Deliver, hex: own.home, ..own.clone() } }),
    );
    credit(&mut contracts, party.id, |own| {
        own.duty == Duty::Beat(band) || (own.duty == Duty::Free(band) && !own.is_held_by(party.id))
    });
}

fn credit_the_slayer(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    mut contracts: ResMut<Contracts>,
    party: Res<ActingParty>,
) {
    if let (Cause::Guardian(site), true) = (cause, won) {
        credit(&mut contracts, party.id, |own| own.duty == Duty::Slay(site));
    }
}

fn credit_the_clearer(
    In(BarricadeCleared { hex }): In<BarricadeCleared>,
    mut contracts: ResMut<Contracts>,
    party: Res<ActingParty>,
) {
    credit(&mut contracts, party.id, |own| own.duty == Duty::Clear && own.hex == hex);
}

fn count_the_victory(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    contracts: Res<Contracts>,
    party: Res<ActingParty>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (Cause::Met(_, Some(foe)) | Cause::Quarrel(foe) | Cause::Feud { foe, .. }) = cause else { return };
    for own in contracts.held_by(party.id).filter(|_| won) {
        if let (Duty::Defeat(left), ContractTask::Campaign { foes, .. }) = (own.duty, &content.contracts[own.kind].task)
            && foes.contains(&foe)
        {
            journal.record(ContractAdvanced {
                contract: Contract { duty: Duty::Defeat(left.saturating_sub(1)), ..own.clone() },
            });
        }
    }
}

fn note_what_is_left(In(ContractAdvanced { contract }): In<ContractAdvanced>, mut contracts: ResMut<Contracts>) {
    if let Some(own) = contracts.open.iter_mut().find(|own| own.number == contract.number) {
        *own = contract;
    }
}
