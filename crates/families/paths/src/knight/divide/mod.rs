//! Divide and conquer: a tour of a small core around the start, into which the other blocks are
//! spliced one by one. Each shape of block is searched once, so the time is linear.

mod block;
mod search;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Error, Halt, Meter};

use self::block::{Block, Cut, Port, Side, half};
use self::search::{MOST_POINTS, Search};
use super::board::{Board, Point, Square, is_jump};
use super::question::Question;

const AXES: [[Side; 2]; 2] = [[Side::Left, Side::Right], [Side::Top, Side::Bottom]];

/// A tour, or `None` if a search of the whole board proves that there is none.
pub fn tour(
    question: &Question,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Option<Vec<Square>>, Halt> {
    let board = question.board;
    let (rows, cols) = (board.sides().0 as i32, board.sides().1 as i32);
    let mut builder = Builder {
        board,
        rows: Cut::new(rows, rows),
        cols: Cut::new(cols, rows),
        next: vec![Square::MAX; board.squares() as usize],
        detours: HashMap::new(),
        search: Search { rng, meter },
    };
    for start in question.starts() {
        if let Some(core) = builder.lay_core(start, question.closed)? {
            builder.spread(&core, &AXES)?;
            let path =
                std::iter::successors(Some(start), |&it| builder.next.get(it as usize).copied());
            return Ok(Some(path.take(builder.next.len()).collect()));
        }
    }
    Ok(None)
}

/// Its points are on the board turned, if need be, to have no more rows than columns.
struct Builder<'a, 'b> {
    board: Board,
    rows: Cut,
    cols: Cut,
    /// The square after each square of the tour so far.
    next: Vec<Square>,
    /// By the size of a block and the port that it hangs from, all seen from its first corner.
    detours: HashMap<(Point, Port), Vec<Point>>,
    search: Search<'a, 'b>,
}

impl Builder<'_, '_> {
    fn turned(&self, (row, col): Point) -> Point {
        if self.board.rows > self.board.cols { (col, row) } else { (row, col) }
    }

    fn square(&self, point: Point) -> Square {
        let (row, col) = self.turned(point);
        row as u32 * self.board.cols + col as u32
    }

    fn link(&mut self, path: impl Iterator<Item = Point>) {
        let mut last = None;
        for point in path {
            let square = self.square(point);
            if let Some(last) = last.replace(square) {
                self.next[last as usize] = square;
            }
        }
    }

    fn beside(&self, block: &Block, side: Side) -> Option<Block> {
        let Block { mut rows, mut cols } = block.clone();
        match side {
            Side::Left | Side::Right => cols = self.cols.beyond(&cols, side == Side::Right)?,
            Side::Top | Side::Bottom => rows = self.rows.beyond(&rows, side == Side::Bottom)?,
        }
        Some(Block { rows, cols })
    }

    /// Tours the smallest core that has a tour. The last to be tried is the whole board.
    fn lay_core(&mut self, start: Square, closed: bool) -> Result<Option<Block>, Halt> {
        let start = if closed { (0, 0) } else { self.turned(self.board.point(start)) };
        let cut = self.cols;
        for rows in self.rows.cores(start.0) {
            for cols in cut.cores(start.1) {
                let core = Block { rows: rows.clone(), cols };
                if let Some(path) = self.tour_core(&core, start, closed)? {
                    self.link(path.into_iter().chain(closed.then_some(start)));
                    return Ok(Some(core));
                }
            }
        }
        Ok(None)
    }

    fn tour_core(
        &mut self,
        core: &Block,
        start: Point,
        closed: bool,
    ) -> Result<Option<Vec<Point>>, Halt> {
        let points: Vec<Point> = core.points().collect();
        if points.len() > MOST_POINTS {
            return Err(unbuilt());
        }
        if closed {
            return Ok(self.search.path(&points, start, |_, _| true, |end| is_jump(end, start))?);
        }
        let sides = AXES.into_iter().flatten().filter(|&side| self.beside(core, side).is_some());
        let ports: Vec<Port> = sides.flat_map(|side| core.ports(side)).collect();
        let allows =
            |from, to| from != start || ports.iter().all(|it| it[0] != from || it[1] == to);
        let may_end = |end| ports.iter().all(|port| port[0] != end);
        Ok(self.search.path(&points, start, allows, may_end)?)
    }

    /// Grows a block to a whole band along the first axis, and each block of that along the rest.
    fn spread(&mut self, middle: &Block, axes: &[[Side; 2]]) -> Result<(), Halt> {
        let [sides, rest @ ..] = axes else { return Ok(()) };
        self.spread(middle, rest)?;
        for &side in sides {
            let mut block = middle.clone();
            while let Some(next) = self.splice_beside(&block, side)? {
                self.spread(&next, rest)?;
                block = next;
            }
        }
        Ok(())
    }

    fn splice_beside(&mut self, host: &Block, side: Side) -> Result<Option<Block>, Halt> {
        let Some(block) = self.beside(host, side) else { return Ok(None) };
        let (top, left) = (block.rows.start, block.cols.start);
        let size = (block.rows.end - top, block.cols.end - left);
        for port in host.ports(side) {
            let seen = port.map(|(row, col)| (row - top, col - left));
            let detour = match self.detours.entry((size, seen)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(find_detour(&mut self.search, size, seen)?),
            };
            let mut path: Vec<_> =
                detour.iter().map(|(row, col)| (row + top, col + left)).collect();
            if self.next[self.square(port[0]) as usize] != self.square(port[1]) {
                path.reverse();
            }
            self.search.meter.tick(path.len() as u64)?;
            self.link(path.into_iter());
        }
        Ok(Some(block))
    }
}

/// A path from one end of the port to the other, through a block at the origin.
fn find_detour(search: &mut Search, (rows, cols): Point, port: Port) -> Result<Vec<Point>, Halt> {
    let block = Block { rows: 0..rows, cols: 0..cols };
    let points = block.points().filter(|&point| rows != 4 || half(point) == half(port[0]));
    let points: Vec<Point> = points.chain(port).collect();
    // A corner that is entered from outside would not make both of the moves that ports rely on.
    // On 3 rows that cannot be avoided, but there only the far corners have ports.
    let is_corner = |(row, col)| (row == 0 || row == rows - 1) && (col == 0 || col == cols - 1);
    let allows = |from, to| !port.contains(&from) || rows <= 4 || !is_corner(to);
    search.path(&points, port[0], allows, |end| end == port[1])?.ok_or_else(unbuilt)
}

fn unbuilt() -> Halt {
    Error::Failed("divide and conquer found no tour of a block; please report this".into()).into()
}
