//! The board and the settings that a request gives.

use unriddle_input::Fault;
use unriddle_request::shared_options::{MAX_LENGTH, SLACK, TABLES};
use unriddle_request::{Job, Options};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::goal::named_goal;
use super::labels::{check_same, numbered_like};
use super::moves::Notation;
use super::notation::{Tiles, parse_shape, read_board};
use super::options::{ALGORITHM, FAST, GOAL, HEURISTIC, METRIC, NOTATION, SIZE};
use super::{Board, Goal, Settings, Shape};

/// The copies that a job makes of its board and goal, the bound's lists, and the echo.
const BYTES_PER_CELL: usize = 64;

/// A board, with how to solve it and how to write the moves.
pub struct Posed {
    pub board: Board,
    pub settings: Settings,
    pub notation: Notation,
}

impl Posed {
    pub fn read(
        text: &str,
        options: &Options,
        writes_moves: bool,
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let (board, settings) = board(text, options, intake)?;
        let usual = if settings.labels.is_empty() { Notation::Number } else { Notation::Tile };
        let notation = options.choice(&NOTATION).unwrap_or(usual);
        if notation == Notation::Number && notation != usual && writes_moves {
            let fault = Fault::malformed("a number does not tell identical tiles apart");
            return Err(fault.settled_by(NOTATION.spec.name, &["tile", "blank"]).into());
        }
        Ok(Self { board, settings, notation })
    }
}

/// The question of a job whose instance is a size.
pub fn shape(job: &Job<'_>) -> Result<(Shape, Settings), Halt> {
    let shape = parse_shape(job.arguments[0])?;
    Ok((shape, settings(job.options, Some(shape), &mut Intake::new(job.control))?))
}

/// The settings for a board of this size, or else of the goal's own.
fn settings(options: &Options, size: Option<Shape>, intake: &mut Intake) -> Result<Settings, Halt> {
    let settings = Settings {
        metric: options.choice(&METRIC).unwrap_or_default(),
        algorithm: options.choice(&ALGORITHM).flatten(),
        heuristic: options.choice(&HEURISTIC),
        fast: options.flag(&FAST),
        max_length: options.number(&MAX_LENGTH),
        slack: options.number(&SLACK).unwrap_or(0),
        tables: options.number(&TABLES),
        ..Settings::default()
    };
    let text = options.text(&GOAL).unwrap_or("last");
    if let Some(goal) = named_goal(text) {
        return Ok(Settings { goal, ..settings });
    }
    let first = match read_board(text, size, Tiles::Distinct, intake) {
        Err(Halt::Fault(first)) => first,
        goal => return Ok(Settings { goal: Goal::Board(goal?), ..settings }),
    };
    let telling = |other: Fault| match first.place.value {
        Some(1) => first.advising("a goal is last, first, spiral or a board"),
        _ if other.readings.is_some() || other.advice.is_some() => other,
        _ => first,
    };
    let look = read_board(text, size, Tiles::Repeated, intake);
    let look = look.map_err(|halt| halt.placed(|it| telling(it).in_option(GOAL.name)))?;
    let labels = look.tiles.iter().copied().filter(|&label| label != 0).collect();
    let mut tiles: Vec<u32> = (1..look.tiles.len() as u32).collect();
    tiles.insert(look.blank(), 0);
    Ok(Settings { goal: Goal::Board(Board { shape: look.shape, tiles }), labels, ..settings })
}

/// A flat list that has no shape of its own takes that of `--size`, or else of the goal.
fn board(text: &str, options: &Options, intake: &mut Intake) -> Result<(Board, Settings), Halt> {
    let size = options.text(&SIZE).map(parse_shape).transpose()?;
    let (board, settings) = match read_board(text, size, Tiles::Distinct, intake) {
        Ok(board) => match settings(options, Some(board.shape), intake)? {
            settings if settings.labels.is_empty() => (board, settings),
            settings => labelled(&board, settings)?,
        },
        Err(Halt::Fault(fault)) => {
            let shape = read_board(text, size, Tiles::Repeated, intake).ok().map(|look| look.shape);
            let settings = settings(options, size.or(shape), intake)?;
            match &settings.goal {
                Goal::Board(goal) if settings.labels.is_empty() => {
                    (read_board(text, Some(goal.shape), Tiles::Distinct, intake)?, settings)
                }
                Goal::Board(goal) => {
                    labelled(&read_board(text, Some(goal.shape), Tiles::Any, intake)?, settings)?
                }
                _ if text.len() < 100 && text.contains('x') && parse_shape(text).is_ok() => {
                    let text = quoted(text.trim());
                    let cause = format!("{text} is a size, and not a board such as \"1 2/0 3\"");
                    let advice = "`slide random` makes boards";
                    return Err(Fault::malformed(cause).advising(advice).into());
                }
                _ if shape.is_some() => {
                    let cause =
                        format!("{}; identical tiles need a goal that has them too", fault.cause);
                    return Err(Fault::malformed(cause).settled_by(GOAL.name, &[]).into());
                }
                _ => return Err(fault.into()),
            }
        }
        Err(halt) => return Err(halt),
    };
    let copies = if settings.labels.is_empty() { 1 } else { 2 };
    intake.keep(copies * BYTES_PER_CELL * board.shape.cells())?;
    Ok((board, settings))
}

/// Numbers the tiles of a board of labels, which must be those of the goal.
fn labelled(look: &Board, settings: Settings) -> Result<(Board, Settings), Halt> {
    let goal = settings.goal_of(look.shape)?;
    let goal_look = settings.shown().on(&goal);
    check_same(look, &goal_look)?;
    Ok((numbered_like(look, &goal, &goal_look.tiles), settings))
}
