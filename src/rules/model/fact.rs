//! Facts: whatever happens, as typed data. Any topic can react to one, and `narration` puts it in words.

use std::any::TypeId;

use crate::{
    content::{AbilityId, CreatureId},
    rules::model::{
        battle::BattleFact,
        campaign::CampaignFact,
        common::{Audience, Message, PartyId},
        contracts::ContractFact,
        encounter::EncounterFact,
        figure::{FigureFact, TriggerSource},
        magic::MagicFact,
        news::{Happening, NewsFact, Tiding},
        party::PartyFact,
        realm::RealmFact,
        rivals::RivalFact,
        roaming::RoamingFact,
        social::SocialFact,
        story::StoryFact,
        travel::TravelFact,
    },
};

#[derive(Debug, Clone)]
pub enum Fact {
    Realm(RealmFact),
    Figure(FigureFact),
    Party(PartyFact),
    Magic(MagicFact),
    Battle(BattleFact),
    Social(SocialFact),
    Encounter(EncounterFact),
    Travel(TravelFact),
    Campaign(CampaignFact),
    Roaming(RoamingFact),
    News(NewsFact),
    Contract(ContractFact),
    Rival(RivalFact),
    Story(StoryFact),
}

impl Fact {
    pub fn audience(&self) -> Audience {
        match self {
            Self::Realm(RealmFact::DayBegan { .. } | RealmFact::WeekBegan | RealmFact::WeatherTurned { .. })
            | Self::Campaign(
                CampaignFact::RegionFell { .. }
                | CampaignFact::DwellingRazed { .. }
                | CampaignFact::SiegeLaid { .. }
                | CampaignFact::SiegeLifted { .. },
            ) => Audience::Everyone,
            _ => Audience::Actor,
        }
    }

    pub fn creatures_met(&self) -> &[CreatureId] {
        match self {
            Self::Encounter(EncounterFact::Met { creatures })
            | Self::Social(SocialFact::FeudBrokeOut { members: creatures, .. }) => creatures,
            Self::Battle(BattleFact::Summoned { kind, .. }) => std::slice::from_ref(kind),
            _ => &[],
        }
    }

    pub fn ability_used(&self) -> Option<AbilityId> {
        match *self {
            Self::Battle(BattleFact::PowerUsed { ability, .. })
            | Self::Encounter(EncounterFact::PowerLent { ability, .. } | EncounterFact::PreyEscaped { ability })
            | Self::Figure(FigureFact::TriggerFired { source: TriggerSource::Ability(ability), .. }) => Some(ability),
            _ => None,
        }
    }

    pub fn stops_the_party(&self) -> bool {
        matches!(self, Self::Encounter(EncounterFact::Stopped))
    }

    /// Whether it is worth stopping a long walk for.
    pub fn interrupts_travel(&self) -> bool {
        matches!(
            self,
            Self::Battle(BattleFact::BattleBegan { on_the_map: false, .. } | BattleFact::AutoStopped { .. })
                | Self::Realm(RealmFact::WeatherForetold { wounds: true, .. } | RealmFact::SiteFound { .. })
                | Self::Figure(FigureFact::Cursed { .. })
                | Self::Party(PartyFact::Died { .. } | PartyFact::GhostRose { .. })
                | Self::Magic(MagicFact::Backfired { .. })
                | Self::Rival(RivalFact::RivalMet { .. })
                | Self::Realm(RealmFact::SiteFoundRifled { .. })
                | Self::News(NewsFact::TidingHeard {
                    tiding: Tiding { what: Happening::Plundered { .. }, by: Some((PartyId(1..), _)), .. }
                })
                | Self::Battle(BattleFact::Robbed { .. })
                | Self::Social(SocialFact::EscortAsked { request: Some(_), free: true, .. })
                | Self::Travel(
                    TravelFact::FellBack
                        | TravelFact::RanForShelter
                        | TravelFact::Scattered { .. }
                        | TravelFact::CarriedBack
                )
                | Self::Campaign(
                    CampaignFact::LeadGiven { .. }
                        | CampaignFact::RegionFell { .. }
                        | CampaignFact::SiegeLaid { .. }
                        | CampaignFact::MissionGiven { .. }
                        | CampaignFact::TerrorCameDown { .. }
                        | CampaignFact::LastWeekBegan
                )
        )
    }
}

impl Message for Fact {
    fn kind(&self) -> TypeId {
        match self {
            Self::Realm(fact) => fact.kind(),
            Self::Figure(fact) => fact.kind(),
            Self::Party(fact) => fact.kind(),
            Self::Magic(fact) => fact.kind(),
            Self::Battle(fact) => fact.kind(),
            Self::Social(fact) => fact.kind(),
            Self::Encounter(fact) => fact.kind(),
            Self::Travel(fact) => fact.kind(),
            Self::Campaign(fact) => fact.kind(),
            Self::Roaming(fact) => fact.kind(),
            Self::News(fact) => fact.kind(),
            Self::Contract(fact) => fact.kind(),
            Self::Rival(fact) => fact.kind(),
            Self::Story(fact) => fact.kind(),
        }
    }
}

/// A topic's facts. Each is a struct, to be recorded or reacted to, and a variant with the same fields, to be matched.
macro_rules! facts {
    (Fact::$topic:ident($family:ident) {
        $($(#[$doc:meta])* $name:ident $({ $($field:ident: $type:ty),* })?),* $(,)?
    }) => {
        #[derive(Debug, Clone)]
        pub enum $family { $($name $({ $($field: $type),* })?),* }

        impl $family {
            pub fn kind(&self) -> std::any::TypeId {
                match self { $(Self::$name { .. } => std::any::TypeId::of::<$name>()),* }
            }
        }

        $(
            facts!(@struct $(#[$doc])* $name $({ $($field: $type),* })?);

            impl From<$name> for $crate::rules::model::fact::Fact {
                fn from($name { $($($field),*)? }: $name) -> Self {
                    Self::$topic($family::$name { $($($field),*)? })
                }
            }

            impl $crate::rules::model::common::MessageKind for $name {
                type Family = $crate::rules::model::fact::Fact;
                fn from_message(fact: &Self::Family) -> Option<Self> {
                    let $crate::rules::model::fact::Fact::$topic($family::$name { $($($field),*)? }) = fact else {
                        return None;
                    };
                    Some(Self { $($($field: Clone::clone($field)),*)? })
                }
            }
        )*
    };
    (@struct $(#[$doc:meta])* $name:ident) => { $(#[$doc])* pub struct $name; };
    (@struct $(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* }) => {
        $(#[$doc])* pub struct $name { $(pub $field: $type),* }
    };
}
pub(crate) use facts;
