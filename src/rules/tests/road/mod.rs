//! Tests of the day, the weather and the road.

mod calendar;
mod camp;
mod confrontation;
mod danger;
mod encounter_tables;
mod prose;
mod route;
mod travel;
mod weather;

use super::*;
