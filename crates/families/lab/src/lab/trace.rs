//! The field `trace`, which has a shape of its own for each verb.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::Part;

#[derive(Serialize, JsonSchema)]
pub struct Trace<T> {
    /// The steps that were taken.
    trace: T,
    #[serde(skip)]
    words: Box<dyn Fn(&T) -> String + Send + Sync>,
}

impl<T> Trace<T> {
    pub fn new(trace: T, words: impl Fn(&T) -> String + Send + Sync + 'static) -> Self {
        Self { trace, words: Box::new(words) }
    }
}

impl<T: Serialize + JsonSchema + Send + Sync + 'static> Part for Trace<T> {
    fn words(&self) -> String {
        (self.words)(&self.trace)
    }
}
