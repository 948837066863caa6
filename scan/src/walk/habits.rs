//! Most lines of a large log stand alone, and do what the last line of their form did. That is quicker done than decided.

use std::ops::Range;

use super::{File, Walk, setting};
use crate::ansible::Ansible;
use crate::layout::LogicalLine;
use crate::line_memory::{Habit, KnownLine};

impl Walk {
    /// Whether neither its place nor the lines before it bear on the next line.
    fn is_at_rest(&self, file: &File) -> bool {
        let is_plain_log = file.configs.is_empty() && file.repeats.is_empty();
        is_plain_log && self.ansible.is_between_results() && !self.collector.lead_in && !self.in_table
    }

    /// Reads a line that is clean as it is, and notes what came of it.
    #[inline(never)]
    pub(super) fn learn_habit(&mut self, file: &File, text: &str, known: &KnownLine, line: LogicalLine) {
        let (was_at_rest, tick) = (self.is_at_rest(file), self.collector.tally.tick);
        self.read_line(file, text, known, None, line);
        let KnownLine { outline, writer, .. } = known;
        let stands_alone = was_at_rest
            && known.body_of(text).is_some_and(|body| Ansible::passes_over(outline.cue, body.text))
            && self.is_at_rest(file)
            && !(outline.is_prompt || outline.is_past_event || writer.is_systemd)
            && !(writer.is_service && self.collector.plain_line.is_some());
        known.habit.set(match self.collector.tally.tick - tick {
            0 if stands_alone => Habit::Passes,
            1 if stands_alone => Habit::Counts(self.collector.tally.latest as u32),
            _ => Habit::Unknown,
        });
    }

    /// Whether that was all there is to do for this line.
    #[inline]
    pub(super) fn follow_habit(&mut self, file: &File, text: &str, known: &KnownLine, line: &Range<usize>) -> bool {
        let (habit, block) = (known.habit.get(), self.blocks.len() - 1);
        if known.outline.is_blank {
            return true;
        }
        if matches!(habit, Habit::Unknown)
            || !self.is_at_rest(file)
            || !known.body_of(text).is_some_and(|body| body.has_last_numbers())
        {
            return false;
        }
        if let Habit::Counts(sighting) = habit {
            let setting = setting(block, &self.ansible, known.prefix_of(text), known.writer);
            if !self.collector.tally.fits(sighting as usize, &setting) {
                return false;
            }
            self.collector.tally.count(sighting as usize, line, &setting);
        }
        if known.writer.is_service {
            self.collector.end_unit_line(None);
        }
        self.blocks[block].newest = line.clone();
        true
    }
}
