use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::deepen::beam;
use unriddle_engines::tables::{Need, Tier as _};
use unriddle_math::ranking::members;
use unriddle_request::changed;
use unriddle_runtime::{Control, Stats, TableCache};
use unriddle_sliding::slide::patterns::automaton::{self, Moves};
use unriddle_sliding::slide::patterns::build::{Edges, build};
use unriddle_sliding::slide::patterns::horizon::Horizon;
use unriddle_sliding::slide::patterns::kernel::{Kernel, Node};
use unriddle_sliding::slide::patterns::layout::Layout;
use unriddle_sliding::slide::patterns::table::PatternTable;
use unriddle_sliding::slide::patterns::tier::Tier;
use unriddle_sliding::slide::patterns::{Frame, Library, partition};
use unriddle_sliding::slide::{Board, Goal, Heuristic, Settings, Shape, Slide};

use crate::solving::{goal_with_blank_at, scrambled, solved};
use crate::uncached;

/// A tile outside the group.
const OTHER: u8 = 63;

/// Breadth-first search in which only the group's moves cost anything.
fn plain_distances(shape: Shape, group: u64, home: usize) -> HashMap<(Vec<u8>, usize), u16> {
    let name = |cell: usize| if group >> cell & 1 == 1 { cell as u8 } else { OTHER };
    let goal: Vec<u8> = (0..shape.cells()).map(name).collect();
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(goal, home, 0)]));
    while let Some((tiles, blank, distance)) = queue.pop_front() {
        if distances.contains_key(&(tiles.clone(), blank)) {
            continue;
        }
        for cell in shape.neighbours(blank) {
            let mut moved = tiles.clone();
            moved.swap(blank, cell);
            match tiles[cell] {
                OTHER => queue.push_front((moved, cell, distance)),
                _ => queue.push_back((moved, cell, distance + 1)),
            }
        }
        distances.insert((tiles, blank), distance);
    }
    distances
}

#[test]
fn every_table_entry_matches_a_plain_search() {
    for (rows, cols, blank, sizes) in [
        (2, 2, 0, 1..=3),
        (3, 2, 2, 1..=5),
        (4, 2, 0, 1..=7),
        (3, 3, 4, 1..=5),
        (3, 3, 1, 6..=6),
        (3, 3, 0, 7..=8),
        (4, 3, 1, 1..=4),
        (4, 4, 5, 1..=3),
        (6, 6, 0, 1..=2),
    ] {
        for size in sizes {
            let (shape, control) = (Shape { rows, cols }, Control::new().threads(1 + size % 2));
            let group = partition(Frame { shape, blank }, size, size % 2 == 0)[0];
            let layout = Arc::new(Layout::new(shape, members(group).count(), &control).unwrap());
            let edges = Edges::new(&layout, &control).unwrap();
            let bits = build(&layout, &edges, group, blank, &control).unwrap();
            let table = PatternTable { layout, group, bits };
            for ((tiles, at), distance) in plain_distances(shape, group, blank) {
                let own = (0..).zip(tiles.iter().copied()).filter(|(_, it)| group >> it & 1 == 1);
                let found = table.distance(table.position(own), at);
                assert_eq!(found, distance, "{shape}, group {group:b}: {tiles:?}, blank at {at}");
            }
        }
    }
}

#[test]
fn the_kernel_builds_what_the_engine_does() {
    for (rows, cols, blank, size) in [(3, 3, 0, 8), (4, 3, 1, 6), (4, 4, 5, 4), (6, 6, 0, 2)] {
        let (shape, control) = (Shape::new(rows, cols).unwrap(), &Control::new().threads(2));
        let group = partition(Frame { shape, blank }, size, false)[0];
        let layout = &Layout::new(shape, size, control).unwrap();
        let edges = &Edges::new(layout, control).unwrap();
        let bits = build(layout, edges, group, blank, control).unwrap();
        let twin = crate::table_twin::pattern_table(layout, edges, group, blank, control);
        for (word, entries) in bits.as_slice::<u16>().iter().zip(twin.as_slice::<[u8; 16]>()) {
            let bit = |entry: &u8| u16::from(entry.saturating_sub(1) >> 1 & 1);
            assert_eq!(*word, entries.iter().rfold(0, |word, entry| word << 1 | bit(entry)));
        }
    }
}

#[test]
fn partitions_hold_each_tile_once() {
    for (rows, cols) in [(2, 2), (5, 2), (3, 3), (4, 4), (5, 5), (7, 3), (8, 8)] {
        let shape = Shape { rows, cols };
        for blank in [0, 1, cols + 1] {
            for size in 3..=8 {
                let groups = partition(Frame { shape, blank }, size, blank == 1);
                assert!(groups.iter().all(|&group| (1..=size).contains(&members(group).count())));
                let mut cells: Vec<_> = groups.into_iter().flat_map(members).collect();
                cells.push(blank);
                cells.sort();
                assert_eq!(cells, Vec::from_iter(0..shape.cells()), "{shape} {blank} {size}");
            }
        }
    }
}

#[test]
fn shallow_automata_reach_every_board_by_a_shortest_sequence() {
    check_automata(&[2, 6]);
}

#[test]
fn deep_automata_reach_every_board_by_a_shortest_sequence() {
    check_automata(&[7, 10, 12]);
}

#[test]
fn the_last_move_may_lead_to_a_dead_end_of_the_automaton() {
    let board = "0 4 2 3/8 1 9 7/10 5 6 11/12 13 14 15".parse().unwrap();
    let goal = goal_with_blank_at(4, 4, 0);
    assert_eq!(agree(&uncached(), &board, &goal, Some(20 << 20)), 12);
}

fn check_automata(depths: &[usize]) {
    for (rows, cols, reach) in
        [(2, 2, 8), (3, 2, 23), (4, 2, 20), (3, 3, 15), (4, 4, 12), (6, 6, 7)]
    {
        let shape = Shape { rows, cols };
        for depth in depths.iter().copied().filter(|&depth| depth <= reach.max(8)) {
            let table = automaton::build(shape, depth, &Control::new()).unwrap();
            let machine: &[Moves] = table.as_slice();
            for start in [0, 1, cols + 1, shape.cells() - 1] {
                let first: Vec<u8> = (0..shape.cells() as u8).collect();
                let mut seen = HashSet::from([first.clone()]);
                let mut plain = vec![(first.clone(), start)];
                let mut allowed = vec![(first, start, automaton::start_state(start))];
                let moved = |tiles: &[u8], from: usize, to: usize| {
                    let mut tiles = tiles.to_vec();
                    tiles.swap(from, to);
                    tiles
                };
                for length in 1..=reach {
                    let next = plain.iter().flat_map(|(tiles, blank)| {
                        shape.neighbours(*blank).map(|cell| (moved(tiles, *blank, cell), cell))
                    });
                    plain = next.filter(|(tiles, _)| seen.insert(tiles.clone())).collect();
                    for (tiles, blank, state) in std::mem::take(&mut allowed) {
                        for entry in machine[state as usize].into_iter().filter(|&it| it != 0) {
                            let (state, direction, cell) = automaton::unpack(entry);
                            let cell = usize::from(cell);
                            assert_eq!(Frame::step(shape, blank, direction.into()), Some(cell));
                            allowed.push((moved(&tiles, blank, cell), cell, state));
                        }
                    }
                    let case = format!("{shape}, depth {depth}, from {start}, length {length}");
                    let reached: HashSet<_> = allowed.iter().map(|(tiles, ..)| tiles).collect();
                    assert!(plain.iter().all(|(tiles, _)| reached.contains(tiles)), "{case}");
                    assert!(length > depth || allowed.len() == plain.len(), "twins: {case}");
                }
            }
        }
    }
}

#[test]
fn a_tier_fits_its_estimate() {
    for (rows, cols, blank) in [(2, 2, 0), (5, 2, 2), (3, 3, 4), (4, 3, 0), (4, 4, 1), (6, 6, 0)] {
        let tiers = Tier::all(Frame { shape: Shape { rows, cols }, blank });
        for tier in tiers.iter().filter(|tier| tier.bytes() < 4 << 20) {
            let (bytes, _) = tier.memory();
            let (_, loaded) = tier.load(&TableCache::new(None), &Control::new()).unwrap();
            assert!(loaded <= bytes && tier.bytes() <= bytes, "{tier:?}");
        }
    }
}

#[test]
fn tables_stay_within_the_budget_as_it_rises_and_falls() {
    let (slide, control) = (uncached(), Control::new());
    let goal = goal_with_blank_at(4, 4, 15);
    let board = scrambled(&goal, 24, &mut ChaCha8Rng::seed_from_u64(1));
    let mut lengths = HashSet::new();
    for budget in [0, 1, 100_000, 1 << 20, 8 << 20, 300_000, 0] {
        let settings = changed!(Settings::default(), tables: Some(budget));
        let report = slide.solve(&board, &settings, &control).unwrap();
        assert!(report.stats.table_bytes <= budget, "{budget}");
        assert!(report.stats.table_bytes > 0 || budget < 1 << 20, "{budget}");
        lengths.insert(solved(report).moves.len());
    }
    assert_eq!(lengths.len(), 1);
}

/// Checks the kernel's length, count and list against those of the engine without tables.
fn agree(slide: &Slide, board: &Board, goal: &Board, tables: Option<u64>) -> usize {
    let [kernel, engine] = [Heuristic::Patterns, Heuristic::LinearConflict].map(|heuristic| {
        let (goal, heuristic) = (Goal::Board(goal.clone()), Some(heuristic));
        let settings = changed!(Settings::default(), goal, heuristic, tables);
        let (control, mut listed) = (Control::new().threads(2), Vec::new());
        let found = solved(slide.solve(board, &settings, &control).unwrap());
        let count = solved(slide.count(board, &settings, &control).unwrap());
        let report = slide.list(board, &settings, &control, |solution| {
            listed.push(solution.moves);
            ControlFlow::Continue(())
        });
        solved(report.unwrap());
        assert!(found.optimal && listed.contains(&found.moves), "{board}");
        listed.sort();
        (found.moves.len(), count, listed)
    });
    assert_eq!(kernel, engine, "{board} to {goal}");
    kernel.0
}

#[test]
fn the_kernel_agrees_with_the_engine_at_every_node_size() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for (rows, cols, blank, tables) in [
        (2, 5, 9, Some(1 << 20)),
        (3, 4, 5, Some(2 << 20)),
        (4, 4, 15, None),
        (2, 9, 4, Some(8 << 20)),
        (3, 7, 10, None),
        (5, 5, 24, None),
        (5, 5, 0, Some(200 << 20)),
        (5, 5, 7, None),
        (4, 8, 31, None),
        (3, 11, 0, Some(32 << 20)),
        (6, 6, 35, None),
        (8, 8, 63, None),
        (2, 32, 40, None),
    ] {
        let (slide, goal) = (uncached(), goal_with_blank_at(rows, cols, blank));
        for steps in [0, 1, 9, 20, 27, 34] {
            agree(&slide, &scrambled(&goal, steps, rng), &goal, tables);
        }
    }
}

#[test]
fn the_kernel_agrees_with_the_engine_for_every_home_of_the_blank() {
    let (slide, rng) = (uncached(), &mut ChaCha8Rng::seed_from_u64(3));
    for blank in 0..16 {
        let goal = goal_with_blank_at(4, 4, blank);
        for steps in [15, 30, 36] {
            agree(&slide, &scrambled(&goal, steps, rng), &goal, None);
        }
    }
}

#[test]
fn a_solution_may_be_longer_than_the_trail_of_a_node() {
    // The blank circles the rim, so that nearly every move takes a tile farther from home.
    let goal = goal_with_blank_at(2, 32, 0);
    let rim: Vec<usize> = (0..32).chain((32..64).rev()).collect();
    let slide = uncached();
    let mut board = goal.clone();
    let mut longest = 0;
    for step in 0..72 {
        board.tiles.swap(rim[step % 64], rim[(step + 1) % 64]);
        if step >= 62 && step % 3 != 0 {
            longest = longest.max(agree(&slide, &board, &goal, None));
        }
    }
    assert!(longest > 64, "{longest}");
}

pub fn is_solved_by(board: &Board, goal: &Board, cells: &[u32]) -> bool {
    let mut board = board.clone();
    let is_legal = cells.iter().all(|&cell| {
        let blank = board.blank();
        board.tiles.swap(blank, cell as usize);
        board.shape.distance(blank, cell as usize) == 1
    });
    is_legal && board == *goal
}

#[test]
fn a_wider_beam_comes_nearer_to_the_shortest_solution() {
    // Korf's first board takes 57 moves.
    let board: Board = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3".parse().unwrap();
    let (goal, control) = (goal_with_blank_at(4, 4, 0), &Control::new());
    let library = Library::new(Arc::new(TableCache::new(None)), Tier::all);
    let patterns =
        library.tables(Frame::of(&goal).0, Need::new(Some(1 << 20), 0), control).unwrap();
    let tiles = Vec::from_iter(board.destinations(&goal).iter().map(|&home| home as u8));
    let found = |width, length| {
        let longer = OnceLock::new();
        let horizon = Horizon::new(length, None, &longer);
        let kernel = Kernel::new(&patterns, patterns.automaton.as_slice(), horizon);
        let tree = (kernel, Node::<u32, 16, 4, 2>::root(&patterns, &tiles));
        let path = beam(tree, (width, Node::promise), control, &mut Stats::default()).unwrap()?;
        assert!(is_solved_by(&board, &goal, &path));
        Some(path.len())
    };
    assert!(found(20, 201) > Some(57));
    assert_eq!([found(20_000, 201), found(20_000, 55)], [Some(57), None]);
}

/// A change in these numbers is a change in the search, which should be meant.
#[test]
fn node_counts_repeat_exactly() {
    let board: Board = "5 12 10 7/15 11 14 0/8 2 1 13/3 4 9 6".parse().unwrap();
    for (tables, nodes) in [(1 << 20, 31_746), (20 << 20, 19_929)] {
        let settings = changed!(Settings::default(), goal: Goal::First, tables: Some(tables));
        let report = uncached().solve(&board, &settings, &Control::new().threads(1)).unwrap();
        assert_eq!(report.stats.nodes, nodes);
    }
}
