//! Previews: the cost and odds of a choice before it is made. They keep the same secrets as the view.

mod battle;
mod campaign;
mod living;
mod road;
mod social;
mod story;

pub use self::story::{ChoiceCard, OutcomeCard, StoryPage};
