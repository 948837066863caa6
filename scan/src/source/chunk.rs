//! Some whole lines of a text, and where their bytes are kept.

use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::words::lines_in;

/// Small enough that counting lines inside one block serves as the line index.
const BLOCK_BYTES: usize = 4000;

/// A chunk's bytes outside the program's own memory, as in a buffer of the browser's.
pub trait Shelf: Debug + Send + Sync {
    fn read(&self, range: Range<usize>) -> Vec<u8>;
}

#[derive(Debug, Clone)]
enum Keeping {
    Own(Cow<'static, str>),
    /// With a copy, from when its lines are first borrowed.
    Shelved(Arc<dyn Shelf>, OnceLock<String>),
}

/// No line crosses from one chunk into the next.
#[derive(Debug, Clone)]
pub struct Chunk {
    pub start: usize,
    pub len: usize,
    pub first_line: usize,
    pub newlines: usize,
    /// How many line ends lie before each block.
    newlines_before: Vec<u32>,
    keeping: Keeping,
}

pub(super) fn count_newlines(bytes: &[u8]) -> usize {
    bytecount::count(bytes, b'\n')
}

impl Chunk {
    pub(super) fn new(start: usize, first_line: usize, text: Cow<'static, str>) -> Self {
        let (mut newlines, mut newlines_before) = (0, Vec::with_capacity(text.len().div_ceil(BLOCK_BYTES)));
        for block in text.as_bytes().chunks(BLOCK_BYTES) {
            newlines_before.push(newlines as u32);
            newlines += count_newlines(block);
        }
        Self { start, len: text.len(), first_line, newlines, newlines_before, keeping: Keeping::Own(text) }
    }

    pub(super) fn shelve(&mut self, put: Shelver) {
        if let Keeping::Own(text) = &self.keeping
            && let Some(shelf) = put(self.start, text)
        {
            self.keeping = Keeping::Shelved(shelf, OnceLock::new());
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        self.slice(0..self.len)
    }

    /// The range is in the chunk's own text, and lies on character boundaries.
    #[inline(never)]
    pub fn slice(&self, range: Range<usize>) -> Cow<'_, str> {
        match &self.keeping {
            Keeping::Own(text) => text[range].into(),
            Keeping::Shelved(shelf, _) => String::from_utf8(shelf.read(range)).expect("whole characters").into(),
        }
    }

    #[inline(never)]
    pub fn bytes(&self, range: Range<usize>) -> Cow<'_, [u8]> {
        match &self.keeping {
            Keeping::Own(text) => text.as_bytes()[range].into(),
            Keeping::Shelved(shelf, _) => shelf.read(range).into(),
        }
    }

    /// A length that none of its lines reaches, found without reading them.
    pub fn line_bound(&self) -> usize {
        let has_long_line = self.newlines_before.windows(2).any(|pair| pair[0] == pair[1]);
        if has_long_line { self.len + 1 } else { 2 * BLOCK_BYTES }
    }

    /// The number, from 1, of the line that holds this byte of the whole text.
    pub(super) fn line_of(&self, offset: usize) -> usize {
        let end = (offset - self.start).min(self.len);
        let block = end.saturating_sub(1) / BLOCK_BYTES;
        self.first_line + self.newlines_before[block] as usize + count_newlines(&self.bytes(block * BLOCK_BYTES..end))
    }

    /// Visits each line with its line end, and keeps no copy of what is on a shelf.
    pub fn for_each_line(&self, visit: &mut dyn FnMut(&str)) {
        let text = self.text();
        lines_in(&text).for_each(|line| visit(&text[line]));
    }

    /// Each line with its offset in the whole text and its line end.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let text: &str = match &self.keeping {
            Keeping::Own(text) => text,
            Keeping::Shelved(_, copy) => copy.get_or_init(|| self.text().into_owned()),
        };
        lines_in(text).map(|line| (self.start + line.start, &text[line]))
    }
}

/// Takes a chunk's offset and text, and gives a shelf that holds it, or none where it is to stay.
pub type Shelver<'a> = &'a mut dyn FnMut(usize, &str) -> Option<Arc<dyn Shelf>>;
