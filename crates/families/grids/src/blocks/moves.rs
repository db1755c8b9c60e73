//! Moves in the user's letters, and their replay on the picture itself.

use std::collections::HashMap;

use unriddle_input::Fault;
use unriddle_input::text::{quoted, take_count};
use unriddle_runtime::text::Display;
use unriddle_runtime::{Halt, Intake};

use super::Metric;
use super::board::{Board, EMPTY, MOST_CELLS, STEPS, WALL};
use super::puzzle::Puzzle;
use crate::searching::words;

/// A piece, and the direction of each cell that it goes: `G:DR`.
#[derive(Clone, Debug, Display)]
#[words("{name}:{}", String::from_iter(directions.iter().map(|&direction| STEPS[direction].0)))]
pub struct Move {
    pub name: char,
    pub directions: Vec<usize>,
}

/// The colon may be left out, and `R3` is `RRR`. `+` is right or down, along a bar.
pub fn read(text: &str, board: &Board, intake: &mut Intake) -> Result<Vec<Move>, Halt> {
    let spellings = |name: char| [name, name.to_ascii_lowercase(), name.to_ascii_uppercase()];
    let pieces: HashMap<char, (char, Option<[usize; 2]>)> = (board.names().into_iter())
        .flat_map(spellings)
        .filter_map(|spelling| Some((spelling, board.piece_called(spelling)?)))
        .map(|(spelling, name)| (spelling, (name, board.along(name))))
        .collect();
    let read_one = |word: &str| {
        let name = word.chars().next()?;
        let mut rest = word[name.len_utf8()..].trim_start_matches(':');
        // The replay tells of a piece that is not there.
        let (name, along) = pieces.get(&name).copied().unwrap_or((name, Some([2, 3])));
        let mut directions = Vec::new();
        while let Some(letter) = rest.chars().next() {
            let direction = match letter {
                '-' | '−' | '–' | '+' if !directions.is_empty() => return None,
                '-' | '−' | '–' if rest.ends_with(char::is_alphabetic) => return None,
                '-' | '−' | '–' => along?[0],
                '+' => along?[1],
                _ => STEPS.iter().position(|step| step.0 == letter.to_ascii_uppercase())?,
            };
            rest = &rest[letter.len_utf8()..];
            let times = take_count(&mut rest).filter(|&it| it <= MOST_CELLS - directions.len())?;
            directions.extend(std::iter::repeat_n(direction, times));
        }
        (!directions.is_empty()).then_some(Move { name, directions })
    };
    let mut moves = Vec::new();
    for (word, number) in words(text).zip(1u64..) {
        let form = "is not a piece and its directions, such as A:RR, G:DL or, for a bar, A+2";
        let fault = || Fault::malformed(format!("move {number}: {} {form}", quoted(word)));
        let found = read_one(word).ok_or_else(fault)?;
        intake.keep_block(size_of::<usize>() * found.directions.capacity())?;
        intake.push(&mut moves, found)?;
    }
    Ok(moves)
}

impl Puzzle {
    /// Gives the moves between a search's states back to the pieces that make them.
    pub fn name_moves<const N: usize>(&self, states: &[[u8; N]]) -> Option<Vec<Move>> {
        let mut positions = self.positions();
        let name = |next: &[u8; N]| {
            let (piece, class) = self
                .pieces()
                .find(|(piece, class)| !next[class.pieces.clone()].contains(&positions[*piece]))?;
            let is_new = |at: &&u8| !positions[class.pieces.clone()].contains(at);
            let (from, to) = (positions[piece], *next[class.pieces.clone()].iter().find(is_new)?);
            let others = self.occupied(&positions) ^ class.covers[from as usize];
            // Breadth first, so that a straight slide comes out straight.
            let (mut ways, mut taken) = (vec![(from, Vec::new())], 0);
            while ways.get(taken)?.0 != to {
                for (direction, at) in class.steps[ways[taken].0 as usize].into_iter().enumerate() {
                    if class.covers[at as usize] & others == 0 && ways.iter().all(|way| way.0 != at)
                    {
                        ways.push((at, [&ways[taken].1[..], &[direction]].concat()));
                    }
                }
                taken += 1;
            }
            positions[piece] = to;
            Some(Move { name: self.names[piece], directions: ways.swap_remove(taken).1 })
        };
        states.iter().skip(1).map(name).collect()
    }

    /// Shows `each` the board after every move, and fails at the first fault. It uses none of the
    /// search's tables.
    pub fn replay<'a>(
        &self,
        moves: impl IntoIterator<Item = &'a Move>,
        mut each: impl FnMut(&Board),
    ) -> Result<(), String> {
        let board = &mut self.board.clone();
        for (one, number) in moves.into_iter().zip(1u64..) {
            self.make(one, board).map_err(|cause| format!("move {number}, {one}, {cause}"))?;
            each(board);
        }
        let mut wanted = self.goal.iter().flat_map(|goal| goal.cells.iter().zip(&board.cells));
        let astray = wanted.find(|(wanted, found)| **wanted != EMPTY && wanted != found);
        astray.map_or(Ok(()), |(name, _)| Err(format!("{name} does not end where the goal has it")))
    }

    fn make(&self, Move { name, directions }: &Move, board: &mut Board) -> Result<(), String> {
        let mut cells = board.cells_of(*name);
        if cells.is_empty() || [EMPTY, WALL].contains(name) {
            return Err("names no piece".into());
        }
        if self.metric == Metric::Step && directions.len() > 1 {
            return Err("is more than one step".into());
        }
        if self.metric == Metric::Slide && directions.iter().any(|&next| next != directions[0]) {
            return Err("is not one straight slide".into());
        }
        let is_flat = board.place(cells[0]).0 == board.place(cells[cells.len() - 1]).0;
        for &direction in directions {
            if self.lengthwise && (STEPS[direction].1 == 0) != is_flat {
                return Err("is not lengthwise".into());
            }
            cells.iter().for_each(|&cell| board.cells[cell] = EMPTY);
            for cell in &mut cells {
                *cell = board.neighbour(*cell, direction).ok_or("leaves the board")?;
                match std::mem::replace(&mut board.cells[*cell], *name) {
                    EMPTY => {}
                    WALL => return Err("meets a wall".into()),
                    other => return Err(format!("meets {other}")),
                }
            }
        }
        Ok(())
    }
}
