//! One turn of `play`: the position after the moves so far.

use std::sync::Arc;

use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Halt, Verdict};

use super::opponent::{self, THINKING_TIME};
use super::wording::{self, choices, last_move};
use crate::rules::Rules;
use crate::rules::referee::{self, Position};
use crate::rules::search::{Settings, Task};

pub fn turn(rules: &Rules, job: &Job<'_>) -> Result<Answer, Halt> {
    if job.options.flag(&SECOND) {
        rules.refuse_puzzle("--second")?;
    }
    let moves = job.options.text(&PLAYED).unwrap_or_default();
    let position = referee::follow(rules, moves, true, job.control)?;
    if let Some((word, reason)) = &position.refusal {
        let text = format!("{} is not allowed: {}", quoted(word), wording::sentence(reason));
        return Ok(Answer::impossible(reason).with_text(text));
    }
    if rules.is_game() {
        return opponent::turn(rules, position, job);
    }
    let Position { state, played, is_goal, .. } = &position;
    let legal = match is_goal {
        true => Vec::new(),
        false => rules.moves(state, job.control)?,
    };
    let legal: Vec<String> = legal.iter().map(|step| rules.label(step)).collect();
    let state = rules.puzzle.state_text(state);
    let answer = if job.options.flag(&HINT) && !is_goal {
        hint(rules, &position, job)?
    } else {
        let last = last_move(played).map_or(String::new(), |text| text + "\n");
        Answer::old_solved(format!("{last}State: {state}")).with_line(match is_goal {
            true => format!("Solved in {}.", wording::size(rules, played.moves.len(), played.cost)),
            false if legal.is_empty() => "No move is left.".into(),
            false => choices(&legal).collect::<Vec<_>>().join("\n"),
        })
    };
    let answer = wording::with_moves(answer, rules, &played.moves, played.cost);
    Ok(answer.with("state", state).with("legal_moves", legal).with("finished", is_goal))
}

fn hint(rules: &Rules, position: &Position, job: &Job<'_>) -> Result<Answer, Halt> {
    let (mut rules, control) = (rules.clone(), &job.control.restarted(THINKING_TIME));
    Arc::make_mut(&mut rules.puzzle).start.clone_from(&position.state);
    let attempt =
        Task::new(&rules, control).and_then(|task| task.solve(&Settings::default(), 0, control));
    Ok(match attempt.map(|attempt| attempt.report.verdict).or_else(Halt::verdict)? {
        Verdict::Solved(rest) => {
            let size = wording::size(&rules, rest.moves.len(), rest.cost);
            let text = format!("Hint: {}. From here it takes {size}.", rest.moves[0]);
            Answer::old_solved(text).with("hint", &rest.moves[0])
        }
        Verdict::Impossible { .. } => Answer::old_solved("Hint: no goal can be reached from here."),
        Verdict::Stopped { limit, .. } => {
            Answer::stopped(limit).with_text(format!("No hint: {limit} stopped the search."))
        }
    })
}
