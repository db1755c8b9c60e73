//! Putting results into fields and words.

use unriddle_request::Answer;
use unriddle_runtime::text::{counted, grouped, size};
use unriddle_runtime::{Limit, Verdict};

use super::check::solvability;
use super::moves::{Notation, Verified, write_moves};
use super::{
    Board, Census, Count, Goal, Heuristic, Metric, Report, Settings, Shape, Solution, Solvability,
};

/// The question that answers about one board repeat.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub board: &'a Board,
    pub settings: &'a Settings,
    pub notation: Notation,
}

fn goal_name(settings: &Settings) -> String {
    match &settings.goal {
        Goal::Last => "last".into(),
        Goal::First => "first".into(),
        Goal::Spiral => "spiral".into(),
        Goal::Board(board) => settings.shown().on(board).to_string(),
    }
}

impl Wording<'_> {
    fn echo(&self, answer: Answer) -> Answer {
        let answer = answer.with("input", self.settings.shown().on(self.board).to_string());
        answer.with("goal", goal_name(self.settings)).with("metric", self.settings.metric)
    }

    fn length_of(&self, moves: impl ToString) -> String {
        counted(moves, if self.settings.metric == Metric::Mtm { "multi-tile move" } else { "move" })
    }

    /// Many sources put the blank first, so a board that is only impossible with it last says so.
    fn explain(&self, reason: &str) -> String {
        let first = Goal::First.board(self.board.shape);
        let solvable_so = |first: Board| solvability(self.board, &first).solvable;
        if matches!(self.settings.goal, Goal::Last) && first.is_ok_and(solvable_so) {
            return format!(
                "{reason}; it is solvable to the goal with the blank first (--goal first)"
            );
        }
        reason.into()
    }

    fn with_moves(&self, answer: Answer, solution: &Solution) -> Answer {
        let words = write_moves(self.board, &solution.moves, self.notation);
        let mut answer = answer.with_line(&words);
        if !self.settings.labels.is_empty() {
            let mover = if self.notation == Notation::Tile { "a tile" } else { "the blank" };
            answer = answer.with_line(format!("A move is the direction that {mover} goes."));
            answer = answer.with("notation", self.notation);
        }
        (answer.with_words("moves", words))
            .with("length", solution.moves.len())
            .with("optimal", solution.optimal)
            .with("lower_bound", solution.lower_bound)
    }

    /// The answer for any verdict but `Solved`.
    pub fn unsolved<T>(&self, verdict: &Verdict<T>) -> Option<Answer> {
        Some(self.echo(match verdict {
            Verdict::Solved(_) => return None,
            Verdict::Impossible { reason } => Answer::impossible(&self.explain(reason)),
            Verdict::Stopped { limit, lower_bound, .. } => {
                let text = format!(
                    "Stopped by {limit}. A solution takes at least {}.",
                    self.length_of(lower_bound)
                );
                Answer::stopped(*limit).with_text(text).with("lower_bound", lower_bound)
            }
        }))
    }

    pub fn solve(&self, report: &Report<Solution>, heuristic: Option<Heuristic>) -> Answer {
        let mut answer =
            self.unsolved(&report.verdict).unwrap_or_else(|| self.echo(Answer::old_solved("")));
        answer = match &report.verdict {
            Verdict::Solved(solution) => {
                let length = self.length_of(solution.moves.len());
                let text = match (solution.moves.len(), solution.optimal) {
                    (0, _) => "0 moves: the board is already solved.".into(),
                    (_, true) => format!("{length}, proved shortest:"),
                    (_, false) => format!(
                        "{length}, perhaps not shortest (at least {} are needed):",
                        solution.lower_bound
                    ),
                };
                self.with_moves(answer.with_text(text), solution)
            }
            Verdict::Stopped { best: Some(best), .. } => {
                let tip = " (--fast gives such a solution at once)";
                let tip = if self.settings.fast { "" } else { tip };
                let text = format!("{answer} The best found has {}{tip}:", best.moves.len());
                self.with_moves(answer.with_text(text), best)
            }
            Verdict::Stopped { .. } => answer.with("optimal", false),
            Verdict::Impossible { .. } => answer,
        };
        if let Some(heuristic) = heuristic {
            answer = answer.with("heuristic", heuristic);
        }
        answer.with("algorithm", self.method()).with("stats", &report.stats)
    }

    fn method(&self) -> &'static str {
        let automatic = if self.settings.fast { "fast" } else { "auto" };
        self.settings.algorithm.map_or(automatic, |algorithm| algorithm.name())
    }

    pub fn comparison_row(
        &self,
        report: &Report<Solution>,
        heuristic: Option<Heuristic>,
    ) -> String {
        let (length, result) = match &report.verdict {
            Verdict::Solved(solution) => {
                let result = if solution.optimal { "shortest" } else { "not proved shortest" };
                (solution.moves.len().to_string(), result.into())
            }
            Verdict::Stopped { limit, lower_bound, .. } => {
                (format!(">={lower_bound}"), format!("stopped by {limit}"))
            }
            Verdict::Impossible { reason } => {
                return Answer::impossible(&self.explain(reason)).to_string();
            }
        };
        let heuristic = serde_json::to_value(heuristic).unwrap_or_default();
        let stats = &report.stats;
        let (seconds, memory) =
            (format!("{:.4}", stats.seconds), size(stats.memory_bytes + stats.table_bytes));
        let heuristic = heuristic.as_str().unwrap_or("-");
        comparison_line([
            self.method(),
            heuristic,
            &length,
            &grouped(stats.nodes),
            &seconds,
            &memory,
            &result,
        ])
    }

    pub fn check(&self, check: &Solvability) -> Answer {
        let answer = match check.solvable {
            true => Answer::old_solved(format!("Solvable: {}.", check.reason))
                .with("reason", &check.reason),
            false => Answer::impossible(&self.explain(&check.reason)),
        };
        self.echo(answer).with("solvable", check.solvable)
    }

    pub fn count(&self, report: &Report<Count>) -> Answer {
        let answer = match &report.verdict {
            Verdict::Solved(Count { solutions, length }) => {
                let text = format!(
                    "{}, of {}.",
                    counted(solutions, "shortest solution"),
                    self.length_of(length)
                );
                self.echo(Answer::old_solved(text))
                    .with("count", solutions.to_string())
                    .with("length", length)
            }
            Verdict::Impossible { reason } => {
                let reason = self.explain(reason);
                let answer = Answer::old_solved(format!("0 solutions: {reason}."));
                self.echo(answer).with("count", "0").with("reason", reason)
            }
            Verdict::Stopped { limit, .. } => {
                self.unsolved(&report.verdict).unwrap_or(Answer::stopped(*limit))
            }
        };
        answer.with("stats", &report.stats)
    }

    pub fn listed(&self, solution: &Solution) -> Answer {
        let text = write_moves(self.board, &solution.moves, self.notation);
        self.with_moves(self.echo(Answer::old_solved("")), solution).with_text(text)
    }

    pub fn verify(&self, verified: &Result<Verified, String>) -> Answer {
        self.echo(match verified {
            Err(fault) => Answer::impossible(fault).with_text(format!("Not a solution: {fault}.")),
            Ok(Verified { moves, notation }) => {
                let reading = match notation {
                    Notation::Tile => ", read as the tiles' directions",
                    Notation::Blank => ", read as the blank's directions",
                    Notation::Number => "",
                };
                let text = format!(
                    "Valid: the goal is reached in {}{reading}.",
                    self.length_of(moves.len())
                );
                Answer::old_solved(text).with("length", moves.len()).with("notation", notation)
            }
        })
    }
}

fn comparison_line(
    [method, heuristic, length, nodes, seconds, memory, result]: [&str; 7],
) -> String {
    format!("{method:<14}{heuristic:<16}{length:>7}{nodes:>15}{seconds:>10}{memory:>12}  {result}")
}

pub fn comparison_heading() -> String {
    comparison_line(["method", "heuristic", "length", "nodes", "seconds", "memory", "result"])
}

pub fn random(board: &Board, settings: &Settings) -> Answer {
    let board = settings.shown().on(board);
    let answer = Answer::old_solved(board.to_string()).with("input", board.shape.to_string());
    answer.with("goal", goal_name(settings)).with("board", board.to_string())
}

pub fn census(shape: Shape, settings: &Settings, report: &Report<Census<Board>>) -> Answer {
    let within = |census: &Census<Board>| {
        let total: u64 = census.depths.iter().sum();
        (
            total,
            format!(
                "{} within {} of the goal",
                counted(total, "board"),
                counted(census.depths.len() - 1, "move")
            ),
        )
    };
    let (mut answer, census) = match &report.verdict {
        Verdict::Solved(census) => {
            let (total, words) = within(census);
            (
                Answer::old_solved(format!("{words}, and no others."))
                    .with("count", total.to_string()),
                Some(census),
            )
        }
        Verdict::Stopped { limit, best: Some(census), .. } if !census.depths.is_empty() => {
            let beyond = if *limit == Limit::Length { ", and more beyond" } else { "" };
            let text = format!("Stopped by {limit}, with {}{beyond}.", within(census).1);
            (Answer::stopped(*limit).with_text(text), Some(census))
        }
        Verdict::Stopped { limit, .. } => (Answer::stopped(*limit), None),
        Verdict::Impossible { reason } => (Answer::impossible(reason), None),
    };
    answer = answer.with("input", shape.to_string()).with("goal", goal_name(settings));
    if let Some(Census { depths, farthest, .. }) = census {
        let farthest = settings.shown().on(farthest);
        answer = answer.with_line(format!("One of the farthest: {farthest}\nmoves  boards"));
        for (depth, boards) in depths.iter().enumerate() {
            answer = answer.with_line(format!("{depth:>5}  {boards}"));
        }
        let depths: Vec<String> = depths.iter().map(u64::to_string).collect();
        answer = answer.with("depths", depths).with("farthest", farthest.to_string());
    }
    answer.with("metric", settings.metric).with("stats", &report.stats)
}
