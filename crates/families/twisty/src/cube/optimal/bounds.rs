//! Lower bounds on the moves that bring a cube into a subgroup that holds the turns of U and D.

use unriddle_engines::tables;
use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::build::{self, HIGH};
use super::corners::{CORNERS, Classed, Corners};
use super::edges::{Detail, Edges, FLIPS, SLICES};
use super::packed::{Instructions, Packed, with_best};
use crate::metric::Metric;

/// On one thread.
const SECONDS_PER_BUILT_BYTE: f64 = 2.5e-8;

/// A choice of tables, beside the small one of the corners.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    pub metric: Metric,
    pub has_near: bool,
    pub far: Option<Detail>,
}

impl Tier {
    pub fn all(metric: Metric) -> Vec<Self> {
        let details = [(1, 1), (6, 1), (24, 1), (1, 70), (2, 70), (6, 70)]
            .map(|(orders, layerings)| (true, Some(Detail { orders, layerings })));
        let tiers = [(false, None), (true, None)].into_iter().chain(details);
        tiers.map(|(has_near, far)| Self { metric, has_near, far }).collect()
    }

    /// The name and the bytes of the near table and of the far one.
    fn parts(&self) -> [Option<(String, u64)>; 2] {
        let name = |kind: &str| format!("cube-optimal-{:?}-{kind}-v1", self.metric).to_lowercase();
        let far = |it: Detail| name(&format!("far-{}x{}", it.orders, it.layerings));
        let near = self.has_near.then(|| (name("near"), build::NEAR_BYTES));
        [near, self.far.map(|detail| (far(detail), build::far_bytes(detail)))]
    }
}

impl tables::Tier for Tier {
    type Tables = Bounds;

    fn seconds_per_node(&self) -> f64 {
        if self.far.is_some() { 3e-8 } else { 1.2e-7 }
    }

    fn bytes(&self) -> u64 {
        u64::from(self.has_near) * build::NEAR_BYTES + self.far.map_or(0, build::far_bytes)
    }

    fn memory(&self) -> (u64, u64) {
        (self.bytes(), self.far.map_or(0, build::scratch_bytes))
    }

    /// About in proportion to the entries.
    fn gain(&self) -> f64 {
        self.far.map_or(if self.has_near { 500.0 } else { 1.0 }, |_| self.bytes() as f64 / 1e3)
    }

    fn files(&self) -> Vec<(String, f64)> {
        let parts = self.parts().into_iter().flatten();
        parts.map(|(name, bytes)| (name, SECONDS_PER_BUILT_BYTE * bytes as f64)).collect()
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Bounds, u64), Limit> {
        let (metric, detail) = (self.metric, self.far.unwrap_or(Detail::NONE));
        let ([near_part, far_part], corners) = (self.parts(), &*CORNERS);
        let near = || with_best!(|cpu| build::near(cpu, metric, control));
        let far = || with_best!(|cpu| build::far(cpu, metric, detail, control));
        let bounds = Bounds {
            corners,
            corner_distances: corners.distances(metric, control)?,
            edges: Edges::new(detail),
            near: near_part.map(|it| cache.load_or_build(&it.0, control, near)).transpose()?,
            far: far_part.map(|it| cache.load_or_build(&it.0, control, far)).transpose()?,
        };
        Ok((bounds, self.bytes()))
    }
}

pub struct Bounds {
    corners: &'static Corners,
    corner_distances: Vec<u8>,
    edges: Edges,
    near: Option<Table>,
    far: Option<Table>,
}

impl Bounds {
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
