//! Turning requests into searches.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::shared_options::{COUNT, MAX_LENGTH, SVG, TRACE};
use unriddle_request::{Answer, Family, FamilySpec, Job, OptionSpec, Options, Sink, refuse_pairs};
use unriddle_runtime::text::{grouped, is_separator, quoted};
use unriddle_runtime::{Control, Error, Halt, Intake, Limit, Sizes, Stats, Verdict};

use super::answers::route_of;
use super::moving_ai::read_scenarios;
use super::picture::MOST_SHOWN;
use super::question::Question;
use super::random::{self, LONGEST_SIDE};
use super::route::read_moves;
use super::spec::{DIRECTIONS, FROM, SCENARIOS, SPEC, TO, WALL, WALLS};
use super::{Directions, Maze, Settings, Wall, reading};
use crate::searching::{self, drawn, invalid, is_comparison, method_name, not_a_solution};

/// A route is held as a line, as a field and as output.
const BYTES_PER_MOVE: u64 = 12;
/// A route this short is worded whatever the memory limit.
const FREE_MOVES: u64 = 1 << 16;

/// The `maze` family.
#[derive(Debug)]
pub struct Mazes;

impl Family for Mazes {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        if job.old_verb == "random" {
            return make(job, sink);
        }
        let settings = settings(job.options)?;
        let intake = &mut Intake::new(job.control);
        let maze = read(job.arguments[0], job.options, intake)?;
        if let Some(text) = job.options.text(&SCENARIOS) {
            return scenarios(&maze, text, settings, job, sink);
        }
        let question = Question::new(&maze, &settings)?;
        let answer = match job.old_verb {
            "count" => question.count_answer(&question.count(job.control)?),
            "list" => {
                let searched = question.list(job.control, |all| {
                    searching::send_each(all.map(|route| Ok(question.listed(&route?))), job, sink)
                })?;
                match searched.verdict {
                    Verdict::Solved(sent) => return sent,
                    _ => question.unlisted(&searched),
                }
            }
            "verify" => {
                let moves = read_moves(job.arguments[1], question.diagonals, intake)?;
                match question.replay(moves, false) {
                    Ok(route) => {
                        let valid = |size: &str| format!("Valid: the end is reached in {size}.");
                        drawn(question.measured(&route, valid), job, || {
                            question.svg(Some(&route), &[])
                        })
                    }
                    Err(fault) => not_a_solution(&fault),
                }
            }
            _ => {
                return searching::solve_or_compare(job, sink, |algorithm, control| {
                    solve(&question, algorithm, job, control)
                });
            }
        };
        let _ = sink(question.echo(answer, true));
        Ok(())
    }
}

fn read(text: &str, options: &Options, intake: &mut Intake) -> Result<Maze, Halt> {
    let wall = match options.number(&WALL) {
        None => None,
        Some(0) => Some(Wall::Zero),
        Some(1) => Some(Wall::One),
        Some(_) => return Err(Fault::malformed("it is 0 or 1").in_option(WALL.name).into()),
    };
    if text.len() < 100 && text.contains('x') && text.parse::<Sizes>().is_ok() {
        let cause = format!("{} is a size, and not a maze such as S.#/..E", quoted(text.trim()));
        return Err(Fault::malformed(cause).advising("`maze random` makes mazes").into());
    }
    reading::read(text, wall, intake)
}

fn settings(options: &Options) -> Result<Settings, Fault> {
    let cell = |option: &OptionSpec, text: &str| {
        let words = text.split(|c| is_separator(c) || "()[]".contains(c));
        match Vec::from_iter(words.filter(|word| !word.is_empty()).take(3).map(str::parse))[..] {
            [Ok(row), Ok(col)] => Ok((row, col)),
            _ => {
                let cause = format!("{} is not ROW,COL, such as 1,1", quoted(text));
                Err(Fault::malformed(cause).in_option(option.name))
            }
        }
    };
    let from = options.text(&FROM).map(|text| cell(&FROM, text)).transpose()?;
    let to_any = options.texts(&TO).iter().map(|text| cell(&TO, text)).collect::<Result<_, _>>()?;
    let directions = match options.number(&DIRECTIONS) {
        None => None,
        Some(4) => Some(Directions::Four),
        Some(8) => Some(Directions::Eight),
        Some(other) => return invalid(format!("--directions is 4 or 8, and not {other}")),
    };
    let (algorithm, max_length) = (searching::algorithm(options), options.number(&MAX_LENGTH));
    Ok(Settings { from, to: None, to_any, directions, algorithm, max_length })
}

fn solve(
    question: &Question<'_>,
    algorithm: Option<Algorithm>,
    job: &Job<'_>,
    control: &Control,
) -> Result<(Answer, Stats), Error> {
    let (is_traced, is_scenario) =
        (job.options.flag(&TRACE), job.options.text(&SCENARIOS).is_some());
    let most_visits = if is_traced || job.options.flag(&SVG) { MOST_SHOWN } else { 0 };
    let mut searched = question.solve(algorithm, most_visits, control)?;
    let length = route_of(&searched).map_or(0, |route| route.length() as u64);
    if length > FREE_MOVES && control.reserve(length * BYTES_PER_MOVE).is_err() {
        searched.verdict = Err(Limit::Memory).into();
    }
    let mut answer = question.route_answer(&searched, is_scenario);
    if is_traced || !is_scenario {
        answer = question.illustrated(answer, &searched, is_traced);
    }
    let answer = question.echo(answer, !is_scenario).with("algorithm", method_name(algorithm));
    let answer = drawn(answer, job, || question.svg(route_of(&searched), &searched.visited));
    Ok((answer, searched.stats))
}

/// Every line is read before any is answered. A line whose ends are bad spoils only its own answer.
fn scenarios(
    maze: &Maze,
    text: &str,
    mut settings: Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let given = ("--scenarios", true);
    refuse_pairs(&[
        (given, ("--from", settings.from.is_some())),
        (given, ("--to", !settings.to_any.is_empty())),
        (given, ("--compare", is_comparison(job))),
    ])?;
    let intake = &mut Intake::new(job.control);
    for (scenario, number) in read_scenarios(text, maze, intake)?.iter().zip(1u64..) {
        job.control.check()?;
        [settings.from, settings.to] = scenario.ends.map(Some);
        let answer = match Question::new(maze, &settings) {
            Ok(question) => solve(&question, settings.algorithm, job, job.control)?.0,
            Err(cause) => {
                Error::from(cause.in_option(SCENARIOS.name).at_line(scenario.line)).into()
            }
        };
        let answer = answer.with("scenario", number).with("expected", scenario.expected);
        let is_last = answer.field("limit").is_some() && job.control.check().is_err();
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
        return Ok(invalid("--walls is a percentage from 0 to 99")?);
    }
    // The text is held as rows, as a line and as a field.
    let _memory = job.control.reserve(4 * size.rows * size.cols)?;
    let size = (size.rows as usize, size.cols as usize);
    let seed = job.options.seed();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..job.options.number(&COUNT).unwrap_or(1) {
        job.control.check()?;
        let maze = match walls {
            Some(percent) => random::scattered(size, percent, &mut random, job.control)?,
            None => random::perfect(size, &mut random, job.control)?,
        };
        let text = maze.to_string();
        if sink(Answer::old_solved("").with("maze", &text).with_text(text)).is_break() {
            break;
        }
    }
    Ok(())
}
