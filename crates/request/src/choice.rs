//! Enums that requests name: verbs, and the values of an option that is a choice.

use std::any::Any;
use std::fmt::Debug;

use serde::Serialize;

/// A variant with the name that serde gives it. `None` is `auto`.
pub trait Named: Any + Debug + Sync {
    fn name(&self) -> &'static str;
}

impl<T: Serialize + Any + Debug + Sync> Named for T {
    fn name(&self) -> &'static str {
        serde_variant::to_variant_name(self).unwrap_or("auto")
    }
}

/// The values that an option offers.
pub trait Choices: Debug + Sync {
    fn names(&self) -> Vec<&'static str>;
}

impl<T: Named, const N: usize> Choices for [T; N] {
    fn names(&self) -> Vec<&'static str> {
        self.iter().map(T::name).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum YesNo {
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    #[default]
    Auto,
    Cpu,
    Gpu,
}
