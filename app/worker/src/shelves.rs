//! Keeps a large file's text in the buffers that it came in. Filling fresh WASM memory would take as long again as
//! reading the file.

use std::ops::Range;
use std::sync::Arc;

use js_sys::Uint8Array;
use logmend_core::intake::Intake;
use logmend_core::source::Shelf;

use crate::pieces::Pieces;

/// Reading from a shelf makes a copy, so a chunk with an enormous line stays where it is.
const MOST_CHUNK_BYTES: usize = 1 << 19;

#[derive(Debug)]
struct Place(Uint8Array);

impl Shelf for Place {
    fn read(&self, range: Range<usize>) -> Vec<u8> {
        self.0.subarray(range.start as u32, range.end as u32).to_vec()
    }
}

/// Moves the chunks that the intake has closed since the last call.
#[inline(never)]
pub fn fill(intake: &mut Intake, pieces: &mut Pieces) {
    let is_verbatim = intake.is_verbatim();
    intake.shelve(&mut |offset, text| {
        let place = match text.len() {
            MOST_CHUNK_BYTES.. => return None,
            bytes if is_verbatim => pieces.take_as_read(offset, bytes)?,
            bytes => pieces.take_spent(bytes).inspect(|place| place.copy_from(text.as_bytes()))?,
        };
        Some(Arc::new(Place(place)))
    });
}
