use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::deepen::{Deepening, Want};
use unriddle_engines::tables::{Loaded, Need, Tier as _};
use unriddle_request::changed;
use unriddle_runtime::{Control, Halt, Limit, TableCache, Verdict};
use unriddle_twisty::cube::cubies::Cubies;
use unriddle_twisty::cube::optimal::bounds::{Bounds, Tier};
use unriddle_twisty::cube::optimal::budget::Budget;
use unriddle_twisty::cube::optimal::edges::{Detail, EdgeEntry, Edges};
use unriddle_twisty::cube::optimal::kernel::Kernel;
use unriddle_twisty::cube::optimal::node::{Rules, solution};
use unriddle_twisty::cube::optimal::openings::openings;
use unriddle_twisty::cube::optimal::packed::{Instructions, Packed, Portable, with_best};
use unriddle_twisty::cube::optimal::*;
use unriddle_twisty::cube::turn::Turn;
use unriddle_twisty::cube::{Cube, Metric, Settings, optimal};

const SMALL_TABLES: u64 = 30 << 20;
static SOLVERS: LazyLock<[Library; 2]> =
    LazyLock::new(|| [(); 2].map(|()| Cube::new(Arc::new(TableCache::new(None))).optimal));

fn solver(metric: Metric) -> &'static Library {
    &SOLVERS[usize::from(metric == Metric::Qtm)]
}

fn small_bounds(metric: Metric) -> Arc<Loaded<Bounds>> {
    solver(metric).tables(metric, Need::new(Some(SMALL_TABLES), 0), &Control::new()).unwrap()
}

fn scrambled(seed: u64, turns: usize) -> Cubies {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    Cubies::SOLVED.after(&Vec::from_iter((0..turns).map(|_| Turn(random.random_range(0..18)))))
}

fn typed(scramble: &str) -> Cubies {
    let turn = |word| Turn::all().find(|turn| turn.to_string() == word).unwrap();
    Cubies::SOLVED.after(&scramble.split(' ').map(turn).collect::<Vec<_>>())
}

fn ask(metric: Metric, every: bool, tables: u64) -> (Ask<'static>, Need) {
    static ANY: std::sync::LazyLock<Budget> = std::sync::LazyLock::new(Budget::default);
    (Ask { metric, every, budget: &ANY, guess: None }, Need::new(Some(tables), 0))
}

fn solve(
    solver: &Library,
    cube: &Cubies,
    (ask, mut need): (Ask<'_>, Need),
    threads: usize,
) -> Vec<Vec<Turn>> {
    let (mut solutions, control) = (Vec::new(), Control::new().threads(threads));
    let ended = optimal::search(
        solver,
        cube,
        ask,
        &mut need,
        &mut Deepening::new(None, &control),
        &mut |turns| {
            assert_eq!(cube.after(turns), Cubies::SOLVED);
            assert!(turns.windows(2).all(|pair| pair[1].may_follow(pair[0])));
            solutions.push(turns.to_vec());
            ControlFlow::Continue(())
        },
    );
    ended.unwrap();
    assert!(solutions.is_sorted());
    solutions
}

fn brute_force(
    cube: &Cubies,
    metric: Metric,
    left: u8,
    path: &mut Vec<Turn>,
    all: &mut Vec<Vec<Turn>>,
) {
    if left == 0 && *cube == Cubies::SOLVED {
        all.push(path.clone());
    }
    for turn in Turn::all().filter(|turn| turn.cost(metric) <= left) {
        if path.last().is_none_or(|&last| turn.may_follow(last)) {
            path.push(turn);
            brute_force(&cube.after(&[turn]), metric, left - turn.cost(metric), path, all);
            path.pop();
        }
    }
}

#[test]
fn every_shortest_solution_is_listed_once() {
    let bare = Cube::new(Arc::new(TableCache::new(None))).optimal;
    for metric in [Metric::Htm, Metric::Qtm] {
        small_bounds(metric);
        let slices = [typed("U2 D2 R2 L2"), typed("U D' R L'"), typed("R2 U2 R2")];
        for cube in (0..25).map(|seed| scrambled(seed, seed as usize % 5)).chain(slices) {
            let mut expected = Vec::new();
            for length in 0..=6 {
                if expected.is_empty() {
                    brute_force(&cube, metric, length, &mut Vec::new(), &mut expected);
                }
            }
            for (solver, tables) in [(solver(metric), SMALL_TABLES), (&bare, 0)] {
                let ((ask, mut need), control) =
                    (ask(metric, true, tables), Control::new().threads(1));
                if expected.is_empty() {
                    let deepening = &mut Deepening::new(Some(6), &control);
                    let ended = optimal::search(
                        solver,
                        &cube,
                        ask,
                        &mut need,
                        deepening,
                        &mut |_| panic!(),
                    );
                    assert_eq!(ended, Err(Halt::Limit(Limit::Length)));
                } else {
                    assert_eq!(solve(solver, &cube, (ask, need), 1), expected);
                }
            }
        }
    }
}

#[test]
fn a_listing_from_both_ends_is_that_of_the_inverse_reversed() {
    for (metric, scramble) in [
        (Metric::Htm, "R2 U2 R2 U2 R2 U2 F2 B2 L R' D2 F2"),
        (Metric::Htm, "U D R L F B U D' R L' F2 B"),
        (Metric::Qtm, "U2 D2 R2 L2 F2 B2"),
    ] {
        small_bounds(metric);
        let list =
            |cube, threads| solve(solver(metric), &cube, ask(metric, true, SMALL_TABLES), threads);
        let mut reversed = list(typed(scramble).inverse(), 3);
        for solution in &mut reversed {
            *solution = solution.iter().rev().map(|turn| turn.inverse()).collect();
            solution.chunk_by_mut(|a, b| a.axis() == b.axis()).for_each(<[Turn]>::sort);
        }
        reversed.sort();
        let listed = list(typed(scramble), 1);
        assert!(!listed.is_empty() && listed.is_sorted_by(|a, b| a < b));
        assert_eq!(listed, reversed);
    }
}

#[test]
fn symmetric_cubes_keep_their_length_when_openings_are_merged() {
    small_bounds(Metric::Htm);
    for scramble in [
        "U R2 L2 D' F B U2 R L F' B' D",
        "U R L D2 F B U R' L' D F B",
        "R U R' U' R U R' U' R U R' U'",
    ] {
        let cube = typed(scramble);
        let one = solve(solver(Metric::Htm), &cube, ask(Metric::Htm, false, SMALL_TABLES), 2);
        let all = solve(solver(Metric::Htm), &cube, ask(Metric::Htm, true, SMALL_TABLES), 2);
        assert!(one.len() == 1 && all.contains(&one[0]), "{scramble}");
    }
    assert!(openings(&typed("U2 D2 R2 L2 F2 B2"), 3, false).len() < 3240 / 40);
}

#[test]
fn a_bound_on_length_is_proved_and_nodes_repeat() {
    small_bounds(Metric::Htm);
    let cube = typed("U' D F2 U2 R F' R' U' D2 F' U B R D F R'");
    let (ask, mut need) = ask(Metric::Htm, false, SMALL_TABLES);
    for control in [1, 3].map(|threads| Control::new().threads(threads)) {
        let mut proof = Deepening::new(Some(13), &control);
        let ended = optimal::search(
            solver(Metric::Htm),
            &cube,
            ask,
            &mut need,
            &mut proof,
            &mut |_| panic!(),
        );
        assert_eq!(ended, Err(Halt::Limit(Limit::Length)));
        assert_eq!((proof.lower_bound, proof.stats.nodes), (14, 125_549));
    }
}

#[test]
fn a_guess_spares_the_last_round_and_a_failed_one_changes_nothing() {
    let (cube, control) = (scrambled(1, 9), Control::new());
    let (ask, mut need) = ask(Metric::Htm, false, SMALL_TABLES);
    let shortest = solve(solver(Metric::Htm), &cube, (ask, need), 1).remove(0);
    let [lucky, unlucky] = [true, false].map(|is_lucky| {
        let guess = |proof: &mut Deepening<'_>| {
            Ok((is_lucky && proof.lower_bound == shortest.len() as u64).then(|| shortest.clone()))
        };
        let (ask, mut found) = (Ask { guess: Some(&guess), ..ask }, Vec::new());
        let mut proof = Deepening::new(None, &control);
        let take = &mut |turns: &[Turn]| {
            found.push(turns.to_vec());
            ControlFlow::Continue(())
        };
        optimal::search(solver(Metric::Htm), &cube, ask, &mut need, &mut proof, take).unwrap();
        assert_eq!((&found[..], proof.least()), (&[shortest.clone()][..], shortest.len() as u64));
        proof.rounds.len()
    });
    assert_eq!(lucky + 1, unlucky);
}

#[test]
fn the_two_phase_solver_guesses_only_shortest_solutions_and_leaves_the_memory_to_the_proof() {
    let (solver, control) = (Cube::new(Arc::new(TableCache::new(None))), &Control::new());
    // The first twelve turns change nothing, and hide the solution of the scramble reversed.
    let scramble = "R2 U2 ".repeat(6) + "U' D F2 U2 R F' R' U' D2 F' U B R D F";
    let two_phase =
        |budget| solver.two_phase.tables((), Need::new(budget, 0), control).unwrap().level;
    for tables in [Some(SMALL_TABLES), None] {
        assert_eq!(two_phase(Some(SMALL_TABLES)), 1);
        let settings = changed!(Settings::default(), optimal: true, tables);
        let report = solver.solve(&scramble.parse().unwrap(), &settings, control).unwrap();
        let Verdict::Solved(found) = report.verdict else { panic!("{report:?}") };
        assert_eq!((found.length, found.optimal), (15, true));
    }
    assert_eq!(two_phase(None), 0);
}

#[test]
fn batches_of_vectors_find_what_the_plain_search_does() {
    fn search(
        cpu: impl Instructions,
        bounds: &Bounds,
        (cube, length): (&Cubies, u8),
        batches: bool,
    ) -> Vec<Vec<Turn>> {
        let any = &Budget::default();
        let (rules, control) = (Rules::new(Metric::Htm, any), Control::new());
        let whole = openings(cube, 0, true)[0].subtree(cpu, bounds, &rules, length);
        let kernel = || {
            let mut kernel = Kernel::new(cpu, bounds, &rules, length);
            kernel.far = kernel.far.filter(|_| batches);
            kernel
        };
        let mut solutions = Vec::new();
        let want = &mut Want::All(&mut |paths| {
            solutions.extend(paths.iter().map(|path| solution(path)));
            ControlFlow::Continue(())
        });
        Deepening::new(None, &control).round(vec![whole], kernel, want).unwrap();
        solutions.sort();
        solutions
    }
    let bounds = &small_bounds(Metric::Htm);
    for seed in 0..30 {
        let (cube, once) = (scrambled(seed, 13), ask(Metric::Htm, false, SMALL_TABLES));
        let length = solve(solver(Metric::Htm), &cube, once, 1)[0].len() as u8;
        let root = (&cube, length);
        let plain = search(Portable, bounds, root, false);
        assert!(!plain.is_empty());
        assert_eq!(with_best!(|cpu| search(cpu, bounds, root, true)), plain);
        assert_eq!(search(Portable, bounds, root, true), plain);
    }
}

/// A function that is 0 when solved, and otherwise one more than its least neighbour, is the distance.
#[test]
fn each_bound_is_one_more_than_its_least_neighbour() {
    let far = Some(Detail { orders: 2, layerings: 1 });
    let detailed = Tier { metric: Metric::Htm, has_near: true, far };
    let (detailed, _) = detailed.load(&TableCache::new(None), &Control::new()).unwrap();
    let [htm, qtm] = [Metric::Htm, Metric::Qtm].map(small_bounds);
    for (metric, bounds) in [(Metric::Htm, &**htm), (Metric::Qtm, &**qtm), (Metric::Htm, &detailed)]
    {
        let far = bounds.far().unwrap();
        let code = |cube: &Cubies| far.code(far.entry(Portable, &cube.into()));
        for seed in 0..3000 {
            let length = seed as usize % 15;
            let cube = scrambled(seed, length);
            let most = length * if metric == Metric::Qtm { 2 } else { 1 };
            assert!(usize::from(bounds.bound(Portable, &(&cube).into())) <= most);
            let turns = Turn::all().filter(|turn| turn.cost(metric) == 1);
            let nearest = turns.map(|turn| code(&cube.after(&[turn]))).max().unwrap();
            assert!(code(&cube) == nearest.saturating_sub(1) || code(&cube) + nearest == 6);
        }
    }
}

/// The builder relies on this: a step acts on the slice, the arrangement and the flips apart.
#[test]
fn steps_act_on_the_entries_of_every_tier() {
    fn check(cpu: impl Instructions, detail: Detail) {
        let edges = Edges::new(detail);
        for seed in 0..500 {
            let (cube, turn) = (scrambled(seed, 25), [Turn(seed as u8 % 18)]);
            let stepped = |cube: Cubies| {
                edges.entry(cpu, Packed::from(&cube.after(&turn)).0[0], seed as usize / 18 % 16)
            };
            let entry = edges.entry(cpu, Packed::from(&cube).0[0], 0);
            let by_arrangement = stepped(edges.example(EdgeEntry { flips: 0, ..entry }));
            let flips = stepped(edges.example(EdgeEntry { arrangement: 0, ..entry })).flips;
            assert_eq!(stepped(cube), EdgeEntry { flips, ..by_arrangement });
            assert!(entry.arrangement < detail.arrangements());
            let after_u = Cubies::of(Turn(0)).then(&cube);
            assert_eq!(edges.entry(Portable, Packed::from(&after_u).0[0], 0), entry);
            let (bits, sources) =
                (seed as u16 * 131, Packed::from(&cube).0[0].map(|byte| byte % 16));
            assert_eq!(cpu.gather(bits, sources), Portable.gather(bits, sources));
        }
    }
    for detail in Tier::all(Metric::Htm).iter().flat_map(|tier| tier.far) {
        with_best!(|cpu| check(cpu, detail));
    }
}
