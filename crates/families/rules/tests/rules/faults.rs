use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use unriddle_rules::rules::diagnostic::render;
use unriddle_rules::rules::examples;

use crate::language::first_moves;

/// In each text, `«` and `»` enclose what the fault points at.
#[test]
#[rustfmt::skip]
fn each_fault_has_its_place_and_words() {
    let head = "var x: 0..3 = 0\nvar v[1..2]: 0..3 = 0\ngoal x == 1\nmove up\n  x := 1\n";
    for (lines, words) in [
        ("let a = 1 «/» 2", "write `//`"),
        ("let a = 2 «**» 3", "no powers"),
        ("let a = 1«.»5", "numbers are whole"),
        ("let a = «2x»", "not a whole number"),
        ("let a = «99999999999999999999»", "fits 64 bits"),
        ("let a = «'»b", "not closed"),
        ("let a = «(»1 + [2]\nlet b = 2", "never closed"),
        ("let a = [1 «2»]", "expected `,` or `]`"),
        ("let a = 1 +«»\nlet b = 2", "found the end of the line"),
        ("let a = 1\n  «+» 2", "put it in brackets"),
        ("always x «&&» x", "`and`"),
        ("always «!»x", "`not`"),
        ("always x «=» 1", "write `==`"),
        ("«alwys» x", "did you mean `always`?"),
        ("«My» puzzle", "a comment starts with `#`"),
        ("«x» := 2", "indent it under its move"),
        ("«goal» x == 2", "only one"),
        ("version «2»", "needs a newer unriddle"),
        ("let «x» = 1", "given twice"),
        ("let «a» = b\nlet b = a", "by way of itself"),
        ("let «f»(n) = f(n)", "by way of itself"),
        ("let a = «x»", "cannot read the state"),
        ("let size = 1\nalways «szie»", "did you mean `size`?"),
        ("always «lne»(v)", "did you mean `len`?"),
        ("always «len»(v, v)", "takes 1 value, not 2"),
        ("let a = «range»(3)", "`a..b`"),
        ("var b: «bool» = 0", "`0..1`"),
        ("var b: {«near», far} = 0", "needs quotes"),
        ("var b «=» 0", "and a type"),
        ("var b: «1..0» = 0", "no values"),
        ("var b: 1..3 = «0»", "not in `1..3`"),
        ("var b[1..3]: 0..1 = «[0, 1]»", "has 2 items, not 3"),
        ("var b[1..3«,» 1..3]: 0..1 = 0", "index by pairs"),
        ("var b[{'z', 'a'}]: 0..1 = «[0, 1]»", r#"write those as `{"a","z"}`"#),
        ("let B = 'WH'\nvar b[B]: 0..1 = 0\nalways b != «[0, 1]»", "ascending order"),
        ("always «x > 0»", "the start breaks this rule: x=0, v=[0,0]"),
        ("move «idle»\n  if x", "changes nothing"),
        ("move m\n  x «=» 2", "expected `:=`"),
        ("move m(x in 1..2)\n  «x» := 2", "local name"),
        ("move m\n  «x[1] := 2»", "has no indices"),
        ("move m\n  if x\n    x := 2\n  «if» v[1]\n    v[1] := 0", "guards the whole move"),
        ("move m\n  if x\n  x := 2\n  «else»\n  x := 3", "guards the whole move"),
        ("move m(n in 3..4)\n  «x := n»", "not in `0..3`, in the move `m(4)`, in the state x=0, v=[0,0]"),
        ("move m(n in [«i // x» for i in 7..8])\n  x := n", "divides by 0, in the move `m`,"),
        ("move m(n in 1..2)\n  v[1] := 1\n  «v[n] := 1»", "`v[1]` is assigned twice"),
        ("move m\n  v[«x»] := 1", "index `0` is not in"),
        ("move m\n  cost «x»\n  x := 2", "1 or more, not 0"),
        ("var p: list of 1..1 = [1]\nmove m\n  «p := p + p»", "1 item at most"),
    ] {
        let marked = format!("{head}{lines}");
        let mut text = marked.replace(['«', '»'], "");
        let fault = first_moves(&text).expect_err(lines);
        text.insert(fault.span.end, '»');
        text.insert(fault.span.start, '«');
        assert!(text == marked && fault.message.contains(words), "{text}\n{fault:?}");
    }
}

#[test]
fn damaged_files_never_panic() {
    let words = "( ) [ ] { } , : := = == != < <= .. + - * // % | & ^ and or not in if else for let \
                 var move cost goal always bound game set list of max len min sum all subsets take \
                 cells 0 1 2 -1 9223372036854775807 \"\" 'é' \" \\ # \n \r \t \u{feff} \u{1b} [] {} n";
    let words: Vec<_> = words.split(' ').collect();
    let (hasher, mut draws, mut passed) = (BuildHasherDefault::<DefaultHasher>::new(), 0u64, 0);
    let mut below = |count: usize| {
        draws += 1;
        hasher.hash_one(draws) as usize % count
    };
    for round in 0..6000 {
        let lines = examples::ALL[round % examples::ALL.len()].text.lines();
        let code: String = lines.flat_map(|line| [line.split('#').next().unwrap(), "\n"]).collect();
        let mut tokens: Vec<_> = code.split_inclusive([' ', '\n', '(', '[']).collect();
        for _ in 0..if round % 10 == 0 { 200 } else { 1 } {
            let at = below(tokens.len());
            let other = [words[below(words.len())], tokens[below(tokens.len())]][below(2)];
            tokens.splice(at..=at, [other, " "]);
        }
        let text = tokens.concat();
        match first_moves(&text) {
            Ok(_) => passed += 1,
            Err(fault) => assert!(render(&fault, &text, "", "").to_string().starts_with("line ")),
        }
    }
    assert!(passed > 100, "only {passed} files reached the search");
}
