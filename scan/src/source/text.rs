//! A text held in chunks: WASM memory never shrinks, and one doubling buffer does not reach a gigabyte.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

const CHUNK_BYTES: usize = 256 * 1024;
/// Room for the line that ends a chunk as well, so that a chunk is seldom moved as it grows.
const CHUNK_CAPACITY: usize = CHUNK_BYTES + 4 * 1024;
/// More than any decoder asks for.
const LEAST_ROOM: usize = 16;
/// Small enough that counting lines inside one block serves as the line index.
const BLOCK_BYTES: usize = 8 * 1024;

/// Whole lines: no line crosses from one chunk into the next.
#[derive(Debug, Clone)]
pub struct Chunk {
    pub start: usize,
    pub first_line: usize,
    pub text: Cow<'static, str>,
    pub(crate) newlines: usize,
    /// How many line ends lie before each block.
    newlines_before: Vec<u32>,
}

/// Tells a text from all others, also while it grows. Its clones share it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextId(usize);

impl Default for TextId {
    fn default() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug, Default, Clone)]
pub struct Text {
    id: TextId,
    chunks: Vec<Chunk>,
    len: usize,
    newlines: usize,
}

/// After the first line end that lies a chunk's size in. There is none before `searched`.
fn chunk_end(text: &str, searched: usize) -> Option<usize> {
    let from = searched.max(CHUNK_BYTES);
    Some(from + memchr::memchr(b'\n', text.as_bytes().get(from..)?)? + 1)
}

fn count_newlines(bytes: &[u8]) -> usize {
    bytecount::count(bytes, b'\n')
}

impl Text {
    pub fn id(&self) -> TextId {
        self.id
    }

    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn line_count(&self) -> usize {
        self.newlines + usize::from(self.chunks.last().is_some_and(|chunk| !chunk.text.ends_with('\n')))
    }

    fn chunk_index(&self, offset: usize) -> usize {
        self.chunks.partition_point(|chunk| chunk.start <= offset).saturating_sub(1)
    }

    /// The number, from 1, of the line that holds this byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.chunks.get(self.chunk_index(offset)).map_or(1, |chunk| {
            let end = (offset - chunk.start).min(chunk.text.len());
            let block = end.saturating_sub(1) / BLOCK_BYTES;
            let in_block = count_newlines(&chunk.text.as_bytes()[block * BLOCK_BYTES..end]);
            chunk.first_line + chunk.newlines_before[block] as usize + in_block
        })
    }

    /// The lines from this number on, each with its offset and its line end.
    pub fn lines_from(&self, line: usize) -> impl Iterator<Item = (usize, &str)> {
        let first = self.chunks.partition_point(|chunk| chunk.first_line <= line).saturating_sub(1);
        let before = self.chunks.get(first).map_or(0, |chunk| line.saturating_sub(chunk.first_line));
        self.chunks[first..].iter().flat_map(Chunk::lines).skip(before)
    }

    /// The range must lie on character boundaries.
    pub fn slice(&self, range: Range<usize>) -> Cow<'_, str> {
        let chunks = self.chunks.iter().skip(self.chunk_index(range.start));
        let mut parts = chunks.take_while(|chunk| chunk.start < range.end).map(|chunk| {
            &chunk.text[range.start.saturating_sub(chunk.start)..(range.end - chunk.start).min(chunk.text.len())]
        });
        let first = Cow::Borrowed(parts.next().unwrap_or_default());
        parts.fold(first, |whole, part| whole + part)
    }

    pub fn whole(&self) -> Cow<'_, str> {
        self.slice(0..self.len)
    }
}

impl Chunk {
    /// Each line with its offset in the whole text and its line end.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let unterminated = (!self.text.ends_with('\n')).then_some(self.text.len());
        let ends = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|newline| newline + 1).chain(unterminated);
        ends.scan(0, |from, end| {
            let start = std::mem::replace(from, end);
            Some((self.start + start, &self.text[start..end]))
        })
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        let mut builder = TextBuilder::default();
        builder.push(text);
        builder.finish()
    }
}

/// Gives the same chunks however the text is divided among calls to `push`.
#[derive(Debug, Default)]
pub struct TextBuilder {
    text: Text,
    open: String,
    /// The file from the open chunk on, where it stays in memory anyway.
    original: &'static [u8],
}

impl TextBuilder {
    /// For a text that is decoded from these bytes. Chunks that come out unchanged take no memory of their own.
    pub fn sharing(original: &'static [u8]) -> Self {
        Self { original, ..Self::default() }
    }

    /// The chunks that are closed.
    pub fn so_far(&self) -> &Text {
        &self.text
    }

    pub fn push(&mut self, mut piece: &str) {
        while !piece.is_empty() {
            self.fill(piece.len(), |open| {
                let (fitting, rest) = piece.split_at(piece.floor_char_boundary(open.capacity() - open.len()));
                open.push_str(fitting);
                piece = rest;
            });
        }
    }

    /// Lets `write` append to the open chunk itself, up to its capacity, which spares a copy. There is room for a
    /// character at least, and for no more than a chunk of the `expected` bytes.
    pub fn fill<T>(&mut self, expected: usize, write: impl FnOnce(&mut String) -> T) -> T {
        let start = self.open.len();
        if self.open.capacity() - start < LEAST_ROOM {
            let wanted = expected.max(start).max(LEAST_ROOM);
            // A line that outgrows a chunk grows by an eighth, which bounds both the copying and the waste.
            self.open.reserve_exact(wanted.min(CHUNK_CAPACITY.saturating_sub(start).max(start / 8)));
        }
        let written = write(&mut self.open);
        self.close_full_chunks(start);
        written
    }

    fn close_full_chunks(&mut self, searched: usize) {
        let Some(end) = chunk_end(&self.open, searched) else { return };
        let rest = self.open.split_off(end);
        self.close_chunk();
        self.open.shrink_to(CHUNK_CAPACITY);
        self.open.reserve_exact(CHUNK_CAPACITY);
        self.push(&rest);
    }

    fn close_chunk(&mut self) {
        let text = self.take_open();
        let (start, first_line) = (self.text.len, self.text.newlines + 1);
        self.text.len += text.len();
        let mut newlines_before = Vec::with_capacity(text.len().div_ceil(BLOCK_BYTES));
        for block in text.as_bytes().chunks(BLOCK_BYTES) {
            newlines_before.push((self.text.newlines + 1 - first_line) as u32);
            self.text.newlines += count_newlines(block);
        }
        let newlines = self.text.newlines + 1 - first_line;
        self.text.chunks.push(Chunk { start, first_line, text, newlines, newlines_before });
    }

    fn take_open(&mut self) -> Cow<'static, str> {
        if let Some((same, rest)) = self.original.split_at_checked(self.open.len())
            && same == self.open.as_bytes()
            && let Ok(same) = str::from_utf8(same)
        {
            self.original = rest;
            self.open.clear();
            return same.into();
        }
        let mut text = std::mem::take(&mut self.open);
        text.shrink_to_fit();
        if !self.original.is_empty() {
            // A replaced byte changes a chunk's length, but not its number of lines.
            let mut ends = memchr::memchr_iter(b'\n', self.original);
            let end = ends.nth(count_newlines(text.as_bytes()).saturating_sub(1));
            self.original = end.map_or(&[], |end| &self.original[end + 1..]);
        }
        text.into()
    }

    pub fn finish(mut self) -> Text {
        if !self.open.is_empty() {
            self.close_chunk();
        }
        self.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_chunks_that_differ_from_the_original_are_copies() {
        let original = [b"\xff", "line\n".repeat(200_000).as_bytes()].concat().leak();
        let decoded = String::from_utf8_lossy(original).into_owned();
        let mut builder = TextBuilder::sharing(original);
        builder.push(&decoded);
        let text = builder.finish();
        assert_eq!(text.whole(), decoded);
        let copies: Vec<_> = text.chunks().iter().map(|chunk| matches!(chunk.text, Cow::Owned(_))).collect();
        assert_eq!(copies, [true, false, false, false]);
    }

    #[test]
    fn chunks_end_at_the_same_lines_however_the_text_comes() {
        let whole = ["é".repeat(3_000_000), "\nline".repeat(150_000)].concat().leak();
        for (original, size) in [(&b""[..], 1000), (b"", usize::MAX), (whole.as_bytes(), usize::MAX)] {
            let mut builder = TextBuilder::sharing(original);
            whole.as_bytes().chunks(size).for_each(|piece| builder.push(str::from_utf8(piece).unwrap()));
            let lengths: Vec<_> = builder.finish().chunks().iter().map(|chunk| chunk.text.len()).collect();
            assert_eq!(lengths, [6_000_001, 262_145, 262_145, 225_709]);
        }
    }

    #[test]
    fn lines_and_offsets_agree_across_chunks() {
        let whole: String = (1..=60_000).map(|number| format!("línea {number}\n")).collect::<String>() + "end";
        let text = Text::from(whole.as_str());
        assert!(text.chunks().len() > 2);
        assert_eq!(text.whole(), whole);
        assert_eq!(text.line_count(), 60_001);
        let (offset, line) = text.lines_from(45_678).next().unwrap();
        assert_eq!(line, "línea 45678\n");
        assert_eq!(text.line_of(offset), 45_678);
        assert_eq!(text.lines_from(60_001).next().unwrap().1, "end");
    }
}
