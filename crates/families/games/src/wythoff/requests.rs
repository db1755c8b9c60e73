//! Turning requests into calls, and their ends into answers.

use unriddle_request::parts::Drawing;
use unriddle_request::{Answer, Job, Options, Sink, Stateless, Whole, finish};
use unriddle_runtime::{Control, Fault, Halt};

use super::answers::{LosingPairs, PilesLeft, WythoffRules};
use super::spec::{DIFFER, EVEN, SPEC, Verb};
use super::typed::{GRUNDY_UPTO, losing_pairs, solution};
use super::{Piles, Variant, picture};
use crate::amounts::{self, Amount, UPTO, with_sizes};
use crate::solution::WhoWins;
use crate::turns::{self, Impartial};

pub const WYTHOFF: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let variant = variant(job.options)?;
    let queen = |sizes: Vec<_>| match <[_; 2]>::try_from(sizes) {
        Ok([first, second]) => Ok(Queen { piles: Piles(first, second), variant }),
        Err(all) => Err(Fault::from(format!("the game has two piles, not {}", all.len()))),
    };
    let answer = match job.verb() {
        Verb::Solve => with_sizes(job, |sizes| solve(queen(sizes)?, job))?,
        Verb::Play => with_sizes(job, |sizes| turns::turn(queen(sizes)?, job))?,
        Verb::Table => table(variant, job)?,
    };
    let (differ, even) = (variant.spread(), variant == Variant::Even);
    finish(sink, answer.and(WythoffRules { differ, even }))
}

fn variant(options: &Options) -> Result<Variant, Fault> {
    match (options.number(&DIFFER), options.flag(&EVEN)) {
        (None | Some(1), true) => Ok(Variant::Even),
        (Some(_), true) => Err(Fault::conflict(&DIFFER, &EVEN)),
        (None, false) => Ok(Variant::Classic),
        (Some(spread), false) => spread.try_into().map(Variant::Differ).map_err(|_| {
            Fault::malformed("no amounts differ by less than 0; 1 makes them equal")
                .in_option(DIFFER.name)
        }),
    }
}

fn solve(queen: Queen, job: &Job<'_>) -> Result<Answer, Halt> {
    let solution = solution(&queen.piles, queen.variant, queen.winning_moves(job.control)?);
    let answer = Answer::solved(WhoWins::of(&solution));
    Ok(answer.and(Drawing::of(Ok(solution.winning_moves), move |moves| {
        picture::position(&queen.piles, moves, queen.variant)
    })))
}

fn table(variant: Variant, job: &Job<'_>) -> Result<Answer, Halt> {
    let upto = amounts::checked_upto(job.options.number(&UPTO).unwrap_or(100))?;
    let (losing, side) = (losing_pairs(upto, variant, job.control)?, upto as usize);
    let grundy = (side <= GRUNDY_UPTO).then(|| variant.grundy_values(side, side));
    Ok(Answer::solved(LosingPairs { upto, count: Whole::of(losing.len()), losing, grundy }))
}

struct Queen {
    piles: Piles,
    variant: Variant,
}

impl Impartial for Queen {
    type Move = Piles;
    type Position = PilesLeft;

    fn read(&self, word: &str) -> Result<Piles, String> {
        let sizes =
            word.split_once(',').and_then(|(x, y)| amounts::parse(x).zip(amounts::parse(y)));
        let (first, second) = sizes.ok_or("write the piles that the move leaves, such as 3,5")?;
        let to = Piles(first, second);
        self.variant.check(&self.piles, &to).map(|()| to)
    }

    fn make(&mut self, chosen: &Piles) {
        self.piles.clone_from(chosen);
    }

    fn moves(&self) -> impl Iterator<Item = Piles> {
        self.variant.moves(&self.piles)
    }

    fn winning_moves(&self, control: &Control) -> Result<Vec<Piles>, Halt> {
        Ok(self.variant.winning_moves(&self.piles, || control.check())?)
    }

    fn position(&self, truncated: bool) -> PilesLeft {
        PilesLeft { piles: [&self.piles.0, &self.piles.1].map(Amount::of), truncated }
    }
}
