//! A state machine that refuses move sequences which repeat the effect of an earlier one.
//!
//! Sequences are ordered by length, then as in a dictionary. If a piece of a sequence has an
//! earlier twin with the same effect from the same cell, so has the whole. So the earliest shortest
//! solution has no such piece, and is never refused.

use unriddle_engines::states::{Entry, Ledger, Store, hash};
use unriddle_runtime::{Control, Limit, Table};

use super::Frame;
use crate::slide::Shape;

/// A state's moves by direction: `next state << 8 | direction << 6 | the blank's new cell`, or 0 if
/// refused. State 0 is not used, and state `1 + cell` starts a sequence from that cell.
pub type Moves = [u32; 4];

/// The next state, the direction and the cell of an entry.
#[inline(always)]
pub fn unpack(entry: u32) -> (u32, u8, u8) {
    (entry >> 8, entry as u8 >> 6, entry as u8 & 63)
}

pub fn start_state(blank: usize) -> u32 {
    1 + blank as u32
}

const NONE: u32 = u32::MAX;

/// A sequence that is the earliest with its effect.
#[derive(Clone, Copy)]
struct Sequence {
    blank: u8,
    /// `NONE` where the longer sequence has an earlier twin or leaves the board.
    children: [u32; 4],
}

/// The machine that knows every twin of up to `depth` moves. Depth 2 only refuses undoing a move.
pub fn build(shape: Shape, depth: usize, control: &Control) -> Result<Table, Limit> {
    let (mut sequences, mut roots, mut ledger) = (Vec::new(), Vec::new(), Ledger::new(control));
    for start in 0..shape.cells() {
        roots.push(sequences.len() as u32);
        let grow = match shape.cells() {
            ..=16 => grow_tree::<16>,
            17..=32 => grow_tree::<32>,
            _ => grow_tree::<64>,
        };
        grow(shape, start, depth, &mut sequences, &mut ledger)?;
    }
    // For the linking tables.
    ledger.hold(36 * sequences.len())?;
    let machine = minimise(&link(shape, depth, &sequences, &roots), control)?;
    Table::from_slice(&machine, control)
}

/// Appends the earliest sequences from one cell, by breadth-first search.
fn grow_tree<const CELLS: usize>(
    shape: Shape,
    start: usize,
    depth: usize,
    sequences: &mut Vec<Sequence>,
    ledger: &mut Ledger<'_>,
) -> Result<(), Limit> {
    let leaf = |blank: usize| Sequence { blank: blank as u8, children: [NONE; 4] };
    let (first, mut meter) = (sequences.len(), ledger.control.meter());
    ledger.push(sequences, leaf(start))?;
    let mut boards =
        Store::holding(std::array::from_fn::<u8, CELLS, _>(|cell| cell as u8), ledger)?;
    let mut expanded = 0;
    for _ in 0..depth {
        for id in std::mem::replace(&mut expanded, boards.states.len())..expanded {
            meter.tick(1)?;
            let blank = usize::from(sequences[first + id].blank);
            for direction in 0..4 {
                let Some(cell) = Frame::step(shape, blank, direction) else { continue };
                let mut moved = boards.states[id];
                moved.swap(blank, cell);
                if let Entry::New(child) = boards.add(moved, hash(&moved), ledger, |_| 0)? {
                    sequences[first + id].children[direction] = (first + child) as u32;
                    ledger.push(sequences, leaf(cell))?;
                }
            }
        }
    }
    boards.close(ledger);
    Ok(())
}

/// Aho and Corasick's construction. The states are the empty sequences, and the beginnings of the
/// minimal refused ones.
fn link(shape: Shape, depth: usize, sequences: &[Sequence], roots: &[u32]) -> Vec<Moves> {
    let children = |sequence: u32| sequences[sequence as usize].children;
    // A sequence's tail is the same without its first move. Shorter sequences come first.
    let (mut tails, mut by_length) = (vec![NONE; sequences.len()], roots.to_vec());
    let mut inner = 0;
    for _ in 0..depth {
        for index in std::mem::replace(&mut inner, by_length.len())..inner {
            let (sequence, tail) = (by_length[index], tails[by_length[index] as usize]);
            for (direction, child) in children(sequence).into_iter().enumerate() {
                if child != NONE {
                    tails[child as usize] = match tail {
                        NONE => roots[usize::from(sequences[child as usize].blank)],
                        _ => children(tail)[direction],
                    };
                    by_length.push(child);
                }
            }
        }
    }

    let mut is_state = vec![false; sequences.len()];
    for &sequence in by_length[..inner].iter().rev() {
        let tail = tails[sequence as usize];
        is_state[sequence as usize] = tail == NONE
            || (0..4).any(|direction| match children(sequence)[direction] {
                NONE => children(tail)[direction] != NONE,
                child => is_state[child as usize],
            });
    }

    let (mut state_of, mut states) = (vec![0; sequences.len()], Vec::new());
    for &sequence in &by_length {
        state_of[sequence as usize] = if is_state[sequence as usize] {
            states.push(sequence);
            states.len() as u32
        } else {
            state_of[tails[sequence as usize] as usize]
        };
    }
    assert_eq!(state_of[roots[shape.cells() - 1] as usize], start_state(shape.cells() - 1));
    let entry = |direction: usize, child: u32| match child {
        NONE => 0,
        _ => {
            state_of[child as usize] << 8
                | (direction as u32) << 6
                | u32::from(sequences[child as usize].blank)
        }
    };
    let moves =
        |state| std::array::from_fn(|direction| entry(direction, children(state)[direction]));
    [[0; 4]].into_iter().chain(states.into_iter().map(moves)).collect()
}

/// Merges states that allow the same futures, so that more of the machine stays in cache. Classes
/// are numbered as first met, and start states all differ, so they keep their numbers.
fn minimise(machine: &[Moves], control: &Control) -> Result<Vec<Moves>, Limit> {
    let _memory = control.reserve(machine.len() as u64 * 96)?;
    let (mut class_of, mut classes) = (vec![0; machine.len()], 1);
    loop {
        control.check()?;
        let mut numbers = hashbrown::HashMap::with_capacity(classes);
        // State 0 stays alone: a move to a dead end merged with it could pack to 0, a refusal.
        let mut merged = vec![[0; 4]];
        let refine = |moves: &Moves| {
            let renamed = moves.map(|entry| match entry {
                0 => 0,
                _ => (class_of[entry as usize >> 8] << 8 | entry & 255) | 1 << 31,
            });
            *numbers.entry(renamed).or_insert_with(|| {
                merged.push(renamed.map(|entry| entry & !(1 << 31)));
                merged.len() as u32 - 1
            })
        };
        let refined: Vec<u32> = [0].into_iter().chain(machine[1..].iter().map(refine)).collect();
        if refined == class_of {
            return Ok(merged);
        }
        (class_of, classes) = (refined, merged.len());
    }
}
