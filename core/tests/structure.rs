//! Each tool's grammar of failure and success, on messages that no specific rule knows.

use std::sync::LazyLock;

use logmend_core::analyze;
use logmend_core::report::{Report, Role, Verdict};
use logmend_core::rules::Catalogue;
use logmend_core::source::Input;

static GENERAL: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::builtin().general_only());

const FAILS: &str =
    "TASK [Tune] ****\nfatal: [n1]: FAILED! => {\"cmd\": \"tune --error\", \"msg\": \"the widget is invalid\"}\n";
const RECAP_FAILED: &str = "PLAY RECAP ****\nn1 : ok=1 changed=0 unreachable=0 failed=1\n";
const RECAP_PASSED: &str = "PLAY RECAP ****\nn1 : ok=9 changed=0 unreachable=0 failed=0\n";

fn report(log: &str) -> Report {
    analyze(&Input::from_texts([("input.log", log)]), &GENERAL)
}

#[track_caller]
fn points_at(log: &str, marked: &str) {
    let report = report(log);
    assert_eq!(report.verdict, Verdict::Failed, "{report:#?}");
    let span = &report.findings[0].spans[0];
    assert_eq!(&log[span.start..span.end], marked);
}

#[track_caller]
fn is_healthy(log: &str) {
    let report = report(log);
    assert_eq!(report.verdict, Verdict::Healthy, "{report:#?}");
    assert!(report.findings.iter().all(|finding| finding.role >= Role::Recovered));
}

#[test]
fn a_recap_that_is_cut_before_its_failures_shows_no_success() {
    points_at(&format!("{FAILS}PLAY RECAP ****\nn1 : ok=1 changed=0 unreachable=0\n"), "the widget is invalid");
}

#[test]
fn an_ansible_result_gives_its_message_in_every_callback() {
    points_at(&format!("{FAILS}{RECAP_FAILED}"), "the widget is invalid");
    let forms = [
        "fatal: [n1]: FAILED! => {\n    \"cmd\": [\n        \"cannot fail\"\n    ],\n    \"stderr\": \"the widget is invalid\"\n}\n",
        "fatal: [n1]: FAILED! => changed=false\n  cmd: cannot fail\n  stderr: |-\n    starting\n    the widget is invalid\n",
        "failed: [n1] (item=a) => {\"item\": \"not found\", \"msg\": \"the widget is invalid\"}\nok: [n1] => (item=b)\n",
        "n1 | FAILED | rc=1 >>\nthe widget is invalid\n",
        "{\n \"plays\": [\n  {\n   \"tasks\": [\n    {\n     \"hosts\": {\n      \"n1\": {\n       \"failed\": true,\n       \
         \"msg\": \"the widget is invalid\"\n      }\n     }\n    }\n   ]\n  }\n ]\n}\n",
    ];
    for form in forms {
        points_at(form, "the widget is invalid");
    }
    points_at("TASK [Tune] ****\nfatal: [n1]: FAILED! => {\"changed\": false}\n", "fatal: [n1]: FAILED!");
}

#[test]
fn what_ansible_got_past_is_no_failure() {
    is_healthy(&format!("{FAILS}...ignoring\n{RECAP_PASSED}"));
    is_healthy(&format!("{FAILS}TASK [Rescue] ****\nchanged: [n1]\n{RECAP_PASSED}"));
    is_healthy(&format!("TASK [Wait] ****\nFAILED - RETRYING: Wait (3 retries left).\nok: [n1]\n{RECAP_PASSED}"));
    is_healthy(&format!("{FAILS}{RECAP_FAILED}PLAY [all] ****\nTASK [Tune] ****\nok: [n1]\n{RECAP_PASSED}"));
    let later = "TASK [Polish] ****\nfatal: [n1]: FAILED! => {\"msg\": \"too dull\"}\n";
    points_at(&format!("{FAILS}...ignoring\n{later}{RECAP_FAILED}"), "too dull");
    points_at(&format!("{FAILS}{RECAP_FAILED}TASK [Tune] ****\nok: [n1]\n{later}{RECAP_FAILED}"), "too dull");
    points_at(&format!("{RECAP_PASSED}{FAILS}"), "the widget is invalid");
}

#[test]
fn hosts_and_repeated_fields_make_one_finding() {
    let result = |host| {
        format!("fatal: [{host}]: FAILED! => {{\"stderr\": \"bad widget 7\", \"stderr_lines\": [\"bad widget 7\"]}}\n")
    };
    let finding = report(&["a", "b", "c"].map(result).concat()).findings.remove(0);
    assert_eq!((finding.count, finding.hosts), (3, vec!["a".to_owned(), "b".into(), "c".into()]));
}

#[test]
fn a_service_is_judged_by_its_last_words_in_either_order() {
    let lines = [
        "Jan 02 10:00:01 n1 widget[7]: E0102 10:00:01.000001 7 a.go:1] cache not found yet",
        "Jan 02 10:00:02 n1 widget[7]: E0102 10:00:02.000001 7 a.go:9] \"command failed\" err=\"spindle jammed\"",
        "Jan 02 10:00:03 n1 systemd[1]: widget.service: Main process exited, code=exited, status=1/FAILURE",
        "Jan 02 10:00:04 n1 systemd[1]: widget.service: Failed with result 'exit-code'.",
    ];
    let newest_first: Vec<_> = lines.iter().rev().copied().collect();
    for journal in [lines.join("\n"), newest_first.join("\n")] {
        points_at(&journal, "\"command failed\" err=\"spindle jammed\"");
        let findings = report(&journal).findings;
        let exit = findings.iter().find(|finding| finding.rule.as_deref() == Some("general/unit-failed")).unwrap();
        assert_eq!(exit.follows, Some(0));
    }
    points_at(&format!("Jan 02 10:00:02 n1 widget[7]: pick one of two modes\n{}", lines[2]), "pick one of two modes");
}

#[test]
fn the_innermost_message_comes_before_its_wrappers() {
    points_at(
        "Traceback (most recent call last):\n  File \"a.py\", line 1\n    raise x\nKeyError: 'zone'\n",
        "KeyError: 'zone'",
    );
    points_at(
        "error execution phase preflight: [preflight] Some fatal errors occurred:\n\t[ERROR Widget]: too wobbly\n",
        "[ERROR Widget]: too wobbly",
    );
    points_at(
        "The following SSH command responded with a non-zero exit status.\n\nStderr from the command:\n\nno widgets today\n",
        "no widgets today",
    );
    let chain = format!("Error: {}the spindle is jammed for good", "failed to do one more thing: ".repeat(40));
    let finding = report(&chain).findings.remove(0);
    assert!(finding.message.len() < 400 && finding.message.ends_with("jammed for good"));
}

#[test]
fn cloud_init_says_finished_after_failing() {
    let finished = "Cloud-init v. 24.1 finished at Tue, 02 Jan 2024 10:00:00 +0000. Up 9 seconds\n";
    is_healthy(finished);
    let failed = "widget: cannot turn\n2024-01-02 10:00:00,100 - cc_scripts_user.py[WARNING]: Failed to run module scripts_user (x)\n";
    points_at(&format!("{failed}{finished}"), "widget: cannot turn");
}

#[test]
fn a_table_shows_one_moment() {
    let table = |state: &str| {
        format!(
            "$ kubectl get pods\nNAME  READY  STATUS  RESTARTS  AGE\na-1   {state}  0  1m\nb-1   1/1  Running  0  1m\n"
        )
    };
    points_at(&table("0/1  Pending"), "a-1   0/1  Pending  0  1m");
    is_healthy(&(table("0/1  Pending") + &table("1/1  Running")));
}

#[test]
fn repeats_never_hide_a_value_that_a_rule_tests() {
    let refused =
        |port| format!("E0102 10:00:01.000001 7 a.go:1] dial tcp 10.0.0.1:{port}: connect: connection refused\n");
    let findings = report(&[refused(6443), refused(6443), refused(2379)].concat()).findings;
    let found: Vec<_> =
        findings.iter().map(|finding| (finding.rule.as_deref().unwrap(), finding.count, finding.follows)).collect();
    assert_eq!(found, [("general/etcd-unreachable", 1, None), ("general/api-refused", 2, Some(0))]);
}

#[test]
fn calm_text_and_a_question_are_unclear() {
    for text in ["", "Setting up libgpg-error0 (1.46)\nfailed=0\n", "I get an error and my install failed, any idea?\n"]
    {
        assert_eq!(report(text).verdict, Verdict::Unclear, "{text}");
    }
}

#[test]
fn empty_fields_and_the_kernel_log_report_no_failure() {
    assert_eq!(report("{\n  \"errors\": [],\n  \"failed\": false\n}\n").verdict, Verdict::Unclear);
    points_at(
        "==> dmesg <==\n[  +1.468657] FS-Cache: Duplicate cookie detected\n==> setup <==\nwidget: bad spindle\n",
        "widget: bad spindle",
    );
}

#[test]
fn an_unrecognised_warning_is_shown_but_proves_no_failure() {
    let report = report("W0102 10:00:01.000001 7 a.go:1] unable to polish the widget\n");
    assert_eq!((report.verdict, report.findings[0].role), (Verdict::Unclear, Role::Symptom));
}

#[test]
fn a_command_that_is_run_again_answers_for_its_earlier_tries() {
    let first = "ops@cp1:~$ widget install\nError: the spindle is missing\n";
    assert_eq!(report(&format!("{first}ops@cp1:~$ sudo widget install --force\ndone\n")).verdict, Verdict::Unclear);
    let further = "ops@cp1:~$ widget install\nspindle mounted\nrotor mounted\nError: too wobbly\n";
    points_at(&format!("{first}{further}"), "Error: too wobbly");
    for no_answer in
        ["ops@cp2:~$ widget install\ndone\n", "ops@cp1:~$ widget list\ndone\n", "ops@cp1:~$ widget install\n"]
    {
        points_at(&format!("{first}{no_answer}"), "Error: the spindle is missing");
    }
}

#[test]
fn in_a_long_log_only_a_lasting_error_proves_failure() {
    let calm = "I0102 10:00:01.000001 7 a.go:1] polishing\n".repeat(300);
    let error = "E0102 10:00:02.000001 7 a.go:2] unable to polish the widget\n";
    assert_eq!(report(&format!("{calm}{error}")).verdict, Verdict::Unclear);
    points_at(&format!("{calm}{}", error.repeat(9)), "unable to polish the widget");
}

#[test]
fn an_enormous_line_is_read_to_its_end() {
    let log = format!("{}write /var/x: no space left on device", "polishing the widget ".repeat(220_000));
    let finding = report(&log).findings.remove(0);
    assert_eq!((finding.rule.as_deref(), finding.spans[0].line), (Some("general/disk-full"), 1));
    assert!(log[finding.spans[0].start..finding.spans[0].end].ends_with("no space left on device"));
}

#[test]
fn a_long_journal_reads_the_same_newest_first() {
    let line = |at: usize, text: &str| {
        format!("Jan 02 {:02}:{:02}:{:02} n1 widget[7]: {text}\n", at / 3600, at / 60 % 60, at % 60)
    };
    // From a little over one chunk to enough for a second thread.
    for length in [4_000, 40_000] {
        let mut lines: Vec<_> =
            (0..length).map(|at| line(at, "I0102 10:00:01.000001 7 a.go:1] polishing the widget")).collect();
        lines[10] = line(10, "E0102 10:00:01.000001 7 a.go:1] cache is invalid");
        lines[length - 10] = line(length - 10, "E0102 10:00:01.000001 7 a.go:1] spindle is invalid");
        for journal in [lines.concat(), lines.iter().rev().cloned().collect()] {
            assert_eq!(report(&journal).findings[0].message, "spindle is invalid");
        }
    }
}
