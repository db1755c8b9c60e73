//! The kinds of state, and what is expected of each. The figures are fitted to grids, planar graphs and
//! cubic ones. They decide the plan `sweep-split`, so other figures need a plan of a new name.

use super::network::Weights;

/// States with an open end at a vertex, for each that gives it one of its other statuses.
const OPEN_ODDS: f64 = 2.2;

/// What a state says of a vertex that [rests](super::share), and cannot take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is the open end of a fragment of path.
    Open,
    Matched,
    /// It is in the same part, of so many, as the vertex before it in the pattern.
    SamePart(u32),
    /// At the [horizon](super::share::Share::horizon), its component has another vertex on the frontier.
    /// Components keep merging, so until then a state may leave this in doubt.
    Attached,
}

impl Mark {
    /// Only on a route does a vertex with one edge behind it or ahead have a status fewer. So routes
    /// cross a grid row by row, and the others by diagonals, of which few are long.
    pub(super) fn weights(self) -> Weights {
        let (narrow, wide, scale) = match self {
            Self::Open => (0.87, 1.2, 1.0),
            Self::Matched => (0.68, 0.7, 0.5),
            Self::SamePart(..=2) => (1.3, 1.5, 0.6),
            Self::SamePart(_) => (1.5, 1.7, 1.5),
            Self::Attached => (1.3, 1.35, 0.15),
        };
        Weights { narrow, wide, scale }
    }

    /// The share of the states in which a vertex of the pattern has it.
    pub(super) fn chance(self, is_first: bool, is_wide: bool) -> f64 {
        match self {
            Self::Open => OPEN_ODDS / (OPEN_ODDS + if is_wide { 2.0 } else { 1.0 }),
            Self::Matched => 0.5,
            Self::SamePart(_) if is_first => 1.0,
            Self::SamePart(parts) => 1.0 / f64::from(parts.clamp(1, 3)),
            Self::Attached if is_wide => 0.67,
            Self::Attached => 0.77,
        }
    }

    /// About this many resting vertices tell apart eight parts.
    pub(super) fn rests_for_eight(self) -> usize {
        match self {
            Self::Matched => 3,
            Self::Open | Self::SamePart(_) => 4,
            Self::Attached => 6,
        }
    }
}
