//! Reading a tour as people write it: pairs, algebraic squares, a numbered grid, or our own JSON.

use serde::Deserialize;
use unriddle_input::grid::picture;
use unriddle_input::lines::{Line, lines};
use unriddle_request::read_printed;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::board::{Board, is_jump};

/// A number of a grid, while it is turned into a square.
const BYTES_PER_NUMBER: usize = 16;
/// How much of a line tells whether it is a title.
const TITLE_BYTES: usize = 400;

type Place = (u32, u32);

/// The squares in order, or the fault of a grid whose numbers give no order.
pub type Claim = Result<Vec<Place>, String>;

#[derive(Default)]
struct Tokens {
    numbers: Vec<u32>,
    /// How many numbers each line holds, of those that hold any.
    widths: Vec<usize>,
    algebraic: Vec<Place>,
}

pub fn read_square(text: &str, board: Board) -> Option<Place> {
    let mut tokens = Tokens::default();
    Intake::by_default(|intake| tokens.read_line(text, board, intake)).ok()?;
    match (&tokens.numbers[..], &tokens.algebraic[..]) {
        (&[row, col], []) | ([], &[(row, col)]) => Some((row, col)),
        _ => None,
    }
}

pub fn read_tour(text: &str, board: Board, intake: &mut Intake) -> Result<Claim, Halt> {
    #[derive(Deserialize)]
    struct Output {
        tour: Vec<Place>,
    }
    if text.contains("\"tour\"") {
        // A square of a list that may have doubled.
        intake.keep(16 * text.matches(']').count())?;
    }
    if let Some(Output { tour }) = read_printed(text)? {
        return Ok(Ok(tour));
    }
    let pasted = picture::pasted(text, |bytes| Ok::<_, Halt>(intake.keep(3 * bytes)?))?;
    // NumPy writes 4 as `4.`, which would be the number of a move.
    let pasted = pasted.map(|rows| rows.replace(".,", ","));
    let (mut tokens, mut doubt) = (Tokens::default(), None);
    for Line { number, text } in lines(pasted.as_deref().unwrap_or(text)) {
        intake.tick()?;
        let place = |fault: Fault| fault.at_line(pasted.is_none().then_some(number));
        let mut line = text.split("# ").next().unwrap_or_default();
        if tokens.numbers.is_empty() && tokens.algebraic.is_empty() && pasted.is_none() {
            let rest = after_title(line).map_err(place)?;
            let title = &line[..line.len() - rest.len()];
            if doubt.is_none() && names_a_square(title, board) {
                doubt = Some(place(Fault::ambiguous(quoted(title), "a title", "part of the tour")));
            }
            line = rest;
        }
        for row in line.split('/') {
            tokens.read_line(row, board, intake).map_err(|halt| halt.placed(place))?;
        }
    }
    tokens.drop_size(board);
    intake.keep(BYTES_PER_NUMBER * tokens.numbers.len())?;
    let unread = |cause| Fault::malformed(format!("cannot read the tour: {cause}"));
    match (tokens.claim(board).map_err(unread)?, doubt) {
        (Ok(places), Some(doubt)) if places.len() < board.squares() as usize => {
            Err(doubt.advising("remove its words, or all of it").into())
        }
        (claim, _) => Ok(claim),
    }
}

/// Whether it holds such as `a1` or `2,3`.
fn names_a_square(title: &str, board: Board) -> bool {
    let ends = |(before, after): (&str, &str)| {
        before.ends_with(char::is_numeric) && after.trim_start().starts_with(char::is_numeric)
    };
    pieces(title).any(|piece| algebraic(piece, board).is_ok())
        || title.split(',').zip(title.split(',').skip(1)).any(ends)
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty())
}

/// What is left of a line without its title. A line that starts with a word is one, as far as a
/// colon that has squares after it.
fn after_title(line: &str) -> Result<&str, Fault> {
    let is_word = |piece: &str| piece.chars().all(char::is_alphabetic);
    let is_size = |piece: &str| piece.contains(['x', 'X']) && piece.starts_with(char::is_numeric);
    // Such as `NaN,3`: a row of a table with a bad first cell, which must not be skipped.
    let is_row = line.split_once([',', ';', '\t']).is_some_and(|(cell, rest)| {
        !cell.trim().contains([' ', ':']) && rest.trim_start().starts_with(char::is_numeric)
    });
    let lower = line[..line.floor_char_boundary(TITLE_BYTES)].to_lowercase();
    match pieces(&lower).take(3).collect::<Vec<_>>()[..] {
        ["col" | "column", "row"] => Err(Fault::malformed("give each row before its column")),
        [first, ..] if !is_row && (is_word(first) || is_size(first)) => {
            let rest = line.rsplit_once(':').map_or("", |(_, rest)| rest);
            let is_title = pieces(rest).any(|piece| is_word(piece) || is_size(piece));
            Ok(if is_title || pieces(rest).nth(2).is_none() { "" } else { rest })
        }
        _ => Ok(line),
    }
}

impl Tokens {
    fn read_line(&mut self, line: &str, board: Board, intake: &mut Intake) -> Result<(), Halt> {
        let before = self.numbers.len();
        for piece in pieces(line) {
            let (head, tail) = line.split_at(piece.as_ptr() as usize - line.as_ptr() as usize);
            let fault =
                |cause: &str| Halt::from(Fault::malformed(format!("{} {cause}", quoted(piece))));
            if !piece.bytes().all(|byte| byte.is_ascii_digit()) {
                let square = algebraic(piece, board).map_err(|cause| fault(&cause))?;
                intake.push(&mut self.algebraic, square)?;
                continue;
            }
            let joins = |c: char| c.is_alphanumeric() || ")]-".contains(c);
            if head.strip_suffix(['-', '−']).is_some_and(|head| !head.ends_with(joins)) {
                return Err(fault("has a minus sign"));
            }
            match tail[piece.len()..].strip_prefix('.') {
                Some(rest) if rest.starts_with(char::is_numeric) => {
                    return Err(fault("has a decimal point after it; write a square as 2,3"));
                }
                // The number of a move, as in `1. a1 2. b3`.
                Some(rest) if pieces(rest).next().is_some() => intake.tick()?,
                _ => intake
                    .push(&mut self.numbers, piece.parse().map_err(|_| fault("is too large"))?)?,
            }
        }
        if self.numbers.len() > before {
            intake.push(&mut self.widths, self.numbers.len() - before)?;
        }
        Ok(intake.tick()?)
    }

    /// Drops a first line such as `8` or `3 4`, if it is the board's size and a whole tour follows.
    fn drop_size(&mut self, board: Board) {
        let (size, rest) = self.numbers.split_at(self.widths.first().copied().unwrap_or(0));
        let is_size =
            size == [board.rows, board.cols] || size == [board.rows] && board.rows == board.cols;
        let squares = board.squares() as usize;
        // A closed tour may start and end in the last corner.
        let is_start = matches!(*rest, [row, col, ..] if rest.len() == 2 * squares && rest.ends_with(size) && size.len() == 2
            && is_jump((row as i32, col as i32), (board.rows as i32, board.cols as i32)));
        let is_grid =
            rest.len() == squares && rest.iter().any(|&it| it > board.rows.max(board.cols));
        let is_whole = is_grid
            || [2 * squares, 2 * squares + 2].contains(&rest.len())
            || rest.is_empty() && self.algebraic.len() >= squares;
        if is_size && is_whole && !is_start {
            self.numbers.drain(..self.widths.remove(0));
        }
    }

    fn claim(self, board: Board) -> Result<Claim, String> {
        let Self { numbers, widths, algebraic } = self;
        let (rows, cols) = (board.rows as usize, board.cols as usize);
        match (numbers.first(), algebraic.is_empty()) {
            (None, true) => return Err("it holds no squares".into()),
            (None, false) => return Ok(Ok(algebraic)),
            (Some(number), false) => {
                return Err(format!("it mixes squares such as a1 with numbers such as {number}"));
            }
            (Some(_), true) => {}
        }
        // In a grid, most numbers are too large to be a row or a column.
        let large = numbers.iter().filter(|&&number| number as usize > rows.max(cols)).count();
        let is_shaped = widths.len() == rows && widths.iter().all(|&width| width == cols);
        let is_grid = 2 * large > numbers.len();
        if is_shaped || is_grid && widths == [rows * cols] {
            return Ok(order_of_grid(&numbers, board));
        } else if is_grid {
            let (part, held) = match widths.iter().position(|&width| width != cols) {
                Some(row) => (format!("row {} of ", row + 1), counted(widths[row], "number")),
                None => (String::new(), counted(widths.len(), "row")),
            };
            return Err(format!("{part}the grid has {held}, but the board is {board}"));
        }
        if let Some(place) = numbers.iter().position(|&number| number == 0) {
            let square = place / 2 + 1;
            return Err(format!("square {square} has a 0, but rows and columns count from 1"));
        }
        if widths.iter().any(|width| width % 2 == 1) {
            return Err(format!("it is neither a numbered {board} grid nor whole row,col pairs"));
        }
        Ok(Ok(numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()))
    }
}

/// `b3` or `Nb3`. As in chess, `a1` is at the bottom left.
fn algebraic(piece: &str, board: Board) -> Result<Place, String> {
    let read = |text: &str| {
        let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some((text[1..].parse::<u32>().ok()?, u32::from(file - b'a') + 1))
    };
    match read(piece).or_else(|| read(piece.strip_prefix(['N', 'n'])?)) {
        Some((rank, col)) if (1..=board.rows).contains(&rank) => Ok((board.rows + 1 - rank, col)),
        Some(_) => Err(format!("is not on ranks 1 to {}", board.rows)),
        None => Err("is neither a number nor a square such as b3".into()),
    }
}

/// The numbers start at 1, or at 0 if there is one.
fn order_of_grid(numbers: &[u32], board: Board) -> Claim {
    let first = u32::from(!numbers.contains(&0));
    let mut places: Vec<Option<Place>> = vec![None; numbers.len()];
    for (square, &number) in (0..).zip(numbers) {
        let (row, col) = board.place(square);
        let Some(slot) = places.get_mut((number - first) as usize) else {
            let range = format!("from {first} to {}", board.squares() - 1 + first);
            return Err(format!("the number {number}, at {row},{col}, is not {range}"));
        };
        if let Some((r, c)) = slot.replace((row, col)) {
            return Err(format!("the number {number} is at both {r},{c} and {row},{col}"));
        }
    }
    Ok(places.into_iter().flatten().collect())
}
