//! Works out what the messages of a line are, once for all of its repeats.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::num::NonZeroU64;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::form::{fingerprint, form_of};
use crate::index::{Hit, PatternIndex};
use crate::pattern::widen;
use crate::record::{Fields, Level, Record, has_numeric_escape};
use crate::sighting::Place;
use crate::traits::{Wording, Writer};
use crate::trouble::{self, Trouble, Voice};

/// A kind of message: the rules that match it and, where all of those may yet fall away, its shape.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    pub hits: Vec<Hit>,
    pub shape: u64,
}

pub struct Reading {
    pub message: usize,
    pub subject: usize,
    pub has_hits: bool,
    pub trouble: Trouble,
    pub ends_in_colon: bool,
    /// The sighting that it last counted for, as its next repeat mostly does.
    pub last_sighting: Cell<Option<u32>>,
}

impl Reading {
    /// One that counts by its place among the lines, and not by its words.
    pub fn bare(message: usize, subject: usize, trouble: Trouble) -> Self {
        Self { message, subject, has_hits: false, trouble, ends_in_colon: false, last_sighting: Cell::default() }
    }
}

/// What follows a line's prefixes, which no rule sees.
pub struct Body<'a> {
    pub text: &'a str,
    pub form: u64,
    pub wording: Wording,
    pub shortcut: Option<&'a Cell<Option<Shortcut>>>,
}

impl<'a> Body<'a> {
    #[inline(never)]
    pub fn new(text: &'a str) -> Self {
        Self { text, form: form_of(text), wording: Wording::of(text), shortcut: None }
    }

    /// Whether the numbers that count are those of the last body of its form.
    #[inline]
    pub fn has_last_numbers(&self) -> bool {
        let is_same = |last: Shortcut| last.exact_key.is_none_or(|key| key == key_of(self, last.manner, last.tested));
        self.shortcut.and_then(Cell::get).is_some_and(is_same)
    }
}

/// All besides its text that a body's readings depend on.
#[derive(Clone, Copy)]
struct Manner {
    level: Option<Level>,
    voice: Voice,
    fields: Fields,
    keep_remarks: bool,
}

impl Manner {
    fn code(self) -> u32 {
        let level = self.level.map_or(0, |level| 1 + 2 * level.severity as u8 + u8::from(level.logged));
        u32::from_le_bytes([level, self.voice as u8, self.fields as u8, self.keep_remarks.into()])
    }
}

/// A start and an end.
type Span = (u32, u32);

#[derive(Clone, Copy)]
enum Remembered {
    /// Among all readings.
    Readings(Span),
    /// The form does not decide: the readings are under the exact text of this part of the body.
    DependsOnNumbers(Span),
}

/// How a form was last read and what came of it, which spares the next line of that form a search.
#[derive(Clone, Copy)]
pub struct Shortcut {
    manner: u32,
    readings: Span,
    /// Where the readings hold only for one text of the tested part, the key of that text.
    exact_key: Option<NonZeroU64>,
    tested: Span,
}

fn key_of(body: &Body, manner: u32, (start, end): Span) -> NonZeroU64 {
    let tested = body.text.as_bytes().get(start as usize..end as usize);
    NonZeroU64::MIN | fingerprint((body.form ^ u64::from(manner), tested))
}

pub struct Reader {
    pub index: Arc<PatternIndex>,
    bodies: HashMap<u64, Remembered>,
    readings: Vec<Reading>,
    /// The message that is being worked out, as the sieve saw it.
    folded: Vec<u8>,
    subject_ids: HashMap<u64, usize>,
    pub subjects: Vec<Subject>,
    pub context: Vec<Option<Place>>,
}

impl Reader {
    pub fn new(index: Arc<PatternIndex>) -> Self {
        Self {
            context: vec![None; index.entries.len()],
            index,
            bodies: HashMap::default(),
            readings: Vec::new(),
            folded: Vec::new(),
            subject_ids: HashMap::default(),
            subjects: Vec::new(),
        }
    }

    /// The messages of a body that match a rule or sound like trouble, or all of them on request.
    /// Repeats may differ in their prefixes, and in numbers that no pattern tests.
    #[inline]
    pub fn read(&mut self, body: &Body, writer: Writer, place: &Place, keep_remarks: bool) -> &[Reading] {
        let voice = match writer.voice {
            Voice::Unknown if keep_remarks => Voice::Command,
            voice => voice,
        };
        let manner = Manner { level: writer.level, voice, fields: place.fields, keep_remarks };
        let last = body.shortcut.and_then(Cell::get).filter(|last| last.manner == manner.code());
        let (start, end) = match last {
            Some(Shortcut { readings, exact_key: None, .. }) => readings,
            _ => self.look_up(body, manner, place),
        };
        &self.readings[start as usize..end as usize]
    }

    #[inline(never)]
    fn look_up(&mut self, body: &Body, manner: Manner, place: &Place) -> Span {
        let last = body.shortcut.and_then(Cell::get).filter(|last| last.manner == manner.code());
        let form_key = body.form ^ u64::from(manner.code());
        let key_of = |tested| key_of(body, manner.code(), tested);
        let by_form = last.map(|last| Remembered::DependsOnNumbers(last.tested));
        let by_form = by_form.or_else(|| self.bodies.get(&form_key).copied());
        let mut tested = if let Some(Remembered::DependsOnNumbers(part)) = by_form { Some(part) } else { None };
        let mut exact_key = tested.map(key_of);
        if let Some(same) = last.filter(|last| last.exact_key == exact_key) {
            return same.readings;
        }
        let readings = match exact_key.map_or(by_form, |key| self.bodies.get(&key.get()).copied()) {
            Some(Remembered::Readings(readings)) => readings,
            _ => {
                let start = self.readings.len() as u32;
                if let Some(part) = self.work_out(body.text, manner, place).filter(|_| tested.is_none()) {
                    let part = (part.start as u32, part.end as u32);
                    self.bodies.insert(form_key, Remembered::DependsOnNumbers(part));
                    (tested, exact_key) = (Some(part), Some(key_of(part)));
                }
                let readings = (start, self.readings.len() as u32);
                self.bodies.insert(exact_key.map_or(form_key, NonZeroU64::get), Remembered::Readings(readings));
                readings
            }
        };
        let shortcut = Shortcut { manner: manner.code(), readings, exact_key, tested: tested.unwrap_or_default() };
        body.shortcut.inspect(|last| last.set(Some(shortcut)));
        readings
    }

    pub fn remembered(&self) -> usize {
        self.bodies.len().max(self.readings.len())
    }

    /// Every `Shortcut` must go too.
    pub fn forget(&mut self) {
        self.bodies.clear();
        self.readings.clear();
    }

    /// Adds the readings of a body, and gives the part of it in which the values of numbers count.
    #[inline(never)]
    fn work_out(&mut self, body: &str, manner: Manner, place: &Place) -> Option<Range<usize>> {
        let mut tested = has_numeric_escape(body).then_some(0..body.len());
        let Manner { level: line_level, mut voice, keep_remarks, .. } = manner;
        let record = Record::read(body, place.fields);
        for number in 0..record.len() {
            let message = record.message(number);
            let (hits, tested_here) = self.hits(message, || Place { message: number, ..place.clone() });
            if let Some(part) = tested_here {
                widen(&mut tested, record.locate(number, part));
            }
            let outer = if number == 0 { line_level } else { None };
            let level = outer.or(record.level(number)).or_else(|| Level::of_message(message));
            let trouble = trouble::judge(message, level, voice, keep_remarks || !hits.is_empty());
            if place.fields == Fields::None && level.is_some_and(|level| level.logged) {
                // The rest of the line continues this logger's message.
                voice = Voice::Service;
            }
            if let Some(trouble) = trouble {
                let (has_hits, ends_in_colon) =
                    (!hits.is_empty(), message.ends_with(':') && !trouble::gives_advice(message));
                let subject = self.subject(hits, message);
                self.readings.push(Reading { has_hits, ends_in_colon, ..Reading::bare(number, subject, trouble) });
            }
        }
        tested
    }

    /// Also gives the part of the message in which the values of numbers could change them.
    fn hits(&mut self, message: &str, place: impl Fn() -> Place) -> (Vec<Hit>, Option<Range<usize>>) {
        let (mut hits, mut tested) = (Vec::new(), None);
        for candidate in self.index.candidates(message, &mut self.folded) {
            let entry = &self.index.entries[candidate.entry];
            let awaited = entry.is_context && self.context[candidate.entry].is_none();
            if !awaited && entry.hits.is_empty() {
                continue;
            }
            let mut own = None;
            entry.pattern.number_tests().cover(&self.folded, &mut own);
            let is_match = self.index.confirms(candidate, message);
            if !is_match && own.is_none() {
                continue;
            }
            own.into_iter().for_each(|part| widen(&mut tested, part));
            if is_match && awaited {
                self.context[candidate.entry] = Some(place());
            }
            for &hit in &entry.hits {
                let except = &self.index.rules[hit.rule].except;
                // With other numbers the pattern may match, and then these count as well.
                except.iter().for_each(|pattern| pattern.number_tests().cover(&self.folded, &mut tested));
                hits.extend((is_match && !except.iter().any(|pattern| pattern.is_match(message))).then_some(hit));
            }
        }
        tiny_sort::stable::sort(&mut hits);
        hits.dedup_by_key(|hit: &mut Hit| hit.rule);
        (hits, tested)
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
