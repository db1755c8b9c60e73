//! The classes of points that generators join.

use crate::permutation::Permutation;

/// Every orbit, of one point too, each in rising order. No generator's degree may pass `degree`.
pub fn orbits(degree: usize, generators: &[Permutation]) -> Vec<Vec<u32>> {
    classes(degree, generators.iter().flat_map(|g| g.moved().map(|point| (point, g.image(point)))))
}

/// The classes of points that the links join.
pub fn classes(degree: usize, links: impl Iterator<Item = (u32, u32)>) -> Vec<Vec<u32>> {
    let mut groups = Groups::new(degree);
    for (first, second) in links {
        groups.join(first, second);
    }
    let mut classes = vec![Vec::new(); degree];
    for point in 0..degree as u32 {
        classes[groups.leader(point) as usize].push(point);
    }
    classes.retain(|class| !class.is_empty());
    classes
}

/// Disjoint sets of points, each led by its least.
pub struct Groups(Vec<u32>);

impl Groups {
    pub fn new(points: usize) -> Self {
        Self((0..points as u32).collect())
    }

    #[inline]
    pub fn leader(&mut self, mut point: u32) -> u32 {
        while self.0[point as usize] != point {
            self.0[point as usize] = self.0[self.0[point as usize] as usize];
            point = self.0[point as usize];
        }
        point
    }

    /// Whether they were apart.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}
