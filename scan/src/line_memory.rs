//! Remembers each form of line, so that a repeat is neither cleaned nor peeled again.

use std::cell::Cell;
use std::ops::Range;

use foldhash::HashMap;

use crate::form::form_of;
use crate::reading::{Body, Shortcut};
use crate::record::{Level, Line, Prefix, peel};

/// A line that is clean as it is, by the offsets of its parts.
pub struct PlainLine {
    length: u32,
    body: u32,
    host: Range<u32>,
    unit: Range<u32>,
    pid: Range<u32>,
    level: Option<Level>,
    stamped: bool,
    has_uptime: bool,
    body_form: u64,
    shortcut: Cell<Shortcut>,
}

impl PlainLine {
    fn new(line: &str, machines: &[String]) -> Option<Self> {
        let Prefix { body, host, unit, pid, level, stamped, has_uptime } =
            Line::is_plain_form(line).then(|| peel(line, machines))?;
        let [host, unit, pid] = [host, unit, pid].map(|name| {
            let start = if name.is_empty() { 0 } else { name.as_ptr().addr() - line.as_ptr().addr() };
            start as u32..(start + name.len()) as u32
        });
        let (body_form, shortcut) = (form_of(&line[body..]), Cell::default());
        Some(Self {
            length: line.len() as u32,
            body: body as u32,
            host,
            unit,
            pid,
            level,
            stamped,
            has_uptime,
            body_form,
            shortcut,
        })
    }

    /// The parts of a line of this form.
    pub fn split<'a>(&'a self, line: &'a str) -> Option<(Prefix<'a>, Body<'a>)> {
        let name = |range: &Range<u32>| line.get(range.start as usize..range.end as usize);
        let (host, unit, pid) = (name(&self.host)?, name(&self.unit)?, name(&self.pid)?);
        let Self { level, stamped, has_uptime, .. } = *self;
        let prefix = Prefix { body: self.body as usize, host, unit, pid, level, stamped, has_uptime };
        Some((prefix, Body { text: line.get(prefix.body..)?, form: self.body_form, shortcut: Some(&self.shortcut) }))
    }
}

#[derive(Default)]
pub struct LineMemory {
    /// `None` for a form that may need cleaning.
    positions: HashMap<u64, Option<u32>>,
    plain_lines: Vec<PlainLine>,
}

impl LineMemory {
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn forget(&mut self) {
        self.positions.clear();
        self.plain_lines.clear();
    }

    /// Looks up neighbouring lines together, since the processor then waits for memory once and not for each.
    pub fn recall(&mut self, lines: &[&str], forms: &[u64], machines: &[String]) -> Vec<Option<&PlainLine>> {
        // What counts as a prefix depends on the machines, whose list only grows.
        let key = |form: &u64| form ^ machines.len() as u64;
        let mut positions: Vec<_> = forms.iter().map(|form| self.positions.get(&key(form)).copied()).collect();
        for (at, position) in positions.iter_mut().enumerate().filter(|(_, position)| position.is_none()) {
            *position = Some(*self.positions.entry(key(&forms[at])).or_insert_with(|| {
                self.plain_lines.push(PlainLine::new(lines[at], machines)?);
                Some(self.plain_lines.len() as u32 - 1)
            }));
        }
        let plain_lines = positions.into_iter().map(|position| Some(&self.plain_lines[position?? as usize]));
        let fitting =
            plain_lines.zip(lines).map(|(plain, line)| plain.filter(|plain| plain.length as usize == line.len()));
        fitting.collect()
    }
}
