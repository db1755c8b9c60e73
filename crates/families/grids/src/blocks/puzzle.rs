//! A board with its goal and rules, checked, and with the tables of where each piece can go.

use std::ops::Range;

use unriddle_input::Fault;

use super::board::{Board, Doubts, EMPTY, Exit, STEPS, WALL};
use super::{Metric, Settings, exit};
use crate::searching::invalid;

pub const MOST_PIECES: usize = 64;

/// Pieces that are interchangeable. A piece's position is the cell of its anchor.
pub struct Class {
    /// Its places in [`Puzzle::names`].
    pub pieces: Range<usize>,
    /// By position, the cells covered; none where the piece does not fit between the walls.
    pub covers: Vec<u128>,
    /// By position, the one a step away in each direction. Where there is none, it is the same.
    pub steps: Vec<[u8; 4]>,
    /// Where the goal wants it, in which case it is alone in its class.
    pub target: Option<u8>,
}

pub struct Puzzle {
    pub board: Board,
    pub goal: Option<Board>,
    pub metric: Metric,
    pub lengthwise: bool,
    pub max_length: Option<u64>,
    pub slack: u64,
    pub distinct: bool,
    pub all_starts: bool,
    /// Class by class, and in reading order within each.
    pub names: Vec<char>,
    pub classes: Vec<Class>,
}

impl Puzzle {
    pub fn new(board: &Board, settings: &Settings, needs_goal: bool) -> Result<Self, Fault> {
        let Settings { metric, lengthwise, max_length, slack, distinct, all_starts, .. } =
            *settings;
        if settings.target.is_some() && (!lengthwise || settings.goal.is_some()) {
            let cause = "it is for cars that slide lengthwise, and stands in place of a goal";
            return Err(Fault::malformed(cause).in_option("target"));
        }
        let mut board = settle(board, settings)?;
        if board.names().len() > MOST_PIECES {
            return Err(Fault::too_large(format!("a board has {MOST_PIECES} pieces at most")));
        }
        let goal = match &settings.goal {
            Some(goal) => Some(checked_goal(&board, goal)?),
            None if !needs_goal && settings.target.is_none() => None,
            None if lengthwise => Some(exit::goal(&board, settings.target)?),
            None => {
                let cause = "the goal is missing: a picture with only the pieces that matter";
                let fault = Fault::malformed(cause)
                    .advising("make the pieces slide lengthwise, as in Rush Hour");
                return Err(fault.settled_by("goal", &[]));
            }
        };
        // Answers mark the exit only where it decides the goal.
        let unmarked = Board { exit: None, ..board.clone() };
        let default = |board| exit::goal(board, settings.target).ok();
        if settings.goal.is_some() || default(&unmarked) == default(&board) {
            board = unmarked;
        }
        let mut groups: Vec<(Class, Vec<char>)> = Vec::new();
        for name in board.names() {
            let target = goal.as_ref().and_then(|goal| goal.cells_of(name).first().copied());
            let class = Class::new(&board, name, settings, target.map(|cell| cell as u8))?;
            // Lengthwise, the covers tell the lanes apart as well as the shapes.
            let is_like = |other: &Class| other.target.is_none() && other.covers == class.covers;
            match groups.iter_mut().find(|group| target.is_none() && is_like(&group.0)) {
                Some(group) => group.1.push(name),
                None => groups.push((class, vec![name])),
            }
        }
        let (mut names, mut classes) = (Vec::new(), Vec::new());
        for (class, members) in groups {
            classes.push(Class { pieces: names.len()..names.len() + members.len(), ..class });
            names.extend(members);
        }
        Ok(Self {
            board,
            goal,
            metric,
            lengthwise,
            max_length,
            slack,
            distinct,
            all_starts,
            names,
            classes,
        })
    }

    pub fn positions(&self) -> Vec<u8> {
        self.names.iter().map(|&name| self.board.cells_of(name)[0] as u8).collect()
    }

    /// Each piece's number and class.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, &Class)> {
        self.classes.iter().flat_map(|class| class.pieces.clone().map(move |piece| (piece, class)))
    }

    #[inline]
    pub fn occupied(&self, positions: &[u8]) -> u128 {
        self.pieces().fold(0, |all, (piece, class)| all | class.covers[positions[piece] as usize])
    }

    pub fn board_at(&self, positions: &[u8]) -> Board {
        let mut board = self.board.emptied();
        for (piece, class) in self.pieces() {
            let cover = class.covers[positions[piece] as usize];
            for cell in (0..board.cells.len()).filter(|cell| cover >> cell & 1 == 1) {
                board.cells[cell] = self.names[piece];
            }
        }
        board
    }
}

impl Class {
    fn new(
        board: &Board,
        name: char,
        settings: &Settings,
        target: Option<u8>,
    ) -> Result<Self, Fault> {
        let Settings { lengthwise, all_starts, .. } = *settings;
        // A car that the goal does not name may be placed in any lane, though no move takes it there.
        let keeps_lane = lengthwise && (!all_starts || target.is_some());
        let (shape, home) = (board.shape(name), board.place(board.cells_of(name)[0]));
        let is_flat = shape.iter().all(|cell| cell.0 == 0);
        if lengthwise && board.along(name).is_none() {
            let cause = "it is not a bar of two or more cells";
            return invalid(format!("{name} cannot slide lengthwise: {cause}"));
        }
        let cover = |anchor: usize| {
            let (row, col) = board.place(anchor);
            if keeps_lane && if is_flat { row != home.0 } else { col != home.1 } {
                return None;
            }
            shape.iter().try_fold(0, |cover, &offset| {
                let cell =
                    board.shifted(anchor, offset).filter(|&cell| board.cells[cell] != WALL)?;
                Some(cover | 1u128 << cell)
            })
        };
        let anchors = 0..board.cells.len();
        let covers: Vec<u128> = anchors.clone().map(|at| cover(at).unwrap_or(0)).collect();
        let step = |at: usize, direction: usize| {
            let is_allowed = !lengthwise || (STEPS[direction].1 == 0) == is_flat;
            board.neighbour(at, direction).filter(|&to| is_allowed && covers[to] != 0).unwrap_or(at)
                as u8
        };
        let steps =
            anchors.map(|at| std::array::from_fn(|direction| step(at, direction))).collect();
        Ok(Self { pieces: 0..0, covers, steps, target })
    }
}

/// The goal, with the board's walls.
fn checked_goal(board: &Board, goal: &Board) -> Result<Board, Fault> {
    let size = |board: &Board| format!("{}x{}", board.rows(), board.cols);
    let inside = exit::inside_walls(goal).filter(|inside| size(inside) == size(board));
    let goal = inside.as_ref().unwrap_or(goal);
    if size(goal) != size(board) {
        return invalid(format!("the goal is {}, but the board is {}", size(goal), size(board)));
    }
    if goal.names().is_empty() {
        return invalid("the goal places no piece");
    }
    for name in goal.names() {
        if !board.cells.contains(&name) {
            return invalid(format!("the goal has {name}, but the board does not"));
        }
        if goal.shape(name) != board.shape(name) {
            return invalid(format!("{name} has another shape in the goal than on the board"));
        }
    }
    let mut merged = Board { exit: None, ..board.emptied() };
    for (cell, &sign) in goal.cells.iter().enumerate().filter(|(_, sign)| **sign != EMPTY) {
        if (sign == WALL) != (board.cells[cell] == WALL) {
            let (row, col) = board.place(cell);
            let (row, col) = (row + 1, col + 1);
            return invalid(format!("the goal and the board differ on a wall at {row},{col}"));
        }
        merged.cells[cell] = sign;
    }
    Ok(merged)
}

/// The board as the rules read it, which settles what its picture left open.
fn settle(board: &Board, settings: &Settings) -> Result<Board, Fault> {
    let mut board = board.clone();
    let Doubts { title, crosses, rings } = std::mem::take(&mut board.doubts);
    // A word is no row of bars, and a goal must have the board's size.
    let has_size = settings.goal.as_ref().is_some_and(|goal| goal.doubts.title.is_none());
    if let Some(title) = title.filter(|_| !settings.lengthwise && !has_size) {
        return Err(title);
    }
    let names = board.names();
    let is_small = !names.is_empty() && names.iter().all(|name| name.is_lowercase());
    let has_dots = board.cells_of(EMPTY).iter().any(|cell| rings >> cell & 1 == 0);
    for (letter, cells, usual, sign, may_be_a_piece) in [
        ('x', crosses, "a wall", WALL, settings.lengthwise),
        ('o', rings, "an empty cell", EMPTY, has_dots),
    ] {
        // A capital reads back as a piece.
        let name = letter.to_ascii_uppercase();
        let mut other = board.clone();
        let places = (0..board.cells.len()).filter(|cell| cells >> cell & 1 == 1);
        places.for_each(|cell| other.cells[cell] = name);
        if cells == 0 || names.contains(&name) || !other.is_joined(name) {
            continue;
        }
        let is_bar = other.along(name).is_some();
        let may_be_red = letter == 'x' && settings.goal.is_none() && settings.target.is_none();
        let leads_out = may_be_red && exit::is_alone_in_exit_row(&other, name);
        if settings.target.is_some_and(|target| target.eq_ignore_ascii_case(&letter)) {
            board = other;
        } else if (is_small || leads_out) && may_be_a_piece && (is_bar || !settings.lengthwise) {
            let (row, col) = board.place(cells.trailing_zeros() as usize);
            let setting = if is_small { "among small letters" } else { "along the exit row" };
            let fault = Fault::ambiguous(format!("{setting}, `{letter}`"), usual, "a piece");
            let advice = format!("write {sign} for {usual} or {name} for a piece");
            let fault = fault.at_cell(row + 1, col + 1).advising(advice);
            return Err(if may_be_red { fault.settled_by("target", &["x"]) } else { fault });
        }
    }
    let is_frame = |inside: &Board| match &settings.goal {
        Some(goal) => (goal.rows(), goal.cols) == (inside.rows(), inside.cols),
        None => settings.lengthwise && inside.exit != Some(Exit::UpOrDown),
    };
    while let Some(inside) = exit::inside_walls(&board).filter(is_frame) {
        board = inside;
    }
    Ok(board)
}
