//! From text to a postfix program.

use std::mem::take;

use unriddle_input::Fault;
use unriddle_input::text::{grouped, quoted};
use unriddle_runtime::{Halt, Intake};

use super::lengths::{Lengths, Note, pair};
use super::scanner::Scanner;

const MOST_NESTING: usize = 100;
pub const MOST_ITEMS: usize = 1_000_000;
/// A pair counts twelfths of a revolution.
pub const PAIR_STEPS: i64 = 12;

/// Gives the move that a text starts with, and the bytes in its name.
pub type NameAt<'a, M> = dyn Fn(&str) -> Option<(M, usize)> + 'a;

/// Gives the moves that the two numbers of a pair turn.
pub type Layers<'a, M> = dyn Fn() -> [M; 2] + 'a;

#[derive(Clone, Debug)]
pub enum Step<M> {
    /// Pushes the identity, which starts a sequence.
    Begin,
    /// Adds a move, done this many times, to the sequence on top.
    Move(M, i64),
    /// Pops a sequence, and adds it this many times to the one below.
    Repeat(i64),
    /// These two replace the top two sequences with one.
    Commutator,
    Conjugate,
}

impl<M> Step<M> {
    pub fn products(&self) -> u64 {
        match *self {
            Self::Move(_, times) | Self::Repeat(times) => {
                u64::from(1 + 2 * times.unsigned_abs().max(1).ilog2())
            }
            Self::Begin => 1,
            Self::Conjugate | Self::Commutator => 4,
        }
    }
}

/// A bracket that is not closed yet.
struct Open<'a, M> {
    place: Scanner<'a>,
    closer: char,
    operator: Option<Step<M>>,
    first_item: usize,
    /// Of the sequence that it stands in, and of what it holds before a `,` or `:`.
    outer: Lengths,
    first_half: Lengths,
}

struct Parser<'a, M> {
    scanner: Scanner<'a>,
    intake: &'a mut Intake,
    steps: Vec<Step<M>>,
    /// Of the innermost sequence.
    length: Lengths,
    /// What that was at the start of the line, and at the last note.
    marks: [Lengths; 2],
    open: Vec<Open<'a, M>>,
    /// The moves and groups so far.
    items: usize,
    /// The items since the last comma, opening bracket or line end.
    run: usize,
    /// The comma that started the run.
    comma: Option<Scanner<'a>>,
}

pub fn parse<M>(
    text: &str,
    name_at: &NameAt<'_, M>,
    layers: Option<&Layers<'_, M>>,
    intake: &mut Intake,
) -> Result<Vec<Step<M>>, Halt> {
    let (scanner, (steps, open, length, marks)) = (Scanner::new(text), Default::default());
    let mut parser =
        Parser { scanner, intake, steps, open, length, marks, items: 0, run: 0, comma: None };
    parser.scanner.skip_heading();
    parser.scanner.skip_gap(parser.intake)?;
    if name_at(parser.scanner.rest).is_none() {
        parser.scanner.skip_number();
    }
    loop {
        if parser.scanner.skip_gap(parser.intake)? {
            (parser.run, parser.comma, parser.marks[0]) = (0, None, parser.length);
        }
        let (place, rest) = (parser.scanner, parser.scanner.rest);
        let Some(next) = rest.chars().next() else { break };
        if let Some((name, bytes)) = name_at(rest) {
            parser.scanner.advance(bytes);
            let amount = parser.scanner.amount()?;
            parser.length = parser.length.plus(Lengths::of(&rest[..bytes], amount), 1);
            parser.add(Step::Move(name, amount))?;
        } else if layers.map_or(Ok(false), |layers| parser.take_pair(layers))?
            || next == '(' && name_at(&rest[1..]).is_none() && parser.skip_note()?
        {
        } else if parser.scanner.take(&['(', '[']) {
            parser.begin(place, if next == '(' { ')' } else { ']' })?;
        } else if parser.scanner.take(&[')', ']']) {
            parser.end(place, next)?;
        } else if parser.scanner.take(&[',', ':']) {
            parser.part(place, next)?;
        } else {
            return Err(place.unknown().into());
        }
    }
    match parser.open.last() {
        Some(open) => refuse(open.place, &format!("this bracket has no `{}`", open.closer)),
        None => Ok(parser.steps),
    }
}

fn refuse<T>(place: Scanner<'_>, cause: &str) -> Result<T, Halt> {
    Err(place.fault(cause).into())
}

/// `R, U, F` is a list, but `R U R', D` is how some write a commutator.
fn loose_comma<T>(place: Scanner<'_>) -> Result<T, Halt> {
    refuse(place, "a comma parts single moves, or the halves of a commutator in brackets: [R U, D]")
}

impl<'a, M> Parser<'a, M> {
    /// Reads a Square-1's `(3,-1)`, if one begins here.
    fn take_pair(&mut self, layers: &Layers<'_, M>) -> Result<bool, Halt> {
        let Some((inside, after)) = self.scanner.bracketed() else { return Ok(false) };
        let Some(amounts) = pair(inside) else { return Ok(false) };
        self.scanner = after;
        let times = self.scanner.amount()? % PAIR_STEPS;
        for (layer, amount) in layers().into_iter().zip(amounts) {
            let amount = amount % PAIR_STEPS * times;
            if amount != 0 {
                self.length = self.length.plus(Lengths::of("U", amount), 1);
                self.add(Step::Move(layer, amount))?;
            }
        }
        Ok(true)
    }

    /// Skips a note at the end of a line, if it tells the length of that line, of the moves since
    /// the last note, or of all so far.
    fn skip_note(&mut self) -> Result<bool, Halt> {
        let Some((inside, after)) = self.scanner.bracketed() else { return Ok(false) };
        let shown = || quoted(&format!("({inside})"));
        if pair(inside).is_some() {
            let cause = format!("{} is not a move; a Square-1's pairs are not read here", shown());
            return refuse(self.scanner, &cause);
        }
        let note = Note::read(inside).filter(|_| self.open.is_empty() && after.ends_line());
        let Some(note) = note else { return Ok(false) };
        let mut starts = self.marks.into_iter().chain([Lengths::default()]);
        if !starts.any(|start| note.fits(self.length.since(start))) {
            let cause = format!("{} is not the length of the moves before it", shown());
            let fault = self.scanner.fault(&cause).advising("check the moves, or remove it");
            return Err(fault.into());
        }
        (self.scanner, self.marks[1]) = (after, self.length);
        Ok(true)
    }

    fn add(&mut self, step: Step<M>) -> Result<(), Halt> {
        self.intake.push(&mut self.steps, step)?;
        self.items += 1;
        self.run += 1;
        match self.comma {
            Some(comma) if self.run > 1 => loose_comma(comma),
            _ if self.items > MOST_ITEMS => {
                let cause =
                    format!("{} moves and groups are the most to write", grouped(MOST_ITEMS));
                Err(self.scanner.place(Fault::too_large(cause)).into())
            }
            _ => Ok(()),
        }
    }

    fn begin(&mut self, place: Scanner<'a>, closer: char) -> Result<(), Halt> {
        if let Some(comma) = self.comma {
            return loose_comma(comma);
        }
        if self.open.len() == MOST_NESTING {
            let cause = format!("brackets nest {MOST_NESTING} deep at most");
            return Err(place.place(Fault::too_large(cause)).into());
        }
        let (outer, first_half) = (take(&mut self.length), Lengths::default());
        let first_item = self.items;
        self.open.push(Open { place, closer, operator: None, first_item, outer, first_half });
        self.run = 0;
        Ok(self.intake.push(&mut self.steps, Step::Begin)?)
    }

    fn end(&mut self, place: Scanner<'a>, closer: char) -> Result<(), Halt> {
        let open = self.open.pop().filter(|open| open.closer == closer);
        let open = open.ok_or_else(|| place.fault(&format!("this `{closer}` closes nothing")))?;
        if closer == ']' && open.operator.is_none() && self.items == open.first_item + 1 {
            let cause =
                "one move in square brackets is an old way to write a rotation; use x, y or z";
            return refuse(open.place, cause);
        }
        let undone = u64::from(matches!(open.operator, Some(Step::Commutator)));
        let inner = self.length.plus(self.length, undone).plus(open.first_half, 2);
        if let Some(operator) = open.operator {
            self.intake.push(&mut self.steps, operator)?;
        }
        let times = self.scanner.amount()?;
        self.scanner.refuse_times_sign()?;
        self.length = open.outer.plus(inner, times.unsigned_abs());
        // A group is no single move, so no loose comma may follow it.
        (self.run, self.comma) = (1, None);
        self.add(Step::Repeat(times))
    }

    fn part(&mut self, place: Scanner<'a>, sign: char) -> Result<(), Halt> {
        match self.open.last_mut().filter(|open| open.closer == ']') {
            Some(Open { operator: operator @ None, first_half, .. }) => {
                *operator = Some(if sign == ',' { Step::Commutator } else { Step::Conjugate });
                *first_half = take(&mut self.length);
                self.intake.push(&mut self.steps, Step::Begin)?;
            }
            Some(_) => {
                return refuse(place, "square brackets hold one `,` or `:`, as in [F: [R, U]]");
            }
            None if sign == ':' => {
                return refuse(place, "a conjugate needs square brackets, as in [F: R U]");
            }
            None if self.run > 1 => return loose_comma(place),
            None => self.comma = Some(place),
        }
        self.run = 0;
        Ok(())
    }
}
