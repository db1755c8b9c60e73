//! The corners' twists and layers, up to the 16 symmetries that keep the axis of U and D.

use std::collections::HashMap;
use std::sync::LazyLock;

use unriddle_engines::tables::{Builder, Code};
use unriddle_math::ranking::{members, subsets};
use unriddle_runtime::{Control, Limit};

use super::packed::Packed;
use crate::cube::coordinates::{SYMMETRIES, TWIST_CLASSES, dealt, images, twisted};
use crate::cube::cubies::Cubies;
use crate::cube::turn::Turn;
use crate::metric::Metric;

pub const CLASSES: usize = 9930;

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
    Cubies { corners: dealt(layers, 4), ..twisted(twists) }
}

impl Corners {
    fn new() -> Self {
        let layers = |set| (set, images(&example(0, set), |image| keys(&(&image).into()).1));
        let layerings: Vec<_> = subsets(8, 4).map(layers).collect();
        let mut corners = Self { runs: Vec::new(), lists: Vec::new(), turned: Vec::new() };
        let (mut examples, mut numbers) = (Vec::new(), HashMap::new());
        for (twists, class) in TWIST_CLASSES.of_value.iter().enumerate() {
            let least = usize::from(TWIST_CLASSES.least[usize::from(class.number)]);
            let best = |images: &[usize; SYMMETRIES]| {
                let ways = members(class.symmetries.into());
                ways.map(|way| (images[way], way)).fold((usize::MAX, 0), Ord::min)
            };
            let mut kept: Vec<_> = layerings.iter().map(|(_, images)| best(images).0).collect();
            kept.sort_unstable();
            kept.dedup();
            let list = *numbers.entry(class.symmetries).or_insert_with(|| {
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
        let turned = |cube: &Cubies| cube.turned(|it| corners.classify(&it.into()));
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
    pub fn distances(&self, metric: Metric, control: &Control) -> Result<Vec<u8>, Limit> {
        let solved = [self.classify(&(&Cubies::SOLVED).into()).class as u64];
        let moves = |class: u64, out: &mut Vec<u64>| {
            let turned = &self.turned[class as usize];
            out.extend(Turn::steps(metric).map(|turn| turned[turn.index()].class as u64));
        };
        // So small a table counts as a part of the program.
        let unlimited = control.overtime().memory_limit(u64::MAX);
        let table =
            Builder::reversible(CLASSES as u64, &solved, &moves).build(Code::Byte, &unlimited)?;
        Ok(table.as_slice::<u8>().iter().map(|entry| entry - 1).collect())
    }
}
