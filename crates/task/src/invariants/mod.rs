//! What holds in every state that can be reached.

mod crowds;
mod distinct;
mod groups;
mod implied;
pub mod parity;
mod passage;
mod tokens;

pub use self::groups::{Group, Invariants};
pub use self::passage::{BLOCKED, Places};
use crate::{Task, Work};

impl Invariants {
    /// Finds those of this start, and takes out of the operators what they make needless.
    pub fn derive(task: &mut Task, start: &[usize], work: &mut Work<'_>) -> Self {
        let mut found = Self::none(&task.variables);
        found.never = implied::strengthen(task, start, work).unwrap_or_default();
        distinct::find(task, start, &mut found, work);
        found.simplify(task, work);
        let known = found.groups.len();
        tokens::find(task, start, &mut found, work);
        if found.groups.len() > known {
            found.simplify(task, work);
        }
        crowds::find(task, start, &mut found, work);
        found
    }
}
