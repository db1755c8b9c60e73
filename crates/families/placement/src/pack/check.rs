//! Checking a packing on the puzzle itself, and finding the pieces in a claimed one.

use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Control, Halt, Stats, Verdict};

use super::board::{Grid, Spot};
use super::pieces::Copies;
use super::puzzle::{Placed, Puzzle};
use super::shape::Point;
use crate::cover::Problem;
use crate::cover::search::Search;

/// Names the first fault.
pub fn check(puzzle: &Puzzle, placed: &[Placed]) -> Result<(), String> {
    let (board, mut used) = (&puzzle.board, vec![0; puzzle.pieces.len()]);
    let mut owners = Grid::filled(board.sides, None);
    for one @ Placed { cells, piece } in placed {
        if !puzzle.pieces_on(cells).any(|fitting| fitting == *piece) {
            return Err(format!(
                "{} cannot lie at {}",
                puzzle.pieces[*piece],
                board.place(cells[0])
            ));
        }
        if let Some(&cell) = cells.iter().find(|&&cell| owners[cell].replace(one).is_some()) {
            return Err(format!("the cell {} is covered twice", board.place(cell)));
        }
        used[*piece] += 1;
    }
    if let Some((letter, moved)) =
        puzzle.given.iter().find(|it| owners[it.1.cells[0]] != Some(&it.1))
    {
        let place = board.place(moved.cells[0]);
        return Err(format!("the board's piece `{letter}` at {place} is not kept"));
    }
    let mut gaps = 0;
    for (point, spot) in board.iter().filter(|it| it.1 != Spot::Hole && owners[it.0].is_none()) {
        if !spot.is_optional() {
            return Err(format!("the cell {} is not covered", board.place(point)));
        }
        gaps += 1;
    }
    if let Some(most) = puzzle.most_gaps.filter(|&most| gaps > most) {
        return Err(format!("it leaves {} empty, and the limit is {most}", counted(gaps, "cell")));
    }
    for (piece, used) in puzzle.pieces.iter().zip(used) {
        let wanted = match piece.copies {
            Copies { least, most } if (least..=most).contains(&used) => continue,
            Copies { least, most } if least == most => least.to_string(),
            Copies { least, .. } if used < least => format!("at least {least}"),
            Copies { most, .. } => format!("at most {most}"),
        };
        return Err(format!("{piece} is used {}, in place of {wanted}", counted(used, "time")));
    }
    Ok(())
}

/// The pieces of a picture, if they are a packing. Their shapes say which they are.
pub fn verify(
    puzzle: &Puzzle,
    claim: &Grid<char>,
    control: &Control,
) -> Result<Verdict<Vec<Placed>>, Halt> {
    let (board, fault) = (&puzzle.board, |reason| Ok(Verdict::Impossible { reason }));
    if claim.sides != board.sides {
        return fault(format!("it is {}, but the board is {}", claim.size(), board.size()));
    }
    let is_piece = |&(point, sign): &(Point, char)| {
        sign.is_alphanumeric() && !(board[point] == Spot::Hole && "xX".contains(sign))
    };
    if let Some((point, sign)) = claim.iter().filter(is_piece).find(|it| board[it.0] == Spot::Hole)
    {
        return fault(format!("`{sign}` lies on the hole at {}", board.place(point)));
    }
    let (mut placed, mut choices) = (Vec::new(), Vec::new());
    for (letter, cells) in puzzle.regions(claim.iter().filter(is_piece)) {
        let fitting = Vec::from_iter(puzzle.pieces_on(&cells));
        let Some(&piece) = fitting.first() else {
            return fault(no_piece(puzzle, letter, &cells));
        };
        placed.push(Placed { cells, piece });
        choices.push(fitting);
    }
    if choices.iter().any(|fitting| fitting.len() > 1) {
        choose(puzzle, &mut placed, &choices, control)?;
    }
    check(puzzle, &placed).map_or_else(fault, |()| Ok(Verdict::Solved(placed)))
}

pub fn no_piece(puzzle: &Puzzle, letter: char, cells: &[Point]) -> String {
    let (letter, place) = (quoted(&letter.to_string()), puzzle.board.place(cells[0]));
    format!("no piece fits the {} of {letter} at {place}", counted(cells.len(), "cell"))
}

/// Pieces that differ only in their colours look alike in a picture. This shares them out so that
/// their numbers are right, if that can be done.
fn choose(
    puzzle: &Puzzle,
    placed: &mut [Placed],
    choices: &[Vec<usize>],
    control: &Control,
) -> Result<(), Halt> {
    let (mut problem, mut meanings) = (Problem::new(), Vec::new());
    for (number, piece) in puzzle.pieces.iter().enumerate() {
        let Copies { least, most } = piece.copies;
        if least as usize > placed.len() {
            return Ok(());
        }
        if most > 0 {
            problem.add_repeated(format!("p{number}"), least..=most.min(placed.len() as u32))?;
        }
    }
    for (at, fitting) in choices.iter().enumerate() {
        problem.add_primary(at.to_string())?;
        for &piece in fitting.iter().filter(|&&piece| puzzle.pieces[piece].copies.most > 0) {
            problem.add_option([at.to_string(), format!("p{piece}")])?;
            meanings.push((at, piece));
        }
    }
    match Search::default().first(&problem, control, &mut Stats::default())? {
        Verdict::Solved(cover) => {
            cover.options.iter().map(|&it| meanings[it]).for_each(|it| placed[it.0].piece = it.1);
        }
        Verdict::Stopped { limit, .. } => return Err(limit.into()),
        Verdict::Impossible { .. } => {}
    }
    Ok(())
}
