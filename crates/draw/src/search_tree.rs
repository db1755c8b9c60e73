//! A search tree, with each node above its own place in the list.

use crate::tree::colours;
use crate::{Group, centred, columns, page, rectangle, segment, text};

const MARGIN: usize = 16;
const TOP: usize = 48;
const LEVEL: usize = 56;
const BOX: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub label: String,
    /// The index of any other node.
    pub parent: Option<usize>,
    /// 0 for the root.
    pub depth: usize,
    pub highlighted: bool,
}

/// The nodes, from left to right, as an SVG document. Their places, from 1, run along the bottom.
pub fn draw(title: &str, nodes: &[Node]) -> String {
    let characters = columns(nodes.iter().map(|node| &node.label));
    let width = characters.max(nodes.len().to_string().len()) * 8 + 12;
    let levels = nodes.iter().map(|node| node.depth + 1).max().unwrap_or(0);
    let middle = |index: usize| MARGIN + index * (width + 2) + width / 2;
    let top = |node: &Node| TOP + node.depth * LEVEL;
    let (mut edges, mut boxes) = (Group::new(), centred());
    for (index, node) in nodes.iter().enumerate() {
        let (colour, fill, thickness) = colours(node.highlighted);
        let (x, y) = (middle(index), top(node));
        if let Some((at, parent)) = node.parent.and_then(|at| Some((at, nodes.get(at)?))) {
            let edge = segment((middle(at), top(parent) + BOX), (x, y)).set("stroke", colour);
            edges = edges.add(edge.set("stroke-width", thickness));
        }
        let frame = rectangle(x - width / 2, y, width, BOX).set("rx", 5).set("fill", fill);
        boxes = boxes
            .add(frame.set("stroke", colour).set("stroke-width", thickness))
            .add(text(&node.label, x, y + 17))
            .add(text(&(index + 1).to_string(), x, TOP + levels * LEVEL).set("fill", "#7b8794"));
    }
    let wide = (nodes.len() * (width + 2)).max(title.chars().count() * 9) + 2 * MARGIN;
    let page = page(wide, TOP + levels * LEVEL + MARGIN);
    let page = page.add(text(title, MARGIN, TOP - 20).set("font-size", 16));
    page.add(edges).add(boxes.set("font-family", "monospace")).to_string() + "\n"
}
