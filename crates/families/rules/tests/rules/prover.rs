//! The depth-first search for who wins, against retrograde analysis of the plain model.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::game::{Analysis, Outcome, game};
use unriddle_rules::rules::Rules;
use unriddle_rules::rules::compile::mirrors;
use unriddle_rules::rules::puzzle::layout::State;
use unriddle_rules::rules::search::Searchable;
use unriddle_rules::rules::search::game::checked;
use unriddle_runtime::{Control, Limit, Verdict};

use crate::Legal;
use crate::requests::{field, moves, one, request};

/// A token on a graph, which may have cycles.
fn token(random: &mut ChaCha8Rng) -> String {
    let (n, back) = (random.random_range(4..60usize), *[0, 0, 1, 3, 9].choose(random).unwrap());
    let mut next = |from: usize| {
        let targets = (0..random.random_range(0..4))
            .map(|_| random.random_range(from.saturating_sub(back)..=from + 6).clamp(1, n));
        format!("{{{}}}", targets.collect_vec().iter().join(","))
    };
    let nexts = (1..=n).map(&mut next).join(",");
    let endings = ["win", "lose", "draw"]
        .map(|word| format!("{word} at % {} == 5", random.random_range(6..40)));
    let (endings, stuck) =
        (endings.sample(random, 3).join("\n"), ["wins", "loses", "draws"].choose(random).unwrap());
    format!(
        "let Next = [{nexts}]\nvar at: 1..{n} = 1\nmove go(to in Next[at])\n  at := to\n{endings}\ngame last move {stuck}"
    )
}

/// Marks on a board, with rules that often lack just one of its symmetries.
fn marks(random: &mut ChaCha8Rng) -> String {
    let mut pick = |forms: &[&'static str]| *forms.choose(random).unwrap();
    let (size, pad) = (
        pick(&["h = 2\nlet w = 3", "h = 2\nlet w = 4", "h = 1\nlet w = 7"]),
        pick(&["0", "4000000000000000000"]),
    );
    let guard = pick(&[
        "true",
        "true",
        "p != [1, 1]",
        "p[1] == 1 or step(p, 'up') in mine | theirs",
        "step(p, 'left') not in theirs",
        "len(mine) != 1 or p[2] > 1",
    ]);
    let taken = pick(&["{}", "{}", "{step(p, 'up'), step(p, 'down')}", "{step(p, 'right')}"]);
    let ways = pick(&["{[0, 1], [1, 0]}", "{[1, 1], [0, 2]}", "{[1, 1], [1, -1]}"]);
    let (word, stuck) = (pick(&["lose", "win", "draw"]), pick(&["wins", "loses", "draws"]));
    let always = pick(&["", "", "always not {[1, 1], [1, 3]} <= theirs\n"]);
    format!(
        "let {size}\nlet Cells = {{[r, c] for r in 1..h for c in 1..w}}\nvar pad: 0..{pad} = 0\nvar mine: set of Cells = {{}}
var theirs: set of Cells = {{}}\nmove put(p in Cells - mine - theirs)\n  if {guard}\n  mine := theirs - {taken}\n  theirs := mine | {{p}}
{always}{word} any({{p, step(p, way)}} <= theirs for p in Cells for way in {ways})\ngame last move {stuck}"
    )
}

#[test]
fn random_games_have_the_values_of_retrograde_analysis() {
    let (mut outcomes, mut mirrored, mut given_up) = ([0; 3], 0, 0);
    for seed in 0..400 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let text = if seed % 4 == 0 { marks(random) } else { token(random) };
        let (rules, control) =
            (Rules::new(&text, "", "").unwrap(), &Control::new().threads(1 + seed as usize % 3));
        let puzzle = &rules.puzzle;
        let nexts = |state: &State| puzzle.moves(state).unwrap().into_iter().map(|it| it.state);
        let plain = game(puzzle.start.clone(), nexts)
            .with_ending(|it| (nexts(it).len() == 0).then(|| puzzle.last_outcome(it).unwrap()));
        let table = Analysis::new(&plain, control).retrograde().unwrap().solved().unwrap();
        let outcome = |state: &State| table.value(state).unwrap().outcome;

        let mirrors = mirrors(puzzle, &puzzle.start, control);
        let verdict = Searchable::new(&rules, control)
            .unwrap()
            .prove(&mirrors, true, control)
            .unwrap()
            .verdict;
        let Verdict::Solved(found) = &verdict else {
            assert!(matches!(verdict, Verdict::Stopped { limit: Limit::Heuristic, .. }), "{text}");
            given_up += 1;
            continue;
        };
        assert_eq!(
            checked(&rules, &verdict, control).unwrap().solved().unwrap().value.outcome,
            outcome(&puzzle.start),
            "{text}"
        );
        assert!(
            found.line.windows(2).all(|pair| outcome(&pair[0]) == outcome(&pair[1]).opposite()),
            "{text}"
        );
        assert_eq!(found.move_values.len(), nexts(&puzzle.start).len());
        assert!(
            found.move_values.iter().all(|(next, value)| value.outcome == outcome(next).opposite()),
            "{text}"
        );
        outcomes[outcome(&puzzle.start) as usize] += 1;
        mirrored += usize::from(!mirrors.is_empty());
    }
    assert!(
        outcomes.iter().all(|&count| count > 40) && mirrored > 20 && given_up < 40,
        "{outcomes:?} {mirrored} {given_up}"
    );
}

#[test]
fn a_symmetry_must_hold_for_every_rule() {
    let count = |text: &str, settings: &str| {
        let puzzle = Rules::new(text, settings, "").unwrap().puzzle;
        mirrors(&puzzle, &puzzle.start, &Control::new()).len()
    };
    let cram = "let Cells = {[r, c] for r in 1..3 for c in 1..3}\nvar free: set of Cells = Cells
move put(p in Cells, way in {'down', 'right'})\n  if {p, step(p, way)} <= free\n  free := free - {p, step(p, way)}\ngame last move wins\n";
    assert_eq!(
        [count("connect-four", "w=5"), count("domineering", ""), count(cram, "")],
        [1, 3, 7]
    );
    for (more, left) in [
        ("lose [1, 2] not in free", 1),
        ("always [1, 1] in free or [3, 3] in free", 3),
        ("win 1 // ([1, 1] in free) == 2", 1),
    ] {
        assert_eq!(count(&format!("{cram}{more}"), ""), left, "{more}");
    }
    assert_eq!(count(cram, "free=Cells - {[1, 1], [1, 2]}"), 0);
}

#[test]
fn the_bundled_games_have_their_published_outcomes() {
    for (file, settings, outcome) in [
        ("connect-four", "w=4, h=4", Outcome::Draw),
        ("connect-four", "w=5, h=4", Outcome::Draw),
        ("connect-four", "w=4, h=4, k=3", Outcome::Win),
        ("domineering", "h=5, w=5", Outcome::Loss),
        ("domineering", "h=6, w=6", Outcome::Win),
        ("hex", "n=3", Outcome::Win),
    ] {
        for threads in [1, 3] {
            let (rules, control) =
                (Rules::new(file, settings, "").unwrap(), &Control::new().threads(threads));
            let mirrors = mirrors(&rules.puzzle, &rules.puzzle.start, control);
            let report =
                Searchable::new(&rules, control).unwrap().prove(&mirrors, false, control).unwrap();
            assert_eq!(
                checked(&rules, &report.verdict, control).unwrap().solved().unwrap().value.outcome,
                outcome,
                "{file} {settings}"
            );
        }
    }
}

#[test]
fn a_full_board_is_a_draw_that_ends() {
    let answer = one(request("solve", "connect-four", "w=4, h=3"));
    assert_eq!((field(&answer, "outcome"), field(&answer, "length")), ("draw".into(), 12.into()));
    let verified = one(request("verify", "connect-four", "w=4, h=3").argument(moves(&answer)));
    assert_eq!(
        (field(&verified, "finished"), field(&verified, "outcome")),
        (true.into(), "draw".into())
    );
    let late =
        one(request("verify", "connect-four", "k=2").argument("put(1) put(4) put(1) put(4)"));
    assert!(late.to_string().contains("the game is over"), "{late}");
}

#[test]
fn the_first_ending_decides_and_a_state_with_none_is_a_fault() {
    let file =
        |endings: &str| format!("var n: 0..3 = 0\nmove up\n  if n < 3\n  n := n + 1\n{endings}");
    for (endings, outcome) in [
        ("win n == 2\nlose n >= 2", "win"),
        ("lose n >= 2\nwin n == 2", "loss"),
        ("win n == 9\ngame last move draws", "draw"),
        ("draw n == 0", "draw"),
    ] {
        assert_eq!(
            field(&one(request("solve", &file(endings), "")), "outcome"),
            outcome,
            "{endings}"
        );
    }
    let undecided = one(request("solve", &file("win n == 9"), ""));
    assert!(undecided.to_string().contains("no move is left in the state n=3"), "{undecided}");
}
