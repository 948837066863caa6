//! Reads a file in pieces. The page's idle thread fetches the slices of a large one, while this one scans.

use std::collections::VecDeque;
use std::ops::Range;

use js_sys::{ArrayBuffer, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

/// Each slice has a fixed cost, so they double in size from the first, which the scan waits for.
const FIRST_SLICE_BYTES: f64 = (1 << 20) as f64;
const MOST_SLICE_BYTES: f64 = (1 << 24) as f64;
const SLICES_AHEAD: usize = 3;
/// A piece stays in the processor's cache from its decoding to its scan.
const PIECE_BYTES: u32 = 1 << 18;

#[wasm_bindgen]
extern "C" {
    /// Defined in `app/boot/worker.js`. Gives an `ArrayBuffer`, or nothing where the file cannot be read.
    #[wasm_bindgen(js_name = readOnPage)]
    fn read_on_page(blob: &Blob, start: f64, end: f64) -> Promise;
}

pub struct Pieces<'a> {
    blob: &'a Blob,
    asked_bytes: f64,
    asked: VecDeque<Promise>,
    slice: Uint8Array,
    /// The part of the slice that has been read, and has found no other use.
    spent: Range<u32>,
    bytes: Vec<u8>,
}

impl<'a> Pieces<'a> {
    pub fn of(blob: &'a Blob) -> Self {
        let first = blob.slice_with_f64_and_f64(0.0, FIRST_SLICE_BYTES).unwrap_or_else(|_| blob.clone());
        let (asked, slice) = ([first.array_buffer()].into(), Uint8Array::new_with_length(0));
        Self { blob, asked_bytes: FIRST_SLICE_BYTES, asked, slice, spent: 0..0, bytes: Vec::new() }
    }

    pub async fn next(&mut self) -> Result<Option<&[u8]>, JsValue> {
        if self.spent.end == self.slice.length() {
            let Some(asked) = self.next_slice() else { return Ok(None) };
            self.slice = Uint8Array::new(&*JsFuture::from(asked).await?.dyn_into::<ArrayBuffer>()?);
            self.spent = 0..0;
        }
        Ok(Some(self.next_piece()))
    }

    #[inline(never)]
    fn next_slice(&mut self) -> Option<Promise> {
        while self.asked.len() <= SLICES_AHEAD && self.asked_bytes < self.blob.size() {
            let start = self.asked_bytes;
            self.asked_bytes += start.min(MOST_SLICE_BYTES);
            self.asked.push_back(read_on_page(self.blob, start, self.asked_bytes));
        }
        self.asked.pop_front()
    }

    #[inline(never)]
    fn next_piece(&mut self) -> &[u8] {
        let piece = self.slice.subarray(self.spent.end, self.spent.end + PIECE_BYTES);
        self.spent.end += piece.length();
        self.bytes.resize(piece.length() as usize, 0);
        piece.copy_to(&mut self.bytes);
        &self.bytes
    }

    /// Gives away memory whose bytes have been read.
    pub fn take_spent(&mut self, bytes: usize) -> Option<Uint8Array> {
        (bytes <= self.spent.len()).then(|| {
            self.spent.start += bytes as u32;
            self.slice.subarray(self.spent.start - bytes as u32, self.spent.start)
        })
    }
}
