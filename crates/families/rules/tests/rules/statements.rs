use unriddle_rules::rules::examples;
use unriddle_rules::rules::language::Source;
use unriddle_rules::rules::puzzle::Puzzle;

use crate::language::{first_moves, moves};

#[test]
#[rustfmt::skip]
fn moves_do_what_they_say() {
    let vars = "version 1\nvar a: 0..9 = 1\nvar b: 0..9 = 2\ngoal false\n";
    for (lines, expected) in [
        ("move swap\n a := b\n b := a", &["swap 1: a=2, b=1"][..]),
        ("move to(n in 0..2)\n a := n", &["to(0) 1: a=0, b=2", "to(2) 1: a=2, b=2"]),
        ("move to(n in 0..a, m in 3..n + 2)\n b := m", &["to(1,3) 1: a=1, b=3"]),
        ("move by(n in 0..1)\n if n\n if 2 // n\n cost 7\n a := 0", &["by(1) 7: a=0, b=2"]),
        ("move late\n a := 99\n if a > 1", &[]),
        ("move twice\n let t = b\n a := t\n let t = t * 2\n b := t", &["twice 1: a=2, b=4"]),
        ("move to(n in 2..4)\n a := n\nalways a != b\nalways a < 4", &["to(3) 1: a=3, b=2"]),
        ("move up():\n if a:\n   a := f(k)\nlet f(n) = n + b\nlet k = j\nlet j = 3", &["up 1: a=5, b=2"]),
        ("move go(n in {'x', 'y z'}, s in [{1, 3}])\n a := len(n) + 2",
         &["go(x,{1,3}) 1: a=3, b=2", r#"go("y\u{20}z",{1,3}) 1: a=5, b=2"#]),
    ] {
        assert_eq!(first_moves(&format!("{vars}{lines}")).unwrap(), expected, "{lines}");
    }
}

#[test]
#[rustfmt::skip]
fn each_type_holds_its_values() {
    for (variable, assignment, after) in [
        ("v: -5..-1 = -5", "v := v + 1", "-4"),
        ("v: 0..9223372036854775807 = 0", "v := 9223372036854775807", "9223372036854775807"),
        ("v: {0, 'a', [1]} = 0", "v := [1]", "[1]"),
        ("v: set of 1..200 = {1}", "v := v | {65, 200}", "{1,65,200}"),
        ("v: list of 1..2 max 3 = [2]", "v := v + [2, 1]", "[2,2,1]"),
        ("v[0..2]: 0..9 = [4, 5, 6]", "v[0] := v[2]", "[6,5,6]"),
        ("v[1..2]: 0..9 = 3", "v := [v[1], 0]", "[3,0]"),
        ("v[1..2]: list of 1..2 = [1, 2]", "v[2] := []", "[[1,2],[]]"),
        ("v[{'b', 'a'}]: 0..1 = [0, 0]", "v['b'] := 1", "[0,1]"),
        ("v[cells('oo', 'o')]: 0..1 = 0", "v[1, 2] := 1 - v[1, 1]", "[0,1]"),
    ] {
        let text = format!("var {variable}\nmove m\n  {assignment}\ngoal false");
        assert_eq!(first_moves(&text).unwrap(), [format!("m 1: v={after}")]);
        let again = Puzzle::new(&text, "", &format!("v={after}")).unwrap();
        assert_eq!(again.state_text(&again.start), format!("v={after}"));
    }
}

#[test]
fn settings_replace_constants_and_starts() {
    let text = "let a = 1\nlet b = a + 1\nvar x: 0..9 = b\nvar y: 0..9 = 0\nmove m\n x := 0\n\
                bound x - 3\ngame last move loses";
    let new = |settings, start| Puzzle::new(text, settings, start);
    for (settings, start, state, bound) in [
        ("", "", "x=2, y=0", 0),
        ("a=4", "", "x=5, y=0", 2),
        ("a=4; b=a*2", "y=a", "x=8, y=4", 5),
        (" b = 3 a=0,", "y=1\r\nx=9", "x=9, y=1", 6),
    ] {
        let puzzle = new(settings, start).unwrap();
        assert_eq!(puzzle.state_text(&puzzle.start), state);
        assert_eq!(puzzle.bound(&puzzle.start), Ok(bound));
    }
    for (settings, start, source, words) in [
        ("A=2", "", Source::Settings, "no constant `A`; did you mean `a`?"),
        ("a=1, a=2", "", Source::Settings, "given twice"),
        ("a=5,3", "", Source::Settings, "`cap=[5,3]`"),
        ("a=left", "", Source::Settings, "needs quotes"),
        ("", "x=10", Source::Start, "not in `0..9`"),
        ("", "a=1", Source::Start, "no `var` `a`"),
    ] {
        let fault = new(settings, start).unwrap_err();
        assert!(fault.span.source == source && fault.message.contains(words), "{fault:?}");
    }
}

#[test]
fn files_mean_the_same_however_they_are_saved() {
    for text in examples::ALL.iter().map(|example| example.text) {
        let expected = moves(&Puzzle::new(text, "", "").unwrap());
        for saved in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            text.replace("\n  ", "\n\t"),
            text.replace("\n  ", "\n\u{a0}\u{a0}"),
            // An empty line in a picture is a row.
            text.replace('\n', if text.contains(r#"""""#) { " \n" } else { " \n \n" }),
            text.replace('\n', "\n    "),
            text.trim_end().into(),
        ] {
            assert_eq!(first_moves(&saved), expected, "{saved}");
        }
    }
}

#[test]
fn a_let_spreads_a_list_over_names() {
    let file =
        "let a, b = [1, 2]\nvar v: 0..9 = a\nmove go\n let r, c = [v, b]\n v := r + c\ngoal false";
    assert_eq!(first_moves(file).unwrap(), ["go 1: v=3"]);
}

#[test]
fn a_picture_that_lost_its_quotes_is_no_comment() {
    let file = "let level = '#'\nvar v: 0..1 = 0\nmove go\n v := 1\ngoal v == len(level)";
    for settings in ["level=###/#@#", "level=.#/#.", "level=oo/oo"] {
        let message = Puzzle::new(file, settings, "").unwrap_err().message;
        assert!(message.contains("quotes"), "{settings}: {message}");
    }
    assert!(Puzzle::new(file, "level='##'  # two", "").is_ok());
}
