//! The built-in rules as `build.rs` packed them. For the web they are in PPMd, which makes prose a quarter smaller than
//! LZMA does. A native program starts sooner without it.

use std::borrow::Cow;

const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rules.packed"));

#[cfg(not(target_family = "wasm"))]
pub fn json() -> std::io::Result<Cow<'static, [u8]>> {
    Ok(PACKED.into())
}

#[cfg(target_family = "wasm")]
pub fn json() -> std::io::Result<Cow<'static, [u8]>> {
    use std::io::{Error, Read};

    let setting = |text: &str| text.parse().map_err(Error::other);
    let decoder = ppmd_rust::Ppmd7Decoder::new(PACKED, setting(env!("PPMD_ORDER"))?, setting(env!("PPMD_MEMORY"))?);
    let mut json = Vec::new();
    decoder.map_err(Error::other)?.read_to_end(&mut json)?;
    Ok(json.into())
}
