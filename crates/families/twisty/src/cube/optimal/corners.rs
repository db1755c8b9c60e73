//! The corners' twists and layers, up to the 16 symmetries that keep the axis of U and D.

use std::array::from_fn;
use std::collections::HashMap;
use std::sync::LazyLock;

use unriddle_math::ranking::subsets;

use super::packed::Packed;
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;
use crate::metric::Metric;

pub const CLASSES: usize = 9930;
pub const SYMMETRIES: usize = 16;
const TWISTS: usize = 2187;

/// A class, and a symmetry that takes the corners to the one that stands for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Classed {
    pub class: usize,
    pub symmetry: usize,
}

/// Two small lookups, where one would not stay in the cache. The twists give a run of classes,
/// and the layers are then read in a list that most twists share.
pub struct Corners {
    /// By twists: the first class of the run, and the number of the list.
    runs: Vec<[u16; 2]>,
    /// By layers: the place in the run, and the symmetry.
    lists: Vec<[[u8; 2]; 128]>,
    /// What each turn makes of each class.
    pub turned: Vec<[Classed; Turn::COUNT]>,
}

pub static CORNERS: LazyLock<Corners> = LazyLock::new(Corners::new);

/// The first seven corners' twists in base 3, and which of them are pieces of the D layer.
#[inline(always)]
fn keys(cube: &Packed) -> (usize, usize) {
    let bytes = bytemuck::cast::<_, [u64; 2]>(cube.0[1])[0].to_le();
    let twists = bytes >> 4 & 0x0003_0303_0303_0303;
    let pairs = (twists + 3 * (twists >> 8)) & 0x00ff_00ff_00ff_00ff;
    let twists = pairs.wrapping_mul(1 << 48 | 9 << 32 | 81 << 16 | 729) >> 48;
    let layers = (bytes & 0x0004_0404_0404_0404).wrapping_mul(0x0102_0408_1020_4080 >> 2) >> 56;
    (twists as usize, layers as usize & 127)
}

fn example(twists: usize, layers: u64) -> Cubies {
    let mut cube = Cubies::SOLVED;
    cube.twists = from_fn(|place| (twists / 3usize.pow(place as u32) % 3) as u8);
    cube.twists[7] = (21 - cube.twists.iter().sum::<u8>()) % 3;
    let mut next = [0, 4];
    for (place, corner) in cube.corners.iter_mut().enumerate() {
        let next = &mut next[(layers >> place & 1) as usize];
        (*corner, *next) = (*next, *next + 1);
    }
    cube
}

impl Corners {
    fn new() -> Self {
        let images = |cube: Cubies| -> [_; SYMMETRIES] {
            from_fn(|symmetry| keys(&(&Symmetry::all()[symmetry].cube(&cube)).into()))
        };
        let layerings: Vec<_> = subsets(8, 4).map(|set| (set, images(example(0, set)))).collect();
        let mut corners = Self { runs: Vec::new(), lists: Vec::new(), turned: Vec::new() };
        let (mut examples, mut numbers) = (Vec::new(), HashMap::new());
        for twists in 0..TWISTS {
            let twisted = images(example(twists, 0xf0)).map(|(twists, _)| twists);
            let least = twisted.into_iter().fold(twists, usize::min);
            let ways: Vec<_> = (0..SYMMETRIES).filter(|&way| twisted[way] == least).collect();
            let best = |images: &[(usize, usize); SYMMETRIES]| {
                ways.iter().map(|&way| (images[way].1, way)).fold((usize::MAX, 0), Ord::min)
            };
            let mut kept: Vec<_> = layerings.iter().map(|(_, images)| best(images).0).collect();
            kept.sort_unstable();
            kept.dedup();
            let list = *numbers.entry(ways.clone()).or_insert_with(|| {
                let mut list = [[0; 2]; 128];
                for (set, images) in &layerings {
                    let (layers, way) = best(images);
                    let place = kept.partition_point(|&other| other < layers);
                    list[*set as usize & 127] = [place as u8, way as u8];
                }
                corners.lists.push(list);
                corners.lists.len() as u16 - 1
            });
            let first = corners.runs.get(least).map_or(examples.len() as u16, |run| run[0]);
            corners.runs.push([first, list]);
            if least == twists {
                let whole = |layers: usize| layers as u64 | u64::from(layers.count_ones() % 2) << 7;
                examples.extend(kept.iter().map(|&layers| example(twists, whole(layers))));
            }
        }
        let turned = |cube: &Cubies| {
            from_fn(|turn| corners.classify(&(&cube.then(Cubies::of(Turn(turn as u8)))).into()))
        };
        corners.turned = examples.iter().map(turned).collect();
        assert_eq!(corners.turned.len(), CLASSES);
        corners
    }

    #[inline(always)]
    pub fn classify(&self, cube: &Packed) -> Classed {
        let (twists, layers) = keys(cube);
        let [first, list] = self.runs[twists].map(usize::from);
        let [place, symmetry] = self.lists[list][layers].map(usize::from);
        Classed { class: first + place, symmetry: symmetry % SYMMETRIES }
    }

    /// The moves that each class takes.
    pub fn distances(&self, metric: Metric) -> Vec<u8> {
        let solved = self.classify(&(&Cubies::SOLVED).into()).class;
        let (mut distances, mut queue) = (vec![u8::MAX; CLASSES], vec![solved]);
        distances[solved] = 0;
        for next in 0..CLASSES {
            let class = queue[next];
            for turn in Turn::all().filter(|turn| turn.cost(metric) == 1) {
                let other = self.turned[class][turn.index()].class;
                if distances[other] == u8::MAX {
                    distances[other] = distances[class] + 1;
                    queue.push(other);
                }
            }
        }
        distances
    }
}
