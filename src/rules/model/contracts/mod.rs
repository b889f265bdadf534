//! The data of contracts.

mod contract;
mod facts;

pub use self::{
    contract::{
        Contract, ContractNo, ContractOffers, Contracts, Duty, Keeper, Mootness, PostContracts, ReviewContracts,
        Undertake,
    },
    facts::{
        ContractAdvanced, ContractCalledOff, ContractDone, ContractFact, ContractFailed, ContractPosted, ContractTaken,
        TwistSprung,
    },
};
