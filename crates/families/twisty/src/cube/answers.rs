//! Putting results into fields and words.

use unriddle_request::Answer;
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Error, Report, Verdict};

use super::{Census, Count, Metric, Moves, Settings, Solution, State, picture};

/// The question that answers about one cube repeat.
pub struct Wording<'a> {
    pub state: &'a State,
    pub settings: &'a Settings,
}

fn length_of(moves: u64, metric: Metric) -> String {
    counted(moves, if metric == Metric::Qtm { "quarter turn" } else { "move" })
}

impl Wording<'_> {
    fn echo(&self, answer: Answer) -> Answer {
        let Settings { goal, metric, .. } = self.settings;
        answer
            .with("input", self.state.to_string())
            .with("goal", goal.to_string())
            .with("metric", metric)
    }

    fn length_of(&self, moves: u64) -> String {
        length_of(moves, self.settings.metric)
    }

    /// The answer for any verdict but `Solved`.
    pub fn unsolved<T>(&self, verdict: &Verdict<T>) -> Option<Answer> {
        match verdict {
            Verdict::Solved(_) => None,
            Verdict::Impossible { reason } => Some(self.echo(Answer::impossible(reason))),
            &Verdict::Stopped { limit, lower_bound, .. } => {
                let (stopped, least) = (Answer::stopped(limit), self.length_of(lower_bound));
                let text = format!("{stopped} A solution takes at least {least}.");
                Some(self.echo(stopped.with_text(text)).with("lower_bound", lower_bound))
            }
        }
    }

    pub fn solve(&self, report: &Report<Solution>) -> Answer {
        let answer =
            self.unsolved(&report.verdict).unwrap_or_else(|| self.echo(Answer::old_solved("")));
        let answer = match &report.verdict {
            Verdict::Solved(best) | Verdict::Stopped { best: Some(best), .. } => {
                let length = self.length_of(best.length);
                let text = match report.verdict {
                    Verdict::Stopped { .. } => format!("{answer} The best found has {length}:"),
                    _ if best.length == 0 => format!("{length}: the cube is already at the goal."),
                    _ if best.optimal => format!("{length}, proved shortest:"),
                    _ => format!("{length}, perhaps not shortest:"),
                };
                with_moves(answer.with_text(text).with_line(best.moves.join(" ")), best)
            }
            Verdict::Stopped { .. } => answer.with("optimal", false),
            Verdict::Impossible { .. } => answer,
        };
        answer.with("stats", &report.stats)
    }

    pub fn listed(&self, solution: &Solution) -> Answer {
        with_moves(self.echo(Answer::old_solved(solution.moves.join(" "))), solution)
    }

    pub fn count(&self, report: &Report<Count>) -> Answer {
        let counted_as = |text: String, count: u64| {
            self.echo(Answer::old_solved(text)).with("count", count.to_string())
        };
        let answer = match &report.verdict {
            &Verdict::Solved(Count { solutions, length }) => {
                let many = counted(solutions, "shortest solution");
                counted_as(format!("{many}, of {}.", self.length_of(length)), solutions)
                    .with("length", length)
            }
            Verdict::Impossible { reason } => {
                counted_as(format!("0 solutions: {reason}."), 0).with("reason", reason)
            }
            stopped @ Verdict::Stopped { limit, .. } => {
                self.unsolved(stopped).unwrap_or(Answer::stopped(*limit))
            }
        };
        answer.with("stats", &report.stats)
    }

    pub fn verify(&self, moves: &Moves) -> Result<Answer, Error> {
        if let Verdict::Impossible { reason } = moves.verify(self.state, &self.settings.goal) {
            let text = format!("Not a solution: {reason}.");
            return Ok(self.echo(Answer::impossible(&reason).with_text(text)));
        }
        let length = moves.length(self.settings.metric);
        let length =
            length.ok_or_else(|| Error::Invalid("a solution has under 2^64 moves".into()))?;
        let text = format!("Valid: the goal is reached in {}.", self.length_of(length));
        Ok(self.echo(Answer::old_solved(text)).with("length", length))
    }
}

fn with_moves(answer: Answer, solution: &Solution) -> Answer {
    (answer.with("moves", &solution.moves).with("length", solution.length))
        .with("optimal", solution.optimal)
        .with("lower_bound", solution.lower_bound)
}

pub fn show(state: &State) -> Answer {
    let fault = state.towards(&State::default()).err();
    let answer =
        fault.as_deref().map_or_else(|| Answer::old_solved(state.to_string()), Answer::impossible);
    let coloured = format!("{answer}\n{}", picture::net(state, true));
    let answer = answer.with_line(picture::net(state, false)).with_coloured_text(coloured);
    answer.with("input", state.to_string()).with("solvable", fault.is_none())
}

pub fn order(order: u64, state: &State) -> Answer {
    let answer = Answer::old_solved(format!("Order {order}."));
    answer.with("facelets", state.to_string()).with("order", order.to_string())
}

pub fn random(state: &State, scramble: Option<String>) -> Answer {
    let answer = Answer::old_solved(state.to_string()).with("facelets", state.to_string());
    match scramble {
        Some(scramble) => answer.with_text(&scramble).with("scramble", scramble),
        None => answer,
    }
}

pub fn census(report: &Report<Census<State>>, metric: Metric) -> Answer {
    let within = |Census { depths, farthest, .. }: &Census<State>| {
        let cubes = counted(grouped(depths.iter().sum::<u64>()), "cube");
        let distance = length_of(depths.len() as u64 - 1, metric);
        let rows = depths.iter().enumerate().map(|(depth, cubes)| format!("\n{depth:>5}  {cubes}"));
        let rows: String = rows.collect();
        format!("{cubes} within {distance}.\nOne of the farthest: {farthest}\nmoves  cubes{rows}")
    };
    let (answer, census) = match &report.verdict {
        Verdict::Solved(census) => (Answer::old_solved(within(census)), census),
        Verdict::Stopped { limit, best: Some(census), .. } => {
            let text = format!("Stopped by {limit}, with {}", within(census));
            (Answer::stopped(*limit).with_text(text), census)
        }
        _ => unreachable!("a census always holds distance 0"),
    };
    (answer.with("depths", census.depths.iter().map(u64::to_string).collect::<Vec<_>>()))
        .with("farthest", census.farthest.to_string())
        .with("metric", metric)
        .with("stats", &report.stats)
}
