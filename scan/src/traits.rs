//! What the walk asks of a line's words. The answers hold for every line of one form, so each is worked out once.

use crate::ansible::Cue;
use crate::record::{Level, Prefix, command_at_prompt, has_double_space};
use crate::trouble::{Voice, is_boilerplate};
use crate::words::first_word;

/// Who wrote a line and at which level, by its prefixes.
#[derive(Clone, Copy)]
pub struct Writer {
    pub voice: Voice,
    pub level: Option<Level>,
    /// A host without a unit, as Vagrant names a machine.
    pub may_be_machine: bool,
    pub is_systemd: bool,
    /// A unit other than systemd.
    pub is_service: bool,
}

impl Writer {
    pub fn of(prefix: &Prefix) -> Self {
        let is_systemd = prefix.unit == "systemd";
        Self {
            voice: Voice::of(prefix),
            level: prefix.level,
            may_be_machine: prefix.unit.is_empty() && !prefix.host.is_empty(),
            is_systemd,
            is_service: !prefix.unit.is_empty() && !is_systemd,
        }
    }
}

/// What a line's body is like as a whole.
#[derive(Clone, Copy)]
pub struct Outline {
    pub is_blank: bool,
    pub is_prompt: bool,
    /// A command as `set -x` shows it.
    pub is_trace: bool,
    pub has_columns: bool,
    pub may_head_table: bool,
    pub is_past_event: bool,
    pub cue: Cue,
}

impl Outline {
    pub fn of(body: &str) -> Self {
        let (from_start, text) = (body.trim_ascii_start(), body.trim_ascii());
        Self {
            is_blank: text.is_empty(),
            is_prompt: command_at_prompt(from_start).is_some(),
            is_trace: from_start.starts_with("+ ") || from_start.starts_with("++ "),
            has_columns: has_double_space(text),
            may_head_table: text.starts_with("NAME"),
            is_past_event: text.starts_with("Warning  "),
            cue: Cue::of(from_start),
        }
    }
}

/// How a text bears on the lines around it.
#[derive(Clone, Copy)]
pub struct Wording {
    pub is_boilerplate: bool,
    /// The next line is a command's error.
    pub announces_stderr: bool,
    /// It has no level, and could be a service's last words.
    pub is_plain_sentence: bool,
}

impl Wording {
    pub fn of(body: &str) -> Self {
        let text = body.trim_ascii();
        let is_boilerplate = is_boilerplate(text);
        Self {
            is_boilerplate,
            announces_stderr: matches!(text, "Stderr from the command:" | "stderr:"),
            is_plain_sentence: !is_boilerplate
                && !body.starts_with(['\t', ' '])
                && first_word(text).len() < text.len()
                && Level::of_message(text).is_none(),
        }
    }
}
