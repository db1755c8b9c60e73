//! Runs the `console` examples of the README and the docs.

use std::path::Path;

#[test]
fn the_examples_print_what_they_show() {
    let cache = tempfile::tempdir().unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("unriddle", Path::new(env!("CARGO_BIN_EXE_unriddle")));
    cases.env("UNRIDDLE_CACHE", cache.path().to_str().unwrap());
    // A packaged crate has no README above it.
    if Path::new("../../README.md").exists() {
        cases.case("../../README.md");
    }
    cases.case("../../docs/**/*.md").run();
}
