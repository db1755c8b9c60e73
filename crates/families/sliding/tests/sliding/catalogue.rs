use std::sync::{Arc, LazyLock, OnceLock};

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::deepen::{Deepening, Step, Subtree, Tree, Want};
use unriddle_engines::tables::Need;
use unriddle_math::ranking::{members, subsets};
use unriddle_runtime::{Control, TableCache};
use unriddle_sliding::slide::patterns::build::{Edges, build};
use unriddle_sliding::slide::patterns::catalogue::Groups;
use unriddle_sliding::slide::patterns::horizon::Horizon;
use unriddle_sliding::slide::patterns::kernel::{Kernel, Node};
use unriddle_sliding::slide::patterns::lanes::{LaneKernel, Panel};
use unriddle_sliding::slide::patterns::layout::Layout;
use unriddle_sliding::slide::patterns::slopes::{Memory, Slopes};
use unriddle_sliding::slide::patterns::table::PatternTable;
use unriddle_sliding::slide::patterns::views::Look;
use unriddle_sliding::slide::patterns::{
    Frame, Library, PatternSearch, Tier, automaton, partition,
};
use unriddle_sliding::slide::{Board, Shape};

use crate::patterns::is_solved_by;
use crate::solving::{goal_with_blank_at, scrambled};

const SMALL: Frame = Frame { shape: Shape { rows: 4, cols: 3 }, blank: 0 };
const ANY: Need = Need { budget: Some(1 << 30), next: 0.0, jobs_to_come: 0, each: None };

/// For the boards whose tiles make four equal groups: 3x3 and 7x3.
fn library(has_catalogue: bool) -> Library {
    Library::new(Arc::new(TableCache::new(None)), move |frame: Frame| {
        let (size, spread) = if frame.shape.rows == 3 { (2, 3) } else { (5, 20) };
        let splits = [false, true].map(|it| partition(frame, size, it));
        let splits = splits[..if frame.mirror().is_some() { 1 } else { 2 }].to_vec();
        let catalogue = has_catalogue.then(|| Groups::new(frame, size, spread).splits(spread));
        vec![Tier::new(frame, size, 0, splits).with_catalogue(catalogue.unwrap_or_default(), 2.0)]
    })
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| library(true));

fn look(group: u64) -> Look {
    let control = &Control::new().threads(1);
    let layout = Arc::new(Layout::new(SMALL.shape, members(group).count(), control).unwrap());
    let bits = build(&layout, &Edges::new(&layout, control).unwrap(), group, 0, control).unwrap();
    let table = Arc::new(PatternTable { layout, group, bits });
    Look { tiles: group, table, cells: std::array::from_fn(|cell| cell as u8) }
}

fn find(slopes: &Slopes<'_>, look: &Look, placement: &[u32]) -> (u32, u32) {
    let mut cells = [0; 12];
    members(look.tiles).zip(placement).for_each(|(tile, &cell)| cells[tile] = cell);
    slopes.find(look, &cells)
}

/// Against the whole distances, before and after each move.
fn check(slopes: &Slopes<'_>, look: &Look, placement: &[u32]) {
    let (mut board, mut expected) = ([63; 12], 0);
    members(look.tiles).zip(placement).for_each(|(tile, &at)| board[at as usize] = tile as u8);
    for (blank, direction) in (0..12).filter(|&it| board[it] == 63).cartesian_product(0..4) {
        let cell = Frame::step(SMALL.shape, blank, direction);
        if let Some(tile) = placement.iter().position(|&it| Some(it as usize) == cell) {
            let mut board = board;
            board[blank] = 0;
            let before = look.at(SMALL, &board).1;
            board.swap(blank, placement[tile] as usize);
            expected |= u32::from(look.at(SMALL, &board).1 > before) << (4 * tile + direction);
        }
    }
    let (group, key) = find(slopes, look, placement);
    assert_eq!([(); 2].map(|()| slopes.of(group, key) % (1 << 24)), [expected; 2]);
}

#[test]
fn slopes_are_right_where_placements_share_a_slot() {
    let (look, mut memory) = (&look(0b111_1110), Memory::new(&Control::new()).unwrap());
    let slopes = &memory.slopes(SMALL, &[look]);
    let slot = |placement: &Vec<u32>| find(slopes, look, placement).1 % (1 << 26);
    let by_slot = (0..12).permutations(6).into_group_map_by(slot);
    let shared = by_slot.into_values().filter(|it| it.len() > 1).sorted().collect_vec();
    assert!(shared.len() > 20, "{}", shared.len());
    for placement in shared.into_iter().take(200).flatten() {
        check(slopes, look, &placement);
    }
}

#[test]
fn slopes_are_right_after_the_groups_outnumber_the_tags() {
    let mut memory = Memory::new(&Control::new()).unwrap();
    let looks = subsets(11, 3).take(80).map(|group| look(group << 1)).collect_vec();
    for pair in looks.windows(2) {
        let slopes = &memory.slopes(SMALL, &[&pair[0], &pair[1]]);
        for (look, placement) in pair.iter().cartesian_product((0..12).permutations(3).step_by(97))
        {
            check(slopes, look, &placement);
        }
    }
}

fn listed<T: Tree<Node: Send + Sync> + Send>(
    root: T::Node,
    tree: impl Fn() -> T + Sync,
) -> Vec<Vec<Step>> {
    let (control, mut all) = (Control::new().threads(2), Vec::new());
    let mut deepening = Deepening::new(None, &control);
    deepening.expected = Some(1 << 20);
    let mut each = |paths: &[Vec<Step>]| {
        all.extend_from_slice(paths);
        std::ops::ControlFlow::Continue(())
    };
    deepening.round(vec![Subtree::whole(root)], tree, &mut Want::All(&mut each)).unwrap();
    all
}

#[test]
fn any_views_in_lanes_list_what_the_plain_kernel_does() {
    let (rng, control) = (&mut ChaCha8Rng::seed_from_u64(5), &Control::new());
    for goal in [3, 7].map(|rows| goal_with_blank_at(rows, 3, 0)) {
        let patterns = &LIBRARY.tables(Frame::of(&goal).0, ANY, control).unwrap();
        let automaton = automaton::build(goal.shape, 2, control).unwrap();
        let mut memory = Memory::new(control).unwrap();
        for board in (0..8).map(|_| scrambled(&goal, 30, rng)).collect_vec() {
            let board = board.destinations(&goal).iter().map(|&it| it as u8).collect_vec();
            let (root, mut solutions) = (Node::<u32, 32, 4, 2>::root(patterns, &board), 0);
            // Up to two moves beyond the shortest.
            for length in (root.bound()..).step_by(2) {
                let views = [(); 8].map(|()| *patterns.catalogue.choose(rng).unwrap());
                let (longer, automaton) = (OnceLock::new(), automaton.as_slice());
                let horizon = || Horizon::new(length, None, &longer);
                let panel = Panel::new(patterns, views, &board, &mut memory);
                let found = listed(panel.root, || LaneKernel::new(&panel, automaton, horizon()));
                assert_eq!(found, listed(root, || Kernel::new(patterns, automaton, horizon())));
                if std::mem::replace(&mut solutions, found.len()) > 0 {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_long_search_takes_fewer_nodes_with_the_catalogue() {
    let (rng, goal) = (&mut ChaCha8Rng::seed_from_u64(4), goal_with_blank_at(7, 3, 0));
    let board: Board = (0..4).map(|_| scrambled(&goal, 74, rng)).last().unwrap();
    let bare = &library(false);
    let [plain, one, two] = [(1, bare), (1, &LIBRARY), (2, &LIBRARY)].map(|(threads, library)| {
        let control = Control::new().threads(threads);
        let mut search =
            PatternSearch::new(&board, &goal, library, ANY, Deepening::new(None, &control));
        // As if it had run long.
        search.deepening.stats.nodes = 1 << 20;
        search.solve().unwrap();
        let best = search.best.clone().unwrap();
        assert!(is_solved_by(&board, &goal, &best), "{board}");
        assert_eq!(best.len() as u64, search.deepening.lower_bound);
        ((best.len(), search.all(None).unwrap()), search.deepening.last_nodes())
    });
    assert_eq!([one.0, two.0], [plain.0; 2]);
    assert!(one.1 < plain.1 && two.1 == one.1, "{plain:?} {one:?} {two:?}");
}
