//! Streams bytes through the decoder into a chunked text.

use encoding_rs::{CoderResult, Decoder, UTF_8};

use super::collection::Collection;
use crate::limits::Limit;
use crate::source::{Encoding, Source, TextBuilder};

/// Stays in the processor's cache between the decoder and the text.
const SCRATCH_BYTES: usize = 32 * 1024;

pub(super) struct Decoding {
    decoder: Decoder,
    scratch: String,
    text: TextBuilder,
    len: usize,
    has_bom: bool,
    replaced: bool,
}

impl Decoding {
    /// `head` is the start of the file, which must still be pushed. `whole` is all of it, or empty.
    pub fn new(head: &[u8], whole: &'static [u8]) -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            scratch: "\0".repeat(SCRATCH_BYTES),
            text: TextBuilder::sharing(whole),
            len: 0,
            has_bom: encoding_rs::Encoding::for_bom(head).is_some(),
            replaced: false,
        }
    }

    pub fn push(&mut self, mut bytes: &[u8], collection: &Collection) -> Result<(), Limit> {
        while !bytes.is_empty() {
            let (_, read) = self.decode(bytes, false);
            collection.check_text(self.len)?;
            bytes = &bytes[read..];
        }
        Ok(())
    }

    pub fn finish(mut self, name: &str) -> Source {
        while self.decode(&[], true).0 == CoderResult::OutputFull {}
        let encoding = match (self.decoder.encoding() == UTF_8 && !self.replaced, self.has_bom) {
            (true, false) => Encoding::Utf8,
            (true, true) => Encoding::Utf8WithBom,
            (false, _) => Encoding::Other,
        };
        Source { encoding, ..Source::new(name, self.text.finish()) }
    }

    fn decode(&mut self, bytes: &[u8], last: bool) -> (CoderResult, usize) {
        let (result, read, written, replaced) = self.decoder.decode_to_str(bytes, &mut self.scratch, last);
        self.text.push(&self.scratch[..written]);
        self.len += written;
        self.replaced |= replaced;
        (result, read)
    }
}
