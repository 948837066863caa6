//! Works out what the messages of a line are, once for all of its repeats.

use std::cell::Cell;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::Pattern;
use crate::form::{fingerprint, form_of};
use crate::index::{Hit, PatternIndex};
use crate::record::{Fields, Level, Prefix, Record, has_numeric_escape};
use crate::sighting::Place;
use crate::trouble::{self, Gravity, Trouble, Voice};
use crate::witness::Witnesses;

/// A kind of message: the rules that match it and, where all of those may yet fall away, its shape.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    pub hits: Vec<Hit>,
    pub shape: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Reading {
    pub message: usize,
    pub subject: usize,
    pub has_hits: bool,
    pub trouble: Trouble,
    pub ends_in_colon: bool,
}

/// What follows a line's prefixes, which no rule sees.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub text: &'a str,
    pub form: u64,
    pub shortcut: Option<&'a Cell<Shortcut>>,
}

impl<'a> Body<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, form: form_of(text), shortcut: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Remembered {
    /// Their start and end among all readings.
    Readings(u32, u32),
    /// The form does not decide: the readings are under the exact text.
    DependsOnNumbers,
}

/// How a form was last read and what came of it, which spares the next line of that form a search.
#[derive(Clone, Copy, Default)]
pub struct Shortcut(Option<(u32, Remembered)>);

pub struct Reader<'a> {
    index: &'a PatternIndex,
    bodies: HashMap<u64, Remembered>,
    readings: Vec<Reading>,
    /// Whether a number's value has counted in the body that is being worked out.
    tested_numbers: bool,
    witnesses: Witnesses,
    subject_ids: HashMap<u64, usize>,
    pub subjects: Vec<Subject>,
    pub context: Vec<Option<Place>>,
}

impl<'a> Reader<'a> {
    pub fn new(index: &'a PatternIndex) -> Self {
        Self {
            index,
            bodies: HashMap::default(),
            readings: Vec::new(),
            tested_numbers: false,
            witnesses: Witnesses::default(),
            subject_ids: HashMap::default(),
            subjects: Vec::new(),
            context: vec![None; index.entries.len()],
        }
    }

    /// The messages of a body that match a rule or sound like trouble, or all of them on request.
    /// Repeats may differ in their prefixes, and in numbers that no pattern tests.
    pub fn read(&mut self, body: Body, prefix: &Prefix, place: &Place, keep_remarks: bool) -> &[Reading] {
        let mut voice = Voice::of(prefix);
        if keep_remarks && voice == Voice::Unknown {
            voice = Voice::Command;
        }
        let level = prefix.level.map_or(0, |level| 1 + 2 * level.severity as u8 + u8::from(level.logged));
        let manner = u32::from_le_bytes([level, voice as u8, place.fields as u8, keep_remarks.into()]);
        let form_key = body.form ^ u64::from(manner);
        let exact_key = || fingerprint((form_key, body.text));
        let last = body.shortcut.and_then(|shortcut| shortcut.get().0).filter(|(last, _)| *last == manner);
        let by_form = last.map(|(_, remembered)| remembered).or_else(|| {
            let remembered = *self.bodies.get(&form_key)?;
            body.shortcut.inspect(|shortcut| shortcut.set(Shortcut(Some((manner, remembered)))));
            Some(remembered)
        });
        let known = match by_form {
            Some(Remembered::DependsOnNumbers) => self.bodies.get(&exact_key()).copied(),
            other => other,
        };
        if let Some(Remembered::Readings(start, end)) = known {
            return &self.readings[start as usize..end as usize];
        }
        let start = self.readings.len();
        self.tested_numbers = by_form.is_some() || has_numeric_escape(body.text);
        self.work_out(body.text, prefix.level, voice, place, keep_remarks);
        let readings = Remembered::Readings(start as u32, self.readings.len() as u32);
        if self.tested_numbers {
            self.bodies.insert(form_key, Remembered::DependsOnNumbers);
            self.bodies.insert(exact_key(), readings);
        } else {
            self.bodies.insert(form_key, readings);
        }
        &self.readings[start..]
    }

    pub fn remembered(&self) -> usize {
        self.bodies.len().max(self.readings.len())
    }

    /// Every `Shortcut` must go too.
    pub fn forget(&mut self) {
        self.bodies.clear();
        self.readings.clear();
    }

    fn work_out(&mut self, body: &str, line_level: Option<Level>, mut voice: Voice, place: &Place, keep_remarks: bool) {
        let record = Record::read(body, place.fields);
        for number in 0..record.len() {
            let message = record.message(number);
            let hits = self.hits(message, || Place { message: number, ..place.clone() });
            let outer = if number == 0 { line_level } else { None };
            let level = outer.or(record.level(number)).or_else(|| Level::of_message(message));
            let trouble = trouble::judge(message, level, voice);
            if place.fields == Fields::None && level.is_some_and(|level| level.logged) {
                // The rest of the line continues this logger's message.
                voice = Voice::Service;
            }
            if keep_remarks || trouble.gravity > Gravity::Remark || !hits.is_empty() {
                let (has_hits, ends_in_colon) =
                    (!hits.is_empty(), message.ends_with(':') && !trouble::gives_advice(message));
                let subject = self.subject(hits, message);
                self.readings.push(Reading { message: number, subject, has_hits, trouble, ends_in_colon });
            }
        }
    }

    fn hits(&mut self, message: &str, place: impl Fn() -> Place) -> Vec<Hit> {
        let mut hits = Vec::new();
        for candidate in self.index.candidates(message) {
            let entry = &self.index.entries[candidate.entry];
            let awaited = entry.is_context && self.context[candidate.entry].is_none();
            if !awaited && entry.hits.is_empty() {
                continue;
            }
            self.tested_numbers |= entry.pattern.tests_numbers();
            if !self.witnesses.confirm(self.index, candidate, message) {
                continue;
            }
            if awaited {
                self.context[candidate.entry] = Some(place());
            }
            for &hit in &entry.hits {
                let except = &self.index.rules[hit.rule].except;
                self.tested_numbers |= except.iter().any(Pattern::tests_numbers);
                hits.extend((!except.iter().any(|pattern| pattern.is_match(message))).then_some(hit));
            }
        }
        tiny_sort::stable::sort(&mut hits);
        hits.dedup_by_key(|hit: &mut Hit| hit.rule);
        hits
    }

    pub fn subject(&mut self, hits: Vec<Hit>, message: &str) -> usize {
        let is_settled = |hit: &Hit| self.index.rules[hit.rule].is_unconditional;
        let shape =
            if hits.iter().any(is_settled) { 0 } else { trouble::shape(message, FixedState::default().build_hasher()) };
        let subject = Subject { hits, shape };
        *self.subject_ids.entry(fingerprint(&subject)).or_insert_with(|| {
            self.subjects.push(subject);
            self.subjects.len() - 1
        })
    }
}
