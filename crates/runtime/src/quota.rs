//! `--limit` for a search that pushes its solutions.

use std::ops::ControlFlow;

use crate::Options;
use crate::shared_options::LIMIT;

/// How many more solutions are wanted.
#[derive(Debug)]
pub struct Quota(u64);

impl Quota {
    pub fn of(options: &Options) -> Self {
        Self(options.number(&LIMIT).unwrap_or(u64::MAX))
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Runs `send` if one more is wanted. It breaks with the last, since finding another may be slow.
    pub fn spend(&mut self, send: impl FnOnce() -> ControlFlow<()>) -> ControlFlow<()> {
        if !self.is_spent() {
            self.0 -= 1;
            send()?;
        }
        if self.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_solution_is_sought_after_the_last() {
        for (limit, sought) in [(0, 1), (1, 1), (3, 3)] {
            let (mut quota, mut sent) = (Quota(limit), 0);
            let mut send = || {
                sent += 1;
                ControlFlow::Continue(())
            };
            assert_eq!((1..9).find(|_| quota.spend(&mut send).is_break()), Some(sought));
            assert_eq!(sent, limit);
        }
    }
}
