//! Walks the lines from the oldest to the newest, and files each message under its command, run and task.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::ansible::{Ansible, Outcome, Part};
use crate::collector::{Collector, Keep};
use crate::form::forms_of;
use crate::index::PatternIndex;
use crate::layout::{self, LogicalLine, MAX_PASTE_BYTES};
use crate::line_memory::{LineMemory, PlainLine};
use crate::reading::Body;
use crate::record::{Fields, Line, Prefix, command_at_prompt, machine_at_prompt};
use crate::sighting::Place;
use crate::source::{Chunk, Source};
use crate::tally::{Listing, Setting};
use crate::{Block, Scan, ahead};

const MAX_MACHINES: usize = 256;
/// The memory of lines starts afresh at this size, which bounds it for input that never repeats.
const MAX_REMEMBERED: usize = 1 << 17;
/// So many lines are looked up together, and stay in the processor's cache until they are read.
const BATCH_LINES: usize = 64;

struct File<'a> {
    index: usize,
    configs: &'a [Range<usize>],
    /// By a line's offset, how many omitted repeats it stands for.
    repeats: BTreeMap<usize, usize>,
}

pub struct Walk<'a> {
    collector: Collector<'a>,
    lines: LineMemory,
    ansible: Ansible,
    blocks: Vec<Block>,
    markers: Vec<(usize, Range<usize>)>,
    machines: Vec<String>,
    in_table: bool,
}

impl<'a> Walk<'a> {
    pub fn new(index: &'a PatternIndex) -> Self {
        Self {
            collector: Collector::new(index),
            lines: LineMemory::default(),
            ansible: Ansible::default(),
            blocks: Vec::new(),
            markers: Vec::new(),
            machines: Vec::new(),
            in_table: false,
        }
    }

    pub fn finish(self) -> Scan {
        Scan {
            sightings: self.collector.tally.sightings,
            subjects: self.collector.reader.subjects,
            blocks: self.blocks,
            runs: self.ansible.runs,
            results: self.ansible.results,
            markers: self.markers,
            context: self.collector.reader.context,
        }
    }

    /// `configs` are the stretches that hold no log. `advance` hears of each batch of bytes that has been read.
    pub fn read_source(
        &mut self,
        index: usize,
        source: &Source,
        configs: &[Range<usize>],
        advance: &mut dyn FnMut(usize),
    ) {
        let repeats = source.excerpt.iter().flat_map(|excerpt| &excerpt.repeats);
        let repeats = repeats.filter_map(|(&line, &count)| Some((source.text.lines_from(line).next()?.0, count)));
        let file = File { index, configs, repeats: repeats.collect() };
        let is_paste = source.text.len() <= MAX_PASTE_BYTES && source.excerpt.is_none();
        let mut memory = std::mem::take(&mut self.lines);
        let laid_out = layout::chunks_in_order(&source.text).into_iter().map(|chunk| {
            let lines = layout::logical_lines(chunk, is_paste);
            (chunk, forms_of(&chunk.text, &lines), lines)
        });
        ahead::for_each(laid_out, |(chunk, forms, lines)| {
            for (lines, forms) in lines.chunks(BATCH_LINES).zip(forms.chunks(BATCH_LINES)) {
                self.read_batch(&file, chunk, lines, forms, &mut memory);
            }
            advance(chunk.text.len());
        });
        self.lines = memory;
    }

    // Browsers optimise a busy function from its next call on, so the loop must not be part of one that runs once.
    #[inline(never)]
    fn read_batch(
        &mut self,
        file: &File,
        chunk: &Chunk,
        batch: &[LogicalLine],
        forms: &[u64],
        memory: &mut LineMemory,
    ) {
        if memory.len().max(self.collector.reader.remembered()) >= MAX_REMEMBERED {
            memory.forget();
            self.collector.reader.forget();
        }
        let machines = self.machines.len();
        let raws: Vec<&str> = batch.iter().map(|line| line.of(&chunk.text)).collect();
        for ((local, raw), plain) in batch.iter().zip(&raws).zip(memory.recall(&raws, forms, &self.machines)) {
            let line = LogicalLine { range: chunk.start + local.range.start..chunk.start + local.range.end, ..*local };
            if self.blocks.last().is_none_or(|block| block.source != file.index) {
                self.begin_block(file.index, "", "", &line);
            }
            let in_config = file.configs.iter().any(|config| config.contains(&line.range.end.saturating_sub(1)));
            let weight = file.repeats.get(&line.range.start).map_or(1, |count| count.saturating_add(1));
            let place = Place { source: file.index, line, body: 0, fields: Fields::None, message: 0 };
            let plain = plain.filter(|_| self.machines.len() == machines);
            self.read_line(raw, plain, place, in_config, weight);
        }
    }

    fn begin_block(&mut self, source: usize, machine: &str, command: &str, line: &LogicalLine) {
        self.blocks.push(Block {
            source,
            command: command.into(),
            machine: machine.into(),
            oldest: line.range.clone(),
            newest: line.range.clone(),
        });
        self.ansible.begin_block(source, self.blocks.len() - 1);
        self.collector.begin_block();
    }

    fn read_line(&mut self, raw: &str, plain: Option<&PlainLine>, mut place: Place, in_config: bool, weight: usize) {
        let cleaned;
        let (line, (prefix, body)) = match plain.and_then(|plain| plain.split(raw)) {
            Some(parts) => (raw, parts),
            None => {
                cleaned = Line::clean_wrapped(raw, place.line.wrapped_at_spaces);
                let prefix = cleaned.prefix(&self.machines);
                (cleaned.text(), (prefix, Body::new(&cleaned.text()[prefix.body..])))
            }
        };
        let text = body.text.trim_ascii();
        if text.is_empty() {
            return;
        }
        self.note_machine(line, &prefix);
        place.body = prefix.body;
        let (keep, opens_result) = self.classify(body.text, &prefix, &mut place, in_config);
        let block = self.blocks.len() - 1;
        self.blocks[block].newest = place.line.range.clone();
        let listing = self.listing(text, &prefix);
        let result = self.ansible.current;
        let host = result.map(|result| self.ansible.results[result].host.as_str()).filter(|host| !host.is_empty());
        let setting = Setting {
            block,
            run: self.ansible.run.filter(|&run| !self.ansible.runs[run].ended),
            runs_before: self.ansible.runs.len(),
            result,
            host: host.unwrap_or(prefix.host),
            unit: prefix.unit,
            pid: prefix.pid,
            weight,
            listing,
        };
        if opens_result {
            self.collector.take_result_head(body, &prefix, &place, &setting);
        }
        let messages = if place.body == prefix.body { body } else { Body::new(&line[place.body..]) };
        self.collector.take(messages, &prefix, &place, &setting, keep);
        self.collector.meet_unit(line, &prefix, &place);
    }

    fn listing(&mut self, text: &str, prefix: &Prefix) -> Listing {
        let has_columns = prefix.level.is_none() && (self.in_table || text.starts_with("NAME")) && text.contains("  ");
        if has_columns && text.starts_with("NAME") {
            self.collector.tally.begin_table();
        }
        self.in_table = has_columns;
        match text {
            _ if has_columns => Listing::TableRow,
            _ if text.starts_with("Warning  ") => Listing::PastEvent,
            _ => Listing::None,
        }
    }

    fn note_machine(&mut self, text: &str, prefix: &Prefix) {
        let is_announced = prefix.unit.is_empty() && !prefix.host.is_empty() && text[..prefix.body].contains("==> ");
        if is_announced && self.machines.len() < MAX_MACHINES && !self.machines.iter().any(|known| known == prefix.host)
        {
            self.machines.push(prefix.host.into());
        }
    }

    /// Also says whether the line opens a failed result, and narrows `place` to the messages.
    fn classify(&mut self, body: &str, prefix: &Prefix, place: &mut Place, in_config: bool) -> (Keep, bool) {
        if prefix.level.is_some() && self.ansible.current.is_none() {
            return (Keep::Trouble, false);
        }
        let text = body.trim_ascii_start();
        if in_config && !text.starts_with("message: ") {
            return (if text.starts_with('#') { Keep::Nothing } else { Keep::Matches }, false);
        }
        if prefix.unit.is_empty()
            && let Some(command) = command_at_prompt(text)
        {
            let prompt = text.trim_end().strip_suffix(command).unwrap_or("");
            self.begin_block(place.source, machine_at_prompt(prompt), command, &place.line);
            self.markers.push((place.source, place.line.range.clone()));
            return (Keep::Nothing, false);
        }
        match self.ansible.read(body, &place.line) {
            Part::Other if text.starts_with("+ ") || text.starts_with("++ ") => (Keep::Nothing, false),
            Part::Other => (Keep::Trouble, false),
            Part::Echo => (Keep::Nothing, false),
            Part::Marker => {
                self.markers.push((place.source, place.line.range.clone()));
                (Keep::Matches, false)
            }
            Part::Result { from, fields, opens } => {
                (place.body, place.fields) = (place.body + from, fields);
                let failed =
                    self.ansible.current.is_some_and(|result| self.ansible.results[result].outcome != Outcome::Passed);
                (if failed { Keep::Everything } else { Keep::Trouble }, opens)
            }
        }
    }
}
