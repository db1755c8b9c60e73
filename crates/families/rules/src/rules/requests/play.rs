//! One turn of `play`: the position after the moves so far.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::game::{Played, no_hint, refused, take_turn};
use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job, Part};
use unriddle_runtime::text::lines;
use unriddle_runtime::{Halt, Verdict};

use super::opponent::{Opponent, Place, THINKING_TIME};
use crate::rules::search::{Searchable, Settings};
use crate::rules::{Rules, referee};

#[derive(Serialize, JsonSchema)]
pub struct PuzzleTurn {
    #[serde(flatten)]
    place: Place,
    legal_moves: Vec<String>,
    /// The first move of a cheapest way on.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip)]
    last_move: String,
    /// What is said of a hint, in place of the position.
    #[serde(skip)]
    advice: Option<String>,
}

impl Part for PuzzleTurn {
    fn words(&self) -> String {
        self.advice.clone().unwrap_or_else(|| lines([self.last_move.clone(), self.place.words()]))
    }
}

pub fn turn(rules: &Rules, job: &Job<'_>) -> Result<Answer, Halt> {
    if job.options.flag(&SECOND) && !rules.is_game() {
        return Err(Rules::not_a_game("it").in_option(SECOND.name).into());
    }
    let moves = job.options.text(&PLAYED).unwrap_or_default();
    let position = referee::follow(rules, moves, true, job.control)?;
    if let Some((word, reason)) = position.refusal {
        return Ok(refused(Some(&word), reason));
    }
    let referee::Position { state, played, is_goal, .. } = position;
    let board = rules.board(&state)?;
    let last_move = played.moves.last().zip(played.changes.last());
    let last_move =
        last_move.map(
            |(name, change)| {
                if board.is_some() { name.clone() } else { format!("{name}  {change}") }
            },
        );
    if rules.is_game() {
        let is_yours = played.moves.len().is_multiple_of(2) == job.options.flag(&SECOND);
        let preface = last_move.filter(|_| is_yours).map(|it| format!("You: {it}"));
        let (moves, game) = (played.moves.clone(), Opponent::new(rules, job, state, played)?);
        return take_turn(game, moves, preface.unwrap_or_default(), job.options);
    }
    let legal = if is_goal { Vec::new() } else { rules.moves(&state, job.control)? };
    let legal_moves: Vec<String> = legal.iter().map(|step| rules.label(step)).collect();
    let solved_in = is_goal.then(|| rules.measure().size(played.moves.len(), played.cost));
    let sight = rules.sight(&state, &legal, job.options, job.control)?;
    let place = Place::new(&played, board, sight, &legal_moves, solved_in);
    let (mut hint, mut advice, mut stop) = (None, None, None);
    if job.options.flag(&HINT) && !is_goal {
        let control = &job.control.restarted(THINKING_TIME);
        let attempt = Searchable::new(rules, control).and_then(|task| {
            Searchable { start: state, ..task }.solve(&Settings::default(), 0, control)
        });
        advice = Some(match attempt.map(|attempt| attempt.report.verdict) {
            Ok(Verdict::Solved(rest)) => {
                let size = rules.measure().size(rest.moves.len(), rest.cost);
                format!("Hint: {}. From here it takes {size}.", hint.insert(rest.moves[0].clone()))
            }
            Ok(Verdict::Impossible { .. }) => "Hint: no goal can be reached from here.".into(),
            Ok(Verdict::Stopped { limit, .. }) | Err(Halt::Limit(limit)) => {
                no_hint(*stop.insert(limit))
            }
            Err(halt) => return Err(halt),
        });
    }
    let last_move = last_move.unwrap_or_default();
    let turn = PuzzleTurn { place, legal_moves, hint, last_move, advice };
    let answer = Answer::ended(stop, turn);
    Ok(answer.and(rules.measure().priced(played.cost)).and(Played::new(played.moves, is_goal)))
}
