//! The values of an option, which may stand before the family, before the verb, or after it.

use clap::ArgMatches;
use unriddle_runtime::Fault;
use unriddle_runtime::text::quoted;

use super::dashes::unmarked;

/// The matches of the whole command line.
#[derive(Clone, Copy)]
pub struct Given<'a>(pub &'a ArgMatches);

impl<'a> Given<'a> {
    fn levels(self, name: &'static str) -> impl Iterator<Item = &'a ArgMatches> {
        let levels = std::iter::successors(Some(self.0), |level| Some(level.subcommand()?.1));
        levels.filter(move |level| level.ids().any(|id| id == name))
    }

    pub fn flag(self, name: &'static str) -> bool {
        self.levels(name).any(|level| level.get_flag(name))
    }

    pub fn has(self, name: &'static str) -> bool {
        self.levels(name).next().is_some()
    }

    pub fn all<T: Clone + Send + Sync + 'static>(self, name: &'static str) -> Vec<T> {
        self.levels(name).filter_map(|level| level.get_many(name)).flatten().cloned().collect()
    }

    /// The value of an option that has only one, however often it is given.
    pub fn one<T>(self, name: &'static str) -> Result<Option<T>, Fault>
    where
        T: PartialEq + Clone + Send + Sync + 'static,
    {
        let values = self.all::<T>(name);
        let Some(other) = values.iter().position(|value| *value != values[0]) else {
            return Ok(values.into_iter().next());
        };
        let words = Vec::from_iter(self.levels(name).filter_map(|it| it.get_raw(name)).flatten());
        let [first, second] = [0, other].map(|at| quoted(&unmarked(&words[at].to_string_lossy())));
        Err(Fault::ambiguous("its value", first, second)
            .in_option(name)
            .advising("give it only once"))
    }
}
