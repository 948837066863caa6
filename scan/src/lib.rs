//! One pass over logs, which reduces them to sightings: each kind of message, where, when and how often.
//!
//! This is the part of `logmend-core` that every byte passes through. It is a crate of its own so that the site can
//! compile it for speed and the rest for size. Programs use it through `logmend-core`.

mod ahead;
mod ansible;
mod byte_range;
mod collector;
mod form;
mod index;
mod layout;
mod line_memory;
mod pattern;
mod reading;
pub mod record;
mod sieve;
mod sighting;
pub mod source;
mod tally;
mod traits;
mod trouble;
mod vocabulary;
mod walk;
mod words;

use std::ops::Range;

pub use ansible::{Outcome, Run, TaskResult};
pub use index::{Hit, PatternIndex, RulePatterns};
pub use layout::{LogicalLine, MAX_PASTE_BYTES, RowNotes, is_newest_first};
pub use pattern::{MIN_LITERAL_BYTES, Pattern};
pub use reading::Subject;
pub use sighting::{Place, Sighting};
pub use trouble::Gravity;
pub use walk::Walk;

/// The output of one command, or a whole file where it shows no prompt.
#[derive(Debug)]
pub struct Block {
    pub source: usize,
    pub command: String,
    /// The host that its prompt names.
    pub machine: String,
    /// The bytes of its oldest and its newest line.
    pub oldest: Range<usize>,
    pub newest: Range<usize>,
}

pub struct Scan {
    pub sightings: Vec<Sighting>,
    pub subjects: Vec<Subject>,
    pub blocks: Vec<Block>,
    pub runs: Vec<Run>,
    pub results: Vec<TaskResult>,
    /// The source and the range of each prompt, task banner and other line that gives structure.
    pub markers: Vec<(usize, Range<usize>)>,
    /// Where each context pattern first matches, by its position in the index.
    pub context: Vec<Option<Place>>,
}

impl Scan {
    pub fn first_match(&self, index: &PatternIndex, pattern: &Pattern) -> Option<&Place> {
        self.context[index.position(pattern)?].as_ref()
    }

    /// The task result that printed a message, unless it passed: a failure, its announcement or a retry.
    pub fn unpassed_result_of(&self, sighting: &Sighting) -> Option<&TaskResult> {
        self.result_of(sighting).filter(|result| result.outcome != Outcome::Passed)
    }

    pub fn result_of(&self, sighting: &Sighting) -> Option<&TaskResult> {
        sighting.result.map(|result| &self.results[result])
    }
}
