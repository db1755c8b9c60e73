//! The machine against the plain model, on the bundled puzzles and on random files.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use unriddle_rules::rules::compile::*;
use unriddle_rules::rules::language::Fault;
use unriddle_rules::rules::puzzle::Puzzle;
use unriddle_runtime::Control;
use unriddle_task::search::Successors;

use crate::Legal;

/// Compares the two on these states, together and singly. Gives how many had no fault, and how
/// often the machine doubted those.
fn compare(program: &Program, states: &[Vec<u64>], text: &str) -> (u64, u64) {
    let (puzzle, control) = (&*program.puzzle, Control::new());
    let plain = |state: &[u64]| -> Result<Vec<_>, Fault> {
        let moves = puzzle.moves(state)?.into_iter();
        moves.map(|next| Ok((puzzle.is_goal(&next.state)?, next.state, next.cost))).collect()
    };
    let (mut machine, mut out, mut sound) = (program.machine(), Successors::default(), Vec::new());
    let expand = |machine: &mut Machine<'_>, states: &[u64], out: &mut Successors| {
        machine.step(states, out, &mut control.meter())?;
        machine.goals(&out.states, &mut control.meter()).map(<[bool]>::to_vec)
    };
    let of_parent = |out: &Successors, goals: &[bool], parent: usize| -> Vec<_> {
        let own = out
            .states
            .chunks(puzzle.layout.words())
            .enumerate()
            .filter(|pair| out.parents[pair.0] == parent as u32);
        own.map(|(index, state)| (goals[index], state.to_vec(), out.costs[index])).collect()
    };
    for state in states {
        let (expected, shown) = (plain(state), puzzle.state_text(state));
        let single = expand(&mut machine, state, &mut out).map(|goals| of_parent(&out, &goals, 0));
        assert_eq!(single, expected.clone().map_err(Stop::Fault), "{text}\n{shown}");
        let is_goal = machine.goals(state, &mut control.meter()).map(|answers| answers[0]);
        assert_eq!(is_goal, puzzle.is_goal(state).map_err(Stop::Fault), "{text}\n{shown}");
        assert_eq!(machine.bound(state), puzzle.bound(state), "{text}\n{shown}");
        sound.extend(expected.ok().map(|moves| (state.clone(), moves)));
    }
    let (together, mut machine) =
        (Vec::from_iter(sound.iter().flat_map(|pair| pair.0.clone())), program.machine());
    let goals = expand(&mut machine, &together, &mut out).unwrap();
    for (parent, (_, expected)) in sound.iter().enumerate() {
        assert_eq!(&of_parent(&out, &goals, parent), expected, "{text}");
    }
    (sound.len() as u64, machine.doubted)
}

fn compiled(text: &str) -> Result<Program, Fault> {
    Ok(Program::new(Arc::new(Puzzle::new(text, "", "")?), &Control::new()).unwrap())
}

#[test]
fn the_bundled_puzzles_compile_whole() {
    for example in unriddle_rules::rules::examples::ALL {
        let program = compiled(example.text).unwrap();
        let mut states = vec![program.puzzle.start.clone()];
        let (mut seen, mut next) = (BTreeSet::from_iter(states.clone()), 0);
        while next < states.len() && states.len() < 300 {
            let moves = program.puzzle.moves(&states[next]).unwrap();
            states.extend(
                moves.into_iter().map(|next| next.state).filter(|state| seen.insert(state.clone())),
            );
            next += 1;
        }
        assert_eq!(
            compare(&program, &states, example.name),
            (states.len() as u64, 0),
            "{}",
            example.name
        );
    }
}

const VARIABLES: &str = r#"
let f(x, y) = x + y if x < y else len([x])
var wide: 0..1000000000000000000 = 0
var n: -2..5 = 0
var odd: {-3, 1, 4} = 1
var name: {"a", "b", "cc"} = "a"
var pair: {[x, y] for x in 0..2 for y in 0..1} = [0, 0]
var row[0..2]: 0..3 = 0
var some: set of 0..4 = {}
var spots: set of {[x, y] for x in 0..2 for y in 0..1} = {}
var pile: list of 0..3 max 3 = []
var piles[1..2]: list of 0..3 max 2 = []
"#;

/// By type: a number, a truth, a list, a set, a name, a cell and a set of cells. Each capital is a part of that type.
#[rustfmt::skip]
const FORMS: [(char, &[&str], &[&str]); 7] = [
    ('N', &["n", "odd", "0", "1", "2", "3", "-1", "row[1]", "pair[1]", "p"], &[
        "N + N", "N - N", "N * N", "N // N", "N % N", "N % 3", "-N", "abs(N)", "min(N, N)", "max(N, N, N)", "len(L)", "len(S)",
        "sum(L)", "sum(S)", "max(L + [1])", "min(S)", "L[N]", "[4, 0, 2][N % 3 + 1]", "row[N % 3]", "N if B else N", "N or N",
        "N and N", "f(N, N)", "B", "len(W)", "N & N", "N ^ N", "sum(x * N for x in S if B)", "max(x - N for x in L)",
        "len([x for x in L if x > N])", "wide % 7", "wide * N", "sum(x - y for x, y in [pair, [N, 1]])", "len(subsets(S, N, 2))",
        "index(L, N)", "index(L + [0, 1, 2, 3], N)", "only(S & {N})", "only(take(L, 1))", "C[1]", "len(G)",
    ]),
    ('B', &["true", "n > 0", "p in some", "name == \"a\""], &[
        "N == N", "N < N", "N <= N < N", "N != N", "N >= N", "L == L", "S == S", "S <= S", "S > S", "N in S", "N not in L",
        "B and B", "B or B", "not B", "not L", "not S", "W == W", "W < W", "W in \"abcc\"", "L in [L, L]", "L < L", "all(L)",
        "any(x == N for x in L)", "all(L[x] > 0 for x in S)", "any(S)", "S in subsets(S, 0, 2)", "pair in {[N, N], [0, 1]}", "C in G", "G <= G",
    ]),
    ('L', &["pile", "piles[1]", "row", "pair", "[]", "[1, 2]"], &[
        "L + L", "[N]", "[N, N]", "take(L, N)", "drop(L, N)", "drop(L, 1)", "L if B else L", "[x % 4 for x in L]", "piles[N % 2 + 1]",
        "[x for x in S if B]", "[x + y for x in L for y in 0..1 if x != y]", "L or L", "[N] * N", "reverse(L)", "sort(L)", "sort(S)", "reverse(S)",
    ]),
    ('S', &["some", "{}", "{1, 3}", "0..2"], &[
        "S | S", "S & S", "S - S", "S ^ S", "N..N", "{N, N}", "{x % 5 for x in L}", "{x for x in S if x != N}", "S if B else S",
    ]),
    ('W', &["name", "\"a\"", "\"b\""], &["W if B else W", "[\"a\", \"b\", \"cc\"][N % 3 + 1]", "W + W", "W[1]", "take(W, N)", "reverse(W)"]),
    ('C', &["pair", "[1, 1]"], &["step(C, 'up')", "step(C, [1, -1], N)", "slide(C, 'down', G)", "slide(C, [0, N], G)", "turn(C, N)", "mirror(C)"]),
    ('G', &["spots", "{pair}", "{[0, 0], [0, 1], [1, 1]}"], &[
        "G | G", "G - G", "step(G, 'left')", "step(G, pair, N)", "flood(G, G, {'up', 'down', 'right'})", "flood({C}, G, {[1, 1], [0, -1]})",
        "turn(G)", "mirror(G)",
    ]),
];

#[rustfmt::skip]
const EFFECTS: [&str; 20] = [
    "n := N", "n := N % 5", "odd := N", "name := W", "pair := [N % 3, B]", "row[N % 3] := N % 4", "row[N] := N", "row := L",
    "row := N % 4", "some := S & (0..4)", "some := S", "pile := L", "pile := take([x % 4 for x in L], 3)", "piles[N % 2 + 1] := L",
    "piles := [piles[2], take(L, 2)]", "piles := take(L, 2)", "wide := wide // 2 + B", "cost N % 3 + B", "pair := C", "spots := G",
];

fn filled(form: &str, depth: u32, random: &mut ChaCha8Rng) -> String {
    let mut part = |character: char| match FORMS.iter().find(|kind| kind.0 == character) {
        Some((_, leaves, _)) if depth == 0 || random.random_ratio(1, 4) => {
            format!("({})", leaves.choose(random).unwrap())
        }
        Some((_, _, forms)) => {
            format!("({})", filled(forms.choose(random).unwrap(), depth - 1, random))
        }
        None => character.into(),
    };
    form.chars().map(&mut part).collect()
}

fn random_state(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Vec<u64> {
    use unriddle_rules::rules::language::value::Value;
    use unriddle_rules::rules::puzzle::layout::Kind;
    let mut state = puzzle.start.clone();
    for slot in &puzzle.layout.slots {
        for place in 0..slot.places.len() {
            let count = random.random_range(0..=3);
            let mut items = std::iter::repeat_with(|| {
                slot.domain.at(random.random_range(0..slot.domain.size() as u64))
            });
            let value = match slot.kind {
                Kind::One => items.next().unwrap(),
                Kind::Set => Value::set(items.take(count).collect()).unwrap(),
                Kind::List { most } => Value::list(items.take(count.min(most)).collect()).unwrap(),
            };
            slot.write(place, &value, &mut state).unwrap();
        }
    }
    state
}

#[test]
fn random_files_mean_the_same_compiled() {
    let (mut sound, mut doubted) = (0, 0);
    for seed in 0..1500 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let effects: Vec<_> = EFFECTS.sample(random, 1 + seed as usize % 2).copied().collect();
        let extra =
            ["goal B", "goal B\nalways n == 0 or B", "goal n == 1\nbound N"][seed as usize % 3];
        let form = format!("move go(p in S)\n  if B\n  {}\n{extra}", effects.join("\n  "));
        let text = format!("let p = 2{VARIABLES}{}", filled(&form, seed as u32 / 6 % 4, random));
        // Some files have a state of one word.
        let text = if seed % 5 < 2 { text.replace("0..1000000000000000000", "0..9") } else { text };
        // The checker refuses some that can never work.
        let Ok(program) = compiled(&text) else { continue };
        let states: Vec<_> = (0..70).map(|_| random_state(&program.puzzle, random)).collect();
        let counts = compare(&program, &states, &text);
        (sound, doubted) = (sound + counts.0, doubted + counts.1);
    }
    assert!(
        sound > 40_000 && doubted < sound / 10,
        "{doubted} of {sound} were left to the plain model"
    );
}
