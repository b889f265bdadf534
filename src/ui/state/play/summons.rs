//! The moments of chapters, missions and sieges, which all have one shape.

use hexx::Hex;

use crate::{
    content::{Content, CreatureId, PlaceId},
    rules::{
        model::{
            campaign::{CampaignFact, Mission, Stop},
            common::Event,
            fact::Fact,
            figure::Template,
        },
        view::View,
    },
    scene::figure_of,
    ui::state::PictureSubject,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Summons {
    pub title: String,
    pub words: String,
    pub place: PlaceId,
    /// Shown in place of the place.
    pub foe: Option<CreatureId>,
    /// Where it calls the party.
    pub hex: Option<Hex>,
    pub is_grave: bool,
    /// It has the screen to itself.
    pub is_great: bool,
}

impl Summons {
    pub fn of_mission(content: &Content, mission: &Mission) -> Self {
        let kind = &content.missions[mission.id];

        Self {
            title: mission.title(content),
            words: mission.lead(content),
            place: mission.place,
            foe: kind.foes.first().copied(),
            hex: Some(mission.hex),
            is_grave: kind.is_a_menace(),
            is_great: false,
        }
    }

    pub fn of_lead(content: &Content, stop: &Stop) -> Self {
        let title = content.saga[stop.chapter].title.clone();

        Self { hex: Some(stop.hex), is_great: true, ..Self::plain(title, stop.lead(content), stop.place) }
    }

    fn plain(title: String, words: String, place: PlaceId) -> Self {
        Self { title, words, place, foe: None, hex: None, is_grave: false, is_great: false }
    }

    pub fn of_event(content: &Content, event: &Event, before: &View) -> Option<Self> {
        let Some(Fact::Campaign(fact)) = &event.fact else { return None };
        let (words, trail) = (event.text.clone(), before.stop.as_ref().map(|stop| stop.place));
        let news = |title: &str, place| Self::plain(title.to_owned(), words.clone(), place);
        let ended = |mission| Self { words: words.clone(), hex: None, ..Self::of_mission(content, mission) };

        Some(match fact {
            CampaignFact::LeadGiven { stop } => Self::of_lead(content, stop),
            CampaignFact::ChapterClosed { chapter } => {
                Self { is_great: true, ..news(&content.saga[*chapter].title, trail?) }
            }
            CampaignFact::StageWon { .. } => news("Further in", trail?),
            CampaignFact::GuardsStoodAside { place } => news("The way is clear", *place),
            CampaignFact::MissionGiven { mission } => Self::of_mission(content, mission),
            CampaignFact::TerrorCameDown { mission } => Self { is_great: true, ..Self::of_mission(content, mission) },
            CampaignFact::MissionDone { mission } => {
                Self { is_grave: false, is_great: content.missions[mission.id].is_a_climax(), ..ended(mission) }
            }
            CampaignFact::MissionLapsed { mission } => Self { is_grave: true, ..ended(mission) },
            CampaignFact::SiegeLaid { siege, .. } => {
                Self { hex: Some(siege.hex), is_grave: true, ..news("A siege", siege.place) }
            }
            CampaignFact::SiegeLifted { place } => news("The siege is broken", *place),
            CampaignFact::DwellingRazed { place } => Self { is_grave: true, ..news("Razed", *place) },
            _ => return None,
        })
    }

    pub fn picture(&self, content: &Content) -> PictureSubject {
        let whole = |foe| PictureSubject::Whole(figure_of(content, Template::Creature(foe)));

        self.foe.map_or(PictureSubject::Place(self.place), whole)
    }
}
