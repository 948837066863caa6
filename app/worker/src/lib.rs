//! The worker: it holds the texts, runs the analysis, and answers the page's requests.

mod catalogue;
mod load;
mod pieces;
mod post;
mod share;
mod shelves;
mod viewer;
mod warm_up;

use std::cell::Cell;

use js_sys::Array;
use load::Loaded;
use logmend_core::{record, rules};
use logmend_protocol::{MOST_COPIED_BYTES, Request};
use post::json;
use wasm_bindgen::prelude::*;

thread_local! {
    static LOADED: Cell<Option<Loaded>> = const { Cell::new(None) };
}

/// `app/boot/worker.js` calls this before any request has come.
#[wasm_bindgen]
pub fn prepare(unpacked_rules: Vec<u8>) {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    LOADED.set(Some(Loaded::new(unpacked_rules)));
}

/// `app/boot/worker.js` calls this for one message at a time.
#[wasm_bindgen]
pub async fn answer(message: Array) -> Result<(), JsError> {
    let request = request_in(&message)?;
    let mut loaded = LOADED.take().ok_or_else(|| JsError::new("an earlier request did not end"))?;
    if let Request::Analyze(entries) = &request {
        loaded.read(entries, &message).await;
    }
    post::reply(&reply_to(request, &mut loaded));
    LOADED.set(Some(loaded));
    Ok(())
}

// Reading a large file resumes `answer` so often that browsers optimise it, which takes long if all else is part of it.
#[inline(never)]
fn request_in(message: &Array) -> serde_json::Result<Request> {
    serde_json::from_str(&message.shift().as_string().unwrap_or_default())
}

#[inline(never)]
fn reply_to(request: Request, loaded: &mut Loaded) -> JsValue {
    match request {
        Request::Analyze(_) => json(&loaded.analyze()),
        Request::Rows(request) => json(&loaded.viewer.rows(&request)),
        Request::Ticks(view) => json(&loaded.viewer.ticks(&view)),
        Request::Search(request) => json(&loaded.viewer.search(&request)),
        Request::Lines { file, lines, unescape } => {
            let text = loaded.viewer.lines(file, &lines, MOST_COPIED_BYTES);
            json(&text.map(|text| if unescape { record::unescape(&text) } else { text }))
        }
        Request::Catalogue => json(&catalogue::cards(&loaded.catalogue)),
        Request::StarterRule(finding) => json(&loaded.viewer.report.findings.get(finding).map(rules::starter_rule)),
        Request::Share(options) => json(&share::preview(loaded, &options)),
        Request::SavedFile(options) => share::saved_file(loaded, &options),
        Request::Rehearse { log, copies } => json(&warm_up::diagnose(&log, copies, &loaded.catalogue)),
        Request::WarmUp(log) => json(&warm_up::scan(&log, &loaded.catalogue)),
    }
}
