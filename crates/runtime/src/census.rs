//! The answer to `census`, in every family.

/// How many states lie at each distance from one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census<S> {
    /// The number of states at distance 0, 1, 2, ….
    pub depths: Vec<u64>,
    /// A state at the last of those distances.
    pub farthest: S,
}

#[doc(hidden)]
impl<S> Census<S> {
    pub fn new(depths: Vec<u64>, farthest: S) -> Self {
        Self { depths, farthest }
    }

    pub fn map<T>(self, convert: impl FnOnce(S) -> T) -> Census<T> {
        Census::new(self.depths, convert(self.farthest))
    }
}
