//! The values that are masked wherever they stand: those learned from their context, and the user's words.

use std::collections::BTreeMap;

use aho_corasick::MatchKind;
use aho_corasick::nfa::noncontiguous::NFA;

use super::scan::{is_whole_word, listed, occurrences};
use super::{Hit, Kind, names};

/// Longer secrets do not turn up without their context.
const LONGEST_SECRET: usize = 512;

/// Masking these as ordinary words would garble the log, and show that they are the password.
const ORDINARY_WORDS: &str = "password kubernetes openshift administrator bootstrap registry localhost certificate \
    required disabled optional external internal raspberry";

#[derive(Default)]
pub(super) struct Learned {
    secrets: BTreeMap<String, Kind>,
    names: BTreeMap<String, Kind>,
}

impl Learned {
    pub fn secret(&mut self, kind: Kind, value: &str) {
        let is_word = value.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
        let shortest = if (is_word || is_number) && kind != Kind::JoinToken { 8 } else { 6 };
        let is_distinct = (shortest..=LONGEST_SECRET).contains(&value.len()) && !listed(ORDINARY_WORDS, value);
        if is_distinct && !self.secrets.contains_key(value) {
            self.secrets.insert(value.to_owned(), kind);
        }
    }

    pub fn name(&mut self, kind: Kind, name: &str) {
        for name in names::names_of(kind, name) {
            self.names.entry(name.to_ascii_lowercase()).or_insert(kind);
        }
    }

    pub fn into_known(self, words: &[String]) -> Known {
        let words = words.iter().flat_map(|word| word.lines()).map(str::trim).filter(|word| !word.is_empty());
        let cases = words.flat_map(|word| [word.to_owned(), word.to_lowercase(), word.to_uppercase()]);
        let words = cases.map(|word| (word, Kind::Word)).collect();
        Known([(self.secrets, false), (self.names, true), (words, true)].into_iter().filter_map(List::new).collect())
    }
}

struct List {
    values: NFA,
    kinds: Vec<Kind>,
}

impl List {
    fn new((values, ignore_case): (BTreeMap<String, Kind>, bool)) -> Option<Self> {
        let mut builder = NFA::builder();
        builder.match_kind(MatchKind::LeftmostLongest).ascii_case_insensitive(ignore_case);
        (!values.is_empty()).then(|| Self {
            values: builder.build(values.keys()).expect("an automaton has more states than an input has bytes"),
            kinds: values.into_values().collect(),
        })
    }
}

pub(super) struct Known(Vec<List>);

impl Known {
    pub fn find(&self, text: &str, hits: &mut Vec<Hit>) {
        for list in &self.0 {
            let found = occurrences(&list.values, text)
                .map(|at| Hit { range: at.range(), kind: list.kinds[at.pattern().as_usize()] });
            hits.extend(found.filter(|hit| hit.kind == Kind::Word || is_whole_word(text, &hit.range)));
        }
    }
}

/// A join token that was found by its key is masked in two halves too, since kubeadm also prints the first alone.
pub(super) fn split_join_tokens(text: &str, hits: &mut Vec<Hit>) {
    let mut secrets = Vec::new();
    for hit in hits.iter_mut() {
        let value = text[hit.range.clone()].trim_end_matches('.');
        let is_half = |half: &str, length| {
            half.len() == length && half.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
        };
        if value.split_once('.').is_some_and(|(id, secret)| is_half(id, 6) && is_half(secret, 16)) {
            let start = hit.range.start;
            *hit = Hit { range: start..start + 6, kind: Kind::JoinToken };
            secrets.push(Hit { range: start + 7..start + value.len(), kind: Kind::JoinToken });
        }
    }
    hits.append(&mut secrets);
}
