//! Picks the messages of a line that are worth a sighting, by their own words or by the lines around them.

use std::sync::Arc;

use foldhash::HashSet;

use crate::form::fingerprint;
use crate::index::PatternIndex;
use crate::reading::{Body, Reader, Reading};
use crate::record::{Fields, Prefix};
use crate::sighting::Place;
use crate::tally::{Setting, Tally};
use crate::traits::Writer;
use crate::trouble::{Gravity, Trouble};
use crate::words::{holds, split_at_marker};

/// Which of a line's messages count.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// None: a command or a comment only gives context to rules.
    Nothing,
    /// Those that a rule matches: the words of a config or a banner report nothing by themselves.
    Matches,
    Trouble,
    /// All that a failed task printed, since any of it may be the reason.
    Everything,
}

pub struct Collector {
    pub reader: Reader,
    pub tally: Tally,
    units: HashSet<u64>,
    /// Whether the last message announced an error that the next one gives.
    pub lead_in: bool,
    /// The last line of a unit, if it had no level and gave no sighting.
    pub plain_line: Option<Place>,
}

impl Collector {
    pub fn new(index: Arc<PatternIndex>) -> Self {
        Self {
            reader: Reader::new(index),
            tally: Tally::default(),
            units: HashSet::default(),
            lead_in: false,
            plain_line: None,
        }
    }

    pub fn begin_block(&mut self) {
        self.tally.begin_block();
        (self.lead_in, self.plain_line) = (false, None);
    }

    /// Rules see no prefixes, but a unit's name tells which tools are at work, so context patterns see one whole line.
    #[inline(never)]
    pub fn meet_unit(&mut self, line: &str, place: &Place, setting: &Setting) {
        if !setting.unit.is_empty() && self.units.insert(fingerprint(setting.unit)) {
            self.reader.read(
                &Body::new(line),
                setting.writer,
                &Place { body: 0, fields: Fields::None, ..place.clone() },
                false,
            );
        }
    }

    #[inline(never)]
    pub fn take_result_head(&mut self, body: &Body, place: &Place, setting: &Setting) {
        let head = Place { fields: Fields::Head, ..place.clone() };
        for reading in self.reader.read(body, setting.writer, &head, true) {
            self.tally.add(
                &Reading::bare(reading.message, reading.subject, Trouble::LAST_RESORT),
                &head,
                setting,
                false,
            );
        }
    }

    pub fn take<'a>(
        &mut self,
        body: &Body,
        place: &Place,
        writer: Writer,
        setting: &impl Fn() -> Setting<'a>,
        keep: Keep,
    ) {
        if writer.is_systemd {
            self.take_last_words(body.text, &setting());
        }
        let is_introduced = self.lead_in && keep == Keep::Trouble && !body.wording.is_boilerplate;
        let mut lead_in = self.lead_in;
        let mut sighted = false;
        for reading in self.reader.read(body, writer, place, keep == Keep::Everything || is_introduced) {
            if keep == Keep::Nothing || keep == Keep::Matches && !reading.has_hits {
                continue;
            }
            self.tally.add(reading, place, &setting(), lead_in);
            let Trouble { gravity, is_prose, .. } = reading.trouble;
            lead_in = reading.ends_in_colon && gravity >= Gravity::Printed && !is_prose;
            sighted = true;
        }
        self.lead_in = sighted && lead_in || body.wording.announces_stderr;
        if writer.is_service {
            let is_plain = !sighted && writer.level.is_none() && body.wording.is_plain_sentence;
            self.end_unit_line(is_plain.then(|| place.clone()));
        }
    }

    pub fn end_unit_line(&mut self, plain_line: Option<Place>) {
        self.tally.count_unit_line();
        self.plain_line = plain_line;
    }

    #[inline(never)]
    fn take_last_words(&mut self, systemd_report: &str, setting: &Setting) {
        let Some(service) = exited_service(systemd_report) else { return };
        let Some(place) = self.plain_line.take() else { return self.tally.mark_last_words(service) };
        let reading = Reading::bare(0, self.reader.subject(Vec::new(), service), Trouble::LAST_WORDS);
        let writer = Writer::of(&Prefix { unit: service, ..Prefix::default() });
        self.tally.add(&reading, &place, &Setting { unit: service, writer, ..*setting }, false);
    }
}

/// The service whose process systemd reports to have exited with an error.
fn exited_service(body: &str) -> Option<&str> {
    let (service, report) = split_at_marker(body, ".service:").filter(|(_, report)| report.starts_with(' '))?;
    (holds(report, "process exited, code=exited") && !holds(report, "status=0")).then_some(service)
}
