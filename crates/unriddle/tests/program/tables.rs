//! `unriddle tables`.

use unriddle::{Answer, Control, Request, Solver, Status};

use crate::mock;
use serde_json::json;

fn ask(solver: &Solver, request: Request) -> Answer {
    let [answer] = solver.answers(&request, &Control::new()).try_into().unwrap();
    answer
}

fn build(family: &str) -> Request {
    Request::new("tables", "build").argument(family).argument("3x3")
}

#[test]
fn a_table_is_built_listed_verified_and_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let solver = mock::solver(Some(folder.path().into()));
    let tables = |verb| ask(&solver, Request::new("tables", verb));
    let built = ask(&solver, build("mock").option("goal", "first").option("tables", "1K"));
    let file = folder.path().join("3x3-first-1024.unriddle-table");
    let listed = json!([{ "name": "3x3-first-1024", "bytes": file.metadata().unwrap().len() }]);
    for answer in [built, tables("list"), tables("verify")] {
        assert_eq!(answer.status(), Status::Solved);
        assert_eq!(answer.field("tables").unwrap(), listed);
        assert_eq!(answer.field("folder").unwrap(), json!(folder.path()));
    }

    std::fs::write(&file, "unriddle").unwrap();
    let damaged = tables("verify");
    assert_eq!(damaged.status(), Status::Impossible);
    assert_eq!(damaged.field("reason").unwrap(), "3x3-first-1024 is damaged (it is cut short)");

    assert!(tables("clear").to_string().starts_with("Removed 1 table"));
    assert_eq!(tables("list").field("tables").unwrap(), json!([]));
}

#[test]
fn a_build_that_cannot_be_kept_fails() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(file.path().join("below"))] {
        assert_eq!(ask(&mock::solver(folder), build("mock")).status(), Status::Failed);
    }
}

#[test]
fn the_cube_needs_no_size_and_has_options_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::with_cache(Some(folder.path().into()));
    let cube = Request::new("tables", "build").argument("cube").option("tables", "20M");
    let built = ask(&solver, cube).field("tables").unwrap();
    assert!(built[0]["name"].as_str().unwrap().starts_with("cube-"));
    for (option, value) in [("optimal", json!(true)), ("metric", json!("qtm"))] {
        assert_eq!(ask(&solver, build("slide").option(option, value)).status(), Status::Invalid);
    }
}

#[test]
fn an_unknown_family_is_named() {
    let answer = ask(&mock::solver(None), build("muck"));
    assert!(answer.to_string().starts_with("there is no family `muck`; choose from mock, "));
}
