//! The page's main module ships in LZMA, which is a quarter smaller than gzip but which browsers cannot unpack.

mod notes;
mod rules;

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::*;

/// A browser optimises the decoder between calls, so the first ones should be short.
const STEP_BYTES: usize = 32 * 1024;

#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let damaged = |_| JsError::new("its download is damaged");
    let mut reader = LzmaReader::new_mem_limit(packed, u32::MAX, None).map_err(damaged)?;
    let (mut module, mut step) = (Vec::new(), vec![0; STEP_BYTES]);
    loop {
        match reader.read(&mut step).map_err(damaged)? {
            0 => return Ok(module),
            length => module.extend_from_slice(&step[..length]),
        }
    }
}
