//! The entries of the tables of those who move and of the work that they make.

mod band;
mod contract;
mod rival;

pub use self::{
    band::{BandKind, BandWays},
    contract::{ContractKind, ContractTask, ContractTwist, Stake},
    rival::{RivalKind, RivalLines, Temper},
};
