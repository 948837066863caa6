//! The rules' patterns behind the literal pass, so that a message is tried only against those that can match.

use foldhash::HashMap;

use crate::Pattern;
use crate::pattern::Reach;
use crate::record::{Fields, Line, Record};
use crate::sieve::{Sieve, fold};

/// One `match` pattern of one rule, by their positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hit {
    pub rule: usize,
    pub pattern: usize,
}

/// What the scan needs of a rule.
pub struct RulePatterns {
    pub matching: Vec<Pattern>,
    pub except: Vec<Pattern>,
    /// Those of which the rule asks only where they first match.
    pub context: Vec<Pattern>,
    /// Whether a match is enough, whatever else the input holds.
    pub is_unconditional: bool,
}

/// What is left of a rule's patterns once the searched ones are entries.
pub(crate) struct Proviso {
    pub except: Vec<Pattern>,
    pub is_unconditional: bool,
}

pub(crate) struct Entry {
    pub pattern: Pattern,
    /// The rules that match by this pattern.
    pub hits: Vec<Hit>,
    /// Whether a `with`, `without`, `hints` or a tool asks where it first matches.
    pub is_context: bool,
    before_literal: Reach,
    literal_suffices: bool,
}

pub struct PatternIndex {
    pub(crate) rules: Vec<Proviso>,
    pub(crate) entries: Vec<Entry>,
    by_source: HashMap<String, usize>,
    sieve: Sieve,
    entry_of_literal: Vec<usize>,
}

/// A pattern whose literal is in the message, but for case and the values of digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub entry: usize,
    first_at: usize,
    is_certain: bool,
}

impl PatternIndex {
    pub fn new<'a>(rules: Vec<RulePatterns>, more_context: impl Iterator<Item = &'a Pattern>) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        let mut by_source = HashMap::default();
        let mut enter = |pattern: &Pattern, hit: Option<Hit>| {
            let at = *by_source.entry(pattern.as_str().to_owned()).or_insert_with(|| {
                entries.push(Entry {
                    pattern: pattern.clone(),
                    hits: Vec::new(),
                    is_context: false,
                    before_literal: Reach::Anything,
                    literal_suffices: false,
                });
                entries.len() - 1
            });
            entries[at].is_context |= hit.is_none();
            entries[at].hits.extend(hit);
        };
        for (position, rule) in rules.iter().enumerate() {
            for (number, pattern) in rule.matching.iter().enumerate() {
                enter(pattern, Some(Hit { rule: position, pattern: number }));
            }
            rule.context.iter().for_each(|pattern| enter(pattern, None));
        }
        more_context.for_each(|pattern| enter(pattern, None));

        let (mut literals, mut entry_of_literal) = (Vec::new(), Vec::new());
        for (position, entry) in entries.iter_mut().enumerate() {
            let required = entry.pattern.literals().unwrap_or_default();
            (entry.before_literal, entry.literal_suffices) = (required.before, required.sufficient);
            entry_of_literal.extend(required.texts.iter().map(|_| position));
            literals.extend(required.texts);
        }
        let rules =
            rules.into_iter().map(|rule| Proviso { except: rule.except, is_unconditional: rule.is_unconditional });
        Self { rules: rules.collect(), entries, by_source, sieve: Sieve::new(literals), entry_of_literal }
    }

    pub(crate) fn position(&self, pattern: &Pattern) -> Option<usize> {
        self.by_source.get(pattern.as_str()).copied()
    }

    /// Leaves the message in `folded`, as the sieve saw it.
    #[inline(never)]
    pub(crate) fn candidates(&self, message: &str, folded: &mut Vec<u8>) -> Vec<Candidate> {
        fold(message.as_bytes(), folded);
        let mut candidates: Vec<Candidate> = Vec::new();
        self.sieve.find(folded, |literal, start| {
            let entry = self.entry_of_literal[literal];
            let is_certain = self.entries[entry].literal_suffices
                && message.as_bytes()[start..].starts_with(self.sieve.literal(literal).as_bytes());
            match candidates.iter_mut().find(|known| known.entry == entry) {
                Some(known) => {
                    (known.first_at, known.is_certain) = (known.first_at.min(start), known.is_certain || is_certain)
                }
                None => candidates.push(Candidate { entry, first_at: start, is_certain }),
            }
        });
        candidates
    }

    /// The entries by which some rule matches a line that stands alone.
    pub(crate) fn matching(&self, line: &Line) -> Vec<usize> {
        let record = Record::read(&line.text()[line.prefix(&[]).body..], Fields::None);
        let (mut entries, mut folded) = (Vec::new(), Vec::new());
        for message in (0..record.len()).map(|number| record.message(number)) {
            let of_rules = self
                .candidates(message, &mut folded)
                .into_iter()
                .filter(|found| !self.entries[found.entry].hits.is_empty());
            entries.extend(of_rules.filter(|&found| self.confirms(found, message)).map(|found| found.entry));
        }
        entries
    }

    pub(crate) fn confirms(&self, candidate: Candidate, message: &str) -> bool {
        let Entry { pattern, before_literal, .. } = &self.entries[candidate.entry];
        candidate.is_certain
            || pattern.find_from(message, before_literal.start_before(message, candidate.first_at)).is_some()
    }
}
