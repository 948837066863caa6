//! Reads what the user gave, sorts out links and rule files, and analyses the rest.

use std::mem;

use js_sys::Array;
use logmend_core::intake::{Intake, Origin};
use logmend_core::rules::{Catalogue, is_rule_file};
use logmend_core::share::{is_link, open_link};
use logmend_core::source::{Input, Source};
use logmend_core::{HeadStart, analyze};
use logmend_protocol::{Analysis, EntryHeader, EntryKind, Mistake, RuleFile};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use crate::pieces::Pieces;
use crate::post::Meter;
use crate::viewer::Viewer;
use crate::{share, shelves};

/// A text and what the scan keeps of it.
const ROOM_PER_BYTE: f64 = 1.25;
/// The text of a larger file is mostly on shelves.
const MOST_ROOM_PER_FILE: f64 = 16e6;
const MOST_ROOM_BYTES: f64 = 256e6;
/// A file of this size is too long for a paste in any encoding, so its scan can begin before its end.
const LARGE_FILE_BYTES: f64 = 4e6;

pub struct Loaded {
    pub viewer: Viewer,
    pub catalogue: Catalogue,
    pub taken: Taken,
    head_start: HeadStart,
    /// To go back to when the user removes a rule file.
    unpacked_rules: Vec<u8>,
}

/// What the entries so far have given, besides their texts.
#[derive(Default)]
pub struct Taken {
    entries: Vec<EntryHeader>,
    refusals: Vec<String>,
    pub rule_files: Vec<RuleFile>,
    /// With whether it was a link, rather than a saved file.
    pub origin: Option<(Origin, bool)>,
}

impl Loaded {
    pub fn new(unpacked_rules: Vec<u8>) -> Self {
        let (input, catalogue) = (Input::default(), builtin(&unpacked_rules));
        let report = analyze(&input, &catalogue);
        Self {
            viewer: Viewer::new(input, report),
            catalogue,
            taken: Taken::default(),
            head_start: HeadStart::default(),
            unpacked_rules,
        }
    }

    /// Where entries were only added, as a config is after its log, the earlier ones are not read again.
    pub async fn read(&mut self, entries: &[EntryHeader], contents: &Array) {
        let input = self.still_wanted(entries);
        let added: Vec<_> = entries.iter().zip(contents.iter()).skip(self.taken.entries.len()).collect();
        let sizes = added.iter().filter_map(|(_, content)| content.dyn_ref().map(Blob::size));
        make_room(sizes.clone().map(|size| size.min(MOST_ROOM_PER_FILE)).sum());
        let total = sizes.sum();
        let mut reader = Reader { intake: Intake::resume(input), meter: Meter::new(), done: 0.0, total };
        for (entry, content) in added {
            if let Err(refusal) = self.take(&mut reader, entry, content).await {
                self.taken.refusals.push(refusal);
            }
        }
        self.keep(entries, reader.intake);
    }

    #[inline(never)]
    fn still_wanted(&mut self, entries: &[EntryHeader]) -> Input {
        let input = mem::take(&mut self.viewer.input);
        if entries.starts_with(&self.taken.entries) {
            return input;
        }
        if !mem::take(&mut self.taken).rule_files.is_empty() {
            self.catalogue = builtin(&self.unpacked_rules);
        }
        Input::default()
    }

    #[inline(never)]
    fn keep(&mut self, entries: &[EntryHeader], intake: Intake) {
        self.taken.entries = entries.to_vec();
        if let Some(origin) = intake.origin() {
            self.taken.origin = Some((origin.clone(), false));
        }
        self.viewer.input = intake.finish();
    }

    /// Analyses what has been read.
    #[inline(never)]
    pub fn analyze(&mut self) -> Analysis {
        let (input, mut meter) = (mem::take(&mut self.viewer.input), Meter::new());
        let bytes: usize = input.sources.iter().map(|source| source.text.len()).sum();
        let mut progress = |scanned| meter.report("Analysing", "the text", 1.0, scanned as f64 / bytes.max(1) as f64);
        let report = mem::take(&mut self.head_start).analyze(&input, &self.catalogue, &mut progress);
        let shared =
            self.taken.origin.as_ref().map(|(origin, from_link)| share::received(origin, *from_link, &input, &report));
        self.viewer = Viewer::new(input, report.clone());
        Analysis { report, refusals: self.taken.refusals.clone(), rule_files: self.taken.rule_files.clone(), shared }
    }

    async fn take(&mut self, reader: &mut Reader, entry: &EntryHeader, content: JsValue) -> Result<(), String> {
        let earlier = reader.intake.input().sources.len();
        match (entry.kind, content.as_string()) {
            (EntryKind::ShippedRules, Some(text)) => self.add_rules(&entry.name, &text, true),
            (kind, Some(text)) if kind == EntryKind::Link || is_link(&text) => {
                return self.open(&text, &mut reader.intake);
            }
            (_, Some(text)) => reader.intake.add_text(&entry.name, &text).map_err(|refusal| refusal.to_string())?,
            (_, None) => self.read_file(reader, &entry.name, &content).await?,
        }
        self.take_out_rules(&mut reader.intake, earlier, &entry.name);
        Ok(())
    }

    async fn read_file(&mut self, reader: &mut Reader, name: &str, content: &JsValue) -> Result<(), String> {
        let unreadable =
            || format!("`{name}` could not be read. It may have changed or moved since it was chosen: add it again.");
        let blob: &Blob = content.dyn_ref().ok_or_else(unreadable)?;
        let mut pieces = Pieces::of(blob);
        let (Reader { intake, meter, done, total }, is_large) = (reader, blob.size() >= LARGE_FILE_BYTES);
        intake.begin(name);
        while let Some(bytes) = pieces.next().await.map_err(|_| unreadable())? {
            intake.push(bytes).map_err(|refusal| refusal.to_string())?;
            *done += bytes.len() as f64;
            let mut progress = |scanned| meter.report("Reading", name, *done / *total, scanned as f64 / *total);
            progress(self.head_start.bytes());
            if is_large {
                self.head_start.follow_noted(intake, &self.catalogue, &mut pieces.notes, &mut progress);
            }
            shelves::fill(intake, &mut pieces);
        }
        intake.end().map_err(|refusal| refusal.to_string())
    }

    /// Only a rule file that the user gave by itself counts: one in a bundle or a saved file is someone else's advice.
    #[inline(never)]
    fn take_out_rules(&mut self, intake: &mut Intake, earlier_sources: usize, entry_name: &str) {
        if let [source] = &intake.input().sources[earlier_sources..]
            && intake.origin().is_none()
            && !source.name.starts_with(&format!("{entry_name}/"))
            && holds_rules(source)
        {
            let (name, text) = (source.name.clone(), source.text.whole().into_owned());
            intake.remove(&name);
            self.add_rules(&name, &text, false);
        }
    }

    #[inline(never)]
    fn open(&mut self, link: &str, intake: &mut Intake) -> Result<(), String> {
        let opened = open_link(link).map_err(|error| error.to_string())?;
        let mut input = mem::take(intake).finish();
        let is_taken = |name: &str| input.sources.iter().any(|source| source.name == name);
        if opened.input.sources.iter().any(|source| is_taken(&source.name)) {
            *intake = Intake::resume(input);
            return Err(
                "This link holds a file of the same name as one that is open. Clear the page, then paste the link."
                    .into(),
            );
        }
        input.sources.extend(opened.input.sources);
        input.skipped.extend(opened.input.skipped);
        *intake = Intake::resume(input);
        self.taken.origin = Some((opened.origin, true));
        Ok(())
    }

    fn add_rules(&mut self, name: &str, yaml: &str, shipped: bool) {
        let (ids, errors) = match self.catalogue.add_file(name, yaml) {
            Ok(ids) => (ids, Vec::new()),
            Err(errors) => (Vec::new(), errors),
        };
        let mistakes = errors.into_iter().map(|error| Mistake {
            line: error.line,
            line_text: yaml.lines().nth(error.line.saturating_sub(1)).unwrap_or_default().chars().take(200).collect(),
            message: error.message,
        });
        self.taken.rule_files.push(RuleFile { name: name.to_owned(), shipped, ids, mistakes: mistakes.collect() });
    }
}

fn builtin(unpacked_rules: &[u8]) -> Catalogue {
    Catalogue::from_unpacked(unpacked_rules)
        .unwrap_or_else(|| wasm_bindgen::throw_str("the download of the rules is damaged, so reload the page"))
}

/// Each growth of WASM memory has a fixed cost, and memory that is freed stays at hand.
fn make_room(bytes: f64) {
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve_exact((bytes * ROOM_PER_BYTE).min(MOST_ROOM_BYTES) as usize);
    std::hint::black_box(room);
}

/// A rule file shows itself in its first lines, so a large log need not be joined up to tell.
fn holds_rules(source: &Source) -> bool {
    source.text.chunks().first().is_some_and(|chunk| is_rule_file(&chunk.text()))
}

struct Reader {
    intake: Intake,
    meter: Meter,
    done: f64,
    total: f64,
}
