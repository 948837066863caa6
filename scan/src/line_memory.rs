//! Remembers each form of line, so that a repeat is not peeled or looked at again.

use std::cell::Cell;
use std::ops::Range;

use foldhash::HashMap;

use crate::form::form_of;
use crate::layout::LogicalLine;
use crate::reading::{Body, Shortcut};
use crate::record::{Level, Line, Prefix, peel};
use crate::traits::{Outline, Wording, Writer};

/// A form of clean line: the offsets of its parts, and its traits.
pub struct KnownLine {
    length: u32,
    body: u32,
    host: Range<u32>,
    unit: Range<u32>,
    pid: Range<u32>,
    level: Option<Level>,
    stamped: bool,
    has_uptime: bool,
    body_form: u64,
    wording: Wording,
    shortcut: Cell<Shortcut>,
    pub outline: Outline,
    pub writer: Writer,
    /// Whether the walk has yet to come to a line of this form.
    pub is_new: Cell<bool>,
}

impl KnownLine {
    #[inline(never)]
    fn new(line: &str, machines: &[String]) -> Self {
        let prefix = peel(line, machines);
        let [host, unit, pid] = [prefix.host, prefix.unit, prefix.pid].map(|name| {
            let start = if name.is_empty() { 0 } else { name.as_ptr().addr() - line.as_ptr().addr() };
            start as u32..(start + name.len()) as u32
        });
        let body = Body::new(&line[prefix.body..]);
        Self {
            length: line.len() as u32,
            body: prefix.body as u32,
            host,
            unit,
            pid,
            level: prefix.level,
            stamped: prefix.stamped,
            has_uptime: prefix.has_uptime,
            body_form: body.form,
            wording: body.wording,
            shortcut: Cell::default(),
            outline: Outline::of(body.text),
            writer: Writer::of(&prefix),
            is_new: Cell::new(true),
        }
    }

    /// The parts of a line of this form. Only a line that merely shares the form's hash can have none.
    #[inline]
    pub fn split<'a>(&'a self, line: &'a str) -> Option<(Prefix<'a>, Body<'a>)> {
        let name = |range: &Range<u32>| match range.end {
            0 => Some(""),
            end => line.get(range.start as usize..end as usize),
        };
        let (host, unit, pid) = (name(&self.host)?, name(&self.unit)?, name(&self.pid)?);
        let Self { level, stamped, has_uptime, wording, .. } = *self;
        let prefix = Prefix { body: self.body as usize, host, unit, pid, level, stamped, has_uptime };
        let text = line.get(prefix.body..)?;
        Some((prefix, Body { text, form: self.body_form, wording, shortcut: Some(&self.shortcut) }))
    }
}

#[derive(Default)]
pub struct LineMemory {
    /// By the form of a line as it came. `None` where it may need cleaning.
    raw: HashMap<u64, Option<u32>>,
    /// By the form that cleaning left.
    cleaned: HashMap<u64, u32>,
    pub lines: Vec<KnownLine>,
}

/// What counts as a prefix depends on the machines, whose list only grows.
fn key(form: u64, machines: &[String]) -> u64 {
    form ^ machines.len() as u64
}

fn add(lines: &mut Vec<KnownLine>, line: &str, machines: &[String]) -> u32 {
    lines.push(KnownLine::new(line, machines));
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

    /// The position in `lines` of each that is clean as it is. Neighbours are looked up together, since the processor
    /// then waits for memory once and not for each. To that end, their lengths are checked here too.
    #[inline(never)]
    pub fn recall(
        &mut self,
        text: &str,
        batch: &[LogicalLine],
        forms: &[u64],
        machines: &[String],
    ) -> Vec<Option<u32>> {
        let mut positions: Vec<_> =
            forms.iter().map(|&form| self.raw.get(&key(form, machines)).copied().flatten()).collect();
        for ((position, line), &form) in positions.iter_mut().zip(batch).zip(forms) {
            let learnt = || {
                let learn =
                    || Line::is_plain_form(line.of(text)).then(|| add(&mut self.lines, line.of(text), machines));
                *self.raw.entry(key(form, machines)).or_insert_with(learn)
            };
            *position = position
                .or_else(learnt)
                .filter(|&known| self.lines[known as usize].length as usize == line.range.len());
        }
        positions
    }

    pub fn recall_cleaned(&mut self, line: &str, machines: &[String]) -> &KnownLine {
        let entry = self.cleaned.entry(key(form_of(line), machines));
        let position = *entry.or_insert_with(|| add(&mut self.lines, line, machines));
        &self.lines[position as usize]
    }
}
