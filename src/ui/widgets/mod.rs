//! The theme, and the small controls that every screen uses.

mod cards;
mod choice;
mod confirm;
mod pickers;
mod referee;
mod theme;
mod writing;

pub use self::{
    cards::{dialog, dialog_height, float, heading, hint_rect, is_cramped, keep_dialogs_below, pointer_card, tab_bar},
    choice::{COVERED, Choice, barred, refused_if, say_why_barred},
    confirm::confirm,
    pickers::{pick, pick_from, pick_or, seed_field, stepper, vast_box},
    referee::{REFEREES_VIEW, is_refereeing, set_refereeing},
    theme::{
        BLOOD, BODY, BRASS, Face, GOLD, HUGE, Hue, INK, LARGE, PARCHMENT, SKY, SMALL, ink_card, ink_panel,
        install_theme, on_parchment, parchment_card, visuals, with_icon,
    },
    writing::{Writing, compact, explain_test, meter, plate, sum},
};
