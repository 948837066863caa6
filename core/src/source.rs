//! The named texts that every stage reads.

pub use logmend_scan::source::*;

use crate::report::Skipped;

/// Everything that the user gave.
#[derive(Debug, Default, Clone)]
pub struct Input {
    /// Their names are unique, since spans refer to them.
    pub sources: Vec<Source>,
    pub skipped: Vec<Skipped>,
}

impl Input {
    pub fn from_texts<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let sources = texts.into_iter().map(|(name, text)| Source::new(name, text.into())).collect();
        Self { sources, skipped: Vec::new() }
    }
}
