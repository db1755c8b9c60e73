//! Turning requests into typed calls.

use std::time::Duration;

use unriddle_graphs::options::{DIRECTED, reading};
use unriddle_request::parts::{self, Count, Input};
use unriddle_request::shared_options::{BFILE, COMPARE, COUNT, LIMIT};
use unriddle_request::{Answer, Job, Named, OptionSpec, Sink, Stateless, finish};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Fault, Halt, Limit, Stats};

use super::counting::{self, Counting, Method};
use super::equations::{self, Equations};
use super::spec::{ALGORITHM, ALPHABET, EDGES, FORBID, GRAPH, SPEC, STEPS, Verb, Word};
use super::{Language, Settings};
use crate::asking::{Span, at_most, stream, whole};

/// For each method of `--compare`, unless a time limit is given.
const RIVAL_TIME: Duration = Duration::from_secs(10);

pub const WORDS: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let language = &Language::read(&settings(job)?, job.control)?;
    let mut drawing = Some(equations::drawing(language));
    let sink = &mut |answer: Answer| sink(answer.and_some(drawing.take()));
    let length = || at_most("N", &whole("N", job.arguments[0])?, usize::MAX as u64);
    let length = || length().map(|length| length as usize);
    let (options, control) = (job.options, job.control);
    let samples = || options.number(&COUNT).or(Some(1));
    let (words, most) = match job.verb() {
        Verb::Count => return count(language, job, sink),
        Verb::Recurrence => return recurrence(language, job, sink),
        Verb::List => (language.listed(length()?, control)?, options.number(&LIMIT)),
        Verb::Sample => (language.drawn(length()?, options.seed(), control)?, samples()),
    };
    let Some(mut next) = words else {
        let reason = format!("no word of length {} keeps the rules", length()?);
        return finish(sink, Answer::impossible(reason).and(Input::of(length()?)));
    };
    stream(most, job, sink, &mut || Ok(next()?.map(|word| Answer::solved(Word { word }))))
}

fn settings(job: &Job<'_>) -> Result<Settings, Fault> {
    let text = |option: &OptionSpec| job.options.text(option).map(String::from);
    let is_recurrence = job.verb::<Verb>() == Verb::Recurrence;
    let letters = Some(job.arguments[0].trim()).filter(|it| is_recurrence && !it.is_empty());
    if letters.is_some() {
        let cause = "a recurrence holds for every length, so give no argument beside it";
        job.options.refuse(&[ALPHABET], cause)?;
    }
    job.options.refuse_with(&GRAPH, &[EDGES])?;
    Ok(Settings {
        alphabet: text(&ALPHABET).or(letters.map(String::from)),
        steps: text(&STEPS),
        forbid: text(&FORBID),
        graph: text(&GRAPH).or(text(&EDGES)),
        directed: job.options.flag(&DIRECTED),
        reading: reading(job.options),
    })
}

fn stats(since: Instant) -> Stats {
    Stats::of(0, since.elapsed().as_secs_f64())
}

fn count(language: &Language, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (span, options) = (&Span::read(job)?, job.options);
    options.refuse_with(&COMPARE, &[ALGORITHM.spec, BFILE])?;
    let (transfer, modulus) = (&language.transfer, job.modulus);
    let counting = &Counting { transfer, first: &span.first, more: span.more, modulus };
    if !options.flag(&COMPARE) {
        return count_by(options.choice(&ALGORITHM).flatten(), counting, span, job.control, sink);
    } else if span.more > 0 {
        options.refuse(&[COMPARE], "it cannot be combined with a range")?;
    }
    for &method in &[Method::Step, Method::Recurrence][usize::from(span.first.bits() > 64)..] {
        let (start, control) = (Instant::now(), &job.control.restarted(RIVAL_TIME));
        count_by(Some(method), counting, span, control, &mut |answer| {
            let (name, seconds) = (method.name(), start.elapsed().as_secs_f64());
            let row = format!("{name:<10}  {seconds:>8.3} s  {answer}");
            sink(answer.as_row(row))
        })?;
    }
    Ok(())
}

fn count_by(
    asked: Option<Method>,
    counting: &Counting<'_>,
    span: &Span,
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (mut since, mut n, mut used) = (Instant::now(), span.first.clone(), asked);
    let ended = counting.choose(control).map_err(Halt::from).and_then(|cheaper| {
        let method = *used.get_or_insert(cheaper);
        counting.run(method, control, &mut |_, count| {
            let stats = stats(std::mem::replace(&mut since, Instant::now()));
            let count = Count::new(&count, "word", counting.modulus);
            let answer = span.row(&n, Answer::solved(count.qualified(format!(" of length {n}"))));
            n += 1u8;
            sink(answer.and(parts::Method::of(method)).with_stats(stats))
        })
    });
    let Err(Halt::Limit(limit)) = ended else { return ended };
    if limit == Limit::Memory && counting.modulus.is_none() {
        control.notice("a count with a modulus takes far less memory");
    }
    let stopped = span.row(&n, Answer::stopped(limit)).with_stats(stats(since));
    finish(sink, stopped.and_some(used.map(parts::Method::of)))
}

fn recurrence(language: &Language, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let start = Instant::now();
    let found = counting::recurrence(&language.transfer, None, job.control)?;
    let answer = found.answer("the words of length n", 0, language.transfer.states());
    let input = Input { input: language.rules.alphabet.letters.join(",") };
    finish(sink, answer.and(Equations::of(language)).and(input).with_stats(stats(start)))
}
