//! Reading the weights and splits of a request, and turning results into answers.

use std::sync::Arc;

use unriddle_request::parts::Method;
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::{Answer, Exact, Job, Stateless, finish};
use unriddle_request::{Named, Options, Sink, compare, values};
use unriddle_runtime::text::{grouped, joined, quoted};
use unriddle_runtime::{Control, Fault, Halt, Intake};

use super::answers::{Bound, Given, Trace, Weighed, Weights, number_at_most};
use super::instance::{Instance, Settings};
use super::solving::{Algorithm, Outcome, Problem};
use super::spec::{ALGORITHM, EQUAL_SIZES, HEAPS, SPEC, SQRT, TARGET, Verb};
use super::verify;
use super::weight::Weight;

const MOST_ROOTS: u64 = 100_000;

pub const PARTITION: Stateless = Stateless {
    is_light: |verb| verb.get::<Verb>() == Verb::Verify,
    ..Stateless::new(&SPEC, answer)
};

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (are_roots, intake) = (job.options.has(&SQRT), &mut Intake::new(job.control));
    let (listed, claimed) = match (job.verb(), job.arguments) {
        (Verb::Solve, all) => (all, None),
        (Verb::Verify, all) if are_roots => (&[][..], Some(all.join(" "))),
        (Verb::Verify, [listed @ .., split]) if !listed.is_empty() => {
            (listed, Some(split.to_string()))
        }
        (Verb::Verify, _) => {
            Err(Fault::from(format!("give weights and a split, as in: {}", job.spec.example)))?
        }
    };
    let weights = read_weights(listed, job, intake)?;
    let claimed = claimed.as_deref().map(read_heaps).transpose()?;
    let settings = settings(job.options, claimed.as_ref().map_or(2, Vec::len))?;
    let instance = &Instance::new(&weights, &settings, job.control)?;
    let given = &Arc::new(Given { weights, target: settings.target, are_roots });
    let target = || given.target.as_ref().map(Exact::of);
    let echo = || Weights { input: joined(&given.weights), target: target() };
    let sink = &mut |answer: Answer| sink(answer.and(echo()));
    let Some(heaps) = claimed else { return solve(&Problem::new(instance), given, job, sink) };
    let answer = match verify::check(instance, heaps) {
        Ok(split) => Answer::solved(Weighed::new(split, given, false)),
        Err(reason) => Answer::rejected("Not valid", reason),
    };
    finish(sink, answer)
}

fn settings(options: &Options, claimed_heaps: usize) -> Result<Settings, Fault> {
    let read = |text: &str| Weight::read(text).map_err(|cause| format!("{} {cause}", quoted(text)));
    let target = values::number(&TARGET, options).as_deref().map(read).transpose();
    let target = target.map_err(|cause| Fault::malformed(cause).in_option(TARGET.name))?;
    let usual = if target.is_some() { 2 } else { claimed_heaps.max(2) };
    let heaps = options.number(&HEAPS).map_or(usual, |it| it.try_into().unwrap_or(usize::MAX));
    Ok(Settings { heaps, target, equal_sizes: options.flag(&EQUAL_SIZES) })
}

fn solve(
    problem: &Problem<'_>,
    given: &Arc<Given>,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let options = job.options;
    let solved = |method: Algorithm, control: &Control| {
        let outcome = match problem.instance.equal_sizes {
            true => super::equal_sizes::solve(&given.weights, problem.instance, control)?,
            false => problem.solve(method, control)?,
        };
        let trace = options.flag(&TRACE).then(|| Trace::of(problem.trace(method, &outcome)));
        let Outcome { split, limit, stats, .. } = outcome;
        let result = match limit {
            Some(limit) => format!("{}, stopped by {limit}", split.difference),
            None if split.optimal => format!("{}, optimal", split.difference),
            None => split.difference.clone(),
        };
        let row = options.flag(&COMPARE).then(|| compare::row(method.name(), &stats, &result));
        let lower_bound = number_at_most(&split.lower_bound);
        let bound = Bound { optimal: split.optimal, lower_bound };
        let weighed = Weighed::new(split, given, true);
        let answer = match limit {
            Some(limit) => Answer::stopped(limit).and(weighed),
            None => Answer::solved(weighed),
        };
        let answer = answer.and(bound).and(Method::of(method)).and_some(trace).with_stats(stats);
        Ok::<_, Halt>(row.into_iter().fold(answer, Answer::as_row))
    };
    options.refuse_with(&EQUAL_SIZES, &[ALGORITHM.spec, COMPARE, TRACE])?;
    options.refuse_with(&COMPARE, &[ALGORITHM.spec, SVG, TRACE])?;
    if options.flag(&COMPARE) {
        let methods = ALGORITHM.values[1..].iter().filter(|&&it| problem.obstacle(it).is_none());
        let row = |&method, control: &Control| solved(method, control).map(Some);
        return compare::run(compare::heading("difference"), methods, job.control, sink, row);
    }
    let method = options.choice(&ALGORITHM).unwrap_or_default();
    if let Some(obstacle) = problem.obstacle(method) {
        options.refuse(&[ALGORITHM.spec], &format!("{} {obstacle}", method.name()))?;
    }
    finish(sink, solved(method, job.control)?)
}

fn read_weights(
    arguments: &[&str],
    job: &Job<'_>,
    intake: &mut Intake,
) -> Result<Vec<Weight>, Halt> {
    let Some(last) = job.options.number(&SQRT) else {
        return values::read(arguments, job.options, intake, |value, intake| {
            let weight = Weight::read(value.text).map_err(|cause| value.fault(cause))?;
            // An answer holds its digits too.
            intake.keep_block(weight.digits.bits() as usize / 2)?;
            Ok(weight)
        });
    };
    job.options.refuse_with(&SQRT, values::READING)?;
    if arguments.iter().any(|text| !text.is_empty()) {
        job.options.refuse(&[SQRT], "it cannot be combined with a list of weights")?;
    } else if !(1..=MOST_ROOTS).contains(&last) {
        job.options.refuse(&[SQRT], &format!("give a number from 1 to {}", grouped(MOST_ROOTS)))?;
    }
    Ok((1..=last as u32).map(Weight::sqrt).collect())
}

/// Reads `1 2/3 4 5`, or `[[1,2],[3,4,5]]`, or a heap on each line.
fn read_heaps(text: &str) -> Result<Vec<Vec<usize>>, Fault> {
    let text = text.trim();
    if let Ok(heaps) = serde_json::from_str::<Vec<Vec<usize>>>(text)
        && !heaps.is_empty()
    {
        return Ok(heaps);
    }
    let lines = text.split_inclusive(['\n', ']', '}']);
    let heaps: Vec<&str> = match text.contains(['/', '|', ';']) || text.is_empty() {
        true => text.split(['/', '|', ';']).collect(),
        false => lines.filter(|it| it.contains(char::is_alphanumeric)).collect(),
    };
    let heap = |(heap, name): (&str, usize)| {
        let words = heap.split(|c: char| c.is_whitespace() || ",[]{}".contains(c));
        let item = |word: &str| {
            let fault = || format!("heap {name}: {} is not an item number", quoted(word));
            word.parse().map_err(|_| Fault::malformed(fault()))
        };
        words.filter(|word| !word.is_empty()).map(item).collect()
    };
    heaps.into_iter().zip(1..).map(heap).collect()
}
