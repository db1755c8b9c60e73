//! `lab guess`.

use crate::lab::verb::Verb;
use num_traits::{One, ToPrimitive};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use unriddle_input::range;
use unriddle_request::OptionKind::{Flag, Number, OldChoice, Text};
use unriddle_request::shared_options::{SEED, SVG, TRACE};
use unriddle_request::{Answer, Argument, Job, OptionSpec, Shape, Sink, VerbSpec, refuse_pairs};
use unriddle_runtime::platform::fresh_seed;
use unriddle_runtime::text::{counted, grouped, quoted};
use unriddle_runtime::{Error, Halt};

use super::halving::{self, Span};
use super::{Expectation, guessing, play, reverse};
use crate::lab::surd::whole;

const USUAL_NUMBERS: u64 = 100;
const MOST_FOR_SUBSETS: u64 = 10_000_000;
const LONGEST_SHOWN_FRACTION: usize = 40;
const MOST_SHOWN_MEMBERS: usize = 12;

const SECRET: OptionSpec =
    OptionSpec::new("secret", Number, "Find this number, and count the questions");
const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", "halving", "random"]),
    "Find the secret by halving, or by asking about random subsets [default: halving]",
);
const PLAY: OptionSpec =
    OptionSpec::new("play", Flag, "Think of a number, and answer the program's questions");
const REVERSE: OptionSpec =
    OptionSpec::new("reverse", Flag, "With --play: you ask, and the program has the number");
const MOVES: OptionSpec =
    OptionSpec::new("moves", Text("MOVES"), "Your answers or questions so far in a game")
        .shaped(Shape::Sequence);
const HINT: OptionSpec = OptionSpec::new("hint", Flag, "Give advice in a game");

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Guess,
    about: "Analyse or play the game of finding a number by yes-or-no questions",
    example: "unriddle lab guess 100 --secret 37 --trace",
    arguments: &[Argument::new(
        "N",
        "The number is from 1 to N [default: 100]. A range such as 2..5 analyses each N",
    )
    .or_range()
    .optional()],
    options: &[SECRET, ALGORITHM, SEED, TRACE, SVG, PLAY, REVERSE, MOVES, HINT],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options) = (job.arguments[0].trim(), job.options);
    let (first, last) = range::ends(text).unwrap_or((text, text));
    let (first, last) =
        if text.is_empty() { (USUAL_NUMBERS, USUAL_NUMBERS) } else { (size(first)?, size(last)?) };
    let given = |option: &OptionSpec| options.flag(option) || options.text(option).is_some();
    let plays = [PLAY, MOVES, HINT].iter().any(given);
    let has_secret = options.number(&SECRET).is_some();
    let runs = has_secret || options.number(&SEED).is_some() || given(&TRACE) || given(&ALGORITHM);
    let is_random = options.text(&ALGORITHM) == Some("random");
    refuse_pairs(&[
        (("--svg", given(&SVG)), ("--play or random subsets", plays || is_random)),
        (("--play", plays), ("random subsets", is_random)),
        (
            ("--secret", has_secret),
            ("a game in which you hold the number", plays && !given(&REVERSE)),
        ),
    ])?;
    if given(&REVERSE) && !plays {
        return Err(Error::Invalid("--reverse needs --play".into()).into());
    } else if first > last || (plays || runs) && first != 1 && first != last {
        let cause = "a range runs upwards, and in one game it starts at 1";
        return Err(Error::Invalid(format!("{}: {cause}", quoted(text))).into());
    }
    if plays || runs {
        let _ = sink(game(last, plays, is_random, job)?.with("input", last.to_string()));
        return Ok(());
    }
    for numbers in first..=last {
        job.control.check()?;
        if sink(drawn(analysis(numbers)?, numbers, None, job)?).is_break() {
            break;
        }
    }
    Ok(())
}

fn size(text: &str) -> Result<u64, Error> {
    let size = whole(text).ok().and_then(|size| size.to_u64()).filter(|&size| size > 0);
    let fault = || format!("{} is not a whole number from 1 to 2^64 - 1", quoted(text));
    size.ok_or_else(|| Error::Invalid(fault()))
}

fn drawn(
    answer: Answer,
    numbers: u64,
    secret: Option<u64>,
    job: &Job<'_>,
) -> Result<Answer, Error> {
    let svg = job.options.flag(&SVG).then(|| halving::draw(numbers, secret)).transpose()?;
    Ok(svg.into_iter().fold(answer, Answer::with_svg))
}

fn analysis(numbers: u64) -> Result<Answer, Error> {
    let guessing = guessing(numbers)?;
    let [(halving, halving_words), (random, random_words)] =
        [&guessing.halving, &guessing.random].map(worded);
    let text = format!(
        "A number from 1 to {} takes {} at worst.\nOn average: {halving_words} by halving, and \
         {random_words} with random subsets.",
        grouped(numbers),
        counted(guessing.questions, "question"),
    );
    Ok(Answer::old_solved(text)
        .with("input", numbers.to_string())
        .with("questions", guessing.questions)
        .with("average", guessing.halving.value)
        .with("average_fraction", halving)
        .with("expected", guessing.random.value)
        .with("expected_fraction", random))
}

/// The fraction, and the value in words.
fn worded(expectation: &Expectation) -> (Option<String>, String) {
    let decimal = format!("{:.11}", expectation.value);
    let decimal = decimal.trim_end_matches('0').trim_end_matches('.');
    match &expectation.fraction {
        None => (None, decimal.into()),
        Some((whole, one)) if one.is_one() => (Some(whole.to_string()), whole.to_string()),
        Some((numerator, denominator)) => match format!("{numerator}/{denominator}") {
            long if long.len() > LONGEST_SHOWN_FRACTION => (Some(long), decimal.into()),
            short => (Some(short.clone()), format!("{short} = {decimal}")),
        },
    }
}

/// One game: a turn of the player's, or all of it with the program on both sides.
fn game(numbers: u64, plays: bool, is_random: bool, job: &Job<'_>) -> Result<Answer, Halt> {
    let options = job.options;
    let seed = options.number(&SEED).unwrap_or_else(|| fresh_seed() >> 32);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let secret = options.number(&SECRET).unwrap_or_else(|| random.random_range(1..=numbers));
    if !(1..=numbers).contains(&secret) {
        return Err(Error::Invalid(format!("--secret: {secret} is not from 1 to {numbers}")).into());
    }
    if plays {
        let (moves, hints) = (options.text(&MOVES).unwrap_or_default(), options.flag(&HINT));
        let turn = match options.flag(&REVERSE) {
            true => reverse::turn(numbers, secret, moves, hints).map(|it| it.with("seed", seed)),
            false => play::turn(numbers, moves, hints),
        };
        return Ok(turn.unwrap_or_else(|reason| Answer::impossible(&reason)));
    }
    let steps = match is_random {
        true => by_subsets(numbers, secret, &mut random, job)?,
        false => by_halving(numbers, secret),
    };
    let mut answer =
        Answer::old_solved(format!("Found {secret} in {}.", counted(steps.len(), "question")))
            .with("number", secret.to_string())
            .with("questions", steps.len());
    if options.flag(&TRACE) {
        let mut trace = Vec::new();
        for (question, reply) in steps {
            answer = answer.with_line(format!("{question} {}", if reply { "Yes." } else { "No." }));
            trace.push(json!({ "question": question, "reply": reply }));
        }
        answer = answer.with("trace", trace);
    }
    Ok(drawn(answer, numbers, Some(secret), job)?)
}

/// Each question, and its reply.
type Steps = Vec<(String, bool)>;

fn by_halving(numbers: u64, secret: u64) -> Steps {
    let (mut span, mut steps) = (Span::up_to(numbers), Vec::new());
    while let Some(middle) = span.middle() {
        steps.push((halving::question(middle), secret > middle));
        span = span.narrowed(middle, secret > middle);
    }
    steps
}

/// Numbers that are already ruled out make no difference to a subset, so none is drawn for them.
fn by_subsets(
    numbers: u64,
    secret: u64,
    random: &mut ChaCha8Rng,
    job: &Job<'_>,
) -> Result<Steps, Halt> {
    if numbers > MOST_FOR_SUBSETS {
        let most = grouped(MOST_FOR_SUBSETS);
        return Err(Error::Invalid(format!(
            "random subsets are drawn from {most} numbers at most"
        ))
        .into());
    }
    let _memory = job.control.reserve(24 * numbers)?;
    let (mut left, mut steps) = (Vec::from_iter(1..=numbers), Vec::new());
    while left.len() > 1 {
        job.control.check()?;
        let (inside, outside): (Vec<u64>, _) = left.into_iter().partition(|_| random.random());
        let mut shown: Vec<_> =
            inside.iter().take(MOST_SHOWN_MEMBERS).map(u64::to_string).collect();
        shown.extend((inside.len() > shown.len()).then(|| format!("… {} in all", inside.len())));
        let reply = inside.binary_search(&secret).is_ok();
        steps.push((format!("Is it in {{{}}}?", shown.join(", ")), reply));
        left = if reply { inside } else { outside };
    }
    Ok(steps)
}
