//! Finds the configs among the logs and prose of the input.

use logmend_config::{Config, find_configs};
use logmend_scan::MAX_PASTE_BYTES;

use crate::source::{Encoding, Input};

/// The configs of the whole input, and for each the index of its source.
#[derive(Default)]
pub struct Configs {
    pub all: Vec<Config>,
    pub sources: Vec<usize>,
}

impl Configs {
    pub fn find(input: &Input) -> Self {
        let mut configs = Self::default();
        for (index, source) in
            input.sources.iter().enumerate().filter(|(_, source)| source.text.len() <= MAX_PASTE_BYTES)
        {
            for mut config in find_configs(&source.name, &source.text.whole()) {
                config.bom = source.encoding == Encoding::Utf8WithBom && !config.pasted;
                configs.all.push(config);
                configs.sources.push(index);
            }
        }
        configs
    }

    pub fn in_source(&self, source: usize) -> &[Config] {
        &self.all[self.sources.partition_point(|&at| at < source)..self.sources.partition_point(|&at| at <= source)]
    }
}
