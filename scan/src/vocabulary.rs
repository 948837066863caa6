//! Tells which of some word lists have a whole word in a message, in any ASCII case.
//!
//! Words start only after a separator, which lets a table of their first three letters do. It stays in the processor's
//! nearest cache, where an Aho-Corasick automaton of the same words takes a megabyte.

use foldhash::HashMap;
use wide::u8x16;

use crate::byte_range::ByteRange;
use crate::words::holds;

const BLOCK_BYTES: usize = 64;
const CLASS_BITS: usize = 5;
const OPENING_BYTES: usize = 3;
const OPENINGS: usize = 1 << (CLASS_BITS * OPENING_BYTES);

/// A number for each letter, one for all else that joins a word to what is before it, and 0 for separators.
const CLASSES: [u8; 256] = {
    let (mut classes, mut at) = ([0; 256], 0);
    while at < classes.len() {
        classes[at] = match at as u8 {
            letter @ (b'a'..=b'z' | b'A'..=b'Z') => letter % 32,
            b'0'..=b'9' | b'-' | b'_' | b'/' | b'.' | b'$' => 31,
            _ => 0,
        };
        at += 1;
    }
    classes
};

#[derive(Clone, Copy)]
struct Word {
    text: &'static str,
    list: usize,
}

pub struct Vocabulary<const LISTS: usize> {
    /// By their opening, the longest first.
    words: HashMap<usize, Vec<Word>>,
    /// A bit for each opening.
    openings: Box<[u8; OPENINGS / 8]>,
    /// Those that start in another script count wherever they stand, as some scripts have no spaces.
    unspaced: Vec<Word>,
}

fn class(byte: u8) -> usize {
    CLASSES[usize::from(byte)].into()
}

/// A bit for each byte whose class is not that of separators.
fn joining_bytes(block: &[u8; BLOCK_BYTES]) -> u64 {
    let (letters, signs_and_digits) = (ByteRange::new(b'a', b'z'), ByteRange::new(b'-', b'9'));
    block.as_chunks().0.iter().rev().fold(0, |bits, &lanes| {
        let bytes = u8x16::from_array(lanes);
        let is = |byte| bytes.simd_eq(u8x16::splat(byte));
        let joining = letters.marks(bytes | u8x16::splat(0x20)) | signs_and_digits.marks(bytes) | is(b'_') | is(b'$');
        bits << lanes.len() | u64::from(joining.to_bitmask())
    })
}

impl<const LISTS: usize> Vocabulary<LISTS> {
    /// Each list is separated by `|`.
    pub fn new(lists: [&'static str; LISTS]) -> Self {
        let mut all = Self { words: HashMap::default(), openings: Box::new([0; _]), unspaced: Vec::new() };
        for (list, words) in lists.into_iter().enumerate() {
            words.split('|').for_each(|text| all.add(Word { text, list }));
        }
        all
    }

    fn add(&mut self, word: Word) {
        if !word.text.as_bytes()[0].is_ascii() {
            return self.unspaced.push(word);
        }
        let known = word.text.bytes().take(OPENING_BYTES).fold(0, |key, byte| key << CLASS_BITS | class(byte));
        let unknown_bits = CLASS_BITS * OPENING_BYTES.saturating_sub(word.text.len());
        for opening in known << unknown_bits..(known + 1) << unknown_bits {
            self.openings[opening / 8] |= 1 << (opening % 8);
            let peers = self.words.entry(opening).or_default();
            peers.insert(peers.partition_point(|peer| peer.text.len() >= word.text.len()), word);
        }
    }

    /// Of words that overlap, the first and longest counts. `libgpg-error0` and `failed=0` hold none.
    pub fn lists_in(&self, message: &str) -> [bool; LISTS] {
        let (mut lists, bytes) = ([false; LISTS], message.as_bytes());
        let (blocks, tail) = bytes.as_chunks();
        let mut last = [0; BLOCK_BYTES];
        last[..tail.len()].copy_from_slice(tail);
        let (mut taken_until, mut joins_on) = (0, 0);
        for (number, block) in blocks.iter().chain([&last]).enumerate() {
            let joining = joining_bytes(block);
            let mut starts = joining & !(joining << 1 | joins_on);
            joins_on = joining >> (BLOCK_BYTES - 1);
            while starts != 0 {
                let start = number * BLOCK_BYTES + starts.trailing_zeros() as usize;
                starts &= starts - 1;
                if let Some(word) = self.word_at(&bytes[start..]).filter(|_| start >= taken_until) {
                    taken_until = start + word.text.len();
                    lists[word.list] |= ends_there(&bytes[start..taken_until], bytes.get(taken_until));
                }
            }
        }
        if !message.is_ascii() {
            self.unspaced.iter().for_each(|word| lists[word.list] |= holds(message, word.text));
        }
        lists
    }

    fn word_at(&self, text: &[u8]) -> Option<&Word> {
        let opening =
            (0..OPENING_BYTES).fold(0, |key, at| key << CLASS_BITS | text.get(at).map_or(0, |&byte| class(byte)));
        (self.openings[opening % OPENINGS / 8] & (1 << (opening % 8)) != 0).then_some(())?;
        self.words.get(&opening)?.iter().find(|word| {
            let word = word.text.as_bytes();
            text.get(word.len() - 1).is_some_and(|last| last.eq_ignore_ascii_case(&word[word.len() - 1]))
                && text[..word.len()].eq_ignore_ascii_case(word)
        })
    }
}

fn ends_there(word: &[u8], next: Option<&u8>) -> bool {
    let is_event_reason = word == b"Failed" && next.is_some_and(u8::is_ascii_uppercase);
    is_event_reason || !next.is_some_and(|next| next.is_ascii_alphanumeric() || b"-_/=(".contains(next))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_count_and_the_longest_wins() {
        let vocabulary = Vocabulary::new(["error|errors|failed|失败", "no error|0 errors", "i|i'm"]);
        for (message, expected) in [
            ("ERROR", [true, false, false]),
            ("found 10 errors.", [true, false, false]),
            ("FailedMount", [true, false, false]),
            ("安装失败了", [true, false, false]),
            ("0 errors, no error", [false, true, false]),
            ("libgpg-error0 failed=0 terror in", [false; 3]),
            ("so do I", [false, false, true]),
            ("", [false; 3]),
        ] {
            assert_eq!(vocabulary.lists_in(message), expected, "{message}");
        }
    }
}
