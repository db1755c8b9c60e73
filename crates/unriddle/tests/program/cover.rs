//! `unriddle cover`, through the call that the program makes.

use serde_json::{Value, json};
use unriddle::{Answer, Control, Request, Solver, Status};

const SMALL: &str = "a b c\nc\na b\na\nb c\n";
const COLOURS: &str = "p q r | x y\np q x:C y:A\np r x:A y\np x:B\nq x:A\nr y:B\n";

fn request(verb: &str, problem: &str) -> Request {
    Request::new("cover", verb).argument(problem)
}

fn answers(request: &Request, control: &Control) -> Vec<Answer> {
    Solver::with_cache(None).answers(request, control)
}

fn answer(request: &Request) -> Answer {
    answers(request, &Control::new()).remove(0)
}

fn count(problem: &str) -> Value {
    let answer = answer(&request("count", problem));
    answer.field("count").unwrap_or_else(|| answer.to_string().into())
}

fn queens(n: usize) -> String {
    let names = |kind, count| (0..count).map(|it| format!("{kind}{it} ")).collect::<String>();
    let items = names('r', n) + &names('c', n) + "| " + &names('a', 2 * n) + &names('b', 2 * n);
    let option = |(row, col)| format!("\nr{row} c{col} a{} b{}", row + col, n + row - col);
    items + &(0..n * n).map(|cell| option((cell / n, cell % n))).collect::<String>()
}

#[test]
fn counts_follow_the_rules_of_the_format() {
    for (problem, expected) in [
        (SMALL, "2"),
        ("p q | s\np s\nq s\np\nq", "3"),
        (COLOURS, "1"),
        ("a\na\na", "2"),
        ("a b\na", "0"),
        ("p q | s\np s:1\nq s:1\nq s:2\nq s", "1"),
        ("1,1 a/b\n1,1\na/b", "1"),
        (&queens(8), "92"),
    ] {
        assert_eq!(count(problem), expected, "{problem}");
        let plain = answer(&request("count", problem).option("algorithm", "backtrack"));
        assert_eq!(plain.field("count"), Some(expected.into()), "{problem}");
    }
    assert_eq!(
        answer(&request("count", &queens(8)).option("mod", 10)).to_string(),
        "2 covers, modulo 10."
    );
}

#[test]
fn files_as_people_save_them_read_alike() {
    for text in [
        SMALL.replace('\n', "\r\n"),
        SMALL.replace('\n', "\r"),
        SMALL.replace('\n', " / "),
        SMALL.replace('\n', " \n\n  | remark\n\t"),
        SMALL.replace(' ', "\t"),
        format!("\u{feff}| A title\n{}", SMALL.trim()),
    ] {
        assert_eq!(answer(&request("count", &text)).field("input"), Some(SMALL.into()), "{text:?}");
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, message) in [
        ("| only a remark\n", "there is no line of items"),
        ("| remark\na b a\na", "line 2: the item `a` is named twice"),
        ("a b\n\na\nb z", "line 4: unknown item `z`"),
        ("a b\na b a", "line 2: the item `a` is repeated"),
        ("a | s\na s:1 s:1", "line 2: the item `s` is repeated"),
        ("a b\na:red b", "line 2: `a` is a primary item"),
        ("a | s\na s:", "line 2: `s:` needs one word for its colour"),
        ("a | s | t\na", "line 1: there is a second `|`"),
        ("3:2|a b\na", "the least multiplicity, 3, is above the most, 2"),
        ("0|a b\na", "must be 1 or more"),
        ("1-3|a b\na", "write a multiplicity as"),
        ("a | 2|b\na", "a secondary item has no multiplicity"),
        ("a b\nA b", "letter case matters"),
        ("a,b,c\na,b", "items are parted by spaces"),
        ("My puzzle\na b\na b", "a title or comment starts with `|`"),
    ] {
        let answer = answer(&request("count", text));
        assert_eq!(answer.status(), Status::Invalid, "{text}");
        assert!(answer.to_string().contains(message), "{answer}");
    }
}

#[test]
fn an_option_with_no_primary_item_is_in_no_cover() {
    let listed = answers(&request("list", "a | s\ns\na"), &Control::new());
    assert_eq!((listed.len(), listed[0].field("numbers")), (1, Some(json!([2]))));
}

#[test]
fn a_matrix_is_counted_and_options_settle_its_doubts() {
    assert_eq!(count("4\n1 1 0 0\n0 0 1 1\n1 0 0 0\n0 1 1 0\n0 0 0 1"), "2");
    let doubt = request("count", "0 1\n0 1\n1 0\n1 0");
    assert_eq!(answer(&doubt).field("fault").unwrap()["remedy"]["option"], "format");
    for (name, value, expected) in
        [("format", "dlx", "3"), ("format", "matrix", "4"), ("header", "yes", "2")]
    {
        assert_eq!(
            answer(&doubt.clone().option(name, value)).field("count"),
            Some(expected.into())
        );
    }
    let pasted = answer(&request("verify", "110/001/011").argument("cover = [{3}, {2, 1}]"));
    assert_eq!(pasted.field("numbers"), Some(json!([2, 1])));
}

#[test]
fn what_is_found_verifies_and_faults_are_named() {
    let listed = answers(&request("list", SMALL), &Control::new());
    let options: Vec<_> = listed.iter().map(|it| it.field("options").unwrap()).collect();
    assert_eq!(options, [json!([["c"], ["a", "b"]]), json!([["a"], ["b", "c"]])]);
    let verify = |problem, claim: &str| answer(&request("verify", problem).argument(claim));
    for found in listed.iter().chain([&answer(&request("solve", SMALL))]) {
        assert_eq!(verify(SMALL, &found.to_string()).field("numbers"), found.field("numbers"));
    }
    assert_eq!(verify(COLOURS, "x:A q/y r p x:A").status(), Status::Solved);
    for (problem, claim, reason) in [
        (SMALL, "a b", "`c` is not covered"),
        (SMALL, "a b/b c", "`b` is covered twice, in `a b` and `b c`"),
        (SMALL, "a c/b", "`a c` is not one of the options"),
        (COLOURS, "p x:B/q x:A/r y:B", "`x` has two colours, in `p x:B` and `q x:A`"),
    ] {
        assert_eq!(verify(problem, claim).field("reason"), Some(reason.into()));
    }
    let none = answer(&request("solve", "a b\na"));
    assert_eq!(none.field("reason"), Some("no option holds the item `b`".into()));
}

#[test]
fn a_listing_is_lazy() {
    assert_eq!(answers(&request("list", &queens(40)).option("limit", 3), &Control::new()).len(), 3);
}

#[test]
fn parts_and_checkpoints_give_the_whole_count() {
    let problem = &queens(12);
    let part = |index| {
        let request = request("count", problem).option("part", format!("{index}/3"));
        let answer = answers(&request, &Control::new().threads(index)).remove(0);
        assert_eq!(answer.field("count"), None);
        (format!("part {index}"), serde_json::to_string(&answer).unwrap())
    };
    assert_eq!(answer(&Request::merge([1, 2, 3].map(part))).field("count"), Some("14200".into()));

    let folder = tempfile::tempdir().unwrap();
    let control = &Control::new().checkpoint(folder.path().join("queens"));
    for _ in 0..2 {
        assert_eq!(
            answers(&request("count", problem), control)[0].field("count"),
            Some("14200".into())
        );
    }
    assert_eq!(answers(&request("count", SMALL), control)[0].status(), Status::Invalid);
}

#[test]
fn the_tree_shows_dead_ends_and_keeps_names_as_text() {
    let answer = answer(&request("count", "<b> x y\n<b> x\n<b>\nx y").option("svg", true));
    let picture = answer.svg().unwrap();
    assert!(picture.contains("&lt;b&gt;") && !picture.contains("<b>"));
    assert_eq!(picture.matches("solution").count(), 1);
    let stuck = self::answer(&request("solve", &queens(3)).option("svg", true));
    assert!(stuck.svg().unwrap().contains("dead end"));
}

#[test]
fn json_output_verifies() {
    let solved = answer(&request("solve", COLOURS));
    let verify = |claim: &str| answer(&request("verify", COLOURS).argument(claim));
    for claim in [json!(solved), solved.field("options").unwrap()] {
        assert_eq!(verify(&claim.to_string()).field("numbers"), solved.field("numbers"));
    }
    assert_eq!(verify(r#"{"options": [["p", "x:B"]]}"#).status(), Status::Impossible);
    assert_eq!(verify(r#"{"options": [["p", "#).status(), Status::Invalid);
}

#[test]
fn a_mistyped_path_is_not_a_problem_without_covers() {
    assert_eq!(answer(&request("count", "pentominoes")).status(), Status::Invalid);
}
