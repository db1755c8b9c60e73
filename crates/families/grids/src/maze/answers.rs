//! The fields, words and picture of an answer.

use std::collections::HashSet;
use std::sync::Arc;

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::parts::{Count, Stopped};
use unriddle_request::shortest::{Length, Solution, Terms, none_counted, proof};
use unriddle_request::{Answer, Part, Status};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Limit, Verdict};

use super::grid::Place;
use super::model::Question;
use super::search::Searched;
use super::{Maze, Route};

/// The most tiles in a picture, and the most visits that are kept.
pub const MOST_SHOWN: usize = 1 << 20;
/// A larger maze is not printed with its route.
const MOST_PRINTED: usize = 10_000;

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Ends {
    One(Place),
    Several(Vec<Place>),
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Trip {
    /// The maze, unless it is large.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    /// The start's row and column, from 1.
    from: Place,
    /// The end, or the ends if there are several.
    to: Ends,
    /// 4 or 8.
    directions: u8,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Distance {
    Straight(usize),
    Diagonal(f64),
}

#[derive(Serialize, JsonSchema, Part)]
pub struct RouteCost {
    /// The distance, where a diagonal move is √2, or the sum of the cells' costs.
    cost: Distance,
}

#[derive(Serialize, JsonSchema)]
pub struct LeastCost {
    /// With diagonals, no route costs less than this.
    lower_bound: f64,
    #[serde(skip)]
    limit: Option<Limit>,
}

impl Part for LeastCost {
    fn words(&self) -> String {
        let least = self.lower_bound;
        let stop = |limit| format!("Stopped by {limit}. A route costs at least {least:.6}.");
        self.limit.map(stop).unwrap_or_default()
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("{}{}", counted(visited.len(), "visit"), if *truncated { " or more" } else { "" })]
pub struct Visits {
    /// The cells that the search expanded, in order.
    visited: Vec<(u32, u32)>,
    /// Whether the last may be left out.
    truncated: bool,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Scenario {
    /// Which of the file's scenarios this answers, from 1.
    pub scenario: u64,
    /// The cost that the file gives.
    pub expected: f64,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(maze.clone())]
pub struct RandomMaze {
    pub maze: String,
}

impl Question<'_> {
    /// The fields that restate the question. A large maze would dwarf its answer.
    pub fn trip(&self, with_input: bool) -> Trip {
        let ends = Vec::from_iter(self.ends.iter().map(|&end| self.maze.cell(end)));
        Trip {
            input: (with_input && self.maze.tiles() <= MOST_SHOWN).then(|| self.maze.to_string()),
            from: self.maze.cell(self.from),
            to: if let [only] = ends[..] { Ends::One(only) } else { Ends::Several(ends) },
            directions: if self.diagonals { 8 } else { 4 },
        }
    }

    fn terms(&self) -> Terms {
        Terms { slack: self.slack, has_costs: !self.maze.tolls.is_empty(), ..Terms::PLAIN }
    }

    /// In words, and as a field.
    fn size(&self, route: &Route) -> (String, RouteCost) {
        let (moves, cost) = (Terms::PLAIN.size(route.length() as u64), route.cost());
        match self.diagonals {
            true => {
                (format!("{moves} at cost {cost:.6}"), RouteCost { cost: Distance::Diagonal(cost) })
            }
            false if !self.maze.tolls.is_empty() => {
                let cost = route.length() + route.surcharge;
                (format!("{moves} at cost {cost}"), RouteCost { cost: Distance::Straight(cost) })
            }
            false => (moves, RouteCost { cost: Distance::Straight(route.length()) }),
        }
    }

    /// A route with no words but its moves, as in a listing, unless it has a `summary`.
    pub fn route(&self, route: &Route, summary: String) -> Answer {
        let (length, optimal) = (route.length() as u64, route.is_optimal());
        let lower_bound = (optimal && !self.diagonals).then_some(length + route.surcharge as u64);
        let moves = route.moves().into();
        let least = LeastCost { lower_bound: route.cost(), limit: None };
        let answer = Answer::solved(Solution { moves, length, optimal, lower_bound, summary });
        answer.and(self.size(route).1).and_some((optimal && self.diagonals).then_some(least))
    }

    pub fn summary(&self, route: &Route) -> String {
        let (row, col) = self.maze.cell(self.from);
        let (to_row, to_col) = route.cells().last().unwrap_or((row, col));
        let (size, proof) = (self.size(route).0, proof(route.is_optimal()));
        let proof = if self.maze.tolls.is_empty() {
            proof.into()
        } else {
            proof.replace("shortest", "cheapest")
        };
        format!("{size} from {row},{col} to {to_row},{to_col}, {proof}")
    }

    pub fn valid(&self, route: &Route) -> Answer {
        let (size, cost) = self.size(route);
        let words = format!("Valid: the end is reached in {size}.");
        Answer::solved(Length { length: route.length() as u64, words }).and(cost)
    }

    pub fn counted(&self, found: Searched<(BigUint, Route)>, modulus: Option<&BigUint>) -> Answer {
        let none = none_counted(&found.verdict, modulus);
        let answer = none.unwrap_or_else(|| match self.settled(found.verdict, found.bound) {
            Ok((count, route)) => {
                let (size, cost) = self.size(&route);
                let terms = self.terms();
                let least = if terms.has_costs {
                    format!("at a cost of {}", route.cost())
                } else {
                    format!("of {size}")
                };
                let (noun, each) = terms.counted("route", &least);
                let answer = Answer::solved(Count::new(&count, noun, modulus).qualified(each));
                answer
                    .and(cost)
                    .and_some((!terms.has_costs).then(|| Length::of(route.length() as u64)))
            }
            Err(answer) => answer,
        });
        answer.with_stats(found.stats)
    }

    /// What was found, or else the answer that says why nothing was. `bound` is not rounded.
    pub fn settled<T>(&self, verdict: Verdict<T>, bound: f64) -> Result<T, Answer> {
        match verdict {
            Verdict::Stopped { limit, .. } if self.diagonals => {
                let least = LeastCost { lower_bound: bound, limit: Some(limit) };
                Err(Answer::new(Status::Stopped, least).quietly(Stopped { limit }))
            }
            _ => self.terms().settled(verdict),
        }
    }

    pub fn visits(&self, visited: &[Place]) -> Visits {
        let cells = visited.iter().map(|&place| self.maze.cell(place));
        let truncated = visited.len() >= MOST_SHOWN;
        Visits { visited: cells.map(|(row, col)| (row as u32, col as u32)).collect(), truncated }
    }
}

// A maze with its route and the cells that the search visited.
#[derive(Serialize, JsonSchema)]
pub struct Scene {
    #[serde(skip)]
    maze: Arc<Maze>,
    /// The start, and then the ends.
    #[serde(skip)]
    ends: Vec<Place>,
    #[serde(skip)]
    route: Option<Route>,
    #[serde(skip)]
    pub visited: Vec<Place>,
    /// Whether the words show the visited cells too.
    #[serde(skip)]
    pub is_traced: bool,
}

impl Scene {
    pub fn new(maze: &Arc<Maze>, question: &Question<'_>, route: Option<Route>) -> Self {
        let ends = [&[question.from], &question.ends[..]].concat();
        Self { maze: maze.clone(), ends, route, visited: Vec::new(), is_traced: false }
    }

    fn tiles_along(&self) -> Vec<Place> {
        self.route.iter().flat_map(Route::cells).map(|cell| self.maze.tile(cell)).collect()
    }
}

impl Part for Scene {
    /// With `*` for the route and `o` for the other visited cells.
    fn words(&self) -> String {
        if self.maze.tiles() > MOST_PRINTED || self.route.is_none() && !self.is_traced {
            return String::new();
        }
        let route: HashSet<Place> = self.tiles_along().into_iter().collect();
        let visited: HashSet<&Place> = self.visited.iter().filter(|_| self.is_traced).collect();
        let mark = |place| match place {
            _ if place == self.ends[0] => Some('S'),
            _ if self.ends.contains(&place) => Some('E'),
            _ if route.contains(&place) => Some('*'),
            _ => visited.contains(&place).then_some('o'),
        };
        self.maze.rows(mark).join("\n")
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        let grid = &self.maze.grid;
        if self.maze.tiles() > MOST_SHOWN {
            return Some(Err(format!("a picture is limited to {} cells", grouped(MOST_SHOWN))));
        }
        let mut is_visited = vec![false; self.maze.tiles()];
        self.visited.iter().for_each(|&(row, col)| is_visited[row * grid.cols + col] = true);
        let was_at = |row, col| is_visited[row * grid.cols + col];
        // In a drawing, the tile between two cells is shaded if both of them are.
        let is_shaded = |row: usize, col: usize| match self.maze.stride() {
            1 => was_at(row, col),
            _ => was_at(row | 1, col | 1) && was_at((row - 1) | 1, (col - 1) | 1),
        };
        let is_wall = |place| !grid.is_open(place);
        let is_visited = |(row, col)| grid.is_open((row, col)) && is_shaded(row, col);
        let (size, route) = ((grid.rows, grid.cols), self.tiles_along());
        Some(Ok(unriddle_draw::maze::draw(size, &is_wall, &is_visited, &route, &self.ends)))
    }
}
