//! Walks the lines from the oldest to the newest, and files each message under its command, run and task.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::ansible::{Ansible, Outcome, Part};
use crate::collector::{Collector, Keep};
use crate::form::form_of;
use crate::index::PatternIndex;
use crate::layout::{self, LogicalLine, MAX_PASTE_BYTES};
use crate::line_memory::{KnownLine, LineMemory};
use crate::reading::Body;
use crate::record::{Fields, Line, Prefix, command_at_prompt, machine_at_prompt};
use crate::sighting::Place;
use crate::source::{Chunk, Source};
use crate::tally::{Listing, Setting};
use crate::traits::{Outline, Writer};
use crate::words::holds;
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

#[inline(never)]
fn forms_of(chunk: &Chunk, lines: &[LogicalLine]) -> Vec<u64> {
    lines.iter().map(|line| form_of(line.of(&chunk.text))).collect()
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
        let (mut memory, patterns) = (std::mem::take(&mut self.lines), self.collector.reader.index);
        let laid_out = layout::chunks_in_order(&source.text).into_iter().map(|chunk| {
            let lines = layout::logical_lines(chunk, is_paste, patterns);
            (chunk, forms_of(chunk, &lines), lines)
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
        let positions = memory.recall(&chunk.text, batch, forms, &self.machines);
        for (local, position) in batch.iter().zip(positions) {
            let line = LogicalLine { range: chunk.start + local.range.start..chunk.start + local.range.end, ..*local };
            if self.blocks.last().is_none_or(|block| block.source != file.index) {
                self.begin_block(file.index, "", "", &line);
            }
            let raw = local.of(&chunk.text);
            let clean;
            let (text, known, cleaned) = match position.filter(|_| self.machines.len() == machines) {
                Some(position) => (raw, &memory.lines[position as usize], None),
                None => {
                    clean = Line::clean_wrapped(raw, line.wrapped_at_spaces);
                    (clean.text(), memory.recall_cleaned(clean.text(), &self.machines), Some(&clean))
                }
            };
            let place = Place { source: file.index, line, body: 0, fields: Fields::None, message: 0 };
            self.read_line(file, text, known, cleaned, place);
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

    #[inline(never)]
    fn begin_command(&mut self, text: &str, place: &Place) {
        let command = command_at_prompt(text).unwrap_or("");
        let prompt = text.trim_end().strip_suffix(command).unwrap_or("");
        self.begin_block(place.source, machine_at_prompt(prompt), command, &place.line);
        self.markers.push((place.source, place.line.range.clone()));
    }

    fn read_line(&mut self, file: &File, line: &str, known: &KnownLine, cleaned: Option<&Line>, mut place: Place) {
        let Some((mut prefix, body)) = known.split(line).filter(|_| !known.outline.is_blank) else { return };
        let mut writer = known.writer;
        if let Some(cleaned) = cleaned {
            prefix = cleaned.enveloped(prefix);
            writer = Writer::of(&prefix);
        }
        if prefix.unit.is_empty() && !prefix.host.is_empty() {
            self.note_machine(line, &prefix);
        }
        place.body = prefix.body;
        let range = place.line.range.clone();
        let in_config = file.configs.iter().any(|config| config.contains(&range.end.saturating_sub(1)));
        let (keep, opens_result) = self.classify(body.text, known.outline, &prefix, &mut place, in_config);
        let block = self.blocks.len() - 1;
        self.blocks[block].newest = range.clone();
        let listing = self.listing(known.outline, &prefix);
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
            level: prefix.level,
            writer,
            weight: file.repeats.get(&range.start).map_or(1, |count| count.saturating_add(1)),
            listing,
        };
        if opens_result {
            self.collector.take_result_head(&body, &Place { body: prefix.body, ..place.clone() }, &setting);
        }
        let messages = if place.body == prefix.body { body } else { Body::new(&line[place.body..]) };
        self.collector.take(&messages, &place, &setting, keep);
        if known.is_new.replace(false) {
            self.collector.meet_unit(line, &place, &setting);
        }
    }

    fn listing(&mut self, outline: Outline, prefix: &Prefix) -> Listing {
        self.in_table = outline.has_columns && prefix.level.is_none() && (self.in_table || outline.may_head_table);
        if self.in_table && outline.may_head_table {
            self.collector.tally.begin_table();
        }
        match outline {
            _ if self.in_table => Listing::TableRow,
            _ if outline.is_past_event => Listing::PastEvent,
            _ => Listing::None,
        }
    }

    #[inline(never)]
    fn note_machine(&mut self, text: &str, prefix: &Prefix) {
        let is_announced = holds(&text[..prefix.body], "==> ");
        if is_announced && self.machines.len() < MAX_MACHINES && !self.machines.iter().any(|known| known == prefix.host)
        {
            self.machines.push(prefix.host.into());
        }
    }

    /// Also says whether the line opens a failed result, and narrows `place` to the messages.
    fn classify(
        &mut self,
        body: &str,
        outline: Outline,
        prefix: &Prefix,
        place: &mut Place,
        in_config: bool,
    ) -> (Keep, bool) {
        if prefix.level.is_some() && self.ansible.current.is_none() {
            return (Keep::Trouble, false);
        }
        if in_config && !body.trim_ascii_start().starts_with("message: ") {
            return (if body.trim_ascii_start().starts_with('#') { Keep::Nothing } else { Keep::Matches }, false);
        }
        if outline.is_prompt && prefix.unit.is_empty() {
            self.begin_command(body.trim_ascii_start(), place);
            return (Keep::Nothing, false);
        }
        match self.ansible.read(outline.cue, body, &place.line) {
            Part::Other if outline.is_trace => (Keep::Nothing, false),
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
