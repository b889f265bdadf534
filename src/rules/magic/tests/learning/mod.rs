//! Tests of learning magic.

mod blue;
mod growth;
mod study;

use super::*;
