//! A maze with its route and the cells that the search visited.

use std::collections::HashSet;

use unriddle_draw::maze::Ground;
use unriddle_runtime::text::grouped;

use super::Route;
use super::grid::Place;
use super::question::Question;

/// The most tiles in a picture, and the most visits that are kept.
pub const MOST_SHOWN: usize = 1 << 20;

impl Question<'_> {
    pub fn tiles(&self) -> usize {
        self.maze.grid.rows * self.maze.grid.cols
    }

    fn tiles_along(&self, route: Option<&Route>) -> Vec<Place> {
        route.into_iter().flat_map(Route::cells).map(|cell| self.maze.tile(cell)).collect()
    }

    /// With `*` for the route and `o` for the other visited cells.
    pub fn text_picture(&self, route: Option<&Route>, visited: &[Place]) -> String {
        let route: HashSet<Place> = self.tiles_along(route).into_iter().collect();
        let visited: HashSet<&Place> = visited.iter().collect();
        let mark = |place| match place {
            _ if place == self.from => Some('S'),
            _ if self.ends.contains(&place) => Some('E'),
            _ if route.contains(&place) => Some('*'),
            _ => visited.contains(&place).then_some('o'),
        };
        self.maze.rows(mark).join("\n")
    }

    pub fn svg(&self, route: Option<&Route>, visited: &[Place]) -> Result<String, String> {
        let grid = &self.maze.grid;
        if self.tiles() > MOST_SHOWN {
            return Err(format!("a picture is limited to {} cells", grouped(MOST_SHOWN)));
        }
        let mut is_visited = vec![false; self.tiles()];
        visited.iter().for_each(|&(row, col)| is_visited[row * grid.cols + col] = true);
        let was_at = |row, col| is_visited[row * grid.cols + col];
        // In a drawing, the tile between two cells is shaded if both of them are.
        let is_shaded = |row: usize, col: usize| match self.maze.stride() {
            1 => was_at(row, col),
            _ => was_at(row | 1, col | 1) && was_at((row - 1) | 1, (col - 1) | 1),
        };
        let ground = |(row, col): Place| match grid.is_open((row, col)) {
            false => Ground::Wall,
            true if is_shaded(row, col) => Ground::Visited,
            true => Ground::Open,
        };
        let (size, ends) = ((grid.rows, grid.cols), [&[self.from], &self.ends[..]].concat());
        Ok(unriddle_draw::maze::draw(size, ground, &self.tiles_along(route), &ends))
    }
}
