use unriddle_rules::rules::puzzle::Puzzle;

/// Its last move can never be made, so only the checker sees what is put there.
const FILE: &str = r#"
let Cargo = {"wolf", "goat"}
let Ways = {"north", "east"}
let mode = "easy"
let many = false
let target = 2
let none = "none"
var x: 0..3 = 0
var torch: {"near", "far"} = "near"
var cell: {0, "red", "blue"} = 0
var here: set of Cargo = Cargo
var pile: list of 1..3 = []
var jug[1..2]: 0..5 = 0
var age[{"ann", "bob"}]: 0..3 = 0
var low[0..1]: 0..1 = 0
var man: {[r, i] for r in "HW" for i in 1..2} = ["H", 1]
move step(way in Ways)
  if x > 3
  x := 0
"#;

/// The text that is pointed at, and the message.
fn fault(lines: &str, settings: &str) -> Option<(String, String)> {
    let goal = if lines.contains("goal") { "" } else { "goal x == 1" };
    let text = format!("{FILE}{lines}\n{goal}");
    let fault = Puzzle::new(&text, settings, "").err()?;
    let source = if fault.span.end <= settings.len() { settings } else { &text };
    Some((source[fault.span.start..fault.span.end].into(), fault.message))
}

#[test]
#[rustfmt::skip]
fn definite_mistakes_are_found_where_the_search_never_goes() {
    for (lines, place, words) in [
        ("  if x + torch > 0", "x + torch", "`+` does not apply to a number and a name"),
        ("  if here + {1}", "here + {1}", "a set of names and a set of numbers"),
        ("  if x < torch", "x < torch", "`<` does not apply"),
        ("  if 1 in x", "1 in x", "`in` does not apply"),
        ("  if x == 'a'", "x == 'a'", "a number is never equal to a name"),
        ("  if 0 < x != here", "x != here", "never equal"),
        ("  if x in here", "x in here", "a number is never in a set of names"),
        ("  if pile == {}", "pile == {}", "never equal"),
        ("  if man == [1, 'H']", "man == [1, 'H']", "never equal"),
        ("  if man[1] == 1", "man[1] == 1", "a name is never equal to a number"),
        ("goal jug == [4, 0, 0]", "jug == [4, 0, 0]", "list of 2 numbers is never equal to a list of 3"),
        ("  if torch == 'naer'", "'naer'", "did you mean `near`?"),
        ("  if x == 0 or 'middle' != torch", "'middle'", r#"is not one of `{"far","near"}`"#),
        ("  if cell == 'Red'", "'Red'", "did you mean `red`?"),
        ("  if 'fox' in here", "'fox'", "is not one of"),
        ("  if {'goat', 'wlof'} <= here", "'wlof'", "did you mean `wolf`?"),
        ("  if torch in ['near', 'fra']", "'fra'", "did you mean `far`?"),
        ("  if way == 'nroth'", "'nroth'", "did you mean `north`?"),
        ("  if age['anne'] > 0", "'anne'", "did you mean `ann`?"),
        ("  here := here - {'gaot'}", "'gaot'", "did you mean `goat`?"),
        ("  torch := 'near' if x else 'fat'", "'fat'", "did you mean `far`?"),
        ("let f(g) = 'wlof' in g\nalways f(here)", "'wlof'", "did you mean `wolf`?"),
        ("let f(a) = a + 1\ngoal f(torch)", "a + 1", "a name and a number"),
        ("let unused(a) = len(a) + 'b'", "len(a) + 'b'", "does not apply"),
        ("  if false and len(x)", "len(x)", "a list, set or range is needed"),
        ("  if abs(torch)", "abs(torch)", "a number is needed, not a name"),
        ("  if sum(here)", "sum(here)", "a number is needed"),
        ("  if max(x, torch)", "max(x, torch)", "`max` does not apply"),
        ("  if take(here, 1)", "take(here, 1)", "needs a list or a name"),
        ("  if subsets(here, 1, 'a')", "subsets(here, 1, 'a')", "a number is needed"),
        ("  if any(i for i in x)", "x", "a list, set or range is needed"),
        ("  if any(a for a, b, c in [man])", "[man]", "cannot be spread over 3 names"),
        ("  if here[1]", "here[1]", "only a list or a name"),
        ("  if jug[0]", "jug[0]", "indices start at 1"),
        ("  if pile[-1]", "pile[-1]", "indices start at 1"),
        ("  age[1] := 0", "age[1", "the index must be a name, not a number"),
        ("  torch := 1", "1", "`torch` holds a name, not a number"),
        ("  here := 'wolf'", "'wolf'", "holds a set of names, not a name"),
        ("  pile := ['a']", "['a']", "holds a list of numbers"),
        ("  jug := [1, 2, 3]", "[1, 2, 3]", "holds a list of 2 numbers"),
        ("  cost torch", "torch", "a number is needed"),
        ("bound here", "here", "a number is needed"),
        ("goal 4", "4", "not a condition"),
        ("goal [4, 0]", "[4, 0]", "not a condition"),
        ("goal x == 1 or 2", "2", "not a condition"),
        ("  if torch == 'near' or 'far'", "'far'", "not a condition"),
        ("goal [j == 0 for j in jug]", "[j == 0 for j in jug]", "`all(…)`"),
        ("always not torch", "torch", "true in every state"),
        ("goal jug", "jug", "true in every state"),
    ] {
        let (at, message) = fault(lines, "").unwrap_or_else(|| panic!("{lines} passed"));
        assert!(at == place && message.contains(words), "{lines}: {at}: {message}");
    }
}

#[test]
fn meaningful_rules_pass() {
    for lines in [
        "  if cell == 0 or cell == 'red' or cell + 1 > 0",
        "  if mode == 'hard' or mode == 'east' or target == 'all' or x != none",
        "  if way == 'south' or torch in {'near', 'middle'}",
        "  if (target[1] if many else target) > 0",
        "  if many and target[1] > 0",
        "  if x and many\n  cost target[1]",
        "  if not many or first() > 0\nlet first() = target[1]",
        "  if none == 'none' or x < none",
        "  if here and not pile and x and x % 2 and true and low[0] and cell",
        "let Rows = [[1, 2], [3, 4]]\ngoal [] in Rows or any(row == [1] for row in Rows)",
        "  if [j for j in jug if j > 2]",
        "  if pile == [] and here != {} and man == ['W', 2] and 'ea' in torch",
        "  if any(r == 'W' and i > 1 for r, i in [man]) and all(e + 1 for e in [])",
        "  jug := 0\n  age := jug\n  pile := pile + [x]\n  here := {}\n  cell := x * 0",
        "let f(a, long) = a[1] if long else a + 1\ngoal f(jug, 1) == f(x, 0)",
        "let f(a) = a == 'red' or a == 'far' or a == 'other'\ngoal f(torch)",
        "goal jug == target or target in jug",
    ] {
        assert_eq!(fault(lines, ""), None, "{lines}");
    }
}

#[test]
fn settings_may_drop_a_name_but_not_make_the_goal_absurd() {
    assert_eq!(fault("  if 'wolf' in here", "Cargo={'goat'}"), None);
    let either = "goal jug == target or target in jug";
    assert_eq!(fault(either, "target=[4,0]"), None);
    assert_eq!(fault(either, "target=[4,0,0]").unwrap().0, "jug == target");
    assert_eq!(fault("goal torch == target", "target='fra'").unwrap().0, "'fra'");
}

#[test]
fn calls_that_multiply_are_given_up() {
    let chain = (1..60).map(|n| format!("let f{n}(a) = [f{0}(a), f{0}(a)]\n", n - 1));
    let lines = format!("  if f59(x)\nlet f0(a) = a\n{}", chain.collect::<String>());
    assert_eq!(fault(&lines, ""), None);
}

const FLOOR: &str = "let Floor = cells('ooo', 'o')\nlet Steps = {[0, 1], [0, -1]}
var at: Floor = [1, 1]\nvar boxes: set of Floor = {}\nvar paint[Floor]: 0..1 = 0
move walk(d in Steps, k in 1..2)\n  x := 0\n";

#[test]
fn arithmetic_on_pairs_is_refused_with_the_form_to_write() {
    for (lines, place) in [
        ("  if at + d in Floor", "at + d in Floor"),
        ("  if at + d not in Floor", "at + d not in Floor"),
        ("  if at + k * d in Floor or x", "at + k * d in Floor"),
        ("  if at + d * x in Floor", "at + d * x in Floor"),
        ("  if [a + b for a in at for b in d] in Floor", "[a + b for a in at for b in d] in Floor"),
        ("  if d * 2 in Floor", "d * 2 in Floor"),
        ("  let to = at + d\n  if to != [1, 2]", "to != [1, 2]"),
        ("  if {at + d} <= boxes", "{at + d} <= boxes"),
        (
            "  if near(at)\nlet near(p) = {p + e for e in Steps} & Floor",
            "{p + e for e in Steps} & Floor",
        ),
        ("let Inner = {p for p in Floor if p + [0, 1] in Floor}", "p + [0, 1] in Floor"),
        ("  boxes := boxes - {at + d}", "boxes - {at + d}"),
        ("  if paint[at + d]", "paint[at + d]"),
        ("  at := at + d", "at + d"),
        ("  at := at - d", "at - d"),
    ] {
        let (at, message) = fault(&format!("{FLOOR}{lines}"), "").expect(lines);
        assert!(at == place && message.ends_with("a[2] + b[2]]`"), "{lines}: {at}: {message}");
    }
    for lines in ["  if [x, k, 1] in Floor", "  if k not in Floor", "  if boxes & {x, k}"] {
        assert!(fault(&format!("{FLOOR}{lines}"), "").expect(lines).1.contains("is never"));
    }
}

#[test]
fn joins_of_a_fitting_length_pass() {
    for lines in [
        "  if [x] + [k] in Floor and take(at + d, 2) in Floor and pile + [1] in Floor",
        "  if d * x in Floor and [1] * k in Floor and at + d == d + at",
        "  at := [at[1] + d[1], at[2] + d[2]]\n  jug := [0] * 2\n  pile := [1] + [k]",
        "  if at + d in {p + e for p in Floor for e in Steps} and at + d not in {}",
    ] {
        assert_eq!(fault(&format!("{FLOOR}{lines}"), ""), None, "{lines}");
    }
}
