//! The built-in rules as `build.rs` packed them. For the web they are in PPMd, which makes prose a quarter smaller than
//! LZMA does. A native program starts sooner without it.

use std::borrow::Cow;

const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rules.packed"));

#[cfg(not(target_family = "wasm"))]
pub fn json() -> Option<Cow<'static, [u8]>> {
    Some(PACKED.into())
}

#[cfg(target_family = "wasm")]
pub fn json() -> Option<Cow<'static, [u8]>> {
    use std::io::Read;

    let (order, memory) = (env!("PPMD_ORDER").parse().ok()?, env!("PPMD_MEMORY").parse().ok()?);
    let mut json = Vec::new();
    ppmd_rust::Ppmd7Decoder::new(PACKED, order, memory).ok()?.read_to_end(&mut json).ok()?;
    Some(json.into())
}
