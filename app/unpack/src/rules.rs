//! The rules are in this module so that the reader can unpack them while the page unpacks and starts the large one.

use logmend_core::rules::Catalogue;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn unpack_rules() -> Vec<u8> {
    Catalogue::unpack_builtin().into_owned()
}
