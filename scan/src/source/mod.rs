//! A named text, and how it relates to the user's file.

mod builder;
mod chunk;
mod text;

use std::collections::BTreeMap;

pub use builder::TextBuilder;
pub use chunk::{Chunk, Shelf, Shelver};
pub use text::{Text, TextId};

#[derive(Debug, Clone)]
pub struct Source {
    pub name: String,
    pub text: Text,
    pub encoding: Encoding,
    pub excerpt: Option<Excerpt>,
}

/// How the text relates to the bytes of the user's file, which a patch has to match.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    /// UTF-16, or UTF-8 with invalid bytes.
    Other,
}

/// What a cut-down text remembers of the whole. Keys are line numbers in the cut-down text.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Excerpt {
    /// The original number of each line that follows a gap.
    pub resumes_at: BTreeMap<usize, usize>,
    /// How many omitted repeats a line stands for, besides itself.
    pub repeats: BTreeMap<usize, usize>,
}

impl Source {
    pub fn new(name: &str, text: Text) -> Self {
        Self { name: name.to_owned(), text, encoding: Encoding::Utf8, excerpt: None }
    }

    pub fn original_line_count(&self) -> usize {
        self.original_line(self.text.line_count())
    }

    /// The number that a line of this text had in the user's file.
    pub fn original_line(&self, line: usize) -> usize {
        let resumed = self.excerpt.as_ref().and_then(|excerpt| excerpt.resumes_at.range(..=line).next_back());
        resumed.map_or(line, |(at, original)| original.saturating_add(line - at))
    }
}
