//! A family of edge sets as a value.

use std::fmt;
use std::ops::{Bound, ControlFlow, RangeBounds};
use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::frontier::{NodeCounts, Operation, Ranking, Walk, Zdd};
use unriddle_runtime::{Control, Error, Halt, Limit, Verdict, verdict};

use super::Universe;

type Outcome<T> = Result<Verdict<T>, Error>;

/// A family of sets of edges of one [`Universe`], held as a decision diagram. It never changes, and
/// clones share it. It counts against the memory limit that it was made under, until it is dropped.
///
/// A set is the rising list of its edges. To combine families of different universes is an error.
#[derive(Clone)]
pub struct EdgeSets {
    universe: Universe,
    zdd: Arc<Zdd>,
    /// Most families are only a step towards another, and are never counted.
    counts: Arc<OnceLock<NodeCounts>>,
}

impl EdgeSets {
    pub(super) fn new(universe: &Universe, zdd: Zdd) -> Self {
        Self { universe: universe.clone(), zdd: zdd.into(), counts: Arc::default() }
    }

    /// The universe of its edges.
    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// The size of its diagram, which decides the time and memory of an operation.
    pub fn nodes(&self) -> usize {
        self.zdd.node_count()
    }

    /// Whether it has no set. The family of the empty set has one.
    pub fn is_empty(&self) -> bool {
        self.zdd.is_empty()
    }

    /// Whether these edges, in any order, are one of its sets.
    pub fn contains(&self, edges: &[usize]) -> bool {
        self.universe.levels_of(edges).is_ok_and(|levels| self.zdd.contains(&levels))
    }

    /// The number of its sets.
    pub fn count(&self, control: &Control) -> Outcome<BigUint> {
        Ok(self.counts(&control.started()).map(|counts| counts.total(&self.zdd)).into())
    }

    fn counts(&self, control: &Control) -> Result<&NodeCounts, Limit> {
        match self.counts.get() {
            Some(counts) => Ok(counts),
            None => NodeCounts::new(&self.zdd, control).map(|it| self.counts.get_or_init(|| it)),
        }
    }

    fn combine(&self, other: &Self, operation: Operation, control: &Control) -> Outcome<Self> {
        if !Arc::ptr_eq(&self.universe.0, &other.universe.0) {
            let cause = "these families belong to different universes; make both from the same one";
            return Err(Error::Invalid(cause.into()));
        }
        let zdd = self.zdd.combine(&other.zdd, operation, &control.started());
        Ok(zdd.map(|zdd| Self::new(&self.universe, zdd)).into())
    }

    /// The sets that are in either.
    pub fn union(&self, other: &Self, control: &Control) -> Outcome<Self> {
        self.combine(other, Operation::Union, control)
    }

    /// The sets that are in both.
    pub fn intersection(&self, other: &Self, control: &Control) -> Outcome<Self> {
        self.combine(other, Operation::Intersection, control)
    }

    /// Its sets that are not in the other.
    pub fn difference(&self, other: &Self, control: &Control) -> Outcome<Self> {
        self.combine(other, Operation::Difference, control)
    }

    /// The sets that are in just one of the two.
    pub fn symmetric_difference(&self, other: &Self, control: &Control) -> Outcome<Self> {
        self.combine(other, Operation::SymmetricDifference, control)
    }

    /// Whether the other has all of its sets.
    pub fn is_subset(&self, other: &Self, control: &Control) -> Outcome<bool> {
        Ok(self.difference(other, control)?.map(|rest| rest.is_empty()))
    }

    /// Whether the two have the same sets.
    pub fn equals(&self, other: &Self, control: &Control) -> Outcome<bool> {
        Ok(self.symmetric_difference(other, control)?.map(|rest| rest.is_empty()))
    }

    /// Its sets that have any of these edges: one edge, or [those of a vertex](Universe::edges_at).
    pub fn including(&self, edges: &[usize], control: &Control) -> Outcome<Self> {
        self.having(1.., edges, control)
    }

    /// Its sets that have none of these edges.
    pub fn excluding(&self, edges: &[usize], control: &Control) -> Outcome<Self> {
        self.having(..=0, edges, control)
    }

    /// Its sets whose number of edges is in the range.
    pub fn of_length(&self, range: impl RangeBounds<usize>, control: &Control) -> Outcome<Self> {
        self.having(range, &self.universe.order(), control)
    }

    /// Its sets that have so many of these edges. For those of a vertex, that bounds its degree.
    pub fn having(
        &self,
        range: impl RangeBounds<usize>,
        edges: &[usize],
        control: &Control,
    ) -> Outcome<Self> {
        let mut marked = vec![false; self.universe.0.order.len()];
        self.universe.levels_of(edges)?.into_iter().for_each(|level| marked[level as usize] = true);
        let least = match range.start_bound() {
            Bound::Included(&least) => least,
            Bound::Excluded(&below) => below.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let allowed = (least..=marked.len()).take_while(|it| range.contains(it)).last();
        let (least, most) = allowed.map_or((1, 0), |most| (least as u32, most as u32));
        let zdd = self.zdd.taking(&marked, least..=most, &control.started());
        Ok(zdd.map(|zdd| Self::new(&self.universe, zdd)).into())
    }

    /// Every set, each in time proportional to its size.
    pub fn iter(&self) -> impl Iterator<Item = Vec<usize>> + Send + use<> {
        let (Self { universe, zdd, .. }, mut walk) = (self.clone(), Walk::new(&self.zdd));
        std::iter::from_fn(move || walk.next(&zdd).map(|levels| universe.edges_of(levels)))
    }

    /// Sends exactly uniform and independent picks to `each` until it breaks, and gives how many
    /// were sent. It is `Impossible` if the family is empty.
    pub fn sample(
        &self,
        seed: u64,
        control: &Control,
        each: impl FnMut(Vec<usize>) -> ControlFlow<()>,
    ) -> Outcome<u64> {
        send(self.picks(seed), control, each)
    }

    /// Sends each set and its weight to `each`, lightest first, until it breaks, and gives how many
    /// were sent. It is `Impossible` if the family is empty. There is a weight for each edge, such as
    /// [the graph's own](Universe::weights); negate them to have the heaviest first.
    pub fn lightest(
        &self,
        weights: &[i64],
        control: &Control,
        mut each: impl FnMut(Vec<usize>, i128) -> ControlFlow<()>,
    ) -> Outcome<u64> {
        let weight = |set: &[usize]| set.iter().map(|&edge| i128::from(weights[edge])).sum();
        send(self.ranked(weights)?, control, |set| {
            let weight = weight(&set);
            each(set, weight)
        })
    }

    #[doc(hidden)]
    pub fn picks(&self, seed: u64) -> Cursor {
        let (sets, mut random) = (self.clone(), ChaCha8Rng::seed_from_u64(seed));
        Box::new(move |control| {
            let levels = sets.counts(control)?.sample(&sets.zdd, &mut random);
            Ok(levels.map(|levels| sets.universe.edges_of(&levels)))
        })
    }

    #[doc(hidden)]
    pub fn ranked(&self, weights: &[i64]) -> Result<Cursor, Error> {
        let (Self { universe, zdd, .. }, mut ranking) = (self.clone(), None);
        let order = &universe.0.order;
        if weights.len() != order.len() {
            return Err(Error::Invalid(format!(
                "give a weight for each of the {} edges",
                order.len()
            )));
        }
        let of_level = Arc::<[i64]>::from_iter(order.iter().map(|&edge| weights[edge as usize]));
        Ok(Box::new(move |control| {
            let ranking = match &mut ranking {
                Some(ranking) => ranking,
                none => {
                    let of_level = of_level.clone();
                    none.insert(Ranking::new(
                        &zdd,
                        move |at| of_level[at as usize].into(),
                        control,
                    )?)
                }
            };
            Ok(ranking.next(&zdd, &mut control.meter())?.map(|(set, _)| universe.edges_of(set)))
        }))
    }
}

/// Gives the next set whenever it is asked, for a caller that cannot be called back.
pub type Cursor = Box<dyn FnMut(&Control) -> Result<Option<Vec<usize>>, Limit> + Send>;

fn send(
    mut next: Cursor,
    control: &Control,
    mut each: impl FnMut(Vec<usize>) -> ControlFlow<()>,
) -> Outcome<u64> {
    let (control, mut sent) = (&control.started(), 0);
    let mut run = || {
        while let Some(set) = control.check().and_then(|()| next(control))? {
            sent += 1;
            if each(set).is_break() {
                break;
            }
        }
        Ok::<_, Halt>(sent)
    };
    Ok(match verdict(run())? {
        Verdict::Solved(0) => Verdict::Impossible { reason: "the family is empty".into() },
        other => other,
    })
}

impl fmt::Debug for EdgeSets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EdgeSets").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
