//! A line that follows the habit of its form does what it would do if it were read in full.

use std::sync::Arc;

use fastrand::Rng;
use logmend_scan::source::{Excerpt, Source};
use logmend_scan::{PatternIndex, RulePatterns, Walk};

const PREFIXES: [&str; 6] = [
    "",
    "",
    "E0102 15:04:05.000000 1# a.go:1] ",
    "Jan 02 15:04:05 node1# etcd[1#]: ",
    "Jan 02 15:04:05 node1# k3s[1#]: I0102 15:04:05.000000 1 a.go:1] ",
    "Jan 02 15:04:05 node1# systemd[1]: ",
];
const BODIES: [&str; 24] = [
    "",
    "all is well",
    "dial 10.0.0.1:237#: refused",
    "failed to sync 1#",
    r"failed once\nand failed twice",
    "Error: it broke:",
    "stderr:",
    "etcd.service: Main process exited, code=exited, status=1/FAILURE",
    "NAME   STATUS",
    "pod-1#   Error",
    "Warning  Failed  1#s  kubelet  no image",
    "root@node1#:~# kubectl get pods",
    "+ echo failed",
    "==> box1#: Booting",
    "    box1#: failed to boot",
    "TASK [Join] ***",
    "ok: [node1#]",
    "skipping: [node1#]",
    "fatal: [node1#]: FAILED! => {",
    "    \"msg\": \"it failed\"",
    "    \"failed\": true,",
    "}",
    "...ignoring",
    "PLAY RECAP ***",
];

/// A few kinds of line in any order, so that each follows each other many times.
fn log(random: &mut Rng) -> String {
    let kind = |_| format!("{}{}\n", random.choice(PREFIXES).unwrap(), random.choice(BODIES).unwrap());
    let kinds: Vec<_> = (0..6).map(kind).collect();
    let line = |_| {
        random
            .choice(&kinds)
            .unwrap()
            .replace("1#", ["10", "11"][random.usize(..2)])
            .replace("7#", ["79", "70"][random.usize(..2)])
    };
    (0..150).map(line).collect()
}

#[test]
fn habits_change_nothing_in_a_scan() {
    let matching = vec![":2379: refused".to_owned().into()];
    let rule = RulePatterns { matching, except: Vec::new(), context: Vec::new(), is_unconditional: true };
    let index = Arc::new(PatternIndex::new(vec![rule], [].iter()));
    for seed in 0..500 {
        let text = log(&mut Rng::with_seed(seed));
        let source = Source { excerpt: Some(Excerpt::default()), ..Source::new("log", text.as_str().into()) };
        // A file with a config in it, however empty, is read in full.
        let [by_habit, in_full] = [None, Some(0..0)].map(|config| {
            let mut walk = Walk::new(index.clone());
            walk.read_source(0, &source, config.as_slice(), &mut |_| {});
            let scan = walk.finish();
            format!("{:?}", (scan.sightings, scan.blocks, scan.markers, scan.results))
        });
        assert_eq!(by_habit, in_full, "seed {seed}");
    }
}
