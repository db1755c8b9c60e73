//! How both families measure a solution.

use serde::{Deserialize, Serialize};

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// Any power of an allowed move: on the cube, any turn of a face.
    #[default]
    Htm,
    /// An allowed move, or its inverse: on the cube, a half turn is two moves.
    Qtm,
    /// On the cube, any turn of a face or a slice. Elsewhere it is the same as `Htm`.
    Stm,
}
