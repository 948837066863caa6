//! Picks the messages of a line that are worth a sighting, by their own words or by the lines around them.

use foldhash::HashSet;

use crate::form::fingerprint;
use crate::index::PatternIndex;
use crate::reading::{Body, Reader, Reading};
use crate::record::{Fields, Level, Prefix};
use crate::sighting::Place;
use crate::tally::{Setting, Tally};
use crate::trouble::{Gravity, Trouble, is_boilerplate};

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

pub struct Collector<'a> {
    pub reader: Reader<'a>,
    pub tally: Tally,
    units: HashSet<u64>,
    /// Whether the last message announced an error that the next one gives.
    lead_in: bool,
    /// The last line of a unit, if it had no level and gave no sighting.
    plain_line: Option<Place>,
}

impl<'a> Collector<'a> {
    pub fn new(index: &'a PatternIndex) -> Self {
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
    pub fn meet_unit(&mut self, line: &str, prefix: &Prefix, place: &Place) {
        if !prefix.unit.is_empty() && self.units.insert(fingerprint(prefix.unit)) {
            self.reader.read(Body::new(line), prefix, &Place { body: 0, fields: Fields::None, ..place.clone() }, false);
        }
    }

    pub fn take_result_head(&mut self, body: Body, prefix: &Prefix, place: &Place, setting: &Setting) {
        let head = Place { body: prefix.body, fields: Fields::Head, ..place.clone() };
        for reading in self.reader.read(body, prefix, &head, true) {
            self.tally.add(&Reading { trouble: Trouble::LAST_RESORT, ..*reading }, &head, setting, false);
        }
    }

    pub fn take(&mut self, body: Body, prefix: &Prefix, place: &Place, setting: &Setting, keep: Keep) {
        if let Some(service) = exited_service(body.text, prefix) {
            self.take_last_words(service, setting);
        }
        let text = body.text.trim_ascii();
        let is_introduced = self.lead_in && keep == Keep::Trouble && !is_boilerplate(text);
        let mut lead_in = std::mem::take(&mut self.lead_in);
        let mut sighted = false;
        for reading in self.reader.read(body, prefix, place, keep == Keep::Everything || is_introduced) {
            if keep == Keep::Nothing || keep == Keep::Matches && !reading.has_hits {
                continue;
            }
            self.tally.add(reading, place, setting, lead_in);
            let Trouble { gravity, is_prose, .. } = reading.trouble;
            lead_in = reading.ends_in_colon && gravity >= Gravity::Printed && !is_prose;
            sighted = true;
        }
        self.lead_in = sighted && lead_in || matches!(text, "Stderr from the command:" | "stderr:");
        if !prefix.unit.is_empty() && prefix.unit != "systemd" {
            self.tally.count_unit_line();
            let is_plain = !sighted && prefix.level.is_none() && Level::of_message(text).is_none();
            let is_sentence = || !body.text.starts_with(['\t', ' ']) && text.contains(' ') && !is_boilerplate(text);
            self.plain_line = (is_plain && is_sentence()).then(|| place.clone());
        }
    }

    fn take_last_words(&mut self, service: &str, setting: &Setting) {
        let Some(place) = self.plain_line.take() else { return self.tally.mark_last_words(service) };
        let subject = self.reader.subject(Vec::new(), service);
        let reading =
            Reading { message: 0, subject, has_hits: false, trouble: Trouble::LAST_WORDS, ends_in_colon: false };
        self.tally.add(&reading, &place, &Setting { unit: service, ..*setting }, false);
    }
}

/// The service whose process systemd reports to have exited with an error.
fn exited_service<'a>(body: &'a str, prefix: &Prefix) -> Option<&'a str> {
    let (service, report) = (prefix.unit == "systemd").then(|| body.split_once(".service: "))??;
    (report.contains("process exited, code=exited") && !report.contains("status=0")).then_some(service)
}
