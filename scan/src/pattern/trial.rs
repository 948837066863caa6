//! Tries a pattern's steps in turn, and goes back where one fails. On a log's message that is many times quicker than
//! regex-lite, which follows all ways at once. It can also take very long, so it gives up once its allowance is spent.

use std::ops::Range;

use super::steps::{Class, Step, is_word_byte};

/// About as long as regex-lite takes, so that the time stays linear.
const STEPS_PER_BYTE: usize = 32;
/// Also bounds the memory for the ways back.
const ALLOWANCE: Range<usize> = 1 << 10..1 << 20;

#[derive(Debug, PartialEq)]
pub struct GaveUp;

/// A step that is still to be tried at `at`, and then at each character up to `last`, which may lie on either side.
struct WayBack {
    step: usize,
    at: usize,
    last: usize,
    /// How many edges had been passed.
    edges: usize,
}

#[derive(Debug, PartialEq)]
pub struct Found<'a> {
    pub range: Range<usize>,
    /// The start and the end of each named group, nested as the groups are. A repeated group has several.
    pub edges: Vec<(&'a str, usize)>,
}

struct Trial<'a> {
    steps: &'a [Step],
    text: &'a str,
    ways_back: Vec<WayBack>,
    edges: Vec<(&'a str, usize)>,
    allowance: usize,
}

/// The first match from `start` on.
#[inline(never)]
pub fn find<'a>(steps: &'a [Step], text: &'a str, start: usize) -> Result<Option<Found<'a>>, GaveUp> {
    let allowance = (text.len() - start).saturating_mul(STEPS_PER_BYTE).clamp(ALLOWANCE.start, ALLOWANCE.end);
    let mut trial = Trial { steps, text, ways_back: Vec::new(), edges: Vec::new(), allowance };
    for start in (start..=text.len()).filter(|&start| may_hold(steps.first(), text, start)) {
        if let Some(end) = trial.end_from(start)? {
            return Ok(Some(Found { range: start..end, edges: trial.edges }));
        }
    }
    Ok(None)
}

/// Most tries fail at their first byte, which is quickly seen. The bit that tells the cases apart is left out.
fn may_hold(step: Option<&Step>, text: &str, at: usize) -> bool {
    let opens = match step {
        Some(Step::Text { text: wanted, .. }) => {
            text.as_bytes().get(at).is_some_and(|byte| byte | 0x20 == wanted.as_bytes()[0] | 0x20)
        }
        Some(Step::Start) => at == 0,
        _ => true,
    };
    opens && text.is_char_boundary(at)
}

impl Trial<'_> {
    fn end_from(&mut self, start: usize) -> Result<Option<usize>, GaveUp> {
        let (mut step, mut at) = (0, start);
        self.edges.clear();
        while step < self.steps.len() {
            self.allowance = self.allowance.checked_sub(1).ok_or(GaveUp)?;
            let Some(next) = self.take(step, at).or_else(|| self.go_back()) else { return Ok(None) };
            (step, at) = next;
        }
        Ok(Some(at))
    }

    /// The next step and its place, if this one holds.
    fn take(&mut self, step: usize, at: usize) -> Option<(usize, usize)> {
        let bytes = self.text.as_bytes();
        let is_word = |at: usize| bytes.get(at).is_some_and(|&byte| is_word_byte(byte));
        let end = match &self.steps[step] {
            Step::Text { text, ignores_case } => {
                let mut pairs = bytes.get(at..at + text.len())?.iter().zip(text.bytes());
                let is_there =
                    pairs.all(|(&have, want)| have == want || *ignores_case && have.eq_ignore_ascii_case(&want));
                is_there.then_some(at + text.len())?
            }
            &Step::Run { ref class, least, most, is_greedy } => {
                let (shortest, _) = Some(self.run(class, at, least)).filter(|&(_, count)| count == least)?;
                let (longest, _) = self.run(class, shortest, most - least);
                let (at, last) = if is_greedy { (longest, shortest) } else { (shortest, longest) };
                self.ways_back.push(WayBack { step: step + 1, at, last, edges: self.edges.len() });
                return self.go_back();
            }
            &Step::Fork(first, second) => {
                self.ways_back.push(WayBack { step: second, at, last: at, edges: self.edges.len() });
                return Some((first, at));
            }
            &Step::Jump(target) => return Some((target, at)),
            Step::Edge(name) => {
                self.edges.push((name, at));
                at
            }
            Step::Start => (at == 0).then_some(at)?,
            Step::End => (at == bytes.len()).then_some(at)?,
            Step::WordEdge => (is_word(at.wrapping_sub(1)) != is_word(at)).then_some(at)?,
        };
        Some((step + 1, end))
    }

    /// The end and the count of the characters of a class from here on.
    fn run(&mut self, class: &Class, start: usize, most: u32) -> (usize, u32) {
        let (mut end, mut count) = (start, 0);
        loop {
            let rest = &self.text.as_bytes()[end..];
            let allowed = &rest[..rest.len().min((most - count) as usize)];
            let narrow = allowed.iter().position(|&byte| !class.ascii[usize::from(byte)]).unwrap_or(allowed.len());
            (end, count) = (end + narrow, count + narrow as u32);
            let wide =
                allowed.get(narrow).filter(|byte| !byte.is_ascii()).and_then(|_| self.text[end..].chars().next());
            let Some(wide) = wide.filter(|&wide| class.holds_beyond_ascii(wide)) else { break };
            (end, count) = (end + wide.len_utf8(), count + 1);
        }
        self.allowance = self.allowance.saturating_sub(end - start);
        (end, count)
    }

    fn go_back(&mut self) -> Option<(usize, usize)> {
        let way = self.ways_back.last_mut()?;
        let (step, at) = (way.step, way.at);
        self.edges.truncate(way.edges);
        if at == way.last {
            self.ways_back.pop();
            return Some((step, at));
        }
        let (stride, wanted) = (if at < way.last { 1 } else { -1 }, self.steps.get(step));
        let mut next = at.wrapping_add_signed(stride);
        while next != way.last && !may_hold(wanted, self.text, next) {
            next = next.wrapping_add_signed(stride);
        }
        way.at = next;
        Some((step, at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pattern;
    use crate::pattern::steps;

    #[test]
    fn a_pattern_with_countless_ways_is_left_to_the_regex() {
        let pattern = Pattern::from("(?:a+)+b|a!".to_owned());
        let (steps, text) = (steps::of(&pattern.syntax().unwrap()).unwrap(), format!("{}!", "a".repeat(60)));
        assert_eq!(find(&steps, &text, 0), Err(GaveUp));
        assert_eq!(find(&steps, &text, 58), Ok(Some(Found { range: 59..61, edges: Vec::new() })));
        assert_eq!(pattern.find(&text), Some(59..61));
    }
}
