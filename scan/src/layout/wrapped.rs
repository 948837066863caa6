//! Joins the rows of lines that a terminal cut at its last column, or an editor between words.

use std::ops::{Range, RangeInclusive};

use foldhash::HashSet;

use super::{LogicalLine, leads_to_a_time, opens_line};
use crate::index::PatternIndex;
use crate::record::time::iso_len;
use crate::record::{Level, Line, command_at_prompt};
use crate::words::first_word;

/// Terminals and editors wrap somewhere in this range of columns.
const WRAP_COLUMNS: Range<usize> = 60..320;
/// Rows that end before long words may all be as short as this.
const NARROWEST_ROW: usize = 40;
/// A row of just this width is more likely cut than whole, even where no other row is.
const USUAL_COLUMNS: [usize; 6] = [80, 100, 120, 132, 160, 200];
/// Mail programs and editors wrap between words in this range.
const USUAL_TEXT_COLUMNS: RangeInclusive<usize> = 66..=80;
/// A longer word, such as a path, would not fit after most rows, whether they were wrapped or not.
const USUAL_WORD_BYTES: usize = 24;
/// No message ends in one of these.
const DANGLING_WORDS: [&str; 12] = ["a", "an", "and", "are", "be", "for", "from", "is", "of", "the", "to", "without"];
/// With more cuts than this, the widths leave no doubt.
const MAX_DOUBTFUL_CUTS: usize = 200;
const SPACES: [char; 2] = [' ', '\u{a0}'];

struct Row<'a> {
    text: &'a str,
    width: usize,
}

/// A row that had no room for the next word.
#[derive(Clone, Copy)]
struct Cut {
    row: usize,
    /// Whether its words alone show that the line goes on.
    is_evident: bool,
}

/// One way to read the rows.
#[derive(Clone, Copy)]
struct Wrapping<'a> {
    cuts: &'a [Cut],
    at_spaces: bool,
}

impl Wrapping<'_> {
    /// Each line with its rows.
    fn lines(self, rows: &[LogicalLine]) -> impl Iterator<Item = (LogicalLine, &[LogicalLine])> {
        let (mut cuts, mut start) = (self.cuts.iter().peekable(), 0);
        (0..rows.len()).filter(move |&row| cuts.next_if(|cut| cut.row == row).is_none()).map(move |last| {
            let own = &rows[std::mem::replace(&mut start, last + 1)..=last];
            let range = own[0].range.start..rows[last].range.end;
            (LogicalLine { range, wrapped_at_spaces: self.at_spaces && own.len() > 1 }, own)
        })
    }

    /// How often a pattern matches a line, but none of its rows.
    fn mended_matches(self, text: &str, rows: &[LogicalLine], index: &PatternIndex) -> usize {
        let matching = |line: &LogicalLine| index.matching(&Line::clean_wrapped(line.of(text), line.wrapped_at_spaces));
        let mended = self.lines(rows).filter(|(_, own)| own.len() > 1).map(|(line, own)| {
            let in_rows: Vec<usize> = own.iter().flat_map(matching).collect();
            matching(&line).iter().filter(|pattern| !in_rows.contains(pattern)).count()
        });
        mended.sum()
    }
}

pub fn unwrapped(text: &str, rows: Vec<LogicalLine>, index: &PatternIndex) -> Vec<LogicalLine> {
    let measured: Vec<_> =
        rows.iter().map(|row| row.of(text)).map(|text| Row { text, width: text.chars().count() }).collect();
    // An editor lets a word that is longer than a row stick out.
    let widths = measured.iter().filter(|row| row.text.trim().contains(SPACES)).map(|row| row.width);
    let Some(width) = widths.max().filter(|width| (NARROWEST_ROW..WRAP_COLUMNS.end).contains(width)) else {
        return rows;
    };
    let cuts = overflowing(&measured, width);
    let (mut full, mut in_sentences) = (cuts.clone(), cuts.clone());
    full.retain(|cut| measured[cut.row].width == width);
    in_sentences.retain(|cut| is_cut_sentence(measured[cut.row].text, measured[cut.row + 1].text));
    let (at_column, at_words) = (Wrapping { cuts: &full, at_spaces: false }, Wrapping { cuts: &cuts, at_spaces: true });

    // Few rows that were wrapped between words happen to fill the width.
    let is_straight = full.len() > raggedness(&measured, &cuts, width) && measured.iter().all(|row| row.width <= width);
    let likeliest = if !WRAP_COLUMNS.contains(&width) {
        Wrapping { cuts: &[], at_spaces: false }
    } else if is_straight && (endings(&measured, &full) >= 2 || USUAL_COLUMNS.contains(&width)) {
        at_column
    } else if endings(&measured, &cuts) >= 3 || cuts.iter().any(|cut| cut.is_evident) {
        at_words
    } else {
        Wrapping { cuts: if USUAL_TEXT_COLUMNS.contains(&width) { &in_sentences } else { &[] }, at_spaces: true }
    };
    // A known message that only another reading makes whole outweighs the widths. Of equals, the last is taken.
    let readings = if is_straight { [at_words, at_column, likeliest] } else { [at_column, at_words, likeliest] };
    let doubtful = readings.into_iter().filter(|_| cuts.len() <= MAX_DOUBTFUL_CUTS);
    let best = doubtful.max_by_key(|reading| reading.mended_matches(text, &rows, index));
    best.unwrap_or(likeliest).lines(&rows).map(|(line, _)| line).collect()
}

/// The longest line of any text fills the width, and so do its repeats, so only different last words count.
fn endings(rows: &[Row], cuts: &[Cut]) -> usize {
    cuts.iter().map(|cut| rows[cut.row].text.rsplit(SPACES).next()).collect::<HashSet<_>>().len()
}

/// The rows that had no room for the next word, where that word need not start a line.
fn overflowing(rows: &[Row], width: usize) -> Vec<Cut> {
    let (mut overflowing, mut in_string) = (Vec::new(), false);
    for (index, [row, next]) in rows.array_windows().enumerate() {
        let next_word = next.text.chars().take_while(|character| !SPACES.contains(character)).count();
        let next = Line::clean(next.text);
        // Output that is taken for a part of its command is lost, and a long word fits after few rows in any case.
        let may_be_output = next_word > USUAL_WORD_BYTES && command_at_prompt(Line::clean(row.text).text()).is_some();
        let is_full = row.width == width || (row.width + 1 + next_word > width && next_word > 0 && !may_be_output);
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
fn raggedness(rows: &[Row], overflowing: &[Cut], width: usize) -> usize {
    let short = overflowing.iter().filter(|cut| rows[cut.row].width < width);
    let weight = |cut: &Cut| {
        let (row, next) = (rows[cut.row].text, rows[cut.row + 1].text);
        usize::from(first_word(next).len() <= USUAL_WORD_BYTES)
            + usize::from(cut.is_evident || is_cut_sentence(row, next))
    };
    short.map(weight).sum()
}

/// Where too few rows are full to tell by their widths, plain words on both sides of the break still tell.
fn is_cut_sentence(row: &str, next: &str) -> bool {
    row.rsplit([' ', '"']).next().is_some_and(is_plain) && is_plain(first_word(next))
}

/// Whether a row stops where neither a sentence nor a chain of errors can.
fn dangles(row: &str, next: &str) -> bool {
    let last_word = row.rsplit(SPACES).next().unwrap_or_default();
    DANGLING_WORDS.iter().any(|word| word.eq_ignore_ascii_case(last_word))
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
