//! Remembers each form of line, so that a repeat is not peeled or looked at again.

use std::cell::Cell;
use std::ops::Range;

use foldhash::HashMap;

use crate::form::form_of;
use crate::layout::LogicalLine;
use crate::reading::{Body, Shortcut};
use crate::record::{Line, Prefix, peel};
use crate::traits::{Outline, Wording, Writer};

/// So many lines are looked up together, and stay in the processor's cache until they are read.
pub const BATCH_LINES: usize = 64;
const GUESSES: usize = 1 << 16;

/// A form of clean line: the offsets of its parts, and its traits.
pub struct KnownLine {
    /// Its key among the raw forms.
    key: u64,
    pub body: u32,
    host: Range<u32>,
    unit: Range<u32>,
    pid: Range<u32>,
    stamped: bool,
    has_uptime: bool,
    body_form: u64,
    wording: Wording,
    shortcut: Cell<Option<Shortcut>>,
    pub outline: Outline,
    pub writer: Writer,
    /// Whether the walk has yet to come to a line of this form.
    pub is_new: Cell<bool>,
    pub habit: Cell<Habit>,
}

/// All that the last line of a form did.
#[derive(Clone, Copy)]
pub enum Habit {
    /// More than the others tell.
    Unknown,
    Passes,
    /// For this sighting.
    Counts(u32),
}

impl KnownLine {
    #[inline(never)]
    fn new(key: u64, line: &str, machines: &[String]) -> Self {
        let prefix = peel(line, machines);
        let [host, unit, pid] = [prefix.host, prefix.unit, prefix.pid].map(|name| {
            let start = if name.is_empty() { 0 } else { name.as_ptr().addr() - line.as_ptr().addr() };
            start as u32..(start + name.len()) as u32
        });
        let body = Body::new(&line[prefix.body..]);
        Self {
            key,
            body: prefix.body as u32,
            host,
            unit,
            pid,
            stamped: prefix.stamped,
            has_uptime: prefix.has_uptime,
            body_form: body.form,
            wording: body.wording,
            shortcut: Cell::default(),
            outline: Outline::of(body.text),
            writer: Writer::of(&prefix),
            is_new: Cell::new(true),
            habit: Cell::new(Habit::Unknown),
        }
    }

    /// Only a line that merely shares the form's hash can have none.
    #[inline]
    pub fn body_of<'a>(&'a self, line: &'a str) -> Option<Body<'a>> {
        let text = line.get(self.body as usize..)?;
        Some(Body { text, form: self.body_form, wording: self.wording, shortcut: Some(&self.shortcut) })
    }

    #[inline]
    pub fn prefix_of<'a>(&self, line: &'a str) -> Prefix<'a> {
        let name = |range: &Range<u32>| line.get(range.start as usize..range.end as usize).unwrap_or("");
        let Self { writer: Writer { level, .. }, stamped, has_uptime, .. } = *self;
        let (host, unit, pid) = (name(&self.host), name(&self.unit), name(&self.pid));
        Prefix { body: self.body as usize, host, unit, pid, level, stamped, has_uptime }
    }
}

#[derive(Default)]
pub struct LineMemory {
    /// By the form of a line as it came. `None` where it may need cleaning.
    raw: HashMap<u64, Option<u32>>,
    /// By the form that cleaning left.
    cleaned: HashMap<u64, u32>,
    /// By some bits of a raw form, where the last line with those bits was found.
    guesses: Vec<u32>,
    pub lines: Vec<KnownLine>,
}

/// What counts as a prefix depends on the machines, whose list only grows. No key is 0.
fn key(form: u64, machines: &[String]) -> u64 {
    (form ^ machines.len() as u64) | 1 << 63
}

fn add(lines: &mut Vec<KnownLine>, key: u64, line: &str, machines: &[String]) -> u32 {
    lines.push(KnownLine::new(key, line, machines));
    lines.len() as u32 - 1
}

impl LineMemory {
    pub fn len(&self) -> usize {
        self.raw.len().max(self.lines.len())
    }

    pub fn forget(&mut self) {
        self.raw.clear();
        self.cleaned.clear();
        self.lines.clear();
    }

    /// The position in `lines` of each that is clean as it is. The time goes into waiting for memory, so a whole batch
    /// is first guessed, then checked, in loops without a branch: the processor then waits once, and not for each line.
    #[inline(never)]
    pub fn recall(
        &mut self,
        text: &str,
        batch: &[(LogicalLine, u64)],
        machines: &[String],
    ) -> [Option<u32>; BATCH_LINES] {
        let slot = |form: u64| (form >> 32) as usize % GUESSES;
        let (mut guessed, mut keys, mut positions) = ([0; BATCH_LINES], [0; BATCH_LINES], [None; BATCH_LINES]);
        self.guesses.resize(GUESSES, 0);
        guessed.iter_mut().zip(batch).for_each(|(guess, &(_, form))| *guess = self.guesses[slot(form)]);
        for (key, &guess) in keys.iter_mut().zip(&guessed) {
            *key = self.lines.get(guess as usize).map_or(0, |known| known.key);
        }
        for (at, (line, form)) in batch.iter().enumerate() {
            let key = key(*form, machines);
            positions[at] = if keys[at] == key { Some(guessed[at]) } else { self.find(key, line.of(text), machines) };
            self.guesses[slot(*form)] = positions[at].unwrap_or(guessed[at]);
        }
        positions
    }

    #[inline(never)]
    fn find(&mut self, key: u64, line: &str, machines: &[String]) -> Option<u32> {
        let learn = || Line::is_plain_form(line).then(|| add(&mut self.lines, key, line, machines));
        *self.raw.entry(key).or_insert_with(learn)
    }

    pub fn recall_cleaned(&mut self, line: &str, machines: &[String]) -> &KnownLine {
        let entry = self.cleaned.entry(key(form_of(line), machines));
        // A raw line of this form might need cleaning, so no guess may lead here.
        let position = *entry.or_insert_with(|| add(&mut self.lines, 0, line, machines));
        &self.lines[position as usize]
    }
}
