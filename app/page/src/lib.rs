//! Logmend's page. It keeps the user's files, draws the worker's report, and decides nothing about logs.

mod answer;
mod browser;
mod dialogs;
mod engine;
mod entry;
mod examples;
mod inputs;
mod shell;
mod shortcuts;
mod state;
mod viewer;
mod warm_up;
mod widgets;
mod words;

use wasm_bindgen::prelude::wasm_bindgen;

/// The worker runs a second instance of this module, so that what both use is downloaded once.
pub use logmend_worker::answer as answer_in_worker;

#[wasm_bindgen]
pub fn mount() {
    leptos::mount::mount_to_body(shell::page);
}
