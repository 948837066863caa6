//! Finds the rows of a text and their forms. Another thread can do most of that beforehand, from the file's bytes.

use super::LogicalLine;
use crate::form::Former;
use crate::source::Chunk;

/// A shorter row is found as quickly as it is handed over. It also keeps the notes far smaller than the text.
const LEAST_NOTED_BYTES: usize = 48;

/// A row's start and end in its file, and its form.
type Note = [u8; 16];

fn note(start: usize, end: usize, form: u64) -> Note {
    (start as u128 | (end as u128) << 32 | u128::from(form) << 64).to_le_bytes()
}

fn read(note: &Note) -> (usize, usize, u64) {
    let note = u128::from_le_bytes(*note);
    (note as u32 as usize, (note >> 32) as u32 as usize, (note >> 64) as u64)
}

/// Notes on the rows of one file, which hold for its text as far as that is the file's very bytes.
#[derive(Default)]
pub struct RowNotes {
    bytes: Vec<u8>,
    /// How many notes are of no more use.
    passed: usize,
}

impl RowNotes {
    /// The notes on any piece of a file, which starts at this offset in it. Its first row may be only the end of one,
    /// but no row starts there, so that note is never used.
    #[inline(never)]
    pub fn write(piece: &[u8], offset: usize) -> Vec<u8> {
        let (former, mut notes, mut start) = (Former::new(), Vec::new(), 0);
        while start < piece.len() {
            let (end, form) = former.line(piece, start);
            if end < piece.len() && end - start >= LEAST_NOTED_BYTES && u32::try_from(offset + end).is_ok() {
                notes.extend_from_slice(&note(offset + start, offset + end, form));
            }
            start = end + 1;
        }
        notes
    }

    /// Takes what `write` gave for a later piece.
    pub fn add(&mut self, notes: &[u8]) {
        self.bytes.drain(..std::mem::take(&mut self.passed) * size_of::<Note>());
        self.bytes.extend_from_slice(notes);
    }

    fn first(&self) -> Option<(usize, usize, u64)> {
        self.bytes.as_chunks().0.get(self.passed).map(read)
    }

    /// Drops the notes on rows that start before this offset.
    #[inline]
    pub fn forget_before(&mut self, offset: usize) {
        while self.first().is_some_and(|(start, ..)| start < offset) {
            self.passed += 1;
        }
    }

    /// The end and the form of the row that starts here. Earlier rows are forgotten.
    fn at(&mut self, offset: usize) -> Option<(usize, u64)> {
        self.forget_before(offset);
        let (_, end, form) = self.first().filter(|&(start, ..)| start == offset)?;
        self.passed += 1;
        Some((end, form))
    }
}

/// With ranges in the chunk's own text.
#[inline(never)]
pub fn of(text: &str, chunk: &Chunk, notes: &mut RowNotes) -> Vec<(LogicalLine, u64)> {
    let (former, mut rows, mut start) = (Former::new(), Vec::with_capacity(chunk.newlines + 1), 0);
    while start < text.len() {
        let noted = notes.at(chunk.start + start).map(|(end, form)| (end - chunk.start, form));
        let (end, form) = noted.unwrap_or_else(|| former.line(text.as_bytes(), start));
        if end > start || end == 0 || text.as_bytes()[end - 1] != b'\r' {
            rows.push((LogicalLine::new(start..end), form));
        }
        start = end + 1;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Text;

    #[test]
    fn notes_on_any_pieces_give_the_same_rows() {
        let mut random = fastrand::Rng::with_seed(1);
        let parts = ["\n", "\r\n", "\r", "12", "3", "é", "a line of some length, with 2024 in it "];
        let whole: String = (0..80_000).map(|_| random.choice(parts).unwrap()).collect();
        let text = Text::from(whole.as_str());
        assert!(text.chunks().len() > 1);
        for size in [100, 1001, 1 << 18] {
            let mut notes = RowNotes::default();
            let pieces = whole.as_bytes().chunks(size).zip((0..).step_by(size));
            pieces.for_each(|(piece, offset)| notes.add(&RowNotes::write(piece, offset)));
            assert!((1000..whole.len() / 3).contains(&notes.bytes.len()));
            for chunk in text.chunks() {
                assert_eq!(of(&chunk.text(), chunk, &mut notes), of(&chunk.text(), chunk, &mut RowNotes::default()));
                notes.add(&[]);
            }
            assert!(notes.bytes.is_empty());
        }
    }
}
