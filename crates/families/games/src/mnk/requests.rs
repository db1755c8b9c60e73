//! Turning requests into searches, and their ends into answers.

use unriddle_engines::game::Outcome;
use unriddle_request::parts::{Input, Method, Tip};
use unriddle_request::shared_options::COMPARE;
use unriddle_request::{Answer, Job, Named, Sink, Stateless, Whole, compare, finish, solutions};
use unriddle_runtime::{Control, Error, Fault, Halt, Verdict};

use super::answers::{Depths, InARow, Prospect, Proved, Totals};
use super::census::{Census, take};
use super::model::{self, Plain, fifteen, hands};
use super::play;
use super::position::Position;
use super::spec::{ALGORITHM, Algorithm, K, OUTCOME_ONLY, SPEC, Verb};
use super::study::Study;
use super::typed::solution;

pub const MNK: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let given = job.options.number(&K);
    let k = given.map(|k| usize::try_from(k).unwrap_or(usize::MAX));
    let position = &Position::read(job.arguments[0], k)?;
    let k = given.unwrap_or(position.k as u64);
    let sink = &mut |it: Answer| sink(it.and(Input::of(position)).and(InARow { k }));
    let method = job.options.choice(&ALGORITHM).unwrap_or(Algorithm::Auto);
    let answer = match job.verb() {
        Verb::Solve if job.options.flag(&COMPARE) => return compare(position, job, sink),
        Verb::Solve => solve(position, method, job, job.control)?.0,
        Verb::Census => census(position, job.control)?,
        Verb::Play => play::turn(position, job)?,
    };
    finish(sink, answer)
}

fn applies(method: Algorithm, position: &Position) -> bool {
    method != Algorithm::MagicSquare || (position.rows, position.cols, position.k) == (3, 3, 3)
}

fn compare(position: &Position, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    job.options.refuse_with(&COMPARE, &[ALGORITHM.spec])?;
    let methods = ALGORITHM.values.iter().copied().filter(|&method| applies(method, position));
    compare::run(compare::heading("outcome"), methods, job.control, sink, |method, control| {
        let (answer, study) = solve(position, method, job, control)?;
        let value = study.root.value().filter(|_| study.limit.is_none());
        let result = value.map_or("stopped".into(), |value| value.outcome.to_string());
        Ok(Some(answer.as_row(compare::row(method.name(), &study.stats, &result))))
    })
}

fn solve(
    position: &Position,
    method: Algorithm,
    job: &Job<'_>,
    control: &Control,
) -> Result<(Answer, Study), Halt> {
    if !applies(method, position) {
        let fault = Fault::malformed("magic-square is only for 3 in a row on 3x3");
        return Err(fault.in_option(ALGORITHM.spec.name).into());
    }
    let outcome_only = job.options.flag(&OUTCOME_ONLY);
    let study = match method {
        Algorithm::Auto => Study::thorough(position, outcome_only, control),
        Algorithm::Retrograde => {
            model::study(&Plain(position.clone()), Position::clone, position, control)?
        }
        Algorithm::MagicSquare => model::study(&fifteen(position), hands, position, control)?,
    };
    let answer = match (solution(&study)?.map(|it| Proved::new(position.clone(), it)), study.limit)
    {
        (proved, Some(limit)) => Answer::stopped(limit).and_some(proved),
        (Some(proved), None) if outcome_only || study.is_complete() => Answer::solved(proved),
        (Some(proved), None) => Answer::solved(proved)
            .and(Tip { tip: "time_limit".into(), tip_gain: "a long time to value more of them" }),
        (None, None) => return Err(Error::Failed("the search ended without a value".into()).into()),
    };
    let [at_least, at_most] = [study.root.least, study.root.most]
        .map(|bound| Some(bound).filter(|&it| it == Outcome::Draw && study.root.value().is_none()));
    let (to_move, game) = (position.to_move(), position.game_name());
    let answer = answer.and(Prospect { to_move, at_least, at_most, game }).and(Method::of(method));
    Ok((answer.with_stats(study.stats.clone()), study))
}

fn census(start: &Position, control: &Control) -> Result<Answer, Halt> {
    let mut census = Census::default();
    let totals = |stats: &mut _| {
        take(start, &mut census, stats, control)?;
        let [count, distinct, terminal] =
            [census.positions, census.distinct, census.terminal].map(Whole::of);
        let (games, game) = (Whole::of(census.games), start.game_name());
        Ok(Verdict::Solved(Totals { count, distinct, terminal, games, game }))
    };
    let answer = solutions::solve(totals, std::convert::identity)?;
    Ok(answer.and(Depths { depths: census.depths.iter().map(Whole::of).collect() }))
}
