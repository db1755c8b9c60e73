//! The typed calls. Each gives [`Error::Invalid`] if the rules show a fault on the way.

use std::ops::ControlFlow::{Break, Continue};

use num_bigint::BigUint;
use unriddle_engines::levels::{Dice, Level, Wish};
use unriddle_runtime::{Census, Control, Error, Halt, Verdict, zero_if_impossible};

pub use super::instance::Rules;
use super::referee;
pub use super::replay::Solution;
pub use super::search::Settings;
pub use super::search::game::{GameSettings, GameSolution};
use super::search::levels::{MOST_LISTED, Making};
use super::search::{Searchable, game};

fn ask<T>(
    rules: &Rules,
    control: &Control,
    question: impl FnOnce(Searchable<'_>, &Control) -> Result<Verdict<T>, Halt>,
) -> Result<Verdict<T>, Error> {
    let control = &control.started();
    Searchable::new(rules, control).and_then(|task| question(task, control)).or_else(Halt::verdict)
}

/// Finds a solution, by default a cheapest one. A file for two players needs [`solve_game`].
pub fn solve(
    rules: &Rules,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Solution>, Error> {
    ask(rules, control, |task, control| Ok(task.solve(settings, 0, control)?.report.verdict))
}

/// Finds who wins a file for two players, the value of each first move, and a line of play.
pub fn solve_game(
    rules: &Rules,
    settings: &GameSettings,
    control: &Control,
) -> Result<Verdict<GameSolution>, Error> {
    if !rules.is_game() {
        return Err(Rules::not_a_game("`solve_game`").into());
    }
    ask(rules, control, |task, control| {
        game::checked(rules, &task.analyse_fully(settings, control)?.0.verdict, control)
    })
}

/// Counts the cheapest solutions, as distinct sequences of states. With no solution, that is 0.
pub fn count(
    rules: &Rules,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    ask(rules, control, |task, control| {
        let counted = task.count(settings, control)?.verdict;
        Ok(zero_if_impossible(counted.map(|(count, _)| count)))
    })
}

/// Counts the states at 0, 1, 2, … moves from the start, up to `settings.max_length`.
pub fn census(
    rules: &Rules,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Census<String>>, Error> {
    ask(rules, control, |task, control| Ok(task.census(settings.max_length, control)?.verdict))
}

/// Solves the one of the file's `starts`, or else the reachable state, whose cheapest solution costs
/// most. It is the first of the `states`. No setting applies.
pub fn hardest(
    rules: &Rules,
    _settings: &Settings,
    control: &Control,
) -> Result<Verdict<Solution>, Error> {
    ask(rules, control, |mut task, control| {
        Ok(task.hardest(control)?.verdict.map(|found| found.solution))
    })
}

/// Makes `count` starts, each as text with the length of its shortest solution. The control is told if
/// they are not uniform.
pub fn random(
    rules: &Rules,
    wish: &Wish,
    (count, seed): (usize, u64),
    control: &Control,
) -> Result<Verdict<Vec<Level<String>>>, Error> {
    ask(rules, control, |mut task, control| {
        let mut made = Vec::new();
        let making = task.make_levels(
            (wish, &mut Dice::new(seed)),
            MOST_LISTED,
            control,
            &mut |(state, length), _| {
                made.extend((count > 0).then(|| (rules.puzzle.state_text(&state), length)));
                Ok(if made.len() < count { Continue(()) } else { Break(()) })
            },
        )?;
        Ok(match making {
            Making::Done => Verdict::Solved(made),
            Making::NoneSuits(_) => Verdict::Impossible { reason: "no start suits".into() },
        })
    })
}

/// Replays moves that are parted by spaces. If they are no solution, the reason is the first fault.
pub fn verify(rules: &Rules, moves: &str, control: &Control) -> Result<Verdict<Solution>, Error> {
    referee::verify(rules, moves, &control.started()).or_else(Halt::verdict)
}
