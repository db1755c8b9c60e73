use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::tables::{Loaded, Need};
use unriddle_runtime::{Control, Limit, TableCache};
use unriddle_twisty::cube::cubies::Cubies;
use unriddle_twisty::cube::turn::{ALL_TURNS, Turn, Turns, each_turn, followers};
use unriddle_twisty::cube::two_phase::ball::{Ball, Space};
use unriddle_twisty::cube::two_phase::coset::COSETS;
use unriddle_twisty::cube::two_phase::domino::{DOMINO_TURNS, DOMINOES};
use unriddle_twisty::cube::two_phase::tables::{Library, TIERS, Tables};
use unriddle_twisty::cube::two_phase::*;
use unriddle_twisty::cube::{Cube, Metric, two_phase};

static SOLVER: LazyLock<Library> = LazyLock::new(uncached);
const SMALLEST: Ask = Ask {
    metric: Metric::Htm,
    longest: 20,
    tables: Some(0),
    jobs_to_come: 0,
    most_nodes: None,
    prices: None,
};
const MIDDLE: Ask = Ask { tables: Some(32 << 20), ..SMALLEST };

fn uncached() -> Library {
    Cube::new(Arc::new(TableCache::new(None))).two_phase
}

fn one_thread() -> Control {
    static CONTROL: LazyLock<Control> = LazyLock::new(|| Control::new().threads(1));
    CONTROL.clone()
}

fn tables(solver: &Library, ask: Ask) -> Arc<Loaded<Arc<Tables>>> {
    solver.tables((), Need::new(ask.tables, 0), &one_thread()).unwrap()
}

fn scrambled(seed: u64, length: usize, among: Turns) -> Cubies {
    let (mut random, mut turns) = (ChaCha8Rng::seed_from_u64(seed), Vec::<Turn>::new());
    while turns.len() < length {
        let turn = Turn(random.random_range(0..18));
        if among >> turn.0 & 1 == 1 && turns.last().is_none_or(|&last| turn.may_follow(last)) {
            turns.push(turn);
        }
    }
    Cubies::SOLVED.after(&turns)
}

fn checked(solver: &Library, cube: &Cubies, ask: Ask, control: &Control) -> Found {
    let mut found = Found::default();
    two_phase::solve(solver, cube, &ask, control, &mut found).unwrap();
    if let Some(best) = &found.best {
        assert_eq!(cube.after(best), Cubies::SOLVED);
        assert!(best.windows(2).all(|pair| pair[1].may_follow(pair[0])));
        assert!(found.lower_bound as usize <= best.len());
    }
    found
}

fn solve(cube: &Cubies, ask: Ask) -> Found {
    checked(&SOLVER, cube, ask, &one_thread())
}

fn length(found: &Found) -> u32 {
    found.best.as_ref().map_or(u32::MAX, |best| best.len() as u32)
}

fn distances<T: Copy + Eq + Hash>(
    start: T,
    radius: u8,
    turns: Turns,
    step: impl Fn(T, Turn) -> T,
) -> HashMap<T, u8> {
    let (mut known, mut frontier) = (HashMap::from([(start, 0)]), vec![start]);
    for distance in 1..=radius {
        for state in std::mem::take(&mut frontier) {
            for child in each_turn(turns).map(|turn| step(state, turn)) {
                known.entry(child).or_insert_with(|| {
                    frontier.push(child);
                    distance
                });
            }
        }
    }
    known
}

fn agrees_with_plain_search<S: Space<State: Eq + Hash>>(space: &S, ball: Ball<'_>, radius: u8) {
    let known = distances(space.goal(), radius, S::TURNS, |state, turn| space.step(state, turn));
    for (&state, &distance) in &known {
        let expected = Some(distance).filter(|&distance| distance <= ball.radius);
        assert_eq!(ball.distance(&mut ball.probe(space, state)), expected);
    }
}

#[test]
fn balls_hold_exact_distances() {
    let tables = tables(&SOLVER, SMALLEST);
    agrees_with_plain_search(&*COSETS, tables.first(), 6);
    agrees_with_plain_search(&*DOMINOES, tables.second(), 7);
}

#[test]
fn guides_name_exactly_the_turns_that_lead_nearer() {
    let tables = tables(&SOLVER, MIDDLE);
    let ball = tables.first();
    let distance = |coset| ball.distance(&mut ball.probe(&*COSETS, coset)).unwrap_or(u8::MAX);
    for seed in 0..3000 {
        let cube = scrambled(seed, seed as usize % 8, ALL_TURNS);
        let coset = COSETS.of(&cube);
        let nearer = |turn: &Turn| distance(COSETS.of(&cube.after(&[*turn]))) < distance(coset);
        let mut probe = ball.probe(&*COSETS, coset);
        ball.distance(&mut probe).unwrap();
        let guide = ball.guide(ball.locate_guide(probe));
        assert_eq!(
            COSETS.preimage(COSETS.class(coset).first_symmetry(), guide),
            Turn::all().filter(nearer).map(|turn| 1 << turn.0).sum::<Turns>()
        );
    }
}

#[test]
fn no_short_sequence_leaves_the_subgroup_and_comes_back() {
    let mut ends = vec![(COSETS.goal(), ALL_TURNS)];
    for length in 1..=node::SHORTEST_EXCURSION {
        let mut returns = false;
        for (coset, allowed) in std::mem::take(&mut ends) {
            for turn in each_turn(allowed) {
                let child = COSETS.step(coset, turn);
                returns |= child == COSETS.goal() && coset != child;
                ends.push((child, followers(turn)));
            }
        }
        assert_eq!(returns, length == node::SHORTEST_EXCURSION);
    }
}

#[test]
fn near_cubes_get_shortest_solutions() {
    let near = distances(Cubies::SOLVED, 4, ALL_TURNS, |cube, turn| cube.after(&[turn]));
    // Few faces make for scrambles that have shorter solutions.
    let sets =
        [ALL_TURNS, DOMINO_TURNS, 0b010_010_010_010_010_010, 0b111_111, 0b010_111_010_010_111];
    for seed in 0..150 {
        let turns = seed as usize / sets.len() % 10;
        let cube = scrambled(seed, turns, sets[seed as usize % sets.len()]);
        let halves = near.iter().filter_map(|(half, out)| Some(out + near.get(&cube.then(half))?));
        let shortest = halves.min().map_or(9, u32::from);
        let found = solve(&cube, if seed % 2 == 0 { SMALLEST } else { MIDDLE });
        assert_eq!((length(&found), found.lower_bound), (shortest, shortest), "seed {seed}");
        if let Some(longest) = shortest.checked_sub(1) {
            assert_eq!(solve(&cube, Ask { longest, ..MIDDLE }).lower_bound, shortest);
        }
    }
}

#[test]
fn a_scramble_is_never_proved_longer_than_it_is() {
    for seed in 0..40 {
        let longest = 10 + seed as u32 % 4;
        let among = if seed % 5 == 0 { DOMINO_TURNS } else { ALL_TURNS };
        let found = solve(&scrambled(seed, longest as usize, among), Ask { longest, ..MIDDLE });
        assert!(length(&found) <= longest, "seed {seed}");
    }
}

#[test]
fn far_cubes_are_solved_within_the_bound() {
    for seed in 0..70 {
        let cube = scrambled(seed, 60, if seed % 10 == 1 { DOMINO_TURNS } else { ALL_TURNS });
        let ask = if seed % 8 == 1 { SMALLEST } else { MIDDLE };
        let longest = [20, 20, 20, 21, 25, 20, u32::MAX][seed as usize % 7];
        assert!(length(&solve(&cube, Ask { longest, ..ask })) <= longest.min(30));
    }
}

#[test]
fn superflip_takes_20_turns_and_the_tables_grow_on_the_way() {
    let superflip = Cubies { flips: [1; 12], ..Cubies::SOLVED };
    let control = Control::new().threads(3).memory_limit(64 << 20);
    let found = checked(&uncached(), &superflip, Ask { tables: None, ..SMALLEST }, &control);
    assert_eq!((length(&found), found.stats.table_bytes), (20, TIERS[1].table_bytes()));
}

#[test]
fn a_proof_is_the_same_on_any_number_of_threads() {
    for threads in [1, 3] {
        let (cube, control) = (scrambled(1, 60, ALL_TURNS), Control::new().threads(threads));
        let found = checked(&SOLVER, &cube, Ask { longest: 13, ..MIDDLE }, &control);
        assert!(found.lower_bound == 14 && length(&found) > 13);
    }
}

#[test]
fn nodes_repeat_on_one_thread() {
    let found = solve(&scrambled(5, 60, ALL_TURNS), SMALLEST);
    assert_eq!((length(&found), found.stats.nodes), (20, 295_592));
}

#[test]
fn a_bound_on_quarter_turns_is_met_and_proves_nothing() {
    for seed in 0..2 {
        let ask = Ask { metric: Metric::Qtm, longest: 26, most_nodes: Some(1 << 30), ..MIDDLE };
        let found = solve(&scrambled(seed, 60, ALL_TURNS), ask);
        let quarters: u8 = found.best.unwrap().iter().map(|turn| turn.cost(Metric::Qtm)).sum();
        assert!(quarters <= 26 && found.lower_bound <= 10, "seed {seed}");
    }
}

#[test]
fn giving_up_leaves_a_solution() {
    for (longest, most_nodes) in [(0, 0), (16, 0), (16, 100_000)] {
        let ask = Ask { longest, most_nodes: Some(most_nodes), ..MIDDLE };
        let found = solve(&scrambled(2, 60, ALL_TURNS), ask);
        assert!(length(&found) <= 30 && found.stats.nodes < 1_000_000);
    }
}

#[test]
fn an_interrupt_stops_the_search_and_little_memory_does_not() {
    let (cube, control) = (scrambled(3, 60, ALL_TURNS), Control::new().memory_limit(1));
    assert!(length(&checked(&uncached(), &cube, MIDDLE, &control)) <= 20);
    control.interrupter().interrupt();
    let stopped = two_phase::solve(&SOLVER, &cube, &SMALLEST, &control, &mut Found::default());
    assert_eq!(stopped, Err(Limit::Interrupt));
}

#[test]
fn solvers_share_the_smallest_tables() {
    let [first, second] = [(); 2].map(|()| Arc::clone(&**tables(&uncached(), SMALLEST)));
    assert!(Arc::ptr_eq(&first, &second));
}

#[test]
fn tables_are_cached_and_used_where_they_repay() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Arc::new(TableCache::new(Some(folder.path().into())));
    let bytes_used = |jobs_to_come| {
        let ask = Ask { tables: None, jobs_to_come, ..SMALLEST };
        let solver = Cube::new(cache.clone()).two_phase;
        checked(&solver, &scrambled(4, 7, ALL_TURNS), ask, &one_thread()).stats.table_bytes
    };
    assert_eq!(bytes_used(5), TIERS[0].table_bytes());
    let build =
        |bytes| Cube::new(cache.clone()).two_phase.prepare((), bytes, &one_thread()).unwrap();
    assert!(build(1 << 20).is_empty() && cache.list().unwrap().is_empty());
    let names = build(32 << 20);
    assert!(names.len() == 2 && names.iter().all(|name| cache.contains(name)));
    assert_eq!((bytes_used(0), bytes_used(5)), (TIERS[0].table_bytes(), TIERS[1].table_bytes()));
}
