//! Encounters: rolling on the three tables, and what the party does about what it meets.

mod confront;
mod odds;
mod passing;
mod response;
mod roll;
mod rumour;
mod tables;

pub use confront::*;
pub use odds::*;
pub use passing::*;
pub use response::*;
pub use roll::*;
pub use rumour::*;
pub use tables::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((roll::plugin, confront::plugin, response::plugin, passing::plugin));
}

/// Those who have been met, with their numbers rolled.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub meeting: MeetingId,
    pub name: String,
    pub line: String,
    pub members: Vec<CreatureId>,
    pub group: Option<GroupId>,
    pub disposition: Disposition,
    pub whence: Whence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whence {
    /// It stays empty once they are gone.
    Row(RowKey),
    Grave(Grave),
}

/// A band has been got past, or beaten in earnest.
pub fn be_rid_of(world: &mut World, whence: Whence, victory: bool) {
    match whence {
        Whence::Row(row) => empty_row(world, row, victory),
        Whence::Grave(grave) if victory => put_to_rest(world, grave),
        Whence::Grave(_) => {}
    }
}

impl Band {
    /// The best that any member has.
    pub fn attribute(&self, content: &Content, attribute: Attribute) -> i32 {
        self.members.iter().map(|id| content.creatures[*id].attributes[attribute]).max().unwrap_or_default().into()
    }

    fn creatures<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Creature> {
        self.members.iter().map(|id| &content.creatures[*id])
    }
}
