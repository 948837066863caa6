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
/// Those of xxHash.
const PRIMES: [u64; 2] = [0x9e37_79b1_85eb_ca87, 0xc2b2_ae3d_27d4_eb4f];

pub fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Equal for texts of one form. Masking and hashing go in one step, as a masked copy would take longer than both.
#[inline(never)]
pub fn form_of(text: &str) -> u64 {
    let mut padded = [0; WINDOW];
    let (bytes, last) = match text.as_bytes().last_chunk() {
        Some(last) => (text.as_bytes(), last),
        None => {
            padded[..text.len()].copy_from_slice(text.as_bytes());
            (&padded[..], &padded)
        }
    };
    let edge = |byte: u8, neighbour: u8| if byte.is_ascii_digit() & neighbour.is_ascii_digit() { MASK } else { byte };
    let edges = u16::from_le_bytes([edge(bytes[0], bytes[1]), edge(last[WINDOW - 1], last[WINDOW - 2])]);
    let (digits, mut rest) = (ByteRange::new(b'0', b'9'), bytes);
    let mut sums = [text.len() as u64, edges.into()].map(|seed| seed.wrapping_mul(PRIMES[0]));
    while let Some(window) = rest.first_chunk() {
        sums = mixed(sums, masked(window, digits));
        rest = &rest[LANES..];
    }
    let [first, second] = mixed(sums, masked(last, digits));
    round(first, second)
}

fn masked(window: &[u8; WINDOW], digits: ByteRange) -> [u64; 2] {
    let vector = |from: usize| bytemuck::pod_read_unaligned::<u8x16>(&window[from..from + LANES]);
    let (before, middle, after) = (vector(0), vector(1), vector(2));
    bytemuck::cast(middle | digits.marks(middle) & (digits.marks(before) | digits.marks(after)))
}

fn mixed(sums: [u64; 2], words: [u64; 2]) -> [u64; 2] {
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
