//! The `console` examples of the docs, the puzzle of the README, and the family of the architecture page.

use std::path::Path;
use std::sync::Arc;

use unriddle::{Control, Request, Solver};
use unriddle_runtime::TableCache;

use crate::hats::HATS;

#[test]
fn the_examples_print_what_they_show() {
    let cache = tempfile::tempdir().unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("unriddle", Path::new(env!("CARGO_BIN_EXE_unriddle")));
    cases.env("UNRIDDLE_CACHE", cache.path().to_str().unwrap());
    cases.case("../../docs/**/*.md").run();
}

#[test]
fn the_worked_example_of_a_family_runs_as_it_is_shown() {
    // A packaged crate has no docs above it.
    if let Ok(page) = std::fs::read_to_string("../../docs/contributing/architecture.md") {
        assert!(page.contains(include_str!("hats.rs")), "copy hats.rs into the page");
    }
    let solver = Solver::with_families(vec![Arc::new(HATS)], Arc::new(TableCache::new(None)));
    let answers = solver.answers(&Request::new("hats", "count").batch("4\nfour"), &Control::new());
    assert_eq!(answers[0].to_string(), "9 ways.\nThat is an odd number.");
    assert_eq!(answers[1].to_string(), "line 2: N: give 0 to 65535");
    let schema = unriddle_request::schema(&solver.specs());
    let count = &schema["$defs"]["hats"]["$defs"]["count"];
    assert_eq!(count["then"]["required"], serde_json::json!(["count", "odd", "input"]));
    assert_eq!(count["properties"]["modulus"]["type"], "string");
    unriddle::cli::command::program(&solver.specs()).debug_assert();
}

#[test]
fn the_tutorial_runs_on_the_file_that_it_writes() {
    let read =
        |name: &str| std::fs::read_to_string(format!("../../docs/using/rules-tutorial{name}"));
    if let (Ok(page), Ok(file)) = (read(".md"), read(".in/penguins.rules")) {
        let blocks = page.split("```rules\n").skip(1).filter_map(|rest| rest.split("```").next());
        assert_eq!(Vec::from_iter(blocks).join("\n"), file);
    }
}

#[test]
fn the_readme_shows_its_puzzle_and_the_solution() {
    let read = |name: &str| std::fs::read_to_string(format!("../../{name}"));
    if let (Ok(page), Ok(file)) = (read("README.md"), read("examples/lift.rules")) {
        assert!(page.contains(&format!("```rules\n{file}```")));
        let request = Request::new("rules", "solve").argument(file);
        let answer = &Solver::with_cache(None).answers(&request, &Control::new())[0];
        assert!(page.contains(&format!("examples/lift.rules\n{answer}\n```")), "{answer}");
    }
}
