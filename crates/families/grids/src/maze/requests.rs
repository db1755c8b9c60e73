//! Turning requests into searches.

use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{COMPARE, MAX_LENGTH, SLACK, SVG, TRACE};
use unriddle_request::shortest::{self, not_a_solution};
use unriddle_request::{Answer, Job, OptionSpec, Options, Quota, Sink, Stateless, Status, finish};
use unriddle_runtime::text::{grouped, is_separator, quoted};
use unriddle_runtime::{Control, Error, Halt, Intake, Limit, Sizes};

use super::answers::{MOST_SHOWN, RandomMaze, Scenario, Scene};
use super::model::Question;
use super::moving_ai::read_scenarios;
use super::random::{self, LONGEST_SIDE};
use super::route::read_moves;
use super::search::Searched;
use super::spec::{COSTS, DIRECTIONS, FROM, SCENARIOS, SPEC, TO, Verb, WALL, WALLS};
use super::{Directions, Maze, Settings, Wall, reading, tolls};
use crate::searching::{ALGORITHM, invalid};

/// A route is held as a line, as a field and as output.
const BYTES_PER_MOVE: u64 = 12;
/// A route this short is worded whatever the memory limit.
const FREE_MOVES: u64 = 1 << 16;

pub const MAZES: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let verb = job.verb();
    if verb == Verb::Random {
        return make(job, sink);
    }
    let settings = settings(job.options)?;
    let intake = &mut Intake::new(job.control);
    let maze = &Arc::new(read(job.arguments[0], job.options, intake)?);
    if let Some(text) = job.options.text(&SCENARIOS) {
        return scenarios(maze, text, settings, job, sink);
    }
    let question = &Question::new(maze, &settings)?;
    let shown = |answer: Answer, route| answer.quietly(Scene::new(maze, question, Some(route)));
    let answer = match verb {
        Verb::Random => unreachable!("it has no maze"),
        Verb::Solve => {
            let methods = Algorithm::ALL.into_iter().filter(|&method| question.allows(method));
            let methods = (settings.algorithm, shortest::then_auto(methods));
            return shortest::solve_or_compare(job, sink, methods, &mut |method, control| {
                Ok(solve(maze, question, method, job, control)?)
            });
        }
        Verb::Count => question.counted(question.count(job.control)?, job.modulus),
        Verb::List => {
            let mut quota = Quota::of(job.options);
            let listed = question.list(job.control, &mut |route| {
                let answer = question.route(&route, String::new()).and(question.trip(true));
                quota.spend(|| sink(shown(answer, route)))
            })?;
            let Err(answer) = question.settled(listed.verdict, listed.bound) else {
                return Ok(());
            };
            answer.with_stats(listed.stats)
        }
        Verb::Verify => {
            let moves = read_moves(job.arguments[1], question.diagonals, intake)?;
            let valid = |route| shown(question.valid(&route), route);
            question.replay(moves, false).map_or_else(not_a_solution, valid)
        }
    };
    finish(sink, answer.and(question.trip(true)))
}

/// What an option's number stands for, where it may be one of two.
fn either<T>(options: &Options, spec: &OptionSpec, two: [(u64, T); 2]) -> Result<Option<T>, Fault> {
    let Some(given) = options.number(spec) else { return Ok(None) };
    let fault = Fault::malformed(format!("it is {} or {}", two[0].0, two[1].0));
    two.into_iter().find(|it| it.0 == given).map(|it| Some(it.1)).ok_or(fault.in_option(spec.name))
}

fn read(text: &str, options: &Options, intake: &mut Intake) -> Result<Maze, Halt> {
    let wall = either(options, &WALL, [(0, Wall::Zero), (1, Wall::One)])?;
    if text.len() < 100 && text.contains('x') && text.parse::<Sizes>().is_ok() {
        let cause = format!("{} is a size, and not a maze such as S.#/..E", quoted(text.trim()));
        return Err(Fault::malformed(cause).advising("`maze random` makes mazes").into());
    }
    options.refuse_with(&COSTS, &[WALL, SCENARIOS])?;
    if options.flag(&COSTS) { tolls::read(text, intake) } else { reading::read(text, wall, intake) }
}

fn cell(text: &str) -> Result<(usize, usize), Fault> {
    let words = text.split(|c| is_separator(c) || "()[]".contains(c));
    match Vec::from_iter(words.filter(|word| !word.is_empty()).take(3).map(str::parse))[..] {
        [Ok(row), Ok(col)] => Ok((row, col)),
        _ => invalid(format!("{} is not ROW,COL, such as 1,1", quoted(text))),
    }
}

fn settings(options: &Options) -> Result<Settings, Fault> {
    let from = options.parsed(&FROM, cell)?;
    let to_any = options.texts(&TO).into_iter().map(cell).collect::<Result<_, _>>();
    let to_any = to_any.map_err(|fault| fault.in_option(TO.name))?;
    let directions = either(options, &DIRECTIONS, [(4, Directions::Four), (8, Directions::Eight)])?;
    let (algorithm, max_length) =
        (options.choice(&ALGORITHM).flatten(), options.number(&MAX_LENGTH));
    let slack = options.number(&SLACK).unwrap_or(0);
    Ok(Settings { from, to: None, to_any, directions, algorithm, max_length, slack })
}

fn solve(
    maze: &Arc<Maze>,
    question: &Question<'_>,
    algorithm: Option<Algorithm>,
    job: &Job<'_>,
    control: &Control,
) -> Result<Answer, Error> {
    let (is_traced, is_scenario) = (job.options.flag(&TRACE), job.options.has(&SCENARIOS));
    let most_visits = if is_traced || job.options.flag(&SVG) { MOST_SHOWN } else { 0 };
    let Searched { mut verdict, bound, stats, visited } =
        question.solve(algorithm, most_visits, control)?;
    let length = verdict.found().map_or(0, |route| route.length() as u64);
    if length > FREE_MOVES && control.reserve(length * BYTES_PER_MOVE).is_err() {
        verdict = Err(Limit::Memory).into();
    }
    let (answer, route) = match question.settled(verdict, bound) {
        Ok(route) => {
            let summary = question.summary(&route);
            let row = is_scenario.then(|| format!("{summary}."));
            (row.into_iter().fold(question.route(&route, summary), Answer::as_row), Some(route))
        }
        Err(answer) => (answer, None),
    };
    let visits = is_traced.then(|| question.visits(&visited));
    let mut scene = Scene::new(maze, question, route);
    (scene.visited, scene.is_traced) = (visited, is_traced);
    let answer = if is_scenario && !is_traced { answer.quietly(scene) } else { answer.and(scene) };
    let answer = answer.and_some(visits).and(question.trip(!is_scenario));
    Ok(answer.and(Method::of(algorithm)).with_stats(stats))
}

/// Every line is read before any is answered. A line whose ends are bad spoils only its own answer.
fn scenarios(
    maze: &Arc<Maze>,
    text: &str,
    mut settings: Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    job.options.refuse_with(&SCENARIOS, &[FROM, TO, COMPARE])?;
    let intake = &mut Intake::new(job.control);
    for (scenario, number) in read_scenarios(text, maze, intake)?.iter().zip(1u64..) {
        job.control.check()?;
        [settings.from, settings.to] = scenario.ends.map(Some);
        let answer = match Question::new(maze, &settings) {
            Ok(question) => solve(maze, &question, settings.algorithm, job, job.control)?,
            Err(cause) => cause.in_option(SCENARIOS.name).at_line(scenario.line).into(),
        };
        let answer = answer.and(Scenario { scenario: number, expected: scenario.expected });
        let is_last = answer.status() == Status::Stopped && job.control.check().is_err();
        if sink(answer).is_break() || is_last {
            break;
        }
    }
    Ok(())
}

fn make(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let size = match job.arguments[0].parse()? {
        Sizes::One(size) if size.rows.max(size.cols) <= LONGEST_SIDE => size,
        _ => invalid(format!("give one size, with sides of up to {}", grouped(LONGEST_SIDE)))?,
    };
    let walls = job.options.number(&WALLS);
    if walls.is_some_and(|percent| percent >= 100) {
        let fault = Fault::malformed("it is a percentage from 0 to 99");
        return Err(fault.in_option(WALLS.name).into());
    }
    // The text is held as rows, as a line and as a field.
    let _memory = job.control.reserve(4 * size.rows * size.cols)?;
    let size = (size.rows as usize, size.cols as usize);
    let mut random = ChaCha8Rng::seed_from_u64(job.options.seed());
    job.send_several(sink, &mut || {
        let maze = match walls {
            Some(percent) => random::scattered(size, percent, &mut random, job.control)?,
            None => random::perfect(size, &mut random, job.control)?,
        };
        Ok(Answer::solved(RandomMaze { maze: maze.to_string() }))
    })
}
