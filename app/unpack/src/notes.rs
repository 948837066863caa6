//! The reader's share of the scan. It is in this module so that the reader need not start the large one.

use logmend_core::RowNotes;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn note_rows(piece: &[u8], offset: usize) -> Vec<u8> {
    RowNotes::write(piece, offset)
}
