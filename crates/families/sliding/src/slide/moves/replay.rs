//! Reading moves, and replaying them on the plain board.

use unriddle_input::Fault;
use unriddle_input::text::{is_digits, quoted, take_count};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Halt, Intake};

use super::Direction::{self, Down, Left, Right, Up};
use super::{Metric, Notation, Position};
use crate::slide::Board;
use crate::slide::labels::Labels;

/// What a solution is held to. The board and the goal have one shape.
#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub metric: Metric,
    pub labels: Labels<'a>,
}

/// A written solution that holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    pub moves: Vec<u32>,
    /// The reading under which it holds.
    pub notation: Notation,
}

/// The outer error is unreadable text or a limit, and the inner a wrong solution.
type Judged<T> = Result<Result<T, String>, Halt>;

impl Referee<'_> {
    /// Checks that the moves are legal and end at the goal, or names the first fault.
    pub fn replay(&self, moves: &[u32]) -> Result<(), String> {
        let mut position = Position::new(self.board);
        for (number, &tile) in (1..).zip(moves) {
            self.play(&mut position, tile, number)?;
        }
        self.check_end(&position, moves.len())
    }

    /// Gives how many tiles slide.
    fn play(&self, position: &mut Position, tile: u32, number: usize) -> Result<usize, String> {
        let shape = self.board.shape;
        let why = match position.bearing(tile) {
            Some((_, count)) if count == 1 || self.metric == Metric::Mtm => {
                position.push(tile, |_, _| {});
                return Ok(count);
            }
            Some((_, count)) => format!(
                "tile {tile} is {count} cells from the blank (the metric mtm allows such a slide)"
            ),
            None if tile == 0 => "0 is the blank, not a tile".into(),
            None if tile as usize >= shape.cells() => format!("a {shape} board has no tile {tile}"),
            None => format!(
                "tile {tile} at {} is not {} the blank at {}",
                shape.describe(position.cells[tile as usize] as usize),
                self.nearness(),
                shape.describe(position.blank()),
            ),
        };
        Err(format!("move {number} is illegal: {why}"))
    }

    fn nearness(&self) -> &'static str {
        if self.metric == Metric::Stm { "beside" } else { "in line with" }
    }

    fn check_end(&self, position: &Position, moves: usize) -> Result<(), String> {
        let (shape, labels) = (self.board.shape, self.labels);
        let is_wrong =
            |cell: usize| labels.of(position.board.tiles[cell]) != labels.of(self.goal.tiles[cell]);
        let mut cells = position.cells.iter().map(|&cell| cell as usize).skip(1);
        let Some(cell) = cells.find(|&cell| is_wrong(cell)) else { return Ok(()) };
        let label = labels.of(position.board.tiles[cell]);
        let is_its_home =
            |&home: &usize| labels.of(self.goal.tiles[home]) == label && is_wrong(home);
        Err(format!(
            "after {}, tile {label} is at {} but belongs at {}",
            counted(moves, "move"),
            shape.describe(cell),
            shape.describe((0..shape.cells()).find(is_its_home).unwrap_or(cell)),
        ))
    }

    /// Reads and replays a solution.
    pub fn verify(
        &self,
        text: &str,
        notation: Option<Notation>,
        intake: &mut Intake,
    ) -> Judged<Verified> {
        let (mut moves, runs) = read(text, intake)?;
        if runs.is_empty() {
            let outcome = self.follow_numbers(&mut moves, intake)?;
            return Ok(outcome.map(|()| Verified { moves, notation: Notation::Number }));
        }
        let stated = notation.filter(|&stated| stated != Notation::Number);
        let mut furthest = (None, String::new());
        for notation in stated.map_or(vec![Notation::Tile, Notation::Blank], |it| vec![it]) {
            let mut moves = Vec::new();
            let Err(fault) = self.follow_directions(&runs, notation, &mut moves, intake)? else {
                return Ok(Ok(Verified { moves, notation }));
            };
            if Some(moves.len()) > furthest.0 {
                let whose = if notation == Notation::Tile { "tiles'" } else { "blank's" };
                furthest = (Some(moves.len()), format!("read as the {whose} directions, {fault}"));
            }
            intake.release(size_of::<u32>() * moves.capacity());
        }
        Ok(Err(furthest.1))
    }

    /// Turns any labels among the `moves` into the numbers of their tiles.
    fn follow_numbers(&self, moves: &mut [u32], intake: &mut Intake) -> Judged<()> {
        let mut position = Position::new(self.board);
        for (number, tile) in (1..).zip(&mut *moves) {
            if !self.labels.0.is_empty() {
                let Some(found) = self.tile_showing(*tile, &position, number, intake)? else {
                    let why = format!("no tile {tile} is {} the blank", self.nearness());
                    return Ok(Err(format!("move {number} is illegal: {why}")));
                };
                *tile = found;
            }
            match self.play(&mut position, *tile, number) {
                Ok(count) => (0..count).try_for_each(|_| intake.tick())?,
                Err(fault) => return Ok(Err(fault)),
            }
        }
        Ok(self.check_end(&position, moves.len()))
    }

    /// The tile with this label that can move.
    fn tile_showing(
        &self,
        label: u32,
        position: &Position,
        number: usize,
        intake: &mut Intake,
    ) -> Result<Option<u32>, Halt> {
        let (shape, mut found) = (self.board.shape, None);
        let reach = if self.metric == Metric::Stm { 1 } else { shape.cells() };
        for way in [Up, Left, Right, Down] {
            for cell in (1..=reach).map_while(|count| way.walk(shape, position.blank(), count)) {
                intake.tick()?;
                if self.labels.of(position.board.tiles[cell]) == label
                    && let Some(other) = found.replace(cell)
                {
                    let at = |cell| format!("the tile at {}", shape.describe(cell));
                    let fault =
                        Fault::ambiguous(format!("move {number}, {label},"), at(other), at(cell));
                    return Err(fault.advising("write the moves as directions").into());
                }
            }
        }
        Ok(found.map(|cell| position.board.tiles[cell]))
    }

    /// Turns directions into `moves`, as far as they stay on the board.
    fn follow_directions(
        &self,
        runs: &[Run],
        notation: Notation,
        moves: &mut Vec<u32>,
        intake: &mut Intake,
    ) -> Judged<()> {
        let (shape, mut position) = (self.board.shape, Position::new(self.board));
        for &(written, count) in runs {
            let (repeats, reach) = if self.metric == Metric::Stm { (count, 1) } else { (1, count) };
            for _ in 0..repeats {
                let blank = position.blank();
                let Some(cell) = written.seen_in(notation).walk(shape, blank, reach) else {
                    return Ok(Err(format!(
                        "move {} is illegal: {}{} would take the blank off the board from {}",
                        moves.len() + 1,
                        written.letter(),
                        if reach > 1 { reach.to_string() } else { String::new() },
                        shape.describe(blank),
                    )));
                };
                let tile = position.board.tiles[cell];
                position.push(tile, |_, _| {});
                (1..reach).try_for_each(|_| intake.tick())?;
                intake.push(moves, tile)?;
            }
        }
        Ok(self.check_end(&position, moves.len()))
    }
}

/// A direction with its count.
type Run = (Direction, usize);

/// The numbers of tiles, or else the directions.
fn read(text: &str, intake: &mut Intake) -> Result<(Vec<u32>, Vec<Run>), Halt> {
    let separator = |c: char| c.is_whitespace() || ",;[](){}\"'“”‘’\u{feff}".contains(c);
    let (mut numbers, mut runs) = (Vec::new(), Vec::new());
    for (place, word) in (1u64..).zip(text.split(separator).filter(|word| !word.is_empty())) {
        let fault =
            |why| Fault::from(format!("{}, item {place} of the moves, {why}", quoted(word)));
        let unknown = || fault("is neither a tile's number nor directions such as U, down or R2");
        let mut rest = word;
        if is_digits(word) {
            intake.push(&mut numbers, std::mem::take(&mut rest).parse().map_err(|_| unknown())?)?;
        }
        while !rest.is_empty() {
            intake.push(&mut runs, take_run(&mut rest).ok_or_else(unknown)?)?;
        }
        if !numbers.is_empty() && !runs.is_empty() {
            return Err(fault("mixes tile numbers with directions; use one or the other").into());
        }
    }
    Ok((numbers, runs))
}

fn take_run(text: &mut &str) -> Option<Run> {
    let names = [("up", Up), ("down", Down), ("left", Left), ("right", Right)];
    let starts =
        |name: &str| text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    let (name, direction) = names.into_iter().find(|(name, _)| starts(&name[..1]))?;
    *text = &text[if starts(name) { name.len() } else { 1 }..];
    Some((direction, take_count(text)?))
}
