//! Takes a short log the whole way that a large file goes, so that the browser optimises that way.

use logmend_core::analyze;
use logmend_core::intake::Intake;
use logmend_core::report::Report;
use logmend_core::rules::Catalogue;

/// A large log is mostly repeats, among some lines that are new.
const REPEATS: usize = 6;

pub fn run(log: &str, catalogue: &Catalogue) -> Option<Report> {
    let copies = ('a'..='z').map(|letter| log.replace('\n', &format!(" {letter}\n")).repeat(REPEATS));
    let mut intake = Intake::new();
    intake.add_bytes("example.log", copies.collect::<String>().as_bytes()).ok()?;
    Some(analyze(&intake.finish(), catalogue))
}
