//! Every method against the definitions, on random games, and at the limits.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Error, Limit, Verdict};

use unriddle_engines::game::Outcome::{Draw, Loss, Win};
use unriddle_engines::game::{
    Algorithm, Analysis, Finding, Game, Outcome, Solution, Value, game, sum,
};

#[derive(Clone, Debug)]
struct Position {
    moves: Vec<usize>,
    ending: Option<Outcome>,
    stuck: Outcome,
    evaluation: i32,
}

#[derive(Clone, Debug)]
struct Listed(Vec<Position>);

impl Game for Listed {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }
    fn successors(&self, &at: &usize, visit: impl FnMut(usize)) {
        assert!(self.0[at].ending.is_none(), "the game is over");
        self.0[at].moves.iter().copied().for_each(visit);
    }
    fn ending(&self, &at: &usize) -> Option<Outcome> {
        self.0[at].ending
    }
    fn without_moves(&self, &at: &usize) -> Outcome {
        self.0[at].stuck
    }
    fn evaluate(&self, &at: &usize) -> i32 {
        self.0[at].evaluation
    }
}

impl Listed {
    /// Moves go a short way forward, or with the chance `back` anywhere.
    fn random(seed: u64, most: usize, back: f64, outcomes: &[Outcome]) -> Self {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (size, reach) = (rng.random_range(1..=most), rng.random_range(2..20));
        let (degree, ends) = (rng.random_range(1..6), rng.random_range(0.0..0.15));
        let noise = [0, 3, i32::MAX][rng.random_range(0..3)];
        let position = |at: usize| {
            let count = if rng.random_bool(ends) { 0 } else { rng.random_range(1..=degree) };
            let moves = (0..count).map(|_| match rng.random_bool(back) {
                true => rng.random_range(0..size),
                false => at + rng.random_range(1..=reach),
            });
            let moves = moves.filter(|&next| next < size).collect();
            let stuck = outcomes[rng.random_range(0..outcomes.len())];
            let ending = rng.random_bool(ends / 2.0).then_some(stuck);
            Position { moves, ending, stuck, evaluation: rng.random_range(-noise - 1..=noise) }
        };
        Self((0..size).map(position).collect())
    }

    fn from_moves(moves: impl Iterator<Item = Vec<usize>>) -> Self {
        Self(
            moves
                .map(|moves| Position { moves, ending: None, stuck: Loss, evaluation: 0 })
                .collect(),
        )
    }

    fn moves(&self, at: usize) -> &[usize] {
        if self.0[at].ending.is_some() { &[] } else { &self.0[at].moves }
    }

    /// Minimax one ply deeper each time, with a draw at the horizon, until nothing changes.
    fn values(&self) -> Vec<Value> {
        let mut values = vec![Value::new(Draw, None); self.0.len()];
        loop {
            let deeper = self.0.iter().enumerate().map(|(at, position)| {
                let best = self.moves(at).iter().map(|&next| values[next].before_move()).max();
                best.unwrap_or(Value::new(position.ending.unwrap_or(position.stuck), Some(0)))
            });
            let deeper: Vec<Value> = deeper.collect();
            if deeper == values {
                return values;
            }
            values = deeper;
        }
    }
}

fn solved(game: &Listed, algorithm: Algorithm) -> Solution<usize> {
    let report = Analysis::new(game, &Control::new()).every_move().solve(algorithm).unwrap();
    report.verdict.solved().unwrap()
}

fn random_games() -> impl Iterator<Item = (u64, Listed)> {
    (0..3000).map(|seed| {
        let back = [0.0, 0.03, 0.2, 1.0][seed as usize % 4];
        let outcomes = [&[Loss][..], &[Win], &[Loss, Draw, Win]][seed as usize % 3];
        (seed, Listed::random(seed, if seed % 25 == 0 { 600 } else { 60 }, back, outcomes))
    })
}

#[test]
fn every_method_agrees_with_minimax() {
    let mut seen = [0; 3];
    for (seed, game) in random_games() {
        let truth = game.values();
        seen[truth[0].outcome as usize] += 1;
        let table = Analysis::new(&game, &Control::new()).retrograde().unwrap();
        let table = table.verdict.solved().unwrap();
        assert!(table.positions().all(|(&at, value)| value == truth[at]), "{seed}");
        for algorithm in Algorithm::ALL {
            let shown = |value: Value| match algorithm {
                Algorithm::ProofNumber => Value::new(value.outcome, None),
                _ => value,
            };
            let Solution { finding, line, move_values: moves, .. } = solved(&game, algorithm);
            assert_eq!(finding, Finding::Proved(shown(truth[0])), "{seed} {algorithm:?}");
            let expected = game.moves(0).iter().map(|&to| (to, shown(truth[to].before_move())));
            assert_eq!(moves, expected.collect::<Vec<_>>(), "{seed} {algorithm:?}");
            for step in line.windows(2) {
                assert!(game.moves(step[0]).contains(&step[1]));
                assert_eq!(shown(truth[step[1]].before_move()), shown(truth[step[0]]), "{seed}");
            }
            let (last, earlier) = line.split_last().unwrap();
            let repeats = truth[0].outcome == Draw && earlier.contains(last);
            assert!(line[0] == 0 && (repeats || game.moves(*last).is_empty()), "{seed}");
        }
    }
    assert!(seen.iter().all(|&count| count > 300), "{seen:?}");
}

#[test]
fn a_shallow_search_claims_only_what_is_true() {
    let (control, mut estimates) = (Control::new(), 0);
    for (seed, game) in random_games() {
        let (truth, max_depth) = (game.values(), 1 + seed % 7);
        let analysis = Analysis::new(&game, &control).max_depth(Some(max_depth));
        let best = match analysis.solve(Algorithm::AlphaBeta).unwrap().verdict {
            Verdict::Solved(best) | Verdict::Stopped { best: Some(best), .. } => best,
            other => panic!("{seed}: {other:?}"),
        };
        match best.finding {
            Finding::Proved(value) => {
                assert!(value == truth[0] || value == Value::new(truth[0].outcome, None), "{seed}");
                let kept = |&next: &usize| truth[next].outcome.opposite() == value.outcome;
                assert!(best.line.get(1).is_none_or(kept), "{seed}");
            }
            Finding::Estimated { depth, .. } => {
                assert!(depth == max_depth && truth[0].plies.is_none_or(|plies| plies >= depth));
                assert!(game.moves(0).contains(&best.line[1]));
                estimates += 1;
            }
        }
    }
    assert!(estimates > 300);
}

#[test]
fn a_sum_of_grundy_values_agrees_with_a_search_of_the_sum() {
    let control = Control::new();
    for seed in 0..200 {
        let whole = sum((0..3).map(|part| Listed::random(3 * seed + part, 14, 0.0, &[Loss])));
        let (analysis, start) = (Analysis::new(&whole, &control), whole.start());
        let found = analysis.by_parts().unwrap().verdict.solved().unwrap();
        let grundy = analysis.grundy().unwrap().verdict.solved().unwrap();
        let table = analysis.retrograde().unwrap().verdict.solved().unwrap();
        assert_eq!(grundy.value(&start), Some(found.grundy));
        let mut both = grundy.positions().zip(table.positions());
        assert!(both.all(|((_, grundy), (_, value))| (grundy == 0) == (value.outcome == Loss)));
        let wins = table.move_values(&start).into_iter().filter(|(_, value)| value.outcome == Win);
        let wins = wins.filter_map(|(next, _)| next.into_iter().enumerate().find(|it| it.1 != 0));
        assert_eq!(found.winning_moves, wins.collect::<Vec<_>>());
    }
}

#[test]
fn grundy_values_need_normal_play_that_ends() {
    let refusal = |game: &Listed| match Analysis::new(game, &Control::new()).grundy() {
        Err(Error::Invalid(message)) => message,
        other => panic!("{other:?}"),
    };
    let cycle = Listed::from_moves([vec![2, 1], vec![0], vec![]].into_iter());
    assert!(refusal(&cycle).contains("a position can repeat"));
    assert_eq!(solved(&cycle, Algorithm::Retrograde).grundy, None);
    assert!(refusal(&Listed::random(1, 9, 0.0, &[Win])).contains("other than by a loss"));
    let heap = Listed::from_moves((0..8).map(|taken| (taken + 1..8).collect()));
    assert_eq!(solved(&heap, Algorithm::Retrograde).grundy, Some(7));
}

#[test]
fn a_million_plies_need_no_stack() {
    const LENGTH: u32 = 1_000_000;
    let control = Control::new();
    for (length, round) in [(LENGTH, false), (LENGTH / 10, true)] {
        let track = game(0, move |&at| if at < length { Some(at + 1) } else { round.then_some(0) });
        for algorithm in Algorithm::ALL {
            let found = Analysis::new(&track, &control).solve(algorithm).unwrap();
            let found = found.verdict.solved().unwrap();
            assert_eq!(found.finding.proved().unwrap().outcome, if round { Draw } else { Loss });
            assert_eq!(found.line.len() as u32, length + 1 + u32::from(round));
        }
    }
}

#[test]
fn an_endless_game_is_proved_where_it_can_be_and_otherwise_stops() {
    // The first move starts a walk without end. The second, if there is one, wins in five plies.
    let walk = |can_win: bool| {
        game(0i64, move |&at| match at {
            0 if can_win => vec![1, -5],
            -1 => vec![],
            _ => vec![at + 1],
        })
    };
    let (ample, small) = (Control::new(), Control::new().memory_limit(200_000));
    let brief = Control::new().time_limit(Duration::from_millis(5));
    for algorithm in Algorithm::ALL {
        for (control, expected) in [(&small, Limit::Memory), (&brief, Limit::Time)] {
            let verdict = Analysis::new(&walk(false), control).solve(algorithm).unwrap().verdict;
            let Verdict::Stopped { limit, best, .. } = verdict else { panic!("{verdict:?}") };
            assert_eq!((limit, best.and_then(|best| best.finding.proved())), (expected, None));
        }
        if algorithm != Algorithm::Retrograde {
            let report = Analysis::new(&walk(true), &ample).solve(algorithm).unwrap();
            assert_eq!(report.verdict.solved().unwrap().line, [0, -5, -4, -3, -2, -1]);
        }
    }
    assert_eq!(small.memory_available(), 200_000);
}

#[test]
fn a_table_counts_against_the_limit_while_it_is_kept() {
    let control = Control::new().memory_limit(1 << 20);
    let heap = game(999u32, |&left| left.checked_sub(1));
    let table = Analysis::new(&heap, &control).retrograde().unwrap();
    assert!(control.memory_available() < (1 << 20) - 16_000);
    drop(table);
    assert_eq!(control.memory_available(), 1 << 20);
}
