//! On real lines, the scan finds just the built-in patterns that plain regexes find.

use logmend_core::record::{Fields, Line, Record};
use logmend_core::rules::Catalogue;
use logmend_core::source::Source;
use logmend_scan::{PatternIndex, Walk};

#[test]
fn the_literal_pass_changes_no_result() {
    let catalogue = Catalogue::builtin();
    let searched = catalogue.rules().iter().flat_map(|rule| [&rule.patterns, &rule.with, &rule.without, &rule.hints]);
    let patterns: Vec<_> = searched.flatten().collect();
    let index = std::sync::Arc::new(PatternIndex::new(Vec::new(), patterns.iter().copied()));
    let corpus = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus/field");
    let mut cases: Vec<_> = std::fs::read_dir(corpus).unwrap().map(|case| case.unwrap().path()).collect();
    cases.sort();
    let mut matches = 0;
    for case in cases.iter().step_by(8) {
        let log = std::fs::read_to_string(case.join("input.log")).unwrap();
        for line in log.lines().rev().take(4) {
            // Behind a label, no part of the line is a prefix or a task's result.
            let line = format!("said: {}", Line::clean(line).text());
            let source = Source { excerpt: Some(Default::default()), ..Source::new("log", line.as_str().into()) };
            let mut walk = Walk::new(index.clone());
            walk.read_source(0, &source, &[], &mut |_| {});
            let (scan, record) = (walk.finish(), Record::read(&line, Fields::None));
            for pattern in &patterns {
                let plain = (0..record.len()).any(|at| pattern.regex().unwrap().is_match(record.message(at)));
                assert_eq!(scan.first_match(&index, pattern).is_some(), plain, "{} on {line}", pattern.as_str());
                matches += usize::from(plain);
            }
        }
    }
    assert!(matches > 10);
}
