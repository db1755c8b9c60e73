//! The cube and the dodecahedron, by the normals of their faces: x is right, y up and z front.

use std::array::from_fn;
use std::f64::consts::TAU;

pub type Vector = [f64; 3];

pub fn dot(a: Vector, b: Vector) -> f64 {
    (0..3).map(|at| a[at] * b[at]).sum()
}

pub fn cross(a: Vector, b: Vector) -> Vector {
    from_fn(|at| a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3])
}

pub fn unit(vector: Vector) -> Vector {
    vector.map(|it| it / dot(vector, vector).sqrt())
}

/// Turns by one part in `order` of a revolution, clockwise as seen from the tip of the unit `axis`.
pub fn turned(point: Vector, axis: Vector, order: usize) -> Vector {
    let (sine, cosine) = (TAU / order as f64).sin_cos();
    let (along, across) = (dot(axis, point) * (1.0 - cosine), cross(point, axis));
    from_fn(|at| point[at] * cosine + across[at] * sine + axis[at] * along)
}

/// Faces `2k` and `2k + 1` are opposite.
pub struct Solid {
    pub names: &'static [&'static str],
    pub normals: Vec<Vector>,
    /// How many sides a face has.
    pub order: usize,
}

impl Solid {
    pub fn cube() -> Self {
        let axes = [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]];
        Self::new(&["U", "D", "F", "B", "R", "L"], axes, 4)
    }

    pub fn dodecahedron() -> Self {
        let (up, front) = ([0.0, 1.0, 0.0], unit([0.0, 1.0, 2.0]));
        let ring = std::iter::successors(Some(front), |&face| Some(turned(face, up, 5)));
        let names = &["U", "D", "F", "B", "L", "DR", "BL", "FR", "BR", "FL", "R", "DL"];
        Self::new(names, [up].into_iter().chain(ring.take(5)), 5)
    }

    fn new(
        names: &'static [&'static str],
        axes: impl IntoIterator<Item = Vector>,
        order: usize,
    ) -> Self {
        let normals = axes.into_iter().flat_map(|axis| [axis, axis.map(|it| -it)]).collect();
        Self { names, normals, order }
    }

    pub fn face(&self, name: &str) -> usize {
        self.names.iter().position(|&it| it == name).expect("the solid has this face")
    }

    /// The face that a ray from the middle meets.
    pub fn face_towards(&self, ray: Vector) -> usize {
        let height = |face: &usize| dot(self.normals[*face], ray);
        (0..self.normals.len()).max_by(|a, b| height(a).total_cmp(&height(b))).unwrap_or_default()
    }

    /// For a rotation about each face, where each face goes.
    pub fn rotations(&self) -> Vec<Vec<usize>> {
        let image = |face, axis| self.face_towards(turned(face, axis, self.order));
        let about = |&axis: &Vector| self.normals.iter().map(|&face| image(face, axis)).collect();
        self.normals.iter().map(about).collect()
    }
}
