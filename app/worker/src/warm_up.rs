//! Takes a short log the whole way that a large file goes, so that the browser optimises that way.

use logmend_core::analyze;
use logmend_core::intake::Intake;
use logmend_core::report::Report;
use logmend_core::rules::Catalogue;

/// A large log is mostly repeats, among some lines that are new.
const REPEATS: usize = 6;

pub fn run(log: &str, catalogue: &Catalogue) -> Option<Report> {
    let mut intake = Intake::new();
    intake.begin("example.log");
    for letter in 'a'..='z' {
        let varied = log.replace('\n', &format!(" {letter}\n"));
        (0..REPEATS).try_for_each(|_| intake.push(varied.as_bytes())).ok()?;
    }
    intake.end().ok()?;
    Some(analyze(&intake.finish(), catalogue))
}
