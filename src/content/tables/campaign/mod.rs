//! What a game is played for, and what leads from one game to the next.

mod chapter;
mod deed;
mod goal;
mod ladder;
mod mission;

pub use self::{
    chapter::{Chapter, ChapterWay},
    deed::Achievement,
    goal::{Aid, Difficulty, GoalAid, Measure, Points, ReadyQuest, ScoreRank},
    ladder::{Moon, Rung},
    mission::{MissionKind, MissionRole},
};
