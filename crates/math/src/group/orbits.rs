//! The classes of points that generators join.

use crate::permutation::Permutation;

/// Every orbit, of one point too, each in rising order. No generator's degree may pass `degree`.
pub fn orbits(degree: usize, generators: &[Permutation]) -> Vec<Vec<u32>> {
    classes(degree, generators.iter().flat_map(|g| g.moved().map(|point| (point, g.image(point)))))
}

/// The classes of points that the links join, by union and find.
pub fn classes(degree: usize, links: impl Iterator<Item = (u32, u32)>) -> Vec<Vec<u32>> {
    fn least(leaders: &mut [usize], mut point: usize) -> usize {
        while leaders[point] != point {
            leaders[point] = leaders[leaders[point]];
            point = leaders[point];
        }
        point
    }
    let mut leaders: Vec<usize> = (0..degree).collect();
    for (first, second) in links {
        let [first, second] = [first, second].map(|point| least(&mut leaders, point as usize));
        leaders[first.max(second)] = first.min(second);
    }
    let mut classes = vec![Vec::new(); degree];
    for point in 0..degree {
        classes[least(&mut leaders, point)].push(point as u32);
    }
    classes.retain(|class| !class.is_empty());
    classes
}
