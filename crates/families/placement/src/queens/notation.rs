//! Reading boards and squares.

use std::borrow::Cow;
use std::str::FromStr;

use unriddle_input::grid::{picture, size_line};
use unriddle_input::heading::is_placeholder;
use unriddle_input::lines::is_one_line;
use unriddle_input::text::{counted, quoted, take_while};
use unriddle_input::whole;
use unriddle_runtime::{Error, Fault, Halt, Intake, Sizes};

use super::board::{Board, Square};

/// A square in its set, and in the text that an answer repeats.
const BYTES_PER_MARK: usize = 96;
const EMPTY: [char; 5] = ['.', '-', '_', '0', '·'];
/// How much of a line tells whether it is a title.
const TITLE_BYTES: usize = 400;

pub enum Input {
    Sizes(Sizes),
    Board(Board),
}

/// Sizes, a picture, or a size followed by `given` and `blocked` squares.
pub fn read(text: &str, intake: &mut Intake) -> Result<Input, Halt> {
    let text = plain(text, intake)?;
    let (head, mut marks) = text.split_at(keyword(&text).unwrap_or(text.len()));
    let is_number = head.contains(|c: char| c.is_ascii_digit())
        && is_one_line(head)
        && !head.contains('/')
        && head.len() < TITLE_BYTES;
    let mut board = if is_number {
        let sizes: Sizes = head.parse()?;
        if !sizes.are_square() {
            let fault = Fault::malformed(format!("{} is not square", quoted(head.trim())));
            return Err(fault.advising("write 8, 8x8 or 1..12").into());
        }
        match sizes {
            _ if marks.is_empty() => return Ok(Input::Sizes(sizes)),
            sizes => Input::Sizes(sizes).board()?,
        }
    } else {
        read_picture(head, intake)?
    };
    while !marks.is_empty() {
        let is_given = marks.starts_with(['g', 'G']);
        let rest = &marks[if is_given { "given".len() } else { "blocked".len() }..];
        let squares;
        (squares, marks) = rest.split_at(keyword(rest).unwrap_or(rest.len()));
        mark(&mut board, squares.trim_start_matches(':'), is_given, intake)?;
    }
    Ok(Input::Board(board))
}

/// Where the first `given` or `blocked` starts.
fn keyword(text: &str) -> Option<usize> {
    let is_at = |at: usize, word: &str| {
        text.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word))
    };
    let initials = text.bytes().enumerate().filter(|it| matches!(it.1, b'g' | b'G' | b'b' | b'B'));
    initials.map(|it| it.0).find(|&at| is_at(at, "given") || is_at(at, "blocked"))
}

impl Input {
    pub fn board(self) -> Result<Board, Fault> {
        match self {
            Self::Board(board) => Ok(board),
            Self::Sizes(Sizes::One(size)) => Board::empty(size.rows),
            Self::Sizes(_) => Err(Fault::malformed("a range is only for `queens count`")),
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| Ok(read(text, intake)?.board()?))
    }
}

/// The text without its titles, and with a line for each row of a pasted list.
pub fn plain<'a>(text: &'a str, intake: &mut Intake) -> Result<Cow<'a, str>, Halt> {
    let pasted = picture::pasted(text, |bytes| Ok::<_, Halt>(intake.keep(2 * bytes)?))?;
    let text = text.trim_start_matches('\u{feff}');
    if let Some(rows) = picture::with_dots(pasted.as_deref().unwrap_or(text), &EMPTY).or(pasted) {
        return Ok(rows.into());
    }
    let mut text = text.trim();
    while let Some((_, rest)) = text.split_once(['\n', '\r']).filter(|(line, _)| is_title(line)) {
        intake.tick()?;
        text = rest.trim_start();
    }
    Ok(text.trim_end_matches('`').into())
}

/// A line with a word in it is one, unless it also holds a list or stands for a missing value.
fn is_title(line: &str) -> bool {
    let line = line[..line.floor_char_boundary(TITLE_BYTES)].trim();
    let is_word = |word: &str| word.len() > 2 && word.contains(|c| !"qQxX".contains(c));
    let numbers = line.split(is_separator).filter(|word| whole::small::<u32>(word).is_some());
    let has_data = keyword(line).is_some() || numbers.count() > 2 || is_placeholder(line);
    line.starts_with("```")
        || line.starts_with("sep=")
        || line.split(|c: char| !c.is_alphabetic()).any(is_word)
            && (line.starts_with("# ") || !has_data)
}

pub fn read_picture(text: &str, intake: &mut Intake) -> Result<Board, Halt> {
    let is_cell = |c: &char| !c.is_whitespace() && !",;|[]\"".contains(*c);
    let lines = text.split(['\n', '\r', '/']).filter(|line| line.chars().any(|c| is_cell(&c)));
    let Some(first) = lines.clone().next() else {
        let fault = Fault::malformed("there is no board");
        return Err(fault.advising("give a size such as 8, or a picture").into());
    };
    let mut height = 0;
    lines.clone().try_for_each(|_| intake.tick().map(|()| height += 1))?;
    // Blank fields around a lone queen are the rest of her board.
    if height == 1 && first.chars().filter(is_cell).count() == 1 && text.trim().chars().count() > 3
    {
        let fault = Fault::ambiguous("a gap", "an empty square", "only spacing");
        return Err(fault.advising("write . for each empty square").into());
    }
    // As a row, `10` is too short for a board of ten rows.
    let has_size = size_line(first) == Some((height - 1, height - 1));
    let mut board = Board::empty((height - usize::from(has_size)) as u64)?;
    for (row, line) in (1..).zip(lines.skip(usize::from(has_size))) {
        let cells = line.chars().filter(is_cell);
        let width = cells.clone().count();
        for (col, cell) in (1..).zip(cells) {
            intake.tick()?;
            match cell {
                _ if EMPTY.contains(&cell) => continue,
                'Q' | 'q' | '1' | '♛' | '♕' | '#' if width != board.size as usize => continue,
                'Q' | 'q' | '1' | '♛' | '♕' | '#' => board.mark((row, col), cell != '#')?,
                _ => {
                    let known = "`Q` for a queen, `.` for an empty square or `#` for a blocked one";
                    let cause = format!("{} is not {known}", quoted(&cell.to_string()));
                    return Err(Fault::malformed(cause).at_cell(row as usize, col as usize).into());
                }
            }
            intake.keep(BYTES_PER_MARK)?;
        }
        if width != board.size as usize {
            let (width, height) = (counted(width, "square"), counted(board.size, "row"));
            let cause = format!("row {row} has {width}, but the board has {height}");
            return Err(Fault::malformed(cause).into());
        }
    }
    Ok(board)
}

/// Adds a list of given or of blocked squares to the board.
pub fn mark(
    board: &mut Board,
    text: &str,
    is_given: bool,
    intake: &mut Intake,
) -> Result<(), Halt> {
    for square in read_squares(text, board.size) {
        board.mark(square?, is_given)?;
        intake.keep(BYTES_PER_MARK)?;
    }
    Ok(())
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;/()[]{}\"'".contains(c)
}

/// Squares such as `5,2`, or `b4` and `Qb4` as in chess, where rank 1 is the bottom row.
pub fn read_squares(mut text: &str, size: u32) -> impl Iterator<Item = Result<Square, Fault>> {
    take_while(&mut text, is_separator);
    std::iter::from_fn(move || (!text.is_empty()).then(|| take_square(&mut text, size)))
}

fn take_square(text: &mut &str, size: u32) -> Result<Square, Fault> {
    let start = *text;
    let fault = |cause: &str| Fault::malformed(format!("at {}: {cause}", quoted(start)));
    let malformed = || fault("write each square as ROW,COL or as in chess, such as `5,2 d5`");
    let word = take_while(text, |c| !is_separator(c));
    let on_file = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_alphabetic());
    let word = word.strip_prefix(['Q', 'q']).filter(on_file).unwrap_or(word);
    let gap = take_while(text, is_separator);
    if let file @ b'a'..=b'z' = word.as_bytes()[0].to_ascii_lowercase() {
        let rank: u32 = word[1..].parse().map_err(|_| malformed())?;
        let col = u32::from(file - b'a') + 1;
        if !(1..=size).contains(&rank) || col > size {
            return Err(fault("that square is off the board"));
        }
        return Ok((size + 1 - rank, col));
    }
    let col = take_while(text, |c| !is_separator(c));
    // `1,3,5,7` may as well be the rows of four columns.
    if gap.trim() != "," || take_while(text, is_separator) == gap {
        return Err(malformed());
    }
    whole::small(word).zip(whole::small(col)).ok_or_else(malformed)
}
