//! A good solution soon, with no proof: breadth first, through the likeliest nodes of each depth.

use unriddle_runtime::{Control, Halt, Stats};

use super::stack::{Stack, Step};
use super::tree::Tree;

/// Keeps the `width` nodes of each depth that have the lowest `rank`. It gives the steps to the
/// first leaf, unless the tree's length ends every branch before.
pub fn beam<T: Tree>(
    (mut tree, root): (T, T::Node),
    (width, rank): (usize, impl Fn(&T::Node) -> u32),
    control: &Control,
    stats: &mut Stats,
) -> Result<Option<Vec<Step>>, Halt> {
    let (mut stack, mut batch, mut path) = (Stack::new(root), Vec::new(), Vec::new());
    let (mut meter, mut memory) = (control.meter(), control.reserve(0)?);
    while !stack.nodes.is_empty() {
        if let Some(leaf) = stack.nodes.iter().position(|node| tree.is_leaf(node)) {
            stack.keep(&[leaf]);
            stack.pop(&mut path);
            return Ok(Some(path));
        }
        let mut ranked = Vec::from_iter(stack.nodes.iter().map(&rank).zip(0..));
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
            ranked.truncate(width);
        }
        let mut places = Vec::from_iter(ranked.into_iter().map(|(_, place)| place));
        places.sort_unstable();
        stack.keep(&places);
        // The parents wait beside their children, which may be twice as many as before.
        memory.resize(3 * stack.bytes())?;
        let mut parents = stack.take_layer();
        while stack.take_batch_of(&mut parents, T::WIDTH, &mut batch) {
            let tried = tree.expand(&mut batch, &mut stack)?;
            stats.nodes += tried;
            meter.tick(tried.max(1))?;
        }
    }
    Ok(None)
}
