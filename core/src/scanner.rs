//! Scans the sources in their order, and can begin on a large log while the rest of it is still being read.

use std::sync::Arc;

use logmend_scan::{MAX_PASTE_BYTES, PatternIndex, RowNotes, Scan, Walk, is_newest_first};

use crate::rules::Catalogue;
use crate::segment::Configs;
use crate::source::{Input, Source, Text, TextId};

pub struct Scanner {
    index: Arc<PatternIndex>,
    walk: Walk,
    configs: Configs,
    /// The texts that have been scanned to their end.
    whole: Vec<TextId>,
    /// The text after those, and how many of its chunks have been scanned.
    begun: Option<(TextId, usize)>,
    pub bytes: usize,
}

/// Whether its first chunks could be scanned before the others were known.
fn is_plain_log(source: &Source) -> bool {
    source.text.len() > MAX_PASTE_BYTES && source.excerpt.is_none() && !is_newest_first(&source.text)
}

impl Scanner {
    pub fn new(catalogue: &Catalogue) -> Self {
        let index = catalogue.index().clone();
        let walk = Walk::new(index.clone());
        Self { index, walk, configs: Configs::default(), whole: Vec::new(), begun: None, bytes: 0 }
    }

    /// Whether what has been scanned is how a scan of this input begins. `growing` is to become its next source.
    pub fn fits(&self, input: &Input, growing: Option<&Text>, catalogue: &Catalogue) -> bool {
        let Some((whole, later)) = input.sources.split_at_checked(self.whole.len()) else { return false };
        let goes_on = |(id, chunks)| match later.first() {
            _ if chunks == 0 => true,
            Some(source) => source.text.id() == id && is_plain_log(source),
            None => growing.map(Text::id) == Some(id),
        };
        Arc::ptr_eq(&self.index, catalogue.index())
            && whole.iter().map(|source| source.text.id()).eq(self.whole.iter().copied())
            && self.begun.is_none_or(goes_on)
    }

    /// Scans what is left of the input, and then the whole chunks of the text that is being read.
    pub fn follow(&mut self, input: &Input, growing: &Text, notes: &mut RowNotes, progress: &mut dyn FnMut(usize)) {
        self.catch_up(input, progress);
        let scanned = match self.begun.filter(|&(id, _)| id == growing.id()) {
            Some((_, 0)) => return,
            Some((_, chunks)) => chunks,
            None if is_newest_first(growing) => return self.begun = Some((growing.id(), 0)),
            None => 0,
        };
        let advance = &mut counting(&mut self.bytes, progress);
        self.walk.read_noted_chunks(self.whole.len(), &growing.chunks()[scanned..], notes, advance);
        self.begun = Some((growing.id(), growing.chunks().len()));
    }

    pub fn finish(mut self, input: &Input, progress: &mut dyn FnMut(usize)) -> (Configs, Scan) {
        self.catch_up(input, progress);
        (self.configs, self.walk.finish())
    }

    fn catch_up(&mut self, input: &Input, progress: &mut dyn FnMut(usize)) {
        let advance = &mut counting(&mut self.bytes, progress);
        for (index, source) in input.sources.iter().enumerate().skip(self.whole.len()) {
            match self.begun.take() {
                Some((_, scanned @ 1..)) => self.walk.read_chunks(index, &source.text.chunks()[scanned..], advance),
                _ => {
                    self.configs.add(index, source);
                    let ranges = self.configs.in_source(index).iter().map(|config| config.range.clone());
                    self.walk.read_source(index, source, &ranges.collect::<Vec<_>>(), advance);
                }
            }
            self.whole.push(source.text.id());
        }
    }
}

fn counting(total: &mut usize, progress: &mut dyn FnMut(usize)) -> impl FnMut(usize) {
    |bytes| {
        *total += bytes;
        progress(*total);
    }
}
