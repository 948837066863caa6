//! The *form* of a text: all of it but the values of its numbers, in which time stamps, process ids and durations lie.
//!
//! A number here is a run of two digits or more, and its length is part of the form. A lone digit keeps its value,
//! because it is mostly a name's (`k3s`) or a verdict (`0 errors`).

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use wide::{bytemuck, u8x16};

use crate::byte_range::ByteRange;

/// No UTF-8 holds this byte, which is also how a vector says "true".
pub const MASK: u8 = 0xff;
const LANES: usize = 16;
/// A vector of bytes, and a neighbour on each side.
const WINDOW: usize = LANES + 2;
/// The vector at an offset in these keeps the first bytes of another, and clears the rest.
const KEPT: &[u8] = [[MASK; LANES], [0; LANES]].as_flattened();
/// Those of xxHash.
const PRIMES: [u64; 2] = [0x9e37_79b1_85eb_ca87, 0xc2b2_ae3d_27d4_eb4f];

pub fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Equal for texts of one form.
#[inline(never)]
pub fn form_of(text: &str) -> u64 {
    Former::new().until(text.as_bytes(), 0, |at, _| text.len() - at).1
}

/// Holds the vectors that forms are worked out with. As for a `ByteRange`, make it before a loop.
#[derive(Clone, Copy)]
pub struct Former {
    digits: ByteRange,
    line_ends: [u8x16; 2],
}

impl Former {
    pub fn new() -> Self {
        Self { digits: ByteRange::new(b'0', b'9'), line_ends: std::hint::black_box([b'\n', b'\r'].map(u8x16::splat)) }
    }

    /// The end and the form of the line that starts here. A lone CR ends one too, as a progress bar redraws that way.
    #[inline]
    pub fn line(self, text: &[u8], start: usize) -> (usize, u64) {
        let [feed, carriage_return] = self.line_ends;
        self.until(text, start, |_, bytes| match (bytes.simd_eq(feed) | bytes.simd_eq(carriage_return)).to_bitmask() {
            0 => LANES,
            ends => ends.trailing_zeros() as usize,
        })
    }

    /// Finding the end, masking and hashing go in one pass, as reading the bytes takes longer than any of them.
    /// `wanted` tells how many bytes of a vector at some offset lie before the end.
    #[inline]
    fn until(self, bytes: &[u8], start: usize, wanted: impl Fn(usize, u8x16) -> usize) -> (usize, u64) {
        let (mut at, mut sums, mut spare) = (start, PRIMES, [0; WINDOW]);
        loop {
            // The inner loop makes no call, so all of its values stay in registers.
            let inside = bytes.get(at.wrapping_sub(1)..).filter(|inside| inside.len() >= WINDOW);
            let mut rest = inside.unwrap_or_else(|| padded(bytes, at, &mut spare));
            while let Some(window) = rest.first_chunk::<WINDOW>() {
                let [before, middle, after] = [0, 1, 2].map(|from| vector(&window[from..]));
                let masked =
                    middle | self.digits.marks(middle) & (self.digits.marks(before) | self.digits.marks(after));
                let count = wanted(at, middle);
                if count < LANES {
                    let [first, second] = mixed(sums, masked & vector(&KEPT[LANES - count..]));
                    return (at + count, round(round(first, (at + count - start) as u64), second));
                }
                (at, sums, rest) = (at + LANES, mixed(sums, masked), &rest[LANES..]);
            }
        }
    }
}

/// The window at an edge of the text, with line ends beyond it.
#[cold]
fn padded<'a>(bytes: &[u8], at: usize, spare: &'a mut [u8; WINDOW]) -> &'a [u8] {
    let (inside, skipped) = (&bytes[at.saturating_sub(1)..bytes.len().min(at + WINDOW - 1)], usize::from(at == 0));
    *spare = [b'\n'; WINDOW];
    spare[skipped..skipped + inside.len()].copy_from_slice(inside);
    spare
}

fn vector(bytes: &[u8]) -> u8x16 {
    bytemuck::pod_read_unaligned(&bytes[..LANES])
}

fn mixed(sums: [u64; 2], bytes: u8x16) -> [u64; 2] {
    let words: [u64; 2] = bytemuck::cast(bytes);
    [round(sums[0], words[0]), round(sums[1], words[1])]
}

/// A round of xxHash, which needs no 128-bit product: WASM has none.
fn round(sum: u64, word: u64) -> u64 {
    sum.wrapping_add(word.wrapping_mul(PRIMES[1])).rotate_left(31).wrapping_mul(PRIMES[0])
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

    #[test]
    fn a_line_has_the_form_that_it_would_have_alone() {
        let lines: Vec<_> = (0..50).map(|length| "1 23 4567 a".repeat(6)[length % 7..][..length].to_owned()).collect();
        for (count, line_end) in (1..lines.len()).zip(["\n", "\r"].iter().cycle()) {
            let (text, mut start) = (lines[count / 2..count].join(line_end), 0);
            for line in &lines[count / 2..count] {
                assert_eq!(Former::new().line(text.as_bytes(), start), (start + line.len(), form_of(line)));
                start += line.len() + 1;
            }
        }
    }

    #[test]
    fn a_change_at_any_place_counts_unless_it_is_inside_a_number() {
        for length in 2..60 {
            let with =
                |at: usize, part: &str| form_of(&format!("{}{part}{}", "a".repeat(at), "a".repeat(length - 2 - at)));
            let parts = ["1b", "2b", "10"];
            let forms: BTreeSet<_> = (0..=length - 2).flat_map(|at| parts.map(|part| with(at, part))).collect();
            assert_eq!(forms.len(), parts.len() * (length - 1));
            assert!((0..=length - 2).all(|at| with(at, "10") == with(at, "29") && with(at, "b1") != with(at, "b2")));
        }
    }
}
