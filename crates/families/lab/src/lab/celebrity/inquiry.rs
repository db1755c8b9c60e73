//! A knockout, and then a check of its winner.

use std::collections::{HashSet, VecDeque};

/// What came of looking for a celebrity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inquiry {
    /// The one whom all others know and who knows none of them, counting from 0.
    pub celebrity: Option<usize>,
    /// How many questions were asked.
    pub questions: usize,
}

/// Finds the celebrity among `people`, who count from 0, by asking whether one knows another.
///
/// No question is asked twice, and nobody is asked about themself. For n people there are at most
/// 3(n-1) - ⌊log₂ n⌋ questions.
pub fn celebrity(people: usize, mut knows: impl FnMut(usize, usize) -> bool) -> Inquiry {
    // Either answer rules out one of the two. Taking turns in a queue gives the winner at least
    // ⌊log₂ n⌋ matches, whose answers need not be asked for again.
    let (mut queue, mut asked) = (VecDeque::from_iter(0..people), HashSet::new());
    while queue.len() > 1 {
        let (one, other) = (queue[0], queue[1]);
        queue.drain(..2);
        asked.insert((one, other));
        queue.push_back(if knows(one, other) { other } else { one });
    }
    let mut questions = asked.len();
    let mut holds = |one, other, expected| {
        asked.contains(&(one, other)) || {
            questions += 1;
            knows(one, other) == expected
        }
    };
    let celebrity = queue.pop_front().filter(|&candidate| {
        let mut others = (0..people).filter(|&other| other != candidate);
        others.all(|other| holds(candidate, other, false) && holds(other, candidate, true))
    });
    Inquiry { celebrity, questions }
}
