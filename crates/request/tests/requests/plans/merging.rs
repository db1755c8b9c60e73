use serde_json::{Value, json};
use unriddle_request::parts::{Count, Input};
use unriddle_request::{Answer, Request, Status, testing};
use unriddle_runtime::{Control, Journal, Part, Plan, Rule, Tally};

use super::counter::{MODULI, expected, remainder_plan, run, sum_plan};

/// Both parts of the sum plan, then both of the remainder plan under another name.
const VERSION_1: &str = include_str!("fixtures/version-1.parts");

fn part(plan: &Plan, part: &str) -> Answer {
    tallied(run(plan, Some(part.parse().unwrap()), &Control::new()))
}

fn tallied(tally: Tally) -> Answer {
    Answer::tally(tally, |count| Count::new(count, "thing", None))
}

fn line(answer: Answer) -> String {
    json!(answer).to_string()
}

fn merge(files: &[&str]) -> Vec<Answer> {
    let request = Request::merge(["a", "b", "c"].into_iter().zip(files.iter().copied()));
    testing::answers(&[], &request, &Control::new())
}

fn counts(files: &[&str]) -> Vec<String> {
    let count = |answer: &Answer| answer.field("count").unwrap_or_else(|| panic!("{answer}"));
    merge(files).iter().map(|answer| count(answer).as_str().unwrap().into()).collect()
}

#[test]
fn a_part_counts_from_one() {
    assert_eq!("2 / 8".parse(), Ok(Part { index: 2, of: 8 }));
    for text in ["", "2", "0/8", "9/8", "0/0", "-1/8", "1/2/3"] {
        assert!(text.parse::<Part>().is_err(), "{text}");
    }
}

#[test]
fn any_split_merges_to_the_count_in_any_order() {
    let modulus = Some(1000u32.into());
    let reduced_sum = Plan { rule: Rule::Sum { modulus: modulus.clone() }, ..sum_plan() };
    let reduced =
        Plan { rule: Rule::Remainders { moduli: MODULI.into(), modulus }, ..remainder_plan() };
    for plan in [sum_plan(), remainder_plan(), reduced_sum, reduced] {
        for of in 1..10 {
            let lines = (1..=of).rev().map(|index| line(part(&plan, &format!("{index}/{of}"))));
            let text = lines.collect::<Vec<_>>().join("\n");
            assert_eq!(counts(&[&text]), [expected(&plan).to_string()]);
        }
    }
}

#[test]
fn version_1_parts_keep_merging() {
    assert_eq!(
        counts(&[VERSION_1]),
        [sum_plan(), remainder_plan()].map(|plan| expected(&plan).to_string())
    );
}

#[test]
fn text_output_and_reformatted_json_merge() {
    let mut sorted = json!(part(&sum_plan(), "2/2"));
    sorted.sort_all_objects();
    let files = [&part(&sum_plan(), "1/2").to_string(), &format!("\u{feff}\r\n{sorted}\r\n\r\n")];
    assert_eq!(counts(&files.map(String::as_str)), [expected(&sum_plan()).to_string()]);
}

#[test]
fn problems_with_one_input_are_told_apart() {
    let plans = ["depth 3", "depth 4"].map(|name| Plan { problem: name.into(), ..sum_plan() });
    let lines = plans.each_ref().map(|plan| line(part(plan, "1/1").and(Input::of("start"))));
    let answers = merge(&[&lines.join("\n")]);
    assert_eq!(answers.len(), 2);
    for (answer, plan) in answers.iter().zip(&plans) {
        assert_eq!(answer.field("problem"), Some(json!(plan.problem)));
        assert_eq!(answer.to_string(), format!("{}: {}", plan.problem, expected(plan)));
    }
}

#[test]
fn a_batch_gives_an_answer_per_input() {
    let other = Plan { problem: "other".into(), ..remainder_plan() };
    let batch = [("3x4", sum_plan()), ("4x3", sum_plan()), ("5x5", other)];
    let [first, second] = ["1/2", "2/2"].map(|share| {
        let answers = batch.iter().zip(1..).map(|((input, plan), number)| {
            let mut answer = json!(part(plan, share).and(Input::of(input)));
            answer["line"] = json!(number);
            format!("{answer}\n")
        });
        answers.collect::<String>()
    });
    let found: Vec<_> = merge(&[&first, &second]).iter().map(Answer::to_string).collect();
    assert_eq!(found, batch.map(|(input, plan)| format!("{input}: {}", expected(&plan))));
    assert_eq!(merge(&[&first.repeat(2), &second])[0].status(), Status::Invalid);
}

#[test]
fn faulty_parts_are_refused_by_name() {
    let [one, two] = ["1/2", "2/2"].map(|share| line(part(&sum_plan(), share)));
    let of = |plan| line(part(&plan, "2/2"));
    let edited = |pointer, value: Value| {
        let mut answer: Value = serde_json::from_str(&two).unwrap();
        *answer.pointer_mut(pointer).unwrap() = value;
        answer.to_string()
    };
    for (second, cause) in [
        (one.clone(), "b, line 1: part 1/2 is repeated from a, line 1"),
        (line(part(&sum_plan(), "2/3")), "part 2/3 does not match a, line 1: it is for a split"),
        (of(Plan { version: 2, ..sum_plan() }), "the plan `mock` version 2"),
        (of(Plan { rule: Rule::Sum { modulus: Some(7u8.into()) }, ..sum_plan() }), "modulo `7`"),
        (
            of(Plan { problem: "x".into(), ..sum_plan() }),
            "missing part 2/2; the files hold parts of 2",
        ),
        (
            edited("/partial/ledger/values/0", json!("1")),
            "b, line 1: part 2/2: its `partial` is damaged",
        ),
        (edited("/partial/ledger/part/of", json!(0)), "damaged"),
        (edited("/partial/format", json!(2)), "needs a newer unriddle"),
        (edited("/partial", json!(7)), "damaged"),
        (r#"{"status":"stopped","limit":"time"}"#.into(), "b, line 1: this part was stopped"),
        (r#"{"status":"solved","count":"12"}"#.into(), "not the --json output"),
        (two[..50].into(), "not the --json output"),
        ("[]".into(), "not the --json output"),
        ("\n".into(), "b is empty"),
    ] {
        let [answer] = merge(&[&one, &second]).try_into().unwrap();
        assert_eq!(answer.status(), Status::Invalid);
        assert!(answer.to_string().contains(cause), "{answer}");
    }
    let lone = line(part(&sum_plan(), "2/18446744073709551615"));
    assert!(merge(&[&lone])[0].to_string().ends_with("and 18446744073709551606 more"));
}

#[test]
fn a_wrong_remainder_is_caught_by_the_spare() {
    let mut journal = Journal::open(remainder_plan(), "1/2".parse().ok(), &Control::new()).unwrap();
    journal.record_all([(0, 1u8.into()), (1, 1u8.into())]).unwrap();
    let wrong = line(tallied(journal.finish().unwrap()));
    let [answer] = merge(&[&wrong, &line(part(&remainder_plan(), "2/2"))]).try_into().unwrap();
    assert_eq!(answer.status(), Status::Invalid);
    assert!(answer.to_string().contains("spare"));
}

#[test]
fn a_formatted_part_merges_and_names_its_modulus() {
    let plan = Plan { rule: Rule::Sum { modulus: Some(1000u32.into()) }, ..sum_plan() };
    let formatted = format!("{:#}\n", json!(part(&plan, "1/2")));
    let merged = merge(&[&formatted, &line(part(&plan, "2/2"))]).remove(0);
    assert_eq!(merged.field("count"), Some(expected(&plan).to_string().into()));
    assert_eq!(merged.field("modulus"), Some("1000".into()));
}
