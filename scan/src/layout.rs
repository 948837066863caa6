//! Finds the logical lines of a text and their order in time, whatever the paste or the pager did to them.

mod breaks;
mod cuts;
mod flattened;
mod rows;
mod wrapped;

use std::ops::Range;

use crate::form::form_of;
use crate::index::PatternIndex;
use crate::record::time::{has_shape, moment};
use crate::record::{Line, command_at_prompt};
use crate::source::{Chunk, Text};
use crate::words::first_word;
use flattened::unflattened;
pub use rows::RowNotes;
use wrapped::unwrapped;

/// A longer line is read in pieces, cut at spaces.
const MAX_LINE_BYTES: usize = 4 * 1024 * 1024;
const PIECE_BYTES: usize = 1024;
/// Of each chunk of a large text, to tell which way it runs.
const MOMENT_SAMPLES: usize = 96;
/// At each end of a chunk, so many bytes tell which way the chunks run.
const EDGE_BYTES: usize = 2048;
/// Above this size a text is a file as its program wrote it, and no paste.
pub const MAX_PASTE_BYTES: usize = 1024 * 1024;

/// Words that start a line of some tool and stand nowhere else after a space.
const LINE_OPENERS: [&str; 18] = [
    "TASK [",
    "PLAY [",
    "PLAY RECAP",
    "RUNNING HANDLER [",
    "fatal: [",
    "ok: [",
    "changed: [",
    "skipping: [",
    "FAILED - RETRYING",
    "...ignoring",
    "NO MORE HOSTS LEFT",
    "[WARNING",
    "[ERROR",
    "[preflight] ",
    "error execution phase ",
    "To see the stack trace",
    "==> ",
    "{\"log\":",
];

/// One line as its program wrote it, without the line end: several rows of a wrapped paste, or part of a flattened one.
#[derive(Debug, Clone, PartialEq)]
pub struct LogicalLine {
    pub range: Range<usize>,
    /// Whether each line break inside it stands for a space.
    pub wrapped_at_spaces: bool,
}

impl LogicalLine {
    fn new(range: Range<usize>) -> Self {
        Self { range, wrapped_at_spaces: false }
    }

    pub fn of<'a>(&self, text: &'a str) -> &'a str {
        &text[self.range.clone()]
    }
}

/// Whether the chunks are to be read from the last to the first.
pub fn is_newest_first(text: &Text) -> bool {
    let ends = |chunk: &Chunk| {
        let edges = [0..chunk.len.min(EDGE_BYTES), chunk.len.saturating_sub(EDGE_BYTES)..chunk.len];
        let [head, tail] = edges.map(|edge| String::from_utf8_lossy(&chunk.bytes(edge)).into_owned());
        let whole_lines = tail.split_once('\n').map_or("", |(_, rest)| rest);
        [head.lines().take(8).find_map(moment), whole_lines.lines().rev().take(8).find_map(moment)]
    };
    text.chunks().len() > 1 && descends(text.chunks().iter().flat_map(ends).flatten())
}

/// The lines of a chunk and their forms, oldest first, with ranges in its own text.
#[inline(never)]
pub fn logical_lines(
    text: &str,
    chunk: &Chunk,
    notes: &mut RowNotes,
    is_paste: bool,
    index: &PatternIndex,
) -> Vec<(LogicalLine, u64)> {
    let mut lines = rows::of(text, chunk, notes);
    if is_paste || text.len() > MAX_LINE_BYTES {
        lines = mended(text, lines, is_paste, index);
    }
    let stride = if is_paste { 1 } else { lines.len().div_ceil(MOMENT_SAMPLES).max(1) };
    let is_prompt =
        |(line, _): &(LogicalLine, u64)| is_paste && command_at_prompt(Line::clean(line.of(text)).text()).is_some();
    for block in lines.split_mut(is_prompt) {
        let moment_of = |(line, _): &(LogicalLine, u64)| {
            if is_paste { moment(Line::clean(line.of(text)).text()) } else { moment(line.of(text)) }
        };
        if descends(block.iter().step_by(stride).filter_map(moment_of)) {
            let first = block.iter().position(|line| moment_of(line).is_some()).unwrap_or(0);
            let last = block.iter().rposition(|line| moment_of(line).is_some()).unwrap_or(first);
            block[first..=last].reverse();
        }
    }
    lines
}

#[inline(never)]
fn mended(text: &str, rows: Vec<(LogicalLine, u64)>, is_paste: bool, index: &PatternIndex) -> Vec<(LogicalLine, u64)> {
    let (mut lines, mut formed) = (rows.into_iter().map(|(row, _)| row).collect(), Vec::new());
    if is_paste {
        lines = unwrapped(text, lines, index).into_iter().flat_map(|line| unflattened(text, line)).collect();
    }
    for line in lines {
        formed.extend(pieces(text, line).into_iter().map(|piece| (piece.clone(), form_of(piece.of(text)))));
    }
    formed
}

/// A finding reads its line again, which for one enormous line would take time in its length for each finding.
fn pieces(text: &str, line: LogicalLine) -> Vec<LogicalLine> {
    let Range { mut start, end } = line.range;
    let mut pieces = Vec::new();
    while line.range.len() > MAX_LINE_BYTES && end - start > 2 * PIECE_BYTES {
        let from = text.ceil_char_boundary(start + PIECE_BYTES);
        let nearby = &text[from..text.floor_char_boundary(from + PIECE_BYTES / 2)];
        // Each piece has a form of its own, which a cut number would falsify.
        let outside_number = || nearby.find(|c: char| !c.is_ascii_digit());
        let cut = from + nearby.find(' ').or_else(outside_number).unwrap_or(PIECE_BYTES / 4);
        pieces.push(LogicalLine::new(start..cut));
        start = cut;
    }
    pieces.push(LogicalLine { range: start..end, ..line });
    pieces
}

/// Pastes join logs of different ages, so a step or two back is not yet a reversed journal.
fn descends(mut moments: impl Iterator<Item = u32>) -> bool {
    let Some(mut previous) = moments.next() else { return false };
    let (mut forward, mut back) = (0, 0);
    // Most logs show early that the moments which are left cannot outweigh their steps forward.
    while moments.size_hint().1.is_none_or(|left| back + left > 4 * forward)
        && let Some(moment) = moments.next()
    {
        forward += usize::from(moment > previous);
        back += usize::from(moment < previous);
        previous = moment;
    }
    back >= 2 && back > 4 * forward
}

/// A time after such words is part of a sentence.
fn leads_to_a_time(before: &str) -> bool {
    [" time", " after", " before", " since", " at", " until", " to", " from"].iter().any(|word| before.ends_with(word))
}

fn opens_line(text: &str) -> bool {
    let bytes = text.as_bytes();
    LINE_OPENERS.iter().any(|opener| text.starts_with(opener))
        || text
            .strip_prefix("failed: [")
            .is_some_and(|host| first_word(host).ends_with(']') || host[first_word(host).len()..].starts_with(" -> "))
        || (has_shape(bytes, b"??? ?# ##:##:## ") && bytes[0].is_ascii_uppercase())
        || has_shape(bytes, b"?#### ##:##:##.")
        || has_shape(bytes, b"time=\"####-")
        || text.starts_with("{\"level\":")
}
