//! Turning requests into calls, and their ends into answers.

use num_bigint::BigUint;
use unriddle_engines::game::Outcome;
use unriddle_request::parts::Tip;
use unriddle_request::{Answer, Job, Options, Sink, Stateless, Whole, finish};
use unriddle_runtime::{Control, Fault, Halt, Limit, Verdict};

use super::answers::{HeapsLeft, LosingHeaps, NimRules, NoPeriod, Periodic};
use super::rules::{Kind, octal_code};
use super::spec::{BFILE, GRUNDY, LOOK_UPTO, MISERE, OCTAL, SPEC, TAKE, Verb};
use super::values::{Need, endless};
use super::{Move, Period, Rules, Table, typed, winning};
use crate::amounts::{self, Amount, UPTO, with_sizes};
use crate::solution::WhoWins;
use crate::turns::{self, Impartial};

/// What the row of a heap takes in a b-file, while the text grows.
const BYTES_PER_ROW: u64 = 32;

pub const NIM: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let rules = &rules(job.options)?;
    let (take, octal) = match &rules.kind {
        Kind::Plain => (None, None),
        Kind::Subtraction(takes) => (Some(takes.to_string()), None),
        Kind::Octal(digits) => (None, Some(octal_code(digits))),
    };
    let echo = NimRules { take, octal, misere: rules.misere };
    let heaps = |sizes: Vec<_>| match sizes.is_empty() {
        true => Err(Fault::malformed("no heap is given")),
        false => Ok(Heaps { sizes, rules }),
    };
    let answer = match job.verb() {
        Verb::Solve => with_sizes(job, |sizes| solve(heaps(sizes)?, job))?,
        Verb::Play => with_sizes(job, |sizes| turns::turn(heaps(sizes)?, job))?,
        Verb::Table => table(rules, echo.clone(), job)?,
        Verb::Period => period(rules, job)?,
    };
    finish(sink, answer.and(echo))
}

fn rules(options: &Options) -> Result<Rules, Fault> {
    options.refuse_with(&TAKE, &[OCTAL])?;
    options.refuse_with(&MISERE, &[GRUNDY, BFILE])?;
    let kind = options.text(&TAKE).map(Kind::take).or(options.text(&OCTAL).map(Kind::octal));
    Ok(Rules { kind: kind.transpose()?.unwrap_or_default(), misere: options.flag(&MISERE) })
}

fn solve(Heaps { sizes, rules }: Heaps<'_>, job: &Job<'_>) -> Result<Answer, Halt> {
    let need = if job.options.flag(&GRUNDY) { Need::Grundy } else { Need::GrundyIfCheap };
    let too_large = match rules.misere && (sizes.len() > 1 || rules.splits()) {
        true => "Misère sums must be searched, and a heap is too large for that.",
        false => "A heap is too large for a table, and no period is proved.",
    };
    Ok(match winning::solve(&sizes, rules, need, job.control) {
        Err(Halt::Limit(Limit::Length)) => Answer::stopped_saying(Limit::Length, too_large),
        Err(Halt::Limit(limit)) => Answer::stopped(limit),
        solution => Answer::solved(WhoWins::of(&solution?)),
    })
}

fn table(game: &Rules, rules: NimRules, job: &Job<'_>) -> Result<Answer, Halt> {
    let upto = amounts::checked_upto(job.options.number(&UPTO).unwrap_or(100))?;
    let (bfile, is_asked) = (job.options.flag(&BFILE), job.options.flag(&GRUNDY));
    let Table { losing, grundy } = typed::tabulate(game, upto, bfile || is_asked, job.control)?;
    let _room = job.control.reserve(if bfile { BYTES_PER_ROW * u64::from(upto) } else { 0 })?;
    let (count, grundy_omitted) = (Whole::of(losing.len()), grundy.is_none() && !game.misere);
    let tip = Tip::new(&GRUNDY, &[], "for the Grundy values, which are costly here");
    let heaps = LosingHeaps { upto, count, losing, grundy, grundy_omitted, bfile, rules };
    Ok(Answer::solved(heaps).and_some(grundy_omitted.then_some(tip)))
}

fn period(rules: &Rules, job: &Job<'_>) -> Result<Answer, Fault> {
    Ok(match typed::find_period(rules, job.options.number(&LOOK_UPTO), job.control)? {
        Verdict::Solved(Period { period, preperiod }) => {
            let (period, misere) = (Amount::of(&period), rules.misere);
            Answer::solved(Periodic { period, preperiod, misere })
        }
        Verdict::Impossible { reason } => Answer::impossible(reason),
        Verdict::Stopped { limit, lower_bound, .. } => {
            let (upto, is_endless) = (lower_bound.saturating_sub(1), endless(rules).is_some());
            let tip = Tip::new(&LOOK_UPTO, &[], "a larger size to look further");
            let answer = Answer::stopped(limit).and(NoPeriod { upto, is_endless });
            answer.and_some((limit == Limit::Length && !is_endless).then_some(tip))
        }
    })
}

struct Heaps<'a> {
    sizes: Vec<BigUint>,
    rules: &'a Rules,
}

impl Impartial for Heaps<'_> {
    type Move = Move;
    type Position = HeapsLeft;

    fn read(&self, word: &str) -> Result<Move, String> {
        let chosen = Move::parse(word, self.sizes.len()).ok_or(match self.rules.splits() {
            true => "write 2:5 to take 5 from heap 2, or 2:5=3+4 to split the rest as well",
            false => "write 2:5 to take 5 from heap 2",
        })?;
        self.rules.check(&self.sizes, &chosen).map(|()| chosen)
    }

    fn make(&mut self, chosen: &Move) {
        chosen.make(&mut self.sizes);
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.rules.moves(&self.sizes)
    }

    fn winning_moves(&self, control: &Control) -> Result<Vec<Move>, Halt> {
        Ok(winning::solve(&self.sizes, self.rules, Need::Outcome, control)?.winning_moves)
    }

    fn position(&self, truncated: bool) -> HeapsLeft {
        HeapsLeft { heaps: self.sizes.iter().map(Amount::of).collect(), truncated }
    }

    fn without_moves(&self) -> Outcome {
        if self.rules.misere { Outcome::Win } else { Outcome::Loss }
    }
}
