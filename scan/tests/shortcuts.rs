//! The literal pass, the bounds on a match and the memory of repeats give what plain regexes give on every line.

use fastrand::Rng;
use logmend_scan::record::{Fields, Record};
use logmend_scan::source::{Excerpt, Source};
use logmend_scan::{Pattern, PatternIndex, RulePatterns, Walk};

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "dial", " ", ": ", "é", "1", "503", "k3s", r"\d+", r"\S+", r"\w*", r"\s", ".*", ".", "[^ ]+", "[^:]+", "[12]", "[1-4]",
    "[Dd]", "(?:dial|to host) ?", "(?:: 1)?", "(?:x )+", r"(?:\d\d|é)", r"\b", "(?i)", r"\S+?", ".{0,5}", ".{2,}?",
    r"\w{3}", "(?:x |1)*?", "(?:x?)*", "(?:a|1){2}", "(?i:D[H-J])", r"[^\Wé]", r"[\sé-ü]+", "[X-k]", r"\B", "(?:|d)", "(?-i)",
    "(?<name>[a-z]*)", r"(?:\S+ )??", r"(?<outer>(?<inner>\w+) ?)+", r"(?:(?<one>\d)x|(?<other>\S))*",
];
const LITERALS: [&str; 4] = ["no route to", "code 503", "(?:was refused|timed out)", "status 1"];
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "dial", "Dial", " ", " ", ": ", "é", "x ", "k3s", "to host", "1", "2", "503", "41", "no route to", "code 503",
    "CODE 503", "status 1", "was refused", "timed out",
];

fn some(random: &mut Rng, parts: &[&str], most: usize) -> String {
    (0..random.usize(..=most)).map(|_| parts[random.usize(..parts.len())]).collect()
}

fn pattern(random: &mut Rng) -> Pattern {
    let (start, end) = (["^", "", "", ""][random.usize(..4)], ["$", "", "", ""][random.usize(..4)]);
    let literal = LITERALS[random.usize(..LITERALS.len())];
    let source = format!("{start}{}{literal}{}{end}", some(random, PARTS, 3), some(random, PARTS, 2));
    // No two groups may have one name.
    let pieces = source.split_inclusive("(?<").enumerate();
    pieces
        .map(|(number, piece)| if number == 0 { piece.into() } else { format!("n{number}{piece}") })
        .collect::<String>()
        .into()
}

/// Messages as records give them, each with repeats that differ in a digit.
fn messages(random: &mut Rng) -> Vec<String> {
    let mut messages = Vec::new();
    for _ in 0..150 {
        let message = format!("m{}", some(random, WORDS, 7)).split_whitespace().collect::<Vec<_>>().join(" ");
        for _ in 0..4 {
            let vary = |c: char| if c.is_ascii_digit() && random.bool() { random.digit(6) } else { c };
            messages.push(message.chars().map(vary).collect());
        }
    }
    messages
}

#[test]
fn a_pattern_finds_what_its_regex_finds() {
    let mut random = Rng::with_seed(1);
    let (messages, mut matches) = (messages(&mut random), 0);
    for pattern in (0..1500).map(|_| pattern(&mut random)) {
        for message in messages.iter().step_by(4) {
            let plain = pattern.regex().unwrap().find(message).map(|found| found.range());
            assert_eq!(pattern.find(message), plain, "{} on {message}", pattern.as_str());
            let captures = pattern.regex().unwrap().captures(message).map(|captures| {
                let named = |name: &str| Some((name.to_owned(), captures.name(name)?.as_str().to_owned()));
                pattern.capture_names().filter_map(named).filter(|(_, value)| !value.is_empty()).collect()
            });
            assert_eq!(pattern.capture(message), plain.clone().zip(captures), "{} on {message}", pattern.as_str());
            matches += usize::from(plain.is_some());
        }
    }
    assert!(matches > 300);
}

#[test]
fn a_scan_counts_the_lines_that_the_regexes_match() {
    let mut matches = 0;
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        // Few rules at a time, or one that tests numbers would send every line the slow way.
        let rules: Vec<_> = (0..3).map(|_| (pattern(&mut random), pattern(&mut random))).collect();
        let searched = rules.iter().map(|(matching, except)| RulePatterns {
            matching: vec![matching.clone()],
            except: vec![except.clone()],
            context: Vec::new(),
            is_unconditional: true,
        });
        let index = PatternIndex::new(searched.collect(), [].iter());
        // Escapes and runs of spaces move a number from its place in the line.
        let (mut messages, lead) =
            (messages(&mut random), ["", r#"a \"b\"   "#, r"41\n", r"\u0031"][seed as usize % 4]);
        messages.iter_mut().for_each(|message| *message = format!("{lead}{message}{lead}"));
        let line = |message| format!("E0102 15:04:05.{} 1 a.go:1] {message}\n", random.u32(100..999));
        let text: String = messages.iter().map(line).collect();
        // Excerpts are read line by line, whatever their width.
        let source = Source { excerpt: Some(Excerpt::default()), ..Source::new("log", text.as_str().into()) };
        let mut walk = Walk::new(index.into());
        walk.read_source(0, &source, &[], &mut |_| {});
        let scan = walk.finish();

        for (rule, (matching, except)) in rules.iter().enumerate() {
            let has_hit = |subject: usize| scan.subjects[subject].hits.iter().any(|hit| hit.rule == rule);
            let counted: usize =
                scan.sightings.iter().filter(|seen| has_hit(seen.subject)).map(|seen| seen.count).sum();
            let holds = |pattern: &Pattern, message: &str| pattern.regex().unwrap().is_match(message);
            let counts = |record: &Record| {
                (0..record.len()).map(|at| record.message(at)).any(|text| holds(matching, text) && !holds(except, text))
            };
            let plain = messages.iter().map(|body| Record::read(body, Fields::None)).filter(counts).count();
            assert_eq!(counted, plain, "seed {seed}: {} except {}", matching.as_str(), except.as_str());
            matches += plain;
        }
    }
    assert!(matches > 1000);
}
