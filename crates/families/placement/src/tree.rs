//! The picture of a backtracking search.

use unriddle_draw::tree::{self, Node};
use unriddle_engines::backtrack::{Backtrack, Model};
use unriddle_runtime::Control;
use unriddle_runtime::text::grouped;

/// The first `most` nodes of the tree, with the way to each solution in colour. Unless it is to be
/// `whole`, it ends at its first solution.
pub fn draw<M: Model>(
    model: M,
    (most, whole): (usize, bool),
    control: &Control,
    label: impl FnMut(&M, &[M::Choice]) -> String,
) -> Result<String, String> {
    let tree = Backtrack::new(model, control).tree(most + 1, label);
    let mut nodes = tree.verdict.solved().ok_or("the job was stopped before its tree was drawn")?;
    if let Some(first) = nodes.iter().position(|node| node.is_solution && !whole) {
        nodes.truncate(first + 1);
    }
    if nodes.len() > most {
        nodes.truncate(most);
        control.notice(&format!("the tree shows only its first {} nodes", grouped(most)));
    }
    let mut boxes = Vec::new();
    for (index, node) in nodes.into_iter().enumerate() {
        let note = if node.is_dead_end { "dead end" } else { "" };
        let note = if node.is_solution { "solution" } else { note }.into();
        boxes.push(Node { parent: node.parent, label: node.label, note, highlighted: false });
        let mut on_the_way = node.is_solution.then_some(index);
        while let Some(at) = on_the_way {
            (boxes[at].highlighted, on_the_way) = (true, boxes[at].parent);
        }
    }
    Ok(tree::draw(&boxes))
}
