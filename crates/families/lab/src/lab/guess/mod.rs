//! `lab guess`: finding a number from 1 to n by questions that are answered yes or no.

pub mod halving;
mod play;

use num_traits::ToPrimitive;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_input::range;
use unriddle_request::OptionKind::{Flag, Number, Text};
use unriddle_request::game::Played;
use unriddle_request::parts::{Input, Seed};
use unriddle_request::shared_options::{SEED, SVG, TRACE};
use unriddle_request::{Answer, Argument, ChoiceSpec, Job, OptionSpec, finish};
use unriddle_request::{Shape, Sink, VerbSpec, Whole, answers};
use unriddle_runtime::platform::fresh_seed;
use unriddle_runtime::text::{counted, grouped, lines, quoted, strings};
use unriddle_runtime::{Fault, Halt};

use self::halving::{Analysis, Span};
use self::play::{Asked, Progress, Replied, player_asks, program_asks};
use super::{surd::whole, trace::Trace, verb::Verb};

const USUAL_NUMBERS: &str = "100";
const MOST_FOR_SUBSETS: u64 = 10_000_000;
const MOST_SHOWN_MEMBERS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Asking {
    Auto,
    Halving,
    Random,
}

const SECRET: OptionSpec =
    OptionSpec::new("secret", Number, "Find this number, and count the questions");
const ALGORITHM: ChoiceSpec<Asking> = ChoiceSpec::new(
    "algorithm",
    &[Asking::Auto, Asking::Halving, Asking::Random],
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

pub(super) const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Guess,
    about: "Analyse or play the game of finding a number by yes-or-no questions",
    example: "unriddle lab guess 100 --secret 37 --trace",
    arguments: &[Argument::new(
        "N",
        "The number is from 1 to N [default: 100]. A range such as 2..5 analyses each N",
    )
    .or_range()
    .optional()],
    options: &[&[SECRET, ALGORITHM.spec, SEED, TRACE, SVG, PLAY, REVERSE, MOVES, HINT]],
    answers: answers![
        Input;
        Analysis, Progress, Played, Asked, Replied, Seed, Trace<Vec<Exchange>>
    ],
};

#[derive(Serialize, JsonSchema)]
struct Exchange {
    question: String,
    reply: bool,
}

pub(super) fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options) = (job.arguments[0].trim(), job.options);
    let text = if text.is_empty() { USUAL_NUMBERS } else { text };
    let (first, last) = range::ends(text).unwrap_or((text, text));
    let (first, last) = (size(first)?, size(last)?);
    let (games, asking) = ([PLAY, MOVES, HINT], options.choice(&ALGORITHM));
    let plays = games.iter().any(|it| options.has(it));
    let runs = plays || asking.is_some() || [SECRET, SEED, TRACE].iter().any(|it| options.has(it));
    options.refuse_with(&SVG, &games)?;
    if asking == Some(Asking::Random) {
        options.refuse(&[SVG, PLAY, MOVES, HINT], "it cannot be combined with random subsets")?;
    }
    match (plays, options.flag(&REVERSE)) {
        (true, false) => options.refuse(&[SECRET], "in this game, you hold the number")?,
        (false, true) => Err(Fault::needs(&REVERSE, &PLAY))?,
        _ => {}
    }
    if first > last || runs && first != 1 && first != last {
        let cause = "a range runs upwards, and in one game it starts at 1";
        return Err(Fault::malformed(format!("{}: {cause}", quoted(text))).into());
    } else if runs {
        return finish(sink, game(last, plays, job)?.and(Input::of(last)));
    }
    for numbers in first..=last {
        job.control.check()?;
        let answer = Answer::solved(Analysis::of(numbers)).and(Input::of(numbers));
        if sink(answer.and(halving::drawing(numbers, None))).is_break() {
            break;
        }
    }
    Ok(())
}

fn size(text: &str) -> Result<u64, Fault> {
    let size = whole(text).ok().and_then(|size| size.to_u64()).filter(|&size| size > 0);
    size.ok_or_else(|| format!("{} is not a whole number from 1 to 2^64 - 1", quoted(text)).into())
}

/// One game: a turn of the player's, or all of it with the program on both sides.
fn game(numbers: u64, plays: bool, job: &Job<'_>) -> Result<Answer, Halt> {
    let options = job.options;
    let seed = options.number(&SEED).unwrap_or_else(|| fresh_seed() >> 32);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let secret = options.number(&SECRET).unwrap_or_else(|| random.random_range(1..=numbers));
    if !(1..=numbers).contains(&secret) {
        options.refuse(&[SECRET], &format!("{secret} is not from 1 to {numbers}"))?;
    } else if plays {
        let (moves, hints) = (options.text(&MOVES).unwrap_or_default(), options.flag(&HINT));
        let turn = match options.flag(&REVERSE) {
            true => player_asks(numbers, secret, moves, hints).map(|it| it.and(Seed { seed })),
            false => program_asks(numbers, moves, hints),
        };
        return Ok(turn.unwrap_or_else(Answer::impossible));
    }
    let (steps, drawing) = match options.choice(&ALGORITHM) == Some(Asking::Random) {
        true => (by_subsets(numbers, secret, &mut random, job)?, None),
        false => (by_halving(numbers, secret), Some(halving::drawing(numbers, Some(secret)))),
    };
    let prompt = format!("Found {secret} in {}.", counted(steps.len(), "question"));
    let found = Progress { questions: steps.len(), number: Some(Whole::of(secret)), prompt };
    let line = |it: &Exchange| format!("{} {}", it.question, if it.reply { "Yes." } else { "No." });
    let trace = Trace::new(steps, move |steps| lines(steps.iter().map(line)));
    Ok(Answer::solved(found).and_some(options.flag(&TRACE).then_some(trace)).and_some(drawing))
}

fn by_halving(numbers: u64, secret: u64) -> Vec<Exchange> {
    let (mut span, mut steps) = (Span::up_to(numbers), Vec::new());
    while let Some(middle) = span.middle() {
        steps.push(Exchange { question: halving::question(middle), reply: secret > middle });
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
) -> Result<Vec<Exchange>, Halt> {
    if numbers > MOST_FOR_SUBSETS {
        let most = grouped(MOST_FOR_SUBSETS);
        Err(Fault::too_large(format!("random subsets are drawn from {most} numbers at most")))?;
    }
    let _memory = job.control.reserve(24 * numbers)?;
    let (mut left, mut steps) = (Vec::from_iter(1..=numbers), Vec::new());
    while left.len() > 1 {
        job.control.check()?;
        let (inside, outside): (Vec<u64>, _) = left.into_iter().partition(|_| random.random());
        let mut shown = strings(inside.iter().take(MOST_SHOWN_MEMBERS));
        shown.extend((inside.len() > shown.len()).then(|| format!("… {} in all", inside.len())));
        let reply = inside.binary_search(&secret).is_ok();
        steps.push(Exchange { question: format!("Is it in {{{}}}?", shown.join(", ")), reply });
        left = if reply { inside } else { outside };
    }
    Ok(steps)
}
