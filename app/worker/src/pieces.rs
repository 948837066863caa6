//! Reads a file in pieces. `app/boot/reader.js` fetches the slices of a large one, while this thread scans.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;

use js_sys::{Array, Promise, Uint8Array};
use logmend_core::RowNotes;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

const SLICES_AHEAD: usize = 5;
/// A piece stays in the processor's caches from its decoding to its scan. The reader cuts its notes alike.
const PIECE_BYTES: u32 = 1 << 18;

#[wasm_bindgen]
extern "C" {
    /// Defined in `app/boot/worker.js`. Gives the first slice of this file, or the next of the last one.
    #[wasm_bindgen(js_name = readSlice)]
    fn read_slice(file: Option<&Blob>) -> Promise;
}

pub struct Pieces {
    asked: VecDeque<Promise>,
    slice: Uint8Array,
    /// In the file.
    slice_offset: usize,
    /// The part of the slice that has been read, and has found no other use.
    spent: Range<u32>,
    bytes: Vec<u8>,
    /// One for each piece of the slice that is still to come.
    later_notes: Array,
    pub notes: RowNotes,
}

impl Pieces {
    pub fn of(file: &Blob) -> Self {
        let asked = if file.size() <= PIECE_BYTES.into() {
            [file.array_buffer()].into()
        } else {
            (0..SLICES_AHEAD).map(|number| read_slice((number == 0).then_some(file))).collect()
        };
        Self {
            asked,
            slice: Uint8Array::new_with_length(0),
            slice_offset: 0,
            spent: 0..0,
            bytes: Vec::new(),
            later_notes: Array::new(),
            notes: RowNotes::default(),
        }
    }

    pub async fn next(&mut self) -> Result<Option<&[u8]>, JsValue> {
        if self.spent.end == self.slice.length() {
            let Some(asked) = self.asked.pop_front() else { return Ok(None) };
            self.slice = match JsFuture::from(asked).await? {
                end if end.is_undefined() => return Ok(None),
                failure if failure.is_null() => return Err(failure),
                whole if self.asked.is_empty() => Uint8Array::new(&whole),
                slice => {
                    self.asked.push_back(read_slice(None));
                    self.later_notes = slice.unchecked_into();
                    self.later_notes.shift().unchecked_into()
                }
            };
            self.slice_offset += mem::take(&mut self.spent).end as usize;
        }
        Ok(Some(self.next_piece()))
    }

    #[inline(never)]
    fn next_piece(&mut self) -> &[u8] {
        if self.later_notes.length() > 0 {
            self.notes.add(&self.later_notes.shift().unchecked_into::<Uint8Array>().to_vec());
        }
        let piece = self.slice.subarray(self.spent.end, self.spent.end + PIECE_BYTES);
        self.spent.end += piece.length();
        self.bytes.resize(piece.length() as usize, 0);
        piece.copy_to(&mut self.bytes);
        &self.bytes
    }

    /// Gives away these bytes of the file, if they lie in the spent part of the slice.
    pub fn take_as_read(&mut self, offset: usize, bytes: usize) -> Option<Uint8Array> {
        self.spent.start = offset.checked_sub(self.slice_offset)? as u32;
        self.take_spent(bytes)
    }

    /// Gives away memory whose bytes have been read.
    pub fn take_spent(&mut self, bytes: usize) -> Option<Uint8Array> {
        (bytes <= self.spent.len()).then(|| {
            self.spent.start += bytes as u32;
            self.slice.subarray(self.spent.start - bytes as u32, self.spent.start)
        })
    }
}
