//! Lower bounds on the moves that bring a cube into a subgroup that holds the turns of U and D.

use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::build::{self, HIGH};
use super::corners::{CORNERS, Classed, Corners};
use super::edges::{Detail, Edges, FLIPS, SLICES};
use super::packed::{Instructions, Packed, with_best};
use crate::metric::Metric;

/// A choice of tables. Each is stronger than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Corners,
    Near,
    Far(Detail),
}

impl Tier {
    pub const ALL: [Self; 8] = [
        Self::Corners,
        Self::Near,
        Self::Far(Detail::NONE),
        Self::Far(Detail { orders: 6, layerings: 1 }),
        Self::Far(Detail { orders: 24, layerings: 1 }),
        Self::Far(Detail { orders: 1, layerings: 70 }),
        Self::Far(Detail { orders: 2, layerings: 70 }),
        Self::Far(Detail { orders: 6, layerings: 70 }),
    ];

    pub fn bytes(self) -> u64 {
        match self {
            Self::Corners => 0,
            Self::Near => build::near_bytes(),
            Self::Far(detail) => build::near_bytes() + build::far_bytes(detail),
        }
    }

    /// The names of its tables, the largest last.
    pub fn names(self, metric: Metric) -> Vec<String> {
        let metric = format!("{metric:?}").to_lowercase();
        let name = |kind: &str| format!("cube-optimal-{metric}-{kind}-v1");
        match self {
            Self::Corners => vec![],
            Self::Near => vec![name("near")],
            Self::Far(Detail { orders, layerings }) => {
                vec![name("near"), name(&format!("far-{orders}x{layerings}"))]
            }
        }
    }
}

pub struct Bounds {
    pub metric: Metric,
    pub tier: Tier,
    corners: &'static Corners,
    corner_distances: Vec<u8>,
    edges: Edges,
    near: Option<Table>,
    far: Option<Table>,
}

impl Bounds {
    pub fn load(
        metric: Metric,
        tier: Tier,
        cache: &TableCache,
        control: &Control,
    ) -> Result<Self, Limit> {
        let names = tier.names(metric);
        let detail = if let Tier::Far(detail) = tier { detail } else { Detail::NONE };
        let near = || with_best!(|cpu| build::near(cpu, metric, control));
        let far = || with_best!(|cpu| build::far(cpu, metric, detail, control));
        let near =
            names.first().map(|name| cache.load_or_build(name, control, near)).transpose()?;
        let far = names.get(1).map(|name| cache.load_or_build(name, control, far)).transpose()?;
        let (corners, edges) = (&*CORNERS, Edges::new(detail));
        Ok(Self {
            metric,
            tier,
            corners,
            corner_distances: corners.distances(metric),
            edges,
            near,
            far,
        })
    }

    pub fn far(&self) -> Option<Far<'_>> {
        let (&base, words) = self.far.as_ref()?.as_slice::<u32>().split_last()?;
        let (corners, edges, width) = (self.corners, &self.edges, self.edges.detail.arrangements());
        Some(Far { corners, edges, width, words, base: base as u8 })
    }

    /// The best bound of all the tables.
    #[inline(always)]
    pub fn bound(&self, cpu: impl Instructions, cube: &Packed) -> u8 {
        if let Some(far) = self.far()
            && let bound @ 1.. = far.bound(far.code(far.entry(cpu, cube)))
        {
            return bound;
        }
        let Classed { class, symmetry } = self.corners.classify(cube);
        let slice = self.edges.entry(cpu, cube.0[0], symmetry).slice;
        match &self.near {
            Some(near) => near.as_slice()[class * SLICES + slice],
            None => self.corner_distances[class],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Far<'a> {
    corners: &'a Corners,
    edges: &'a Edges,
    width: usize,
    words: &'a [u32],
    pub base: u8,
}

impl Far<'_> {
    #[inline(always)]
    pub fn entry(&self, cpu: impl Instructions, cube: &Packed) -> usize {
        let Classed { class, symmetry } = self.corners.classify(cube);
        let edges = self.edges.entry(cpu, cube.0[0], symmetry);
        ((class * SLICES + edges.slice) * self.width + edges.arrangement) * FLIPS + edges.flips
    }

    #[inline(always)]
    pub fn prefetch(&self, entry: usize) {
        unriddle_runtime::platform::prefetch(self.words, entry / FLIPS);
    }

    #[inline(always)]
    pub fn code(&self, entry: usize) -> u8 {
        let bits = self.words[entry / FLIPS] >> (entry % FLIPS);
        (bits & 1 | bits >> (HIGH - 1) & 2) as u8
    }

    #[inline(always)]
    pub fn bound(&self, code: u8) -> u8 {
        if code == 3 { 0 } else { self.base + 3 - code }
    }
}
