//! A solution of any state at once, by a chain of subgroups.

use unriddle_engines::states::Ledger;
use unriddle_math::group::Group;
use unriddle_math::group::words::Words;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Control, Error, Fault, Halt, Intake};

use super::generators::Steps;
use super::input::turns::{self, Start, Turn};
use super::reach::{NOT_IN_GROUP, Reach};
use super::session::{Session, kept};
use crate::algorithm::Element;

/// A bandaged puzzle's chain is made of its shortest loops, and of more if these reach too little.
const FEWEST_LOOPS: usize = 1024;
/// A scramble with more steps is no help.
const LONGEST_UNDONE: usize = 10_000;

#[derive(Debug)]
pub struct Speller {
    words: Words,
    /// The steps that each letter of those words stands for.
    letters: Vec<Vec<u32>>,
}

impl Speller {
    fn new(session: &Session, control: &Control) -> Result<Self, Halt> {
        let (steps, group) = (session.steps(control)?, session.group(control)?);
        let mut ledger = Ledger::new(control);
        let (mut elements, mut letters): (Vec<Permutation>, Vec<Vec<u32>>) = match session
            .shapes(control)?
        {
            Some(shapes) => shapes.loops(&session.puzzle, steps, &mut ledger)?.into_iter().unzip(),
            None => (0..).zip(&steps.list).map(|(at, it)| (it.stickers.clone(), vec![at])).unzip(),
        };
        let mut kept = FEWEST_LOOPS;
        while kept < elements.len() {
            let mut some = elements[..kept].to_vec();
            let is_closed = some.contains(&some[kept - 1].inverse());
            some.extend(elements.get(kept).filter(|_| !is_closed).cloned());
            if Group::new(0, &some, control)?.order() == group.order() {
                letters.truncate(some.len());
                elements = some;
                break;
            }
            kept *= 2;
        }
        let lengths: Vec<u64> = letters.iter().map(|word| word.len() as u64).collect();
        Ok(Self { words: Words::new(&elements, &lengths, group, control)?, letters })
    }
}

/// The steps of a scramble, unless some are not allowed.
#[derive(Clone)]
struct Written<'a>(Option<Vec<u32>>, &'a Steps);

impl Element for Written<'_> {
    fn then(&self, next: &Self) -> Self {
        let both = self.0.as_deref().zip(next.0.as_deref()).map(|(a, b)| [a, b].concat());
        Self(both.filter(|steps| steps.len() <= LONGEST_UNDONE), self.1)
    }

    fn inverse(&self) -> Self {
        Self(self.0.as_deref().map(|path| self.1.undone(path)), self.1)
    }
}

fn undone(session: &Session, start: &Start, control: &Control) -> Result<Option<Vec<u32>>, Halt> {
    let Some(scramble) = &start.scramble else { return Ok(None) };
    let (puzzle, steps) = (&*session.puzzle, &**session.steps(control)?);
    let turn = |&index: &usize, amount| {
        Written(steps.spelling(&Turn { index, amount }.stickers(puzzle)), steps)
    };
    let (none, intake) = (Written(Some(Vec::new()), steps), &mut Intake::new(control));
    Ok(scramble.evaluate(&none, turn, puzzle.stickers.len(), intake)?.inverse().0)
}

/// The session's tables must cover the start.
pub fn solve(session: &Session, start: &Start, control: &Control) -> Result<Vec<u32>, Halt> {
    let (puzzle, steps) = (&*session.puzzle, session.steps(control)?);
    let lost = || Error::Failed(NOT_IN_GROUP.into());
    let (mut path, state) = session.in_shape(&start.state, control)?.ok_or_else(lost)?;
    let cause = "the identical pieces have too many placements to find which goes where";
    let too_hard = || Fault::too_large(cause).advising("give a scramble in the allowed moves");
    if !session.targets.iter().any(|target| target.is_met(&puzzle.solved)) {
        return Err(too_hard().into());
    }
    let element = match (session.way_home(&state, control)?, &start.scramble) {
        (Some(element), _) => element,
        (None, Some(scramble)) if session.has_made(start, control)? => {
            let made = turns::product(puzzle, scramble, &mut Intake::new(control))?;
            made.then(&steps.product(puzzle, &path)).inverse()
        }
        (None, _) => {
            let reach =
                Reach::new(puzzle, &session.orbits, session.group(control)?, false, control)?;
            reach.way_home(puzzle, &state).filter(|_| reach.is_whole).ok_or_else(too_hard)?
        }
    };
    let Speller { words, letters } = kept(&session.speller, || Speller::new(session, control))?;
    let word = words.spell(&element, control)?.ok_or_else(lost)?;
    path.extend(word.iter().flat_map(|&letter| &letters[letter as usize]));
    let ways = [Some(path), undone(session, start, control)?].into_iter().flatten();
    Ok(ways.map(|path| steps.merged(&path)).min_by_key(Vec::len).unwrap_or_default())
}
