use unriddle_rules::rules::diagnostic::*;
use unriddle_rules::rules::puzzle::Puzzle;

fn message(file: &str, settings: &str) -> String {
    render(&Puzzle::new(file, settings, "").unwrap_err(), file, settings, "").to_string()
}

const FILE: &str = "let top = 3\nvar x: 0..top = 0\nmove up\n  x := x + 1\ngoal x == top\n";

#[test]
fn it_points_at_the_fault_whatever_ends_the_lines() {
    let expected = "line 5, column 11: `tpo` is not defined; did you mean `top`?\n  |\n\
                    5 | goal x == tpo\n  |           ^^^";
    for end in ["\n", "\r\n", "\r"] {
        let file = format!("\u{feff}{}", FILE.replace("== top", "== tpo").replace('\n', end));
        assert_eq!(message(&file, ""), expected);
    }
}

#[test]
fn it_points_into_settings_and_past_the_end() {
    let expected = "--set: line 1, column 5: expected a value, but found the end of the line\n  \
                    |\n1 | top=\n  |     ^";
    assert_eq!(message(FILE, "top="), expected);
    assert!(message("", "").starts_with("line 1, column 1: the file has no `var`"));
}

#[test]
fn long_lines_are_cut_and_controls_are_inert() {
    let name = format!("'\u{1b}[2J{}'", "é".repeat(5000));
    let shown = message(&format!("let a = [{name}, $, '\u{1b}\u{9b}', {name}]"), "");
    assert!(shown.starts_with("line 1, column 5018: `$` has no meaning here"), "{shown}");
    assert!(shown.len() < 600 && !shown.contains(['\u{1b}', '\u{9b}']), "{shown}");
}
