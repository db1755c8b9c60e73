//! Turning requests into calls, and their results into answers.

use std::sync::Arc;

use unriddle_request::parts::Method;
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::{Answer, Family, FamilySpec, Job, Named, Options, Sink, VerbSpec};
use unriddle_request::{Exact, compare, values};
use unriddle_runtime::text::{joined, quoted};
use unriddle_runtime::{Control, Fault, Halt, Intake};

use super::answers::{Bound, Given, Trace, Weighed, Weights, number_at_most};
use super::instance::{Instance, Settings};
use super::solving::{Algorithm, Outcome, Problem};
use super::spec::{ALGORITHM, HEAPS, SPEC, SQRT, TARGET, Verb};
use super::weight::Weight;
use super::{notation, verify};

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Partition;

impl Family for Partition {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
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
        let weights = notation::weights(listed, job, intake)?;
        let claimed = claimed.as_deref().map(notation::heaps).transpose()?;
        let settings = settings(job.options, claimed.as_ref().map_or(2, Vec::len))?;
        let instance = &Instance::new(&weights, &settings, job.control)?;
        let given = &Arc::new(Given { weights, target: settings.target, are_roots });
        let target = || given.target.as_ref().map(Exact::of);
        let echo = || Weights { input: joined(&given.weights), target: target() };
        let sink = &mut |answer: Answer| sink(answer.and(echo()));
        let Some(heaps) = claimed else { return solve(&Problem::new(instance), given, job, sink) };
        let _ = sink(match verify::check(instance, heaps) {
            Ok(split) => Answer::solved(Weighed::new(split, given, false)),
            Err(reason) => Answer::rejected("Not valid", reason),
        });
        Ok(())
    }

    fn runs_side_by_side(&self, verb: &VerbSpec, _: &Options) -> bool {
        verb.get::<Verb>() == Verb::Verify
    }
}

fn settings(options: &Options, claimed_heaps: usize) -> Result<Settings, Fault> {
    let read = |text: &str| Weight::read(text).map_err(|cause| format!("{} {cause}", quoted(text)));
    let target = values::number(&TARGET, options).as_deref().map(read).transpose();
    let target = target.map_err(|cause| Fault::malformed(cause).in_option(TARGET.name))?;
    let usual = if target.is_some() { 2 } else { claimed_heaps.max(2) };
    let heaps = options.number(&HEAPS).map_or(usual, |it| it.try_into().unwrap_or(usize::MAX));
    Ok(Settings { heaps, target })
}

fn solve(
    problem: &Problem<'_>,
    given: &Arc<Given>,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let options = job.options;
    let solved = |method: Algorithm, control: &Control| {
        let outcome = problem.solve(method, control)?;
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
    let _ = sink(solved(method, job.control)?);
    Ok(())
}
