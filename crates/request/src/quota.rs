//! `--limit` for a search that pushes its solutions.

use std::ops::ControlFlow;

use crate::Options;
use crate::shared_options::{COUNT, LIMIT};

/// How many more solutions are wanted. A job is asked for one at least.
#[derive(Debug)]
pub struct Quota(pub(crate) u64);

impl Quota {
    pub fn of(options: &Options) -> Self {
        Self(options.number(&LIMIT).unwrap_or(u64::MAX))
    }

    /// For things that are made, and never run out.
    pub fn counted(options: &Options) -> Self {
        Self(options.number(&COUNT).unwrap_or(1))
    }

    /// Runs `send`, and breaks with the last that is wanted, since finding another may be slow.
    pub fn spend(&mut self, send: impl FnOnce() -> ControlFlow<()>) -> ControlFlow<()> {
        self.0 = self.0.saturating_sub(1);
        send()?;
        if self.0 == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_solution_is_sought_after_the_last() {
        for limit in [1, 3] {
            let (mut quota, mut sent) = (Quota(limit), 0);
            let mut send = || {
                sent += 1;
                ControlFlow::Continue(())
            };
            assert_eq!((1..9).find(|_| quota.spend(&mut send).is_break()), Some(limit));
            assert_eq!(sent, limit);
        }
    }
}
