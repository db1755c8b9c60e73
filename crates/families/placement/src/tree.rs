//! The picture of a backtracking search.

use unriddle_draw::tree::draw_backtracking;
use unriddle_engines::backtrack::{Backtrack, Model};
use unriddle_runtime::Control;
use unriddle_runtime::text::grouped;

/// The first `most` nodes of the tree. Unless it is to be `whole`, it ends at its first solution.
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
    let parts = nodes.into_iter().map(|it| (it.parent, it.label, it.is_solution, it.is_dead_end));
    Ok(draw_backtracking(parts))
}
