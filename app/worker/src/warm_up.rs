//! Takes copies of a short log the whole way that a large file goes, so that the browser optimises that way.

use logmend_core::intake::Intake;
use logmend_core::rules::Catalogue;
use logmend_core::source::Input;
use logmend_core::{HeadStart, analyze};
use logmend_protocol::Analysis;

/// A large log is mostly repeats, among some lines that are new.
const REPEATS: usize = 6;
/// The decoder is optimised after a number of calls, however short, and takes longer to optimise than any other function.
const PIECE_BYTES: usize = 1024;

/// Stops after the first chunk, as the user's input waits meanwhile.
pub fn scan(log: &str, catalogue: &Catalogue) {
    let (mut intake, mut head_start) = (Intake::new(), HeadStart::default());
    intake.begin("example.log");
    for letter in 'a'..='z' {
        let varied = log.replace('\n', &format!(" {letter}\n")).repeat(REPEATS);
        if head_start.bytes() > 0 || varied.as_bytes().chunks(PIECE_BYTES).any(|piece| intake.push(piece).is_err()) {
            return;
        }
        head_start.follow(&intake, catalogue, &mut |_| {});
    }
}

pub fn diagnose(log: &str, copies: usize, catalogue: &Catalogue) -> Analysis {
    let report = analyze(&Input::from_texts([("example", &*log.repeat(copies))]), catalogue);
    Analysis { report, refusals: Vec::new(), rule_files: Vec::new(), shared: None }
}
