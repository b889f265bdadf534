//! The facts of contracts.

use super::contract::{Contract, Mootness};
use crate::{content::Gold, rules::model::fact::facts};

facts! {
    Fact::Contract(ContractFact) {
        ContractPosted { contract: Contract },
        ContractTaken { contract: Contract, pay: Gold },
        /// Half of it is done, and this is what is left.
        ContractAdvanced { contract: Contract },
        ContractDone { contract: Contract, pay: Gold },
        TwistSprung { words: String },
        ContractFailed { contract: Contract },
        ContractCalledOff { contract: Contract, why: Mootness },
    }
}
