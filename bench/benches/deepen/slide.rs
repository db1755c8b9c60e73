//! Korf and Felner's 24-puzzle no. 38 up to 94 moves, with two splits into four groups of six tiles,
//! and their mirror images.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use unriddle_engines::deepen::{Model, Staged, Step};
use unriddle_engines::tables::Need;
use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, TableCache};
use unriddle_sliding::slide::Shape;
use unriddle_sliding::slide::patterns::automaton::{Moves, start_state, unpack};
use unriddle_sliding::slide::patterns::horizon::Horizon;
use unriddle_sliding::slide::patterns::kernel::{Kernel, Node};
use unriddle_sliding::slide::patterns::layout::slide;
use unriddle_sliding::slide::patterns::table::is_farther;
use unriddle_sliding::slide::patterns::views::Look;
use unriddle_sliding::slide::patterns::{Frame, Library, Tier};

use crate::race::{Lap, Result, Vectorised, lap};

const TILES: [u8; 25] =
    [10, 3, 24, 12, 0, 7, 8, 11, 14, 21, 22, 23, 2, 1, 9, 17, 18, 6, 20, 4, 13, 15, 5, 19, 16];
const TABLE_BYTES: u64 = 200 << 20;
const VIEWS: usize = 4;

#[derive(Clone, Copy)]
struct State {
    /// By view and group: its cells, its order and its distance.
    parts: [[(u32, u16, u16); 4]; VIEWS],
    tiles: [u8; 25],
    blank: u8,
    /// Where the tile that moved last stands.
    moved: u8,
    automaton: u32,
    word: u32,
}

#[derive(Clone, Copy)]
struct Tiles<'a> {
    automaton: &'a [Moves],
    /// By view and tile.
    groups: [[(usize, &'a Look); 25]; VIEWS],
}

impl Model for Tiles<'_> {
    type State = State;

    #[inline(always)]
    fn moves(&self, state: &State, mut visit: impl FnMut(Step, State, u64)) {
        for entry in self.automaton[state.automaton as usize].into_iter().filter(|&it| it != 0) {
            let (automaton, _, blank) = unpack(entry);
            let mut child = State { automaton, blank, moved: state.blank, ..*state };
            child.tiles[usize::from(state.blank)] = state.tiles[usize::from(blank)];
            visit(blank.into(), child, 1);
        }
    }

    fn bounds(&self) -> usize {
        VIEWS
    }

    #[inline(always)]
    fn prefetch(&self, view: usize, state: &mut State) {
        let (group, Look { table, cells, .. }) =
            self.groups[view][usize::from(state.tiles[usize::from(state.moved)])];
        let [from, to] = [state.blank, state.moved].map(|it| cells[usize::from(it)]);
        let (part, orders) = (&mut state.parts[view][group], &table.layout.orders);
        let (set, passing) = slide(part.0.into(), from.into(), to.into());
        (part.0, part.1) = (set as u32, orders.moves().after(part.1, passing));
        let word = table.layout.block(set, from.into()) * orders.words + usize::from(part.1 >> 4);
        prefetch(table.bits.as_slice::<u16>(), word);
        state.word = word as u32;
    }

    #[inline(always)]
    fn bound(&self, view: usize, state: &mut State) -> u64 {
        let (group, Look { table, .. }) =
            self.groups[view][usize::from(state.tiles[usize::from(state.moved)])];
        let (_, order, distance) = &mut state.parts[view][group];
        let bit = table.bits.as_slice::<u16>()[state.word as usize] >> (*order & 15);
        *distance = *distance + 2 * u16::from(is_farther(*distance, bit)) - 1;
        state.parts[view].iter().map(|part| u64::from(part.2)).sum()
    }

    fn is_goal(&mut self, _: &State, _: &[Step]) -> bool {
        true
    }
}

pub fn race(runs: u32) -> Result<[Lap; 2]> {
    let frame = Frame { shape: Shape { rows: 5, cols: 5 }, blank: 0 };
    let library = Library::new(Arc::new(TableCache::standard()), Tier::all);
    let patterns = library.tables(frame, Need::new(Some(TABLE_BYTES), 0), &Control::new());
    let patterns = &**patterns.map_err(|limit| limit.to_string())?;
    let (automaton, views) = (patterns.automaton.as_slice(), &patterns.views);
    let (root, longer) = (Node::<u32, 32, 4, VIEWS>::root(patterns, &TILES), &OnceLock::new());
    let horizon = |length| Horizon::new(length as u16, None, longer);
    let bound = root.bound().into();
    let kernel =
        lap(runs, bound..=94, |_| root, |it| Kernel::new(patterns, automaton, horizon(it)))?;

    let look = |view: usize, group: usize| &patterns.looks[usize::from(views[view][group])];
    let groups = from_fn(|view| {
        let group = |tile| (0..4).find(|&it| look(view, it).tiles >> tile & 1 == 1).unwrap_or(0);
        from_fn(group).map(|group| (group, look(view, group)))
    });
    let parts = from_fn(|view| {
        let parts = from_fn(|group| look(view, group).at(frame, &TILES));
        parts.map(|(position, distance)| (position.set as u32, position.order, distance))
    });
    let start =
        State { parts, tiles: TILES, blank: 4, moved: 0, automaton: start_state(4), word: 0 };
    let staged = |length| Vectorised(Staged::new(Tiles { automaton, groups }, length));
    Ok([kernel, lap(runs, bound..=94, |length| (start, length), staged)?])
}
