//! Who is speaking for a group: a name, a face, and a line in their own voice.

use bevy_egui::egui::Ui;

use crate::{
    content::{Attitude, GroupId, Rate, the},
    rules::{model::figure::Template, view::GroupView},
    ui::{
        state::UiContext,
        widgets::{Face, Hue, LARGE, Writing, is_cramped},
    },
};

#[derive(Clone, Copy)]
pub enum SpeakerMood<'a> {
    Greeting(Attitude),
    /// At this share of the fair price.
    Selling(Rate),
    Angry,
    Saying(&'a str),
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, id: GroupId, at_hand: Option<&GroupView>, mood: SpeakerMood) {
    let content = context.content;
    let (group, voice) = (&content.groups[id], content.voices.get(id));
    let members = at_hand.map_or(&group.roster, |own| &own.members);
    let speaker = members.iter().find(|who| content.creatures[**who].leader).or(members.first()).copied();
    let line = match (mood, voice) {
        (SpeakerMood::Saying(line), _) => Some(line),
        (_, None) => None,
        (SpeakerMood::Angry, Some(voice)) => Some(&*voice.angry),
        (SpeakerMood::Greeting(attitude), Some(voice)) => {
            Some(&**[&voice.cold, &voice.even, &voice.warm][(attitude.warmth().signum() + 1) as usize])
        }
        (SpeakerMood::Selling(asks), Some(voice)) if asks.multiple() < 1.0 => Some(&*voice.generous),
        (SpeakerMood::Selling(asks), Some(voice)) => {
            Some(&**if asks.multiple() < 1.3 { &voice.fair } else { &voice.dear })
        }
    };
    ui.horizontal_top(|ui| {
        if let Some(who) = speaker {
            context.portrait(ui, Template::Creature(who), if is_cramped(ui) { 64.0 } else { 104.0 });
        }
        ui.vertical(|ui| {
            let own_name = voice.map(|voice| &voice.speaker).filter(|name| !name.is_empty());
            ui.horizontal_wrapped(|ui| {
                ui.title(own_name.or(speaker.map(|who| &content.creatures[who].name)).unwrap_or(&group.name));
                ui.flavour(format!("{}{}", if group.traveller { "" } else { "of " }, the(&group.name)))
                    .on_hover_text(&group.text);
            });
            ui.write(line.map_or(group.text.clone(), |line| format!("“{line}”")), Face::Italic, LARGE, Hue::Text);
        });
    });
}
