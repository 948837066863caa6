//! Takes a short log the whole way that a large file goes, so that the browser optimises that way.

use logmend_core::HeadStart;
use logmend_core::intake::Intake;
use logmend_core::rules::Catalogue;

/// A large log is mostly repeats, among some lines that are new.
const REPEATS: usize = 6;

/// Stops after the first chunk, as the user's input waits meanwhile.
pub fn run(log: &str, catalogue: &Catalogue) {
    let (mut intake, mut head_start) = (Intake::new(), HeadStart::default());
    intake.begin("example.log");
    for letter in 'a'..='z' {
        let varied = log.replace('\n', &format!(" {letter}\n")).repeat(REPEATS);
        if head_start.bytes() > 0 || intake.push(varied.as_bytes()).is_err() {
            return;
        }
        head_start.follow(&intake, catalogue, &mut |_| {});
    }
}
