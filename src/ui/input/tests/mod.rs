mod keymap;
mod queue;
