//! Turning requests into calls, and their ends into answers.

use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Family, FamilySpec, Job, Options, Sink, refuse_pairs};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Error, Halt, Intake};

use super::spec::{DIFFER, EVEN, SPEC};
use super::typed::{GRUNDY_UPTO, losing_pairs, solution};
use super::{Piles, Variant, picture};
use crate::amounts::{self, UPTO};
use crate::turns::{self, Match};

/// The `wythoff` family.
#[derive(Debug)]
pub struct Wythoff;

impl Family for Wythoff {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let variant = variant(job.options)?;
        let answer =
            if job.old_verb == "table" { table(variant, job) } else { position(variant, job) };
        let _ =
            sink(answer?.with("differ", variant.spread()).with("even", variant == Variant::Even));
        Ok(())
    }
}

fn variant(options: &Options) -> Result<Variant, Error> {
    let (differ, even) = (options.number(&DIFFER), options.flag(&EVEN));
    refuse_pairs(&[(("--differ", differ.is_some_and(|it| it != 1)), ("--even", even))])?;
    match differ {
        _ if even => Ok(Variant::Even),
        None => Ok(Variant::Classic),
        Some(spread) => spread.try_into().map(Variant::Differ).map_err(|_| {
            Error::Invalid("--differ: no amounts differ by less than 0; 1 makes them equal".into())
        }),
    }
}

fn position(variant: Variant, job: &Job<'_>) -> Result<Answer, Halt> {
    let [first, second] = amounts::read(job, &mut Intake::new(job.control))?.try_into().map_err(
        |sizes: Vec<_>| Error::Invalid(format!("the game has two piles, not {}", sizes.len())),
    )?;
    let (input, piles) = (format!("{first} {second}"), Piles(first, second));
    if job.old_verb == "play" {
        return Ok(turns::turn(Queen { piles, variant }, job)?.with("input", input));
    }
    let winning_moves = variant.winning_moves_while(&piles, || job.control.check())?;
    let solution = solution(&piles, variant, winning_moves);
    let answer = turns::solution_answer(&solution).with("input", input);
    Ok(match job.options.flag(&SVG) {
        true => answer.with_svg(picture::position(&piles, &solution.winning_moves, variant)),
        false => answer,
    })
}

fn table(variant: Variant, job: &Job<'_>) -> Result<Answer, Halt> {
    let upto = amounts::checked_upto(job.options.number(&UPTO).unwrap_or(100))?;
    let pairs = losing_pairs(upto, variant, job.control)?;
    let count = counted(grouped(pairs.len()), "losing pair");
    let mut names = pairs.iter().map(|(small, large)| format!("{small},{large}"));
    let mut answer = Answer::old_solved(format!("{count} with piles up to {}:", grouped(upto)))
        .with_line(amounts::paragraph(&mut names))
        .with("upto", upto)
        .with("count", pairs.len().to_string());
    if job.options.flag(&SVG) {
        answer = answer.with_svg(picture::table(&pairs));
    }
    answer = answer.with_pairs("losing", pairs);
    Ok(match upto as usize {
        upto @ 0..=GRUNDY_UPTO => answer.with("grundy", variant.grundy_values(upto, upto)),
        _ => answer,
    })
}

struct Queen {
    piles: Piles,
    variant: Variant,
}

impl Match for Queen {
    type Move = Piles;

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

    fn legal_moves(&self, most: usize) -> Vec<Piles> {
        self.variant.moves(&self.piles).take(most).collect()
    }

    fn winning_moves(&self, control: &Control) -> Result<Vec<Piles>, Halt> {
        Ok(self.variant.winning_moves_while(&self.piles, || control.check())?)
    }

    fn is_misere(&self) -> bool {
        false
    }

    fn text(&self) -> String {
        picture::text(&self.piles)
    }

    fn with_position(&self, answer: Answer) -> Answer {
        answer.with("piles", [&self.piles.0, &self.piles.1].map(amounts::json))
    }
}
