//! Turning requests into typed calls.

use std::time::Duration;
use unriddle_runtime::platform::Instant;

use unriddle_graphs::options::{DIRECTED, reading};
use unriddle_request::shared_options::{BFILE, COMPARE, COUNT, LIMIT, SVG};
use unriddle_request::{Answer, Family, FamilySpec, Job, OptionSpec, Sink, refuse_pairs};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Control, Error, Halt, Limit, Stats, invalid};

use super::counting::{self, Counting, Method};
use super::spec::{ALGORITHM, ALPHABET, EDGES, FORBID, GRAPH, SPEC, STEPS};
use super::{Language, Settings, equations};
use crate::asking::{Span, at_most, stream, whole};

/// For each method of `--compare`, unless a time limit is given.
const RIVAL_TIME: Duration = Duration::from_secs(10);

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words;

impl Family for Words {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let language = &Language::read(&settings(job)?, job.control)?;
        let mut picture =
            job.options.flag(&SVG).then(|| equations::picture(language, job.control)).flatten();
        let sink = &mut |answer| sink(picture.take().into_iter().fold(answer, Answer::with_svg));
        match job.old_verb {
            "count" => count(language, job, sink),
            "recurrence" => recurrence(language, job, sink),
            _ => words(language, job, sink),
        }
    }
}

fn settings(job: &Job<'_>) -> Result<Settings, Error> {
    let text = |option: &OptionSpec| job.options.text(option).map(String::from);
    let letters =
        Some(job.arguments[0].trim()).filter(|it| job.old_verb == "recurrence" && !it.is_empty());
    if letters.is_some() && text(&ALPHABET).is_some() {
        return Err(invalid(
            "a recurrence holds for every length, so give no argument beside --alphabet",
        ));
    }
    refuse_pairs(&[(("--graph", text(&GRAPH).is_some()), ("--edges", text(&EDGES).is_some()))])?;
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
    let mut stats = Stats::default();
    stats.seconds = since.elapsed().as_secs_f64();
    stats
}

fn count(language: &Language, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (span, modulus) = (&Span::read(job)?, job.options.modulus()?);
    let (asked, compare) =
        (job.options.old_choice(&ALGORITHM), ("--compare", job.options.flag(&COMPARE)));
    refuse_pairs(&[
        (compare, ("--algorithm", asked.is_some())),
        (compare, ("--bfile", job.options.flag(&BFILE))),
        (compare, ("a range", span.more > 0)),
    ])?;
    let (transfer, modulus) = (&language.transfer, modulus.as_ref());
    let counting = &Counting { transfer, first: &span.first, more: span.more, modulus };
    if !compare.1 {
        return count_by(asked, counting, span, job.control, sink);
    }
    let methods = [(Method::Step, "step"), (Method::Recurrence, "recurrence")];
    for (method, name) in methods.into_iter().skip(usize::from(span.first.bits() > 64)) {
        let start = Instant::now();
        count_by(
            Some(method),
            counting,
            span,
            &job.control.restarted(RIVAL_TIME),
            &mut |answer| {
                let text =
                    format!("{name:<10}  {:>8.3} s  {answer}", start.elapsed().as_secs_f64());
                sink(answer.with_text(text))
            },
        )?;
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
            let sentence = |digits: &str| format!("{} of length {n}", counted(digits, "word"));
            let answer = span.counted(&n, &count, counting.modulus, sentence);
            n += 1u8;
            sink(answer.with("algorithm", method).with("stats", stats))
        })
    });
    let Err(Halt::Limit(limit)) = ended else { return ended };
    if limit == Limit::Memory && counting.modulus.is_none() {
        control.notice("a count with --mod takes far less memory");
    }
    let stopped = span.stopped(&n, limit).with("stats", stats(since));
    let _ = sink(used.iter().fold(stopped, |answer, method| answer.with("algorithm", method)));
    Ok(())
}

fn recurrence(language: &Language, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let start = Instant::now();
    let found = counting::recurrence(&language.transfer, None, job.control)?;
    let answer = found.answer("the words of length n", 0, language.transfer.states());
    let answer = equations::with_equations(answer, language);
    let letters = language.rules.alphabet.letters.join(",");
    let _ = sink(answer.with("input", letters).with("stats", stats(start)));
    Ok(())
}

fn words(language: &Language, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let length = at_most("N", &whole("N", job.arguments[0])?, usize::MAX as u64)? as usize;
    let (words, most) = match job.old_verb {
        "list" => (language.listed(length, job.control)?, job.options.number(&LIMIT)),
        _ => (
            language.drawn(length, job.options.seed(), job.control)?,
            job.options.number(&COUNT).or(Some(1)),
        ),
    };
    let Some(mut next) = words else {
        let reason = format!("no word of length {length} keeps the rules");
        let _ = sink(Answer::impossible(&reason).with("input", length.to_string()));
        return Ok(());
    };
    stream(most, job, sink, &mut || {
        Ok(next()?.map(|word| Answer::old_solved(&word).with("word", word)))
    })
}
