//! Follows Ansible's output: runs, tasks, each host's results, and the recap.

use foldhash::HashMap;

use crate::json_callback::{JsonCallback, JsonEvent};
use crate::layout::LogicalLine;
use crate::record::Fields;
use crate::result_body::ResultBody;

#[derive(Debug, Default)]
pub struct Run {
    pub source: usize,
    pub block: usize,
    /// The number that each task's name last had.
    pub task_numbers: HashMap<String, usize>,
    pub task_count: usize,
    /// The number of the last task that each host passed.
    pub passed: HashMap<String, usize>,
    /// Whether each host failed, by the recap.
    pub recap: HashMap<String, bool>,
    pub last_recap_line: Option<LogicalLine>,
    pub ended: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        !self.recap.is_empty() && self.recap.values().all(|failed| !failed)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    Retrying,
    /// The `[ERROR]` block that 2.19 prints before the hosts' results.
    Announced,
}

#[derive(Debug)]
pub struct TaskResult {
    pub run: usize,
    pub task: String,
    pub task_number: usize,
    pub host: String,
    pub outcome: Outcome,
    pub ignored: bool,
}

/// What a line is to Ansible.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Other,
    /// Names a task or marks progress, so its words report nothing.
    Marker,
    /// Input that the result echoes.
    Echo,
    /// Messages of the current result start at this offset.
    Result {
        from: usize,
        fields: Fields,
        opens: bool,
    },
}

#[derive(Debug, Default)]
pub struct Ansible {
    pub runs: Vec<Run>,
    pub results: Vec<TaskResult>,
    /// The result that the last line belonged to.
    pub current: Option<usize>,
    pub run: Option<usize>,
    source: usize,
    block: usize,
    task: String,
    body: Option<ResultBody>,
    json: JsonCallback,
}

fn bracketed(text: &str) -> &str {
    let inside = text.split_once('[').map_or("", |(_, rest)| rest);
    inside.rsplit_once(']').map_or(inside, |(name, _)| name)
}

fn recap_row(text: &str) -> Option<(&str, bool)> {
    let (host, counts) = text.split_at(memchr::memchr(b' ', text.as_bytes())?);
    let counts = counts.trim_ascii_start().strip_prefix(": ok=")?;
    let counts_some = |key: &str| counts.split_once(key).is_some_and(|(_, number)| !number.starts_with('0'));
    Some((host, counts_some(" failed=") || counts_some(" unreachable=")))
}

/// A row of the `profile_tasks` callback, which repeats a task's name: `Wait for etcd ------ 4.20s`.
fn is_timing_row(text: &str) -> bool {
    let name =
        text.trim_end().strip_suffix('s').map(|row| row.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'));
    name.is_some_and(|name| name.ends_with("- ") || name.ends_with("− "))
}

/// The host, the outcome and the text after the host, for the first line of a result.
fn result_head(text: &str) -> Option<(&str, Outcome, &str)> {
    let (word, rest) = text.split_at(text.bytes().take(80).position(|byte| byte == b' ')?);
    let outcome = match word {
        "fatal:" | "failed:" => Outcome::Failed,
        "ok:" | "changed:" => Outcome::Passed,
        _ if rest.starts_with(" | FAILED") || rest.starts_with(" | UNREACHABLE") => {
            return Some((word, Outcome::Failed, rest));
        }
        _ => return None,
    };
    let (hosts, rest) = rest.strip_prefix(" [")?.split_once(']')?;
    Some((hosts.split(' ').next()?, outcome, rest))
}

impl Ansible {
    /// Output that follows comes from another command or another file.
    pub fn begin_block(&mut self, source: usize, block: usize) {
        (self.source, self.block) = (source, block);
        (self.run, self.current, self.body) = (None, None, None);
        self.task.clear();
    }

    fn open_run(&mut self) -> usize {
        self.run = self.run.filter(|&run| !self.runs[run].ended);
        self.current_run()
    }

    fn current_run(&mut self) -> usize {
        *self.run.get_or_insert_with(|| {
            self.runs.push(Run { source: self.source, block: self.block, ..Run::default() });
            self.runs.len() - 1
        })
    }

    fn begin_task(&mut self, name: &str) {
        let run = self.open_run();
        name.clone_into(&mut self.task);
        let run = &mut self.runs[run];
        run.task_count += 1;
        run.task_numbers.insert(self.task.clone(), run.task_count);
    }

    fn begin_result(&mut self, host: &str, outcome: Outcome) {
        let run = self.open_run();
        let task_number = self.runs[run].task_count;
        self.current = Some(self.results.len());
        self.results.push(TaskResult {
            run,
            task: self.task.clone(),
            task_number,
            host: host.into(),
            outcome,
            ignored: false,
        });
    }

    fn note_pass(&mut self, host: &str) {
        let run = self.open_run();
        let run = &mut self.runs[run];
        match run.passed.get_mut(host) {
            Some(task) => *task = run.task_count,
            None => drop(run.passed.insert(host.into(), run.task_count)),
        }
    }

    fn note_recap(&mut self, host: &str, failed: bool, line: &LogicalLine) {
        let run = self.current_run();
        let run = &mut self.runs[run];
        *run.recap.entry(host.into()).or_default() |= failed;
        (run.ended, run.last_recap_line) = (true, Some(line.clone()));
    }

    /// `ignore_errors` belongs to the task, and a loop prints `...ignoring` once for all of its items.
    fn ignore_task(&mut self) {
        let Some(run) = self.run else { return };
        let task_number = self.runs[run].task_count;
        let of_task =
            |result: &&mut TaskResult| result.run == run && result.task_number == task_number && !result.ignored;
        self.results.iter_mut().rev().take_while(of_task).for_each(|result| result.ignored = true);
    }

    pub fn read(&mut self, body: &str, line: &LogicalLine) -> Part {
        let text = body.trim_ascii_start();
        // A paste can lose the line break after a banner.
        let after_banner =
            (text.starts_with("TASK [") && !text.ends_with('*')).then(|| text.find("*fatal: [")).flatten();
        if let Some(at) = after_banner {
            self.begin_task(bracketed(&text[..at]));
        }
        let text = &text[after_banner.map_or(0, |at| at + 1)..];
        if let Some(part) = self.read_marker(text, line).or_else(|| self.read_head(text, body.len() - text.len())) {
            return part;
        }
        if let Some(part) = self.json.read(body).and_then(|event| self.apply(event, line)) {
            return part;
        }
        self.body.as_mut().and_then(|open| open.read(body)).unwrap_or_else(|| {
            (self.current, self.body) = (None, None);
            Part::Other
        })
    }

    fn read_marker(&mut self, text: &str, line: &LogicalLine) -> Option<Part> {
        let mut part = Part::Marker;
        if text.starts_with("TASK [") || text.starts_with("RUNNING HANDLER [") {
            self.begin_task(bracketed(text));
        } else if text.starts_with("PLAY [") {
            self.open_run();
        } else if text.starts_with("PLAY RECAP") {
            let run = self.current_run();
            self.runs[run].ended = true;
        } else if text.starts_with("...ignoring") {
            self.ignore_task();
        } else if let Some((host, failed)) = recap_row(text) {
            self.note_recap(host, failed, line);
        } else if ["skipping: [", "included: ", "NO MORE HOSTS LEFT", "task path: "]
            .iter()
            .any(|start| text.starts_with(start))
            || is_timing_row(text)
        {
            part = Part::Echo;
        } else {
            return None;
        }
        (self.current, self.body) = (None, None);
        Some(part)
    }

    fn read_head(&mut self, text: &str, offset: usize) -> Option<Part> {
        let whole = Part::Result { from: offset, fields: Fields::None, opens: false };
        if text.starts_with("FAILED - RETRYING") {
            self.begin_result("", Outcome::Retrying);
            self.body = None;
            return Some(whole);
        }
        if text.starts_with("[ERROR]: Task failed") {
            self.begin_result("", Outcome::Announced);
            self.body = Some(ResultBody::announcement());
            return Some(whole);
        }
        let (host, outcome, rest) = result_head(text)?;
        let arrows = memchr::memchr_iter(b'>', rest.as_bytes()).filter(|&at| rest[..at].ends_with('='));
        let mut after_arrows = arrows.filter_map(|at| rest[at..].strip_prefix("> "));
        let payload = after_arrows.clone().find(|after| after.starts_with('{'));
        let opens_block = rest.trim_end().ends_with("=>")
            || rest.ends_with(">>")
            || after_arrows.any(|after| after.starts_with("changed="));
        if outcome == Outcome::Passed {
            self.note_pass(host);
            if payload.is_none() && !opens_block {
                (self.current, self.body) = (None, None);
                return Some(Part::Marker);
            }
        }
        self.begin_result(host, outcome);
        self.body = ResultBody::after(payload, rest.ends_with(">>"));
        let from = offset + text.len() - payload.map_or(0, str::len);
        Some(Part::Result { from, fields: Fields::Object, opens: outcome == Outcome::Failed })
    }

    fn apply(&mut self, event: JsonEvent, line: &LogicalLine) -> Option<Part> {
        match event {
            JsonEvent::Result(host) => {
                self.begin_result(&host, Outcome::Passed);
                self.body = ResultBody::after(Some("{"), false);
            }
            JsonEvent::Failed => self.results[self.current?].outcome = Outcome::Failed,
            JsonEvent::TaskName(name) => {
                // The callback names a task after its results.
                let unnamed = self.results.iter_mut().rev().take_while(|result| result.task.is_empty());
                unnamed.for_each(|result| result.task.clone_from(&name));
                self.begin_task(&name);
                self.task.clear();
            }
            JsonEvent::Count { host, failed } => self.note_recap(&host, failed, line),
        }
        Some(Part::Marker)
    }
}
