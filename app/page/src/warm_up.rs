//! Browsers optimise WASM only after it has run for a while, and load a font at its first use. An empty page spends its
//! idle time on that, so that the user's file does not have to.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use logmend_protocol::{Analysis, Request};
use web_sys::HtmlElement;

use crate::browser::{create, embed};
use crate::examples::EXAMPLES;
use crate::state::App;
use crate::{answer, engine};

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
        let mut to_draw = None;
        for request in first.chain(scans).chain((0..DIAGNOSES).map(|_| rehearse(COPIES))) {
            if !app.entries.read_untracked().is_empty() || app.dialog.read_untracked().is_some() {
                return;
            }
            let is_drawn = matches!(request, Request::Rehearse { copies: 1, .. });
            // The worker has its next round while this thread draws.
            let reply = engine::send(request, &[]);
            if let Some(analysis) = to_draw {
                draw_unseen(app, analysis);
            }
            to_draw = reply.await.filter(|_| is_drawn).as_ref().and_then(engine::parse);
        }
    });
}

/// A first answer waits for its fonts and its code. This one is gone before any frame could show it.
fn draw_unseen(app: App, analysis: Analysis) {
    let (owner, stage) = (Owner::new(), create::<HtmlElement>("div"));
    stage.set_class_name("unseen");
    owner.with(|| {
        let mut drawn = answer::answer(app, Arc::new(analysis)).build();
        drawn.mount(&stage, None);
        _ = document().body().map(|body| body.append_with_node_1(&stage));
        // Asking for a size makes the browser lay it out.
        stage.offset_height();
        stage.remove();
    });
}
