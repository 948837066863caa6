//! Walks the lines from the oldest to the newest, and files each message under its command, run and task.

mod habits;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::ansible::{Ansible, Outcome, Part};
use crate::collector::{Collector, Keep};
use crate::index::PatternIndex;
use crate::layout::{self, LogicalLine, MAX_PASTE_BYTES, RowNotes};
use crate::line_memory::{BATCH_LINES, KnownLine, LineMemory};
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

#[derive(Default)]
struct File<'a> {
    index: usize,
    is_paste: bool,
    configs: &'a [Range<usize>],
    /// By a line's offset, how many omitted repeats it stands for.
    repeats: BTreeMap<usize, usize>,
}

pub struct Walk {
    collector: Collector,
    lines: LineMemory,
    ansible: Ansible,
    blocks: Vec<Block>,
    markers: Vec<(usize, Range<usize>)>,
    machines: Vec<String>,
    in_table: bool,
}

/// That of a single line outside any listing.
#[inline]
fn setting<'a>(block: usize, ansible: &'a Ansible, prefix: Prefix<'a>, writer: Writer) -> Setting<'a> {
    let result = ansible.current;
    let host = result.map(|result| ansible.results[result].host.as_str()).filter(|host| !host.is_empty());
    Setting {
        block,
        run: ansible.run.filter(|&run| !ansible.runs[run].ended),
        runs_before: ansible.runs.len(),
        result,
        host: host.unwrap_or(prefix.host),
        unit: prefix.unit,
        pid: prefix.pid,
        writer,
        weight: 1,
        listing: Listing::None,
    }
}

impl Walk {
    pub fn new(index: Arc<PatternIndex>) -> Self {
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
        let is_paste = source.text.len() <= MAX_PASTE_BYTES && source.excerpt.is_none();
        let mut chunks: Vec<_> = source.text.chunks().iter().collect();
        if layout::is_newest_first(&source.text) {
            chunks.reverse();
        }
        self.read_file(
            &File { index, is_paste, configs, repeats: repeats.collect() },
            chunks,
            &mut RowNotes::default(),
            advance,
        );
    }

    /// Reads the next chunks of a source that is too large for a paste, and is oldest first.
    pub fn read_chunks(&mut self, index: usize, chunks: &[Chunk], advance: &mut dyn FnMut(usize)) {
        self.read_noted_chunks(index, chunks, &mut RowNotes::default(), advance);
    }

    pub fn read_noted_chunks(
        &mut self,
        index: usize,
        chunks: &[Chunk],
        notes: &mut RowNotes,
        advance: &mut dyn FnMut(usize),
    ) {
        self.read_file(&File { index, ..File::default() }, chunks.iter().collect(), notes, advance);
    }

    fn read_file(&mut self, file: &File, chunks: Vec<&Chunk>, notes: &mut RowNotes, advance: &mut dyn FnMut(usize)) {
        let (mut memory, patterns) = (std::mem::take(&mut self.lines), self.collector.reader.index.clone());
        let laid_out = chunks.into_iter().map(|chunk| {
            let text = chunk.text();
            (chunk.start, layout::logical_lines(&text, chunk, notes, file.is_paste, &patterns), text)
        });
        ahead::for_each(laid_out, |(start, lines, text)| {
            lines.chunks(BATCH_LINES).for_each(|batch| self.read_batch(file, (start, &text), batch, &mut memory));
            advance(text.len());
        });
        self.lines = memory;
    }

    // Browsers optimise a busy function from its next call on, so the loop must not be part of one that runs once.
    #[inline(never)]
    fn read_batch(&mut self, file: &File, chunk: (usize, &str), batch: &[(LogicalLine, u64)], memory: &mut LineMemory) {
        let (start, chunk) = chunk;
        if memory.len().max(self.collector.reader.remembered()) >= MAX_REMEMBERED {
            memory.forget();
            self.collector.reader.forget();
        }
        let machines = self.machines.len();
        let positions = memory.recall(chunk, batch, &self.machines);
        let placed =
            |local: &LogicalLine| LogicalLine { range: start + local.range.start..start + local.range.end, ..*local };
        if self.blocks.last().is_none_or(|block| block.source != file.index) {
            self.begin_block(file.index, "", "", &placed(&batch[0].0));
        }
        for ((local, _), position) in batch.iter().zip(positions) {
            let (raw, line) = (local.of(chunk), placed(local));
            match position.filter(|_| self.machines.len() == machines).map(|at| &memory.lines[at as usize]) {
                Some(known) if self.follow_habit(file, raw, known, &line.range) => {}
                Some(known) => self.learn_habit(file, raw, known, line),
                None => self.read_unclean(file, raw, line, memory),
            }
        }
    }

    #[inline(never)]
    fn read_unclean(&mut self, file: &File, raw: &str, line: LogicalLine, memory: &mut LineMemory) {
        let clean = Line::clean_wrapped(raw, line.wrapped_at_spaces);
        let known = memory.recall_cleaned(clean.text(), &self.machines);
        self.read_line(file, clean.text(), known, Some(&clean), line);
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

    fn read_line(&mut self, file: &File, line: &str, known: &KnownLine, cleaned: Option<&Line>, at: LogicalLine) {
        if known.outline.is_blank {
            return;
        }
        let Some(mut body) = known.body_of(line) else { return };
        // Most lines give no sighting, and need none of the names in their prefixes.
        let prefix = || cleaned.map_or(known.prefix_of(line), |cleaned| cleaned.enveloped(known.prefix_of(line)));
        let writer = if cleaned.is_some() { Writer::of(&prefix()) } else { known.writer };
        if writer.may_be_machine {
            self.note_machine(line, &prefix());
        }
        let (body_start, range) = (known.body as usize, at.range.clone());
        let mut place = Place { source: file.index, line: at, body: body_start, fields: Fields::None, message: 0 };
        let in_config = file.configs.iter().any(|config| config.contains(&range.end.saturating_sub(1)));
        let (keep, opens_result) = self.classify(body.text, known.outline, writer, &mut place, in_config);
        let block = self.blocks.len() - 1;
        self.blocks[block].newest = range.clone();
        let (listing, ansible) = (self.listing(known.outline, writer), &self.ansible);
        let setting = || {
            let weight = file.repeats.get(&range.start).map_or(1, |count| count.saturating_add(1));
            Setting { weight, listing, ..setting(block, ansible, prefix(), writer) }
        };
        if opens_result {
            self.collector.take_result_head(&body, &Place { body: body_start, ..place.clone() }, &setting());
        }
        if place.body != body_start {
            body = Body::new(&line[place.body..]);
        }
        self.collector.take(&body, &place, writer, &setting, keep);
        if known.is_new.replace(false) {
            self.collector.meet_unit(line, &place, &setting());
        }
    }

    fn listing(&mut self, outline: Outline, writer: Writer) -> Listing {
        self.in_table = outline.has_columns && writer.level.is_none() && (self.in_table || outline.may_head_table);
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
        writer: Writer,
        place: &mut Place,
        in_config: bool,
    ) -> (Keep, bool) {
        if writer.level.is_some() && self.ansible.current.is_none() {
            return (Keep::Trouble, false);
        }
        if in_config && !body.trim_ascii_start().starts_with("message: ") {
            return (if body.trim_ascii_start().starts_with('#') { Keep::Nothing } else { Keep::Matches }, false);
        }
        if outline.is_prompt && !writer.is_systemd && !writer.is_service {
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
