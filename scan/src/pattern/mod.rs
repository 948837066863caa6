//! A regular expression that is compiled only once a text holds the words that it needs.

mod literals;
mod numbers;
mod reach;
mod steps;
mod trial;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use literals::{Literals, MIN_LITERAL_BYTES};
use memchr::memmem::Finder;
pub(crate) use numbers::{NumberTests, widen};
pub(crate) use reach::Reach;
use regex_lite::Regex;
use regex_syntax::ast::{Ast, parse::Parser};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use steps::Step;
use trial::Found;

/// Clones share what has been worked out.
#[derive(Debug, Clone)]
pub struct Pattern(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    source: String,
    compiled: OnceLock<Result<Regex, regex_lite::Error>>,
    forecast: OnceLock<Forecast>,
}

/// What can be told of a match far more cheaply than by the regex.
#[derive(Debug, Default)]
struct Forecast {
    /// Every match holds one text of each list, in exactly that case, and may span so much before it.
    necessary: Vec<(Vec<Finder<'static>>, Reach)>,
    number_tests: NumberTests,
    steps: Option<Vec<Step>>,
}

impl From<String> for Pattern {
    fn from(source: String) -> Self {
        Self(Arc::new(Shared { source, compiled: OnceLock::new(), forecast: OnceLock::new() }))
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl Pattern {
    pub fn as_str(&self) -> &str {
        &self.0.source
    }

    pub fn regex(&self) -> Result<&Regex, &regex_lite::Error> {
        self.0.compiled.get_or_init(|| Regex::new(self.as_str())).as_ref()
    }

    fn syntax(&self) -> Option<Ast> {
        Parser::new().parse(self.as_str()).ok()
    }

    /// `None` where some way through the pattern has too little plain text.
    pub fn literals(&self) -> Option<Literals> {
        literals::most_selective(&self.syntax()?)
    }

    fn forecast(&self) -> &Forecast {
        self.0.forecast.get_or_init(|| {
            let Some(syntax) = self.syntax() else { return Forecast::default() };
            let sets_flags = self.as_str().split("(?").skip(1).any(|group| !group.starts_with([':', '<', 'P']));
            let necessary = if sets_flags { Vec::new() } else { literals::necessary(&syntax) };
            let finders = |texts: &[String]| texts.iter().map(|text| Finder::new(text).into_owned()).collect();
            let necessary = necessary.iter().map(|literals| (finders(&literals.texts), literals.before)).collect();
            Forecast { necessary, number_tests: NumberTests::of(&syntax), steps: steps::of(&syntax) }
        })
    }

    /// Where it may match one text and not another of the same form.
    pub(crate) fn number_tests(&self) -> &NumberTests {
        &self.forecast().number_tests
    }

    /// No match starts before this offset. `None` where there is none.
    fn earliest_start(&self, text: &str) -> Option<usize> {
        self.forecast().necessary.iter().try_fold(0, |start, (finders, before)| {
            let rest = &text[start..];
            let mut found = finders.iter().filter_map(|finder| finder.find(rest.as_bytes()));
            let first = if *before == Reach::Anything { found.next() } else { found.min() }?;
            Some(start + before.start_before(rest, first))
        })
    }

    /// The first match from `start` on.
    pub(crate) fn find_from<'a>(&'a self, text: &'a str, start: usize) -> Option<Found<'a>> {
        let start = start + self.earliest_start(&text[start..])?;
        match self.forecast().steps.as_ref().map(|steps| trial::find(steps, text, start)) {
            Some(Ok(found)) => found,
            _ => self.find_by_regex(text, start),
        }
    }

    #[inline(never)]
    fn find_by_regex(&self, text: &str, start: usize) -> Option<Found<'_>> {
        let captures = self.regex().ok()?.captures_at(text, start)?;
        let groups = self.capture_names().filter_map(|name| Some((name, captures.name(name)?)));
        let edges = groups.flat_map(|(name, group)| [(name, group.start()), (name, group.end())]).collect();
        Some(Found { range: captures.get(0)?.range(), edges })
    }

    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        Some(self.find_from(text, 0)?.range)
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    pub fn capture_names(&self) -> impl Iterator<Item = &str> {
        self.regex().into_iter().flat_map(Regex::capture_names).flatten()
    }

    /// Where the pattern matches, and the values of its named groups.
    pub fn capture(&self, text: &str) -> Option<(Range<usize>, BTreeMap<String, String>)> {
        let Found { range, edges } = self.find_from(text, 0)?;
        let mut values = BTreeMap::new();
        // A repeated group keeps its last round.
        let mut open: Vec<(&str, usize)> = Vec::new();
        for (name, at) in edges {
            match open.pop_if(|(innermost, _)| *innermost == name) {
                Some((_, start)) => _ = values.insert(name.to_owned(), text[start..at].to_owned()),
                None => open.push((name, at)),
            }
        }
        values.retain(|_, value| !value.is_empty());
        Some((range, values))
    }
}
