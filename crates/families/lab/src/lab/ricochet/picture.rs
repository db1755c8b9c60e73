//! The flight in the box, beside the straight line that it unfolds to.

use unriddle_draw::sketch::{ACCENT, INK, PALE, Point, Sketch};
use unriddle_runtime::text::counted;

use super::shot::Shot;

/// More would fill the box with ink.
const MOST_BOUNCES: usize = 150;
const SIDE: f64 = 440.0;
const MARGIN: f64 = 30.0;
const FLOOR: f64 = 2.0 * MARGIN + SIDE;
const SLIT: &str = "#2563eb";

/// `bounces` is `None` if they are past counting.
pub fn draw(shot: &Shot, bounces: Option<usize>) -> String {
    let all = bounces.filter(|&bounces| bounces <= MOST_BOUNCES);
    let (slit, degrees) = (shot.slit.roughly(), shot.angle.roughly());
    let impacts: Vec<Impact> =
        impacts(degrees).take(all.map_or(MOST_BOUNCES, |bounces| bounces + 1)).collect();
    let shown = match all {
        Some(bounces) => counted(bounces, "bounce"),
        None => format!("the first {MOST_BOUNCES} bounces"),
    };
    let mut sketch = Sketch::default();
    sketch.caption(&format!("In the box: {shown}"), (MARGIN, MARGIN));
    sketch.caption("Unfolded, with the images of the slit", (2.0 * MARGIN + SIDE, MARGIN));
    folded(&mut sketch, slit, &impacts);
    unfolded(&mut sketch, slit, degrees, impacts.last().map_or(0.0, |last| last.travelled));
    sketch.finish(3.0 * MARGIN + 2.0 * SIDE, FLOOR + MARGIN)
}

fn folded(sketch: &mut Sketch, slit: f64, impacts: &[Impact]) {
    let at = |(x, y): Point| (MARGIN + x * SIDE, FLOOR - y * SIDE);
    let (left, right) = ((0.5 - slit / 2.0, 0.0), (0.5 + slit / 2.0, 0.0));
    let walls = [left, (0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0), right];
    sketch.line(&walls.map(at), INK, 3.0);
    sketch.line(&[left, right].map(at), SLIT, 1.0);
    let points = impacts.iter().map(|impact| (impact.x, impact.y));
    trajectory(sketch, &Vec::from_iter([(0.5, 0.0)].into_iter().chain(points).map(at)));
}

fn unfolded(sketch: &mut Sketch, slit: f64, degrees: f64, length: f64) {
    let (up, across) = degrees.to_radians().sin_cos();
    let end = (0.5 + length * across, length * up);
    // The end lies on a wall, and rounding must not add a row or a column beyond it.
    let boxes = |reach: f64| (reach - 1e-9).ceil().max(1.0);
    let (cols, rows) = (boxes(0.5 + length * across.abs()), boxes(end.1));
    let (cell, first) = (SIDE / cols.max(rows), if across < 0.0 { 1.0 - cols } else { 0.0 });
    let at = |(x, y): Point| (2.0 * MARGIN + SIDE + (x - first) * cell, FLOOR - y * cell);
    let lefts = (0..=cols as u32).map(|col| first + f64::from(col));
    for x in lefts.clone() {
        sketch.line(&[(x, 0.0), (x, rows)].map(at), PALE, 0.5);
    }
    for row in 0..=rows as u32 {
        let y = f64::from(row);
        sketch.line(&[(first, y), (first + cols, y)].map(at), PALE, 0.5);
        for x in lefts.clone().take(cols as usize).filter(|_| row % 2 == 0) {
            let half = (slit / 2.0).max(0.4 / cell);
            let ends = [(x + 0.5 - half, y), (x + 0.5 + half, y)];
            sketch.line(&ends.map(at), SLIT, (cell / 6.0).min(3.0));
        }
    }
    sketch.rectangle(at((0.0, 1.0)), (cell, cell), "none", INK);
    trajectory(sketch, &[(0.5, 0.0), end].map(at));
}

/// A line from a ring to a dot.
fn trajectory(sketch: &mut Sketch, points: &[Point]) {
    sketch.line(points, ACCENT, 1.2);
    if let [start, .., end] = *points {
        sketch.circle(start, 3.5, "white", ACCENT);
        sketch.circle(end, 3.0, ACCENT, ACCENT);
    }
}

/// Where the pellet meets a wall. The slit is on the side `y = 0`.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub x: f64,
    pub y: f64,
    pub travelled: f64,
}

/// The plain model: the impacts in a box that is closed behind the pellet, from wall to wall. It is
/// in doubles, so it serves for short flights only.
pub fn impacts(degrees: f64) -> impl Iterator<Item = Impact> {
    let (mut up, mut across) = degrees.to_radians().sin_cos();
    let mut at = Impact { x: 0.5, y: 0.0, travelled: 0.0 };
    std::iter::repeat_with(move || {
        let wall = |speed: f64| if speed.is_sign_positive() { 1.0 } else { 0.0 };
        let (to_side, to_end) = ((wall(across) - at.x) / across, (wall(up) - at.y) / up);
        if to_side < to_end {
            (at.x, at.y, across) = (wall(across), at.y + up * to_side, -across);
        } else {
            (at.x, at.y, up) = (at.x + across * to_end, wall(up), -up);
        }
        at.travelled += to_side.min(to_end);
        at
    })
}
