use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::json;
use unriddle_request::{Answer, Request, run_request};
use unriddle_runtime::Control;

use crate::echo::{Echo, answers};

fn controls() -> [Control; 3] {
    [1, 2, 7].map(|threads| Control::new().threads(threads))
}

fn batch(lines: &str) -> Request {
    Request::new("echo", "one").batch(lines)
}

fn shown(answer: &Answer) -> String {
    format!("{} {answer}", answer.field("line").unwrap_or_default())
}

fn texts(request: &Request, control: &Control) -> Vec<String> {
    answers(request, control).iter().map(shown).collect()
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let naps: Vec<String> = (0..40).map(|line| (line * 7 % 5).to_string()).collect();
    let expected: Vec<_> =
        naps.iter().zip(1..).map(|(nap, line)| format!("{line} {nap}")).collect();
    for control in controls() {
        assert_eq!(texts(&batch(&naps.join("\n")), &control), expected);
    }
}

#[test]
fn comments_blanks_and_windows_habits_are_skipped() {
    let request = batch("\u{feff}# title\r\na\r\n\r\n  \r\n#\r\n,,,\r\n#b\r\nc");
    for control in controls() {
        assert_eq!(texts(&request, &control), ["2 a", "7 #b", "8 c"]);
        assert_eq!(texts(&batch("# title\ra\r\rb\r"), &control), ["2 a", "4 b"]);
        assert!(texts(&batch("# nothing\n"), &control).is_empty());
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_still_run() {
    for control in controls() {
        assert_eq!(texts(&batch("a\nbad\nb"), &control), ["1 a", "2 line 2: that is bad", "3 b"]);
    }
}

#[test]
fn later_arguments_come_from_the_line_or_the_request() {
    let (two, control) = (Request::new("echo", "two"), Control::new());
    let on_lines = texts(&two.clone().batch("a\tb\nc|d\ne"), &control);
    assert_eq!(on_lines[..2], ["1 a+b", "2 c+d"]);
    assert!(on_lines[2].contains("line 3: MORE is missing"));
    assert_eq!(texts(&two.batch("a\tb").argument("z"), &control), ["1 a\tb+z"]);
    assert!(texts(&batch("a").argument("z"), &control)[0].contains("not both"));
}

#[test]
fn a_sink_that_breaks_ends_even_endless_lines() {
    for control in controls() {
        let mut seen = Vec::new();
        run_request(&[&Echo], &batch("5\nendless\nendless\na"), &control, &mut |answer| {
            seen.push(shown(&answer));
            ControlFlow::Break(())
        });
        assert_eq!(seen, ["1 5"]);
        assert_eq!(texts(&batch("a\nb"), &control), ["1 a", "2 b"], "the control is still good");
    }
}

#[test]
fn an_interrupt_gives_one_stopped_answer_and_no_more() {
    for control in controls() {
        let mut seen = Vec::new();
        run_request(&[&Echo], &batch("5\nendless\nendless\na"), &control, &mut |answer| {
            seen.push(shown(&answer));
            control.interrupter().interrupt();
            ControlFlow::Continue(())
        });
        assert_eq!(seen, ["1 5", "2 Stopped by an interrupt."]);
    }
}

#[test]
fn each_line_has_the_whole_time_limit() {
    for control in controls() {
        let control = control.time_limit(Duration::from_millis(300));
        let expected = ["1 Stopped by the time limit.", "2 Stopped by the time limit.", "3 1"];
        assert_eq!(texts(&batch("endless\nendless\n1"), &control), expected);
    }
}

#[test]
fn each_line_holds_its_own_notes() {
    for control in controls() {
        let answers = answers(&batch("note 1\n3\nnote 2"), &control);
        let notes = Vec::from_iter(answers.iter().map(|answer| answer.field("notes")));
        assert_eq!(notes, [Some(json!(["note 1"])), None, Some(json!(["note 2"]))]);
    }
}

#[test]
fn a_fault_names_the_line_of_the_batch() {
    let answers = answers(&batch("\n\na/faulty"), &Control::new());
    assert_eq!(answers[0].field("fault").unwrap()["place"], json!({ "line": 3, "row": 2 }));
}

#[test]
fn lines_that_wait_for_a_slow_one_all_come_or_are_abandoned() {
    let request = batch(&format!("200\n{}", "a\n".repeat(9000)));
    let control = Control::new().threads(3);
    assert_eq!(texts(&request, &control).last().unwrap(), "9001 a");
    run_request(&[&Echo], &request, &control, &mut |_| ControlFlow::Break(()));
}
