//! Spares the regex for a message that holds the very words of an earlier match, as the same error in a new line does.

use foldhash::HashMap;
use memchr::memmem::Finder;

use crate::index::{Candidate, PatternIndex};

/// For each pattern. A few hosts or addresses often take turns.
const KEPT_WITNESSES: usize = 4;
const MAX_WITNESS_BYTES: usize = 512;

/// The latest matches of each entry of the index, the newest first.
#[derive(Default)]
pub struct Witnesses(HashMap<usize, Vec<Finder<'static>>>);

impl Witnesses {
    pub fn confirm(&mut self, index: &PatternIndex, candidate: Candidate, message: &str) -> bool {
        if candidate.is_certain {
            return true;
        }
        let (pattern, start) = (&index.entries[candidate.entry].pattern, index.earliest_start(candidate, message));
        if pattern.looks_around() {
            return pattern.locate(message, start).is_some();
        }
        let witnesses = self.0.entry(candidate.entry).or_default();
        if witnesses.iter().any(|witness| witness.find(&message.as_bytes()[start..]).is_some()) {
            return true;
        }
        let Some(matched) = pattern.locate(message, start) else { return false };
        if matched.len() <= MAX_WITNESS_BYTES {
            witnesses.truncate(KEPT_WITNESSES - 1);
            witnesses.insert(0, Finder::new(&message[matched]).into_owned());
        }
        true
    }
}
