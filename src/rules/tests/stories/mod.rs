//! Stories, histories, delves and the ending's tale.

mod arranging;
mod delves;
mod every_story;
mod rules;
mod whole_games;

use std::sync::Arc;

use super::scene::{Scene, perform};
use crate::{
    content::{Content, Document, FileError},
    rules::{
        engine::{Lookup, Tables},
        model::story::{Script, Telling},
        story::{begin_the_story, cast},
    },
};

/// The built-in tables, with one story of these fields in place of any called "test".
fn with_story(fields: &str) -> Result<Arc<Content>, FileError> {
    let text = format!("#![enable(implicit_some)]\n{{\"test\": (title: \"Test\", {fields})}}");
    Content::with_files(&[Document { path: "stories.ron".into(), text }])
}

impl Scene {
    /// Begins a story of these fields, with the first cast that it allows.
    fn telling(mut self, fields: &str) -> Self {
        self.world().insert_resource(Tables(with_story(fields).unwrap()));
        let script = Script::Story("test".parse().unwrap());
        perform(self.world(), |world, _, journal, agenda| {
            let cast = cast(world, script.story(world.content()), None)[0];
            begin_the_story(world, journal, agenda, Telling { script, cast, dying: None });
        });
        self.events = self.game.run().unwrap();
        self
    }
}
