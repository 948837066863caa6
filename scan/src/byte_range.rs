//! Tests 16 bytes at once for lying in a range.

use wide::{i8x16, u8x16};

/// Make it before a loop. Chromium builds a constant vector anew in each round, so these are hidden from the compiler.
#[derive(Clone, Copy)]
pub struct ByteRange {
    /// Moves the range to the bottom of the signed bytes, as processors compare those in one step.
    shift: u8x16,
    end: i8x16,
}

impl ByteRange {
    pub fn new(first: u8, last: u8) -> Self {
        let (shift, end) = (0x80u8.wrapping_sub(first), i8::MIN + 1 + (last - first) as i8);
        std::hint::black_box(Self { shift: u8x16::splat(shift), end: i8x16::splat(end) })
    }

    /// All bits for each byte in the range, and none for the others.
    pub fn marks(self, bytes: u8x16) -> u8x16 {
        let moved: i8x16 = (bytes + self.shift).cast_signed();
        moved.simd_lt(self.end).cast_unsigned()
    }
}
