//! Turning requests into calls, and their results into answers.

use serde_json::{Value, json};
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::{
    Answer, Family, FamilySpec, Job, Options, Sink, compare, refuse_pairs, values,
};
use unriddle_runtime::{Control, Error, Halt, Intake, Stats};

use super::instance::{Instance, Settings};
use super::solving::{Algorithm, Outcome, Problem};
use super::spec::{ALGORITHM, HEAPS, SPEC, SQRT, TARGET};
use super::trace::{MOST_STEPS, Step};
use super::verify::{self, Split};
use super::weight::Weight;
use super::{notation, picture};

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Partition;

/// A job whose input has been read.
struct Question<'a> {
    job: &'a Job<'a>,
    weights: Vec<Weight>,
    settings: Settings,
    instance: Instance,
}

impl Family for Partition {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (listed, claimed) = match job.arguments {
            all if job.old_verb == "solve" => (all, None),
            all if job.options.number(&SQRT).is_some() => (&[][..], Some(all.join(" "))),
            [listed @ .., split] if !listed.is_empty() => (listed, Some(split.to_string())),
            _ => {
                let example = SPEC.verbs[1].example;
                return Err(
                    Error::Invalid(format!("give weights and a split, as in: {example}")).into()
                );
            }
        };
        let mut intake = Intake::new(job.control);
        let weights = notation::weights(listed, job, &mut intake)?;
        let claimed = claimed.as_deref().map(notation::heaps).transpose()?;
        let settings = settings(job.options, claimed.as_ref().map_or(2, Vec::len))?;
        let instance = Instance::new(&weights, &settings, job.control)?;
        if job.options.flag(&SVG) {
            picture::check_size(&instance)?;
        }
        let question = Question { job, weights, settings, instance };
        let Some(heaps) = claimed else { return question.solve(sink) };
        let _ = sink(question.about(question.check(heaps)));
        Ok(())
    }

    fn runs_side_by_side(&self, verb: &unriddle_request::VerbSpec, _: &Options) -> bool {
        let verb = verb.name();
        verb == "verify"
    }
}

fn settings(options: &Options, claimed_heaps: usize) -> Result<Settings, Error> {
    let target = values::number(&TARGET, options).map(|text| text.parse::<Weight>()).transpose();
    let target = target.map_err(|cause| Error::Invalid(format!("--target: {cause}")))?;
    let usual = if target.is_some() { 2 } else { claimed_heaps.max(2) };
    let heaps = options.number(&HEAPS).map_or(usual, |it| it.try_into().unwrap_or(usize::MAX));
    Ok(Settings { heaps, target })
}

impl Question<'_> {
    fn solve(&self, sink: &mut Sink<'_>) -> Result<(), Halt> {
        use Algorithm::{Auto, Ckk, Dp, Ffd, Gray, Kk, Mitm, Snp, Ss};
        let (options, problem) = (self.job.options, &Problem::new(&self.instance));
        let algorithm = options.old_choice(&ALGORITHM).unwrap_or_default();
        let name = |algorithm: Algorithm| json!(algorithm).as_str().unwrap_or_default().to_string();
        if !options.flag(&COMPARE) {
            if let Some(obstacle) = problem.obstacle(algorithm) {
                return Err(
                    Error::Invalid(format!("--algorithm {} {obstacle}", name(algorithm))).into()
                );
            }
            let _ = sink(self.solved(problem, algorithm, self.job.control)?.0);
            return Ok(());
        }
        let others = [
            ("--algorithm", algorithm != Auto),
            ("--svg", options.flag(&SVG)),
            ("--trace", options.flag(&TRACE)),
        ];
        refuse_pairs(&others.map(|other| (("--compare", true), other)))?;
        let methods = [Ffd, Kk, Ckk, Gray, Dp, Mitm, Ss, Snp].into_iter();
        let methods = methods.filter(|&method| problem.obstacle(method).is_none());
        compare::run(
            compare::heading("difference"),
            methods,
            self.job.control,
            sink,
            |method, control| {
                let (answer, stats, result) = self.solved(problem, method, control)?;
                Ok(Some(answer.with_text(compare::row(&name(method), &stats, &result))))
            },
        )
    }

    /// The answer, and the same in a few words.
    fn solved(
        &self,
        problem: &Problem<'_>,
        algorithm: Algorithm,
        control: &Control,
    ) -> Result<(Answer, Stats, String), Error> {
        let outcome = problem.solve(algorithm, control)?;
        let steps = self.job.options.flag(&TRACE).then(|| problem.trace(algorithm, &outcome));
        let Outcome { split, limit, stats, .. } = outcome;
        let (difference, bound) = (&split.difference, &split.lower_bound);
        let mut summary = self.summary(&split);
        if split.optimal {
            summary += ", the least possible.";
        } else {
            summary += &format!(". The least possible is {bound} or more.");
        }
        let (answer, result) = match limit {
            Some(limit) => {
                let stop = Answer::stopped(limit);
                let text = format!("{stop} {summary}");
                (stop.with_text(text), format!("{difference}, stopped by {limit}"))
            }
            None if split.optimal => {
                (Answer::old_solved(summary), format!("{difference}, optimal"))
            }
            None => (Answer::old_solved(summary), difference.clone()),
        };
        let answer = self.showing(answer, &split).with("optimal", split.optimal);
        let answer = answer.with("lower_bound", number_at_most(bound)).with("algorithm", algorithm);
        let answer = steps.into_iter().fold(answer, with_trace);
        Ok((self.about(answer).with("stats", &stats), stats, result))
    }

    fn check(&self, heaps: Vec<Vec<usize>>) -> Answer {
        match verify::check(&self.instance, heaps) {
            Ok(split) => self
                .showing(Answer::old_solved(format!("Valid. {}.", self.summary(&split))), &split),
            Err(reason) => Answer::impossible(&reason).with_text(format!("Not valid: {reason}.")),
        }
    }

    fn summary(&self, split: &Split) -> String {
        let difference = &split.difference;
        match (&self.settings.target, split.heaps.len()) {
            (Some(target), _) => format!("The subset falls short of {target} by {difference}"),
            (None, 2) => format!("The heaps differ by {difference}"),
            (None, _) => format!("The heaviest and the lightest heap differ by {difference}"),
        }
    }

    fn showing(&self, mut answer: Answer, split: &Split) -> Answer {
        let targeted = self.settings.target.is_some();
        for (place, (heap, sum)) in split.heaps.iter().zip(&split.sums).enumerate() {
            let name = if targeted { "The subset".into() } else { format!("Heap {}", place + 1) };
            let weights: Vec<_> =
                heap.iter().map(|item| self.weights[item - 1].to_string()).collect();
            let numbers: Vec<_> = heap.iter().map(usize::to_string).collect();
            let noun = if heap.len() == 1 { "item" } else { "items" };
            answer = answer.with_line(match heap.len() {
                0 => format!("{name} is empty."),
                _ if self.job.options.number(&SQRT).is_some() => {
                    format!("{name} weighs {sum}: the roots of {}", numbers.join(" "))
                }
                _ => format!(
                    "{name} weighs {sum}: {} ({noun} {})",
                    weights.join(" + "),
                    numbers.join(" ")
                ),
            });
            if targeted {
                answer = answer.with("sum", sum);
                break;
            }
        }
        if self.job.options.flag(&SVG) {
            answer = answer.with_svg(picture::draw(
                &self.instance,
                &self.weights,
                split,
                &self.summary(split),
            ));
        }
        answer
            .with("heaps", &split.heaps)
            .with("sums", &split.sums)
            .with("difference", &split.difference)
    }

    fn about(&self, answer: Answer) -> Answer {
        let weights: Vec<String> = self.weights.iter().map(Weight::to_string).collect();
        let answer = answer.with("input", weights.join(" "));
        self.settings.target.iter().fold(answer, |answer, it| answer.with("target", it.to_string()))
    }
}

fn with_trace(answer: Answer, mut steps: Vec<Step>) -> Answer {
    let truncated = steps.len() > MOST_STEPS;
    steps.truncate(MOST_STEPS);
    let answer = steps.iter().fold(answer, |answer, step| answer.with_line(step.to_string()));
    let answer = answer.with_line(if truncated { "… and more steps" } else { "" });
    answer.with("trace", json!({"steps": steps, "truncated": truncated}))
}

/// A JSON number that prints as the decimal, or as a little less.
fn number_at_most(decimal: &str) -> Value {
    if let Ok(whole) = decimal.parse::<u64>() {
        return whole.into();
    }
    // A float keeps any 15 digits.
    let mut kept = 0;
    let keep = |character: char| {
        kept += usize::from(character != '.' && (kept > 0 || character != '0'));
        if kept > 15 && character != '.' { '0' } else { character }
    };
    let short: f64 = decimal.chars().map(keep).collect::<String>().parse().unwrap_or(0.0);
    short.min(f64::MAX).into()
}
