//! Reads a file in pieces, while the browser fetches the next.

use js_sys::{Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

const PIECE_BYTES: f64 = (1 << 18) as f64;

#[wasm_bindgen]
extern "C" {
    type Streamable;
    #[wasm_bindgen(method)]
    fn stream(this: &Streamable) -> Stream;

    type Stream;
    #[wasm_bindgen(method, catch, js_name = getReader)]
    fn reader(this: &Stream, options: &Object) -> Result<StreamReader, JsValue>;

    type StreamReader;
    /// A reader with its own buffers ignores this one.
    #[wasm_bindgen(method)]
    fn read(this: &StreamReader, into: &Uint8Array) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &StreamReader) -> Promise;

    type Piece;
    #[wasm_bindgen(method, getter)]
    fn done(this: &Piece) -> bool;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Piece) -> Uint8Array;
}

pub struct Pieces {
    reader: StreamReader,
    next: Promise,
    bytes: Vec<u8>,
}

impl Pieces {
    /// Reusing one buffer takes half the time of slices in Chromium. A browser that cannot do so brings its own.
    pub fn of(blob: &Blob) -> Result<Self, JsValue> {
        let (stream, own_buffer) = (blob.unchecked_ref::<Streamable>().stream(), Object::new());
        Reflect::set(&own_buffer, &"mode".into(), &"byob".into())?;
        let reader = stream.reader(&own_buffer).or_else(|_| stream.reader(&Object::new()))?;
        let length = blob.size().clamp(1.0, PIECE_BYTES) as u32;
        Ok(Self { next: reader.read(&Uint8Array::new_with_length(length)), reader, bytes: vec![0; length as usize] })
    }

    pub async fn next(&mut self) -> Result<Option<&[u8]>, JsValue> {
        let piece: Piece = JsFuture::from(self.next.clone()).await?.unchecked_into();
        if piece.done() {
            return Ok(None);
        }
        let (filled, length) = (piece.value(), piece.value().length() as usize);
        if length > self.bytes.len() {
            self.bytes = vec![0; length];
        }
        filled.copy_to(&mut self.bytes[..length]);
        self.next = self.reader.read(&Uint8Array::new(&filled.buffer()));
        Ok(Some(&self.bytes[..length]))
    }

    /// Lets go of a file that is not read to its end.
    pub async fn abandon(self) {
        _ = JsFuture::from(self.reader.cancel()).await;
        _ = JsFuture::from(self.next).await;
    }
}
