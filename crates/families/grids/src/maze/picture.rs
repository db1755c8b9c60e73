//! A maze with its route and the cells that the search visited.

use std::collections::HashSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::Part;
use unriddle_runtime::Control;
use unriddle_runtime::text::grouped;

use super::grid::Place;
use super::question::Question;
use super::{Maze, Route};

/// The most tiles in a picture, and the most visits that are kept.
pub const MOST_SHOWN: usize = 1 << 20;
/// A larger maze is not printed with its route.
const MOST_PRINTED: usize = 10_000;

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
