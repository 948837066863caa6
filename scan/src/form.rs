//! The *form* of a text: all of it but the values of its numbers, in which time stamps, process ids and durations lie.
//!
//! A number here is a run of two digits or more, and its length is part of the form. A lone digit keeps its value,
//! because it is mostly a name's (`k3s`) or a verdict (`0 errors`).

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::quality::FixedState;
use wide::{i8x16, u8x16};

use crate::layout::LogicalLine;

/// No UTF-8 holds this byte, which is also how a vector says "true".
pub const MASK: u8 = 0xff;
const LANES: usize = 16;
/// So many lines stay in the processor's cache between masking and hashing.
const MASKED_LINES: usize = 64;

pub fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// A text with its numbers masked. Many lines at once suit vector instructions better than one at a time.
#[derive(Default)]
struct Masked(Vec<u8>);

impl Masked {
    #[inline(never)]
    fn replace(&mut self, text: &str) {
        let bytes = text.as_bytes();
        self.0.resize(self.0.len().max(bytes.len() + 1), 0);
        let blocks = bytes.len().saturating_sub(2) / LANES;
        let shifted =
            |by: usize| bytes.get(by..).unwrap_or(&[]).as_chunks().0.iter().map(|&block| u8x16::from_array(block));
        let digits = |bytes| within(bytes, b'0', b'9');
        let with_neighbours = shifted(1).zip(shifted(0).zip(shifted(2)));
        for (masked, (block, (before, after))) in self.0[1..].as_chunks_mut().0.iter_mut().zip(with_neighbours) {
            *masked = (block | digits(block) & (digits(before) | digits(after))).to_array();
        }
        let done = 1 + blocks * LANES;
        let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        for at in (0..bytes.len().min(1)).chain(done..bytes.len()) {
            let is_number = is_digit(at) && (is_digit(at.wrapping_sub(1)) || is_digit(at + 1));
            self.0[at] = if is_number { MASK } else { bytes[at] };
        }
    }

    #[inline(never)]
    fn add_forms(&mut self, text: &str, lines: &[LogicalLine], forms: &mut Vec<u64>) {
        let start = lines.iter().map(|line| line.range.start).min().unwrap_or(0);
        let end = lines.iter().map(|line| line.range.end).max().unwrap_or(0);
        self.replace(&text[start..end]);
        forms.extend(lines.iter().map(|line| self.form(line.range.start - start..line.range.end - start)));
    }

    /// Equal for stretches of one form. The range must cut no number.
    fn form(&self, range: Range<usize>) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        hasher.write(&self.0[range]);
        hasher.finish()
    }
}

/// `MASK` for each byte in the range, and 0 for the others.
#[inline]
pub fn within(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    // Moves the range to the bottom of the signed bytes, as processors compare those in one step.
    let moved: i8x16 = (bytes + u8x16::splat(0x80u8.wrapping_sub(first))).cast_signed();
    moved.simd_lt(i8x16::splat(i8::MIN + 1 + (last - first) as i8)).cast_unsigned()
}

pub fn forms_of(text: &str, lines: &[LogicalLine]) -> Vec<u64> {
    let (mut masked, mut forms) = (Masked::default(), Vec::with_capacity(lines.len()));
    lines.chunks(MASKED_LINES).for_each(|batch| masked.add_forms(text, batch, &mut forms));
    forms
}

pub fn form_of(text: &str) -> u64 {
    let mut masked = Masked::default();
    masked.replace(text);
    masked.form(0..text.len())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn only_the_values_of_numbers_are_left_out() {
        assert_eq!(form_of("10:59 é pid 4711"), form_of("23:00 é pid 9000"));
        for padding in 0..40 {
            let form = |text| form_of(&format!("{}{text}{}", "/".repeat(padding), ":".repeat(40 - padding)));
            assert_eq!(form("09"), form("90"));
            assert_ne!(form("0"), form("9"));
        }
        let distinct = ["", "0", "1", "10", "100", "1:", "1/", "0 ", "0\0", "1 0", "1 1", "rc=0 x", "rc=1 x"];
        assert_eq!(BTreeSet::from(distinct.map(form_of)).len(), distinct.len());
    }
}
