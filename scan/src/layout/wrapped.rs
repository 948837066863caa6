//! Joins the rows of lines that a terminal cut at its last column, or an editor between words.

use std::ops::{Range, RangeInclusive};

use foldhash::HashSet;

use super::{LogicalLine, leads_to_a_time, opens_line};
use crate::record::time::iso_len;
use crate::record::{Level, Line, command_at_prompt};
use crate::words::first_word;

/// Terminals and editors wrap somewhere in this range of columns.
const WRAP_COLUMNS: Range<usize> = 60..320;
/// A row of just this width is more likely cut than whole, even where no other row is.
const USUAL_COLUMNS: [usize; 6] = [80, 100, 120, 132, 160, 200];
/// Mail programs and editors wrap between words in this range.
const USUAL_TEXT_COLUMNS: RangeInclusive<usize> = 66..=80;
/// A longer word, such as a path, would not fit after most rows, whether they were wrapped or not.
const USUAL_WORD_BYTES: usize = 24;
const SPACES: [char; 2] = [' ', '\u{a0}'];

struct Row<'a> {
    text: &'a str,
    width: usize,
}

pub fn unwrapped(text: &str, rows: Vec<LogicalLine>) -> Vec<LogicalLine> {
    let measured: Vec<_> =
        rows.iter().map(|row| row.of(text)).map(|text| Row { text, width: text.chars().count() }).collect();
    let Some((cuts, wrapped_at_spaces)) = find_cuts(&measured) else { return rows };
    let mut lines: Vec<LogicalLine> = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        match lines.last_mut() {
            Some(line) if cuts.binary_search(&(index - 1)).is_ok() => {
                *line = LogicalLine { range: line.range.start..row.range.end, wrapped_at_spaces };
            }
            _ => lines.push(row),
        }
    }
    lines
}

/// The rows that go on in the next one, and whether they were cut between words.
fn find_cuts(rows: &[Row]) -> Option<(Vec<usize>, bool)> {
    // An editor lets a word that is longer than a row stick out.
    let has_words = |row: &&Row| row.text.trim().contains(SPACES);
    let width =
        rows.iter().filter(has_words).map(|row| row.width).max().filter(|width| WRAP_COLUMNS.contains(width))?;
    let at_words = overflowing(rows, width);
    let at_column: Vec<usize> = at_words.iter().copied().filter(|&index| rows[index].width == width).collect();
    // Few rows that were wrapped between words happen to fill the width.
    let is_straight = at_column.len() > raggedness(rows, &at_words, width) && rows.iter().all(|row| row.width <= width);
    // The longest line of any text fills the width, and so do its repeats.
    let endings =
        |cuts: &[usize]| cuts.iter().map(|&index| rows[index].text.rsplit(SPACES).next()).collect::<HashSet<_>>().len();
    if is_straight && (endings(&at_column) >= 2 || USUAL_COLUMNS.contains(&width)) {
        return Some((at_column, false));
    }
    if endings(&at_words) >= 3 {
        return Some((at_words, true));
    }
    let mut plain_cuts = at_words;
    plain_cuts.retain(|&index| is_cut_sentence(rows[index].text, rows[index + 1].text));
    USUAL_TEXT_COLUMNS.contains(&width).then_some((plain_cuts, true))
}

/// The rows that had no room for the next word, where that word need not start a line.
fn overflowing(rows: &[Row], width: usize) -> Vec<usize> {
    let (mut overflowing, mut in_string) = (Vec::new(), false);
    for (index, [row, next]) in rows.array_windows().enumerate() {
        let next = Line::clean(next.text);
        let next_word = first_word(next.text()).chars().count();
        let is_full = row.width == width || (row.width + 1 + next_word > width && next_word > 0);
        in_string ^= row.text.match_indices('"').filter(|&(at, _)| !row.text[..at].ends_with('\\')).count() % 2 == 1;
        // Inside a string, words such as `Error` start no line.
        let continues_string = || in_string && !next.prefix(&[]).stamped && !opens_line(next.text());
        if is_full && !next.text().is_empty() && (continues_string() || may_continue(&Line::clean(row.text), &next)) {
            overflowing.push(index);
        } else {
            in_string = false;
        }
    }
    overflowing
}

/// How strongly the rows that stop short of the width speak for wrapping between words.
fn raggedness(rows: &[Row], overflowing: &[usize], width: usize) -> usize {
    let short = overflowing.iter().filter(|&&index| rows[index].width < width);
    let weight = |&index: &usize| {
        let (row, next) = (rows[index].text, rows[index + 1].text);
        usize::from(first_word(next).len() <= USUAL_WORD_BYTES) + usize::from(is_cut_sentence(row, next))
    };
    short.map(weight).sum()
}

/// Where too few rows are full to tell by their widths, plain words on both sides of the break still tell.
fn is_cut_sentence(row: &str, next: &str) -> bool {
    let is_plain = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    row.rsplit([' ', '"']).next().is_some_and(is_plain) && is_plain(first_word(next))
}

fn may_continue(row: &Line, next: &Line) -> bool {
    // The rows of a table or a banner all have one width too.
    let is_banner = ["---", "***", "===", "−−−", "@@@"].iter().any(|filler| row.text().trim_end().ends_with(filler));
    let gives_time = leads_to_a_time(row.text()) && iso_len(next.text().as_bytes()).is_some();
    let is_bare_prefix = row.prefix(&[]).body == row.text().len() && !next.prefix(&[]).stamped;
    gives_time
        || is_bare_prefix
        || !is_banner
            && second_column(row).is_none_or(|column| second_column(next) != Some(column))
            && !is_own_line(next)
}

/// Where the text after the first wide gap starts.
fn second_column(line: &Line) -> Option<usize> {
    let body = line.text()[line.prefix(&[]).body..].trim();
    Some(body.len() - body[body.find("  ")?..].trim_start().len())
}

fn is_own_line(line: &Line) -> bool {
    let text = line.text();
    let prefix = line.prefix(&[]);
    opens_line(text)
        || prefix.body > 0
        || prefix.stamped
        || text.starts_with('[') && first_word(text).ends_with(']')
        || text.starts_with(|c: char| c.is_ascii_uppercase()) && Level::of_message(text).is_some()
        || text.starts_with("level=")
        || command_at_prompt(text).is_some()
}
