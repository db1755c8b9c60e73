//! The plain model: the pellet from wall to wall, in doubles. It serves for short flights only.

/// Where the pellet meets a wall. The slit is on the side `y = 0`.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub x: f64,
    pub y: f64,
    pub travelled: f64,
}

/// The impacts in a box that is closed behind the pellet.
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
