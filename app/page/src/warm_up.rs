//! Browsers optimise WASM only after it has run for a while. An empty page spends its idle time on that, so that the
//! user's file does not have to.

use leptos::prelude::*;
use leptos::task::spawn_local;
use logmend_protocol::Request;

use crate::browser::embed;
use crate::engine;
use crate::examples::EXAMPLES;
use crate::state::App;

/// Each is short, as the user's input waits for the end of one.
const SCANS: usize = 40;
const DIAGNOSES: usize = 4;
/// Of the examples, which makes a log that is too large for a paste.
const COPIES: usize = 130;

pub fn while_empty(app: App) {
    // Most readers of a wiki page never use the tool in it.
    if embed::is_framed() {
        return;
    }
    let files = EXAMPLES.iter().flat_map(|example| example.files);
    let logs: String = files.filter(|(name, _)| name.ends_with(".log")).map(|(_, text)| *text).collect();
    spawn_local(async move {
        // The first only waits for the worker to start, which is when most input that comes at once arrives.
        let rehearse = |copies| Request::Rehearse { log: logs.clone(), copies };
        let first = [Request::WarmUp(String::new()), rehearse(1)].into_iter();
        let scans = (0..SCANS).map(|_| Request::WarmUp(logs.clone()));
        for request in first.chain(scans).chain((0..DIAGNOSES).map(|_| rehearse(COPIES))) {
            if !app.entries.read_untracked().is_empty() || app.dialog.read_untracked().is_some() {
                return;
            }
            engine::send(request, &[]).await;
        }
    });
}
