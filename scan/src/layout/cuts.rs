//! Finds the rows that may have been cut, and how sure that is.

use super::{leads_to_a_time, opens_line};
use crate::record::time::iso_len;
use crate::record::{Level, Line, command_at_prompt};
use crate::words::first_word;

/// A longer word, such as a path, would not fit after most rows, whether they were wrapped or not.
const USUAL_WORD_BYTES: usize = 24;
/// No message ends in one of these.
const DANGLING_WORDS: [&str; 12] = ["a", "an", "and", "are", "be", "for", "from", "is", "of", "the", "to", "without"];
pub const SPACES: [char; 2] = [' ', '\u{a0}'];

pub struct Row<'a> {
    pub text: &'a str,
    pub width: usize,
}

/// A row that had no room for the next word.
#[derive(Clone, Copy)]
pub struct Cut {
    pub row: usize,
    /// Whether its words alone show that the line goes on.
    pub is_evident: bool,
}

/// The rows that had no room for the next word, where that word need not start a line.
pub fn overflowing(rows: &[Row], width: usize) -> Vec<Cut> {
    let (mut overflowing, mut in_string) = (Vec::new(), false);
    for (index, [row, next]) in rows.array_windows().enumerate() {
        // An editor counts colour codes as text.
        let next_word = next.text.chars().take_while(|character| !SPACES.contains(character)).count();
        let next = Line::clean(next.text);
        // Output that is taken for a part of its command is lost, and a long word fits after few rows in any case.
        let may_be_output = next_word > USUAL_WORD_BYTES && command_at_prompt(Line::clean(row.text).text()).is_some();
        let lacks_room = row.width + 1 + next_word > width && !first_word(next.text()).is_empty();
        let is_full = row.width == width || lacks_room && !may_be_output;
        in_string ^= row.text.match_indices('"').filter(|&(at, _)| !row.text[..at].ends_with('\\')).count() % 2 == 1;
        // Inside a string, words such as `Error` start no line.
        let continues_string = || in_string && !next.prefix(&[]).stamped && !opens_line(next.text());
        if is_full && !next.text().is_empty() && (continues_string() || may_continue(&Line::clean(row.text), &next)) {
            let closes_string = in_string && next.text().contains('"');
            overflowing.push(Cut { row: index, is_evident: closes_string || dangles(row.text, next.text()) });
        } else {
            in_string = false;
        }
    }
    overflowing
}

/// How strongly the rows that stop short of the width speak for wrapping between words.
pub fn raggedness(rows: &[Row], overflowing: &[Cut], width: usize) -> usize {
    let short = overflowing.iter().filter(|cut| rows[cut.row].width < width);
    let weight = |cut: &Cut| {
        let (row, next) = (rows[cut.row].text, rows[cut.row + 1].text);
        usize::from(first_word(next).len() <= USUAL_WORD_BYTES)
            + usize::from(cut.is_evident || is_cut_sentence(row, next))
    };
    short.map(weight).sum()
}

/// Where too few rows are full to tell by their widths, plain words on both sides of the break still tell.
pub fn is_cut_sentence(row: &str, next: &str) -> bool {
    row.rsplit([' ', '"']).next().is_some_and(is_plain) && is_plain(first_word(next))
}

/// Whether a row stops where neither a sentence nor a chain of errors can.
fn dangles(row: &str, next: &str) -> bool {
    let last_word = row.rsplit(SPACES).next().unwrap_or_default();
    // An indent starts a line of its own.
    DANGLING_WORDS.iter().any(|word| word.eq_ignore_ascii_case(last_word)) && !next.starts_with([' ', '\t'])
        || last_word.ends_with(':') && is_plain(first_word(next))
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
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
