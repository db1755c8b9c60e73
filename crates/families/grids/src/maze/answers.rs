//! The fields and words of an answer.

use num_bigint::BigUint;
use unriddle_request::Answer;
use unriddle_runtime::Verdict;
use unriddle_runtime::text::counted;

use super::Route;
use super::picture::MOST_SHOWN;
use super::question::Question;
use super::search::Searched;
use crate::searching::{self, proof};

/// A larger maze is not printed with its route.
const MOST_PRINTED: usize = 10_000;

fn with_moves(answer: Answer, moves: String, route: &Route) -> Answer {
    let answer = answer.with_words("moves", moves).with("optimal", route.is_optimal());
    match answer.field("cost").filter(|_| route.is_optimal()) {
        Some(cost) => answer.with("lower_bound", cost),
        None => answer,
    }
}

impl Question<'_> {
    /// Adds the fields that restate the question. A large maze would dwarf its answer.
    pub fn echo(&self, answer: Answer, with_input: bool) -> Answer {
        let answer = match with_input && self.tiles() <= MOST_SHOWN {
            true => answer.with("input", self.maze.to_string()),
            false => answer,
        };
        let answer = answer.with("from", self.maze.cell(self.from));
        let answer = match Vec::from_iter(self.ends.iter().map(|&end| self.maze.cell(end)))[..] {
            [only] => answer.with("to", only),
            ref all => answer.with("to", all),
        };
        answer.with("directions", if self.diagonals { 8 } else { 4 })
    }

    /// A solved answer, whose text `sentence` makes from the route's size.
    pub fn measured(&self, route: &Route, sentence: impl FnOnce(&str) -> String) -> Answer {
        let moves = counted(route.length(), "move");
        let answer = match self.diagonals {
            true => Answer::old_solved(sentence(&format!("{moves} at cost {:.6}", route.cost())))
                .with("cost", route.cost()),
            false => Answer::old_solved(sentence(&moves)).with("cost", route.length()),
        };
        answer.with("length", route.length())
    }

    /// With `is_brief`, the text is one line.
    pub fn route_answer(&self, searched: &Searched<Route>, is_brief: bool) -> Answer {
        let answer = searching::answer(&searched.verdict, |route| {
            let (row, col) = self.maze.cell(self.from);
            let (to_row, to_col) = route.cells().last().unwrap_or((row, col));
            let (moves, proof) = (route.moves(), proof(route.is_optimal()));
            let answer = self.measured(route, |size| {
                let end = if is_brief || moves.is_empty() { '.' } else { ':' };
                format!("{size} from {row},{col} to {to_row},{to_col}, {proof}{end}")
            });
            with_moves(answer.with_line(if is_brief { "" } else { &moves }), moves, route)
        });
        self.bounded(answer, searched)
    }

    pub fn listed(&self, route: &Route) -> Answer {
        let moves = route.moves();
        self.echo(with_moves(self.measured(route, |_| moves.clone()), moves, route), true)
    }

    /// Why a list has no routes.
    pub fn unlisted<T>(&self, searched: &Searched<T>) -> Answer {
        let answer = searching::answer(&searched.verdict, |_| Answer::old_solved(""));
        self.bounded(answer, searched)
    }

    pub fn count_answer(&self, searched: &Searched<(BigUint, Route)>) -> Answer {
        let answer = searching::count_answer(&searched.verdict, |(count, route)| {
            let routes = counted(count, "shortest route");
            let answer = self.measured(route, |size| format!("{routes}, of {size}."));
            answer.with("count", count.to_string())
        });
        self.bounded(answer, searched)
    }

    fn bounded<T>(&self, answer: Answer, searched: &Searched<T>) -> Answer {
        let answer = match searched.verdict {
            Verdict::Stopped { limit, .. } if self.diagonals => {
                let bound = searched.bound;
                let text = format!("Stopped by {limit}. A route costs at least {bound:.6}.");
                answer.with_text(text).with("lower_bound", bound)
            }
            _ => answer,
        };
        answer.with("stats", &searched.stats)
    }

    /// Adds the maze as text, if it is small, and with `is_traced` the visited cells.
    pub fn illustrated(
        &self,
        answer: Answer,
        searched: &Searched<Route>,
        is_traced: bool,
    ) -> Answer {
        let visited = if is_traced { &searched.visited[..] } else { &[] };
        let route = route_of(searched);
        let answer = match self.tiles() <= MOST_PRINTED && (is_traced || route.is_some()) {
            true => answer.with_line(self.text_picture(route, visited)),
            false => answer,
        };
        if !is_traced {
            return answer;
        }
        let cells = visited.iter().map(|&place| self.maze.cell(place));
        let is_cut = visited.len() >= MOST_SHOWN;
        answer
            .with_line(format!(
                "{}{}",
                counted(visited.len(), "visit"),
                if is_cut { " or more" } else { "" }
            ))
            .with_pairs("visited", cells.map(|(row, col)| (row as u32, col as u32)).collect())
            .with("truncated", is_cut)
    }
}

pub fn route_of(searched: &Searched<Route>) -> Option<&Route> {
    match &searched.verdict {
        Verdict::Solved(route) => Some(route),
        _ => None,
    }
}
