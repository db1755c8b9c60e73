//! The best way to ask: whether the number is above the middle of those that are left.

use unriddle_draw::tree::{self, Node};
use unriddle_request::parts::Drawing;

const MOST_DRAWN: u64 = 128;

/// The numbers that are still possible, with both ends.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub low: u64,
    pub high: u64,
}

impl Span {
    pub fn up_to(high: u64) -> Self {
        Self { low: 1, high }
    }

    /// What the next question compares with, unless one number is left.
    pub fn middle(self) -> Option<u64> {
        (self.low < self.high).then(|| self.low.midpoint(self.high))
    }

    pub fn narrowed(self, middle: u64, is_above: bool) -> Self {
        if is_above { Self { low: middle + 1, ..self } } else { Self { high: middle, ..self } }
    }
}

pub fn question(middle: u64) -> String {
    format!("Is it greater than {middle}?")
}

/// The tree of questions, with the way to the secret in colour.
pub fn drawing(numbers: u64, secret: Option<u64>) -> Drawing {
    let few = (numbers <= MOST_DRAWN).then_some(numbers);
    let few = few.ok_or_else(|| format!("a picture shows {MOST_DRAWN} numbers at most"));
    Drawing::of(few, move |&numbers| draw(numbers, secret))
}

fn draw(numbers: u64, secret: Option<u64>) -> String {
    let (mut nodes, mut stack) = (Vec::new(), vec![(Span::up_to(numbers), None, "")]);
    while let Some((span, parent, reply)) = stack.pop() {
        let mut label = format!("{reply}{}", span.low);
        if let Some(middle) = span.middle() {
            label = format!("{reply}>{middle}?");
            stack.push((span.narrowed(middle, true), Some(nodes.len()), "if yes:\n"));
            stack.push((span.narrowed(middle, false), Some(nodes.len()), "if no:\n"));
        }
        let highlighted = secret.is_some_and(|secret| (span.low..=span.high).contains(&secret));
        nodes.push(Node { parent, label, note: String::new(), highlighted });
    }
    tree::draw(&nodes)
}
