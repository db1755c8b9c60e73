//! A forest of numbered boxes, with the roots at the top.

use crate::{ACCENT, CHARACTER, Group, columns, page, rectangle, segment, text};

const FONT: usize = 13;
const LINE: usize = 16;
const PADDING: usize = 6;
const GAP: usize = 12;
const LEVEL_GAP: usize = 36;

/// One box. It is numbered by its place in the list, from 1.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The index of an earlier node. Anything else makes this node a root.
    pub parent: Option<usize>,
    /// Set in a monospace font, and may have several lines.
    pub label: String,
    /// One line under the label; may be empty.
    pub note: String,
    /// Drawn in colour, as is the edge to a highlighted parent.
    pub highlighted: bool,
}

/// The forest as an SVG document.
pub fn draw(nodes: &[Node]) -> String {
    let parent = |index: usize| nodes[index].parent.filter(|&parent| parent < index);
    let parents = Vec::from_iter((0..nodes.len()).map(parent));
    let label_width = columns(nodes.iter().flat_map(|node| node.label.lines()));
    let note_width = columns(nodes.iter().map(|node| &node.note));
    let characters = label_width.max(note_width).max(nodes.len().to_string().len() + 1);
    let label_lines = nodes.iter().map(|node| node.label.lines().count()).max().unwrap_or(0);
    let width = characters * CHARACTER + 2 * PADDING;
    let height = (1 + label_lines + usize::from(note_width > 0)) * LINE + 2 * PADDING;
    let corner = |(x, depth): (usize, usize)| (GAP + x, GAP + depth * (height + LEVEL_GAP));
    let corners = Vec::from_iter(layout(&parents, width + GAP).into_iter().map(corner));

    let mut edges = Group::new();
    let mut boxes = Group::new().set("font-family", "monospace");
    for (index, (node, &(x, y))) in nodes.iter().zip(&corners).enumerate() {
        let middle = x + width / 2;
        if let Some(parent) = parents[index] {
            let (colour, _, thickness) = colours(node.highlighted && nodes[parent].highlighted);
            let from = (corners[parent].0 + width / 2, corners[parent].1 + height);
            let edge = segment(from, (middle, y));
            edges = edges.add(edge.set("stroke", colour).set("stroke-width", thickness));
        }
        let (colour, fill, thickness) = colours(node.highlighted);
        let frame = rectangle(x, y, width, height).set("rx", 5).set("fill", fill);
        let frame = frame.set("stroke", colour).set("stroke-width", thickness);
        let baseline = |line: usize| y + PADDING + FONT + line * LINE;
        let centred = |content: &str, line| {
            text(content, middle, baseline(line)).set("text-anchor", "middle").set("fill", colour)
        };
        boxes =
            boxes.add(frame).add(centred(&format!("#{}", index + 1), 0).set("font-weight", "bold"));
        let left = middle - columns(node.label.lines()) * CHARACTER / 2;
        for (line, content) in node.label.lines().enumerate() {
            // Viewers collapse ordinary spaces, which would break the label's columns.
            let content = content.replace(' ', "\u{a0}");
            // The `svg` crate trims even those at the start, unless something precedes them.
            let guard = if content.starts_with('\u{a0}') { "\u{200b}" } else { "" };
            let content = format!("{guard}{content}");
            boxes = boxes.add(text(&content, left, baseline(1 + line)));
        }
        if !node.note.is_empty() {
            boxes = boxes.add(centred(&node.note, 1 + label_lines));
        }
    }
    let right = corners.iter().map(|corner| corner.0 + width).max().unwrap_or(0);
    let bottom = corners.iter().map(|corner| corner.1 + height).max().unwrap_or(0);
    page(right + GAP, bottom + GAP).add(edges).add(boxes).to_string() + "\n"
}

/// The colour of the lines of a box, its fill, and their thickness.
pub(crate) fn colours(highlighted: bool) -> (&'static str, &'static str, usize) {
    if highlighted { (ACCENT, "#ffedd5", 2) } else { ("#616e7c", "white", 1) }
}

/// The left edge and the depth of each node. Every leaf has a slot of its own, so subtrees never
/// cross, and a parent stands midway between its first and last child.
pub fn layout(parents: &[Option<usize>], slot: usize) -> Vec<(usize, usize)> {
    let mut leaves = vec![0; parents.len()];
    for (index, parent) in parents.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1);
        if let Some(parent) = *parent {
            leaves[parent] += leaves[index];
        }
    }
    let mut places: Vec<(usize, usize)> = Vec::with_capacity(parents.len());
    let (mut next_root, mut next_child) = (0, vec![0; parents.len()]);
    for (index, parent) in parents.iter().enumerate() {
        let next = parent.map_or(&mut next_root, |parent| &mut next_child[parent]);
        let left = *next;
        *next += leaves[index] * slot;
        next_child[index] = left;
        places.push((left, parent.map_or(0, |parent| places[parent].1 + 1)));
    }
    let mut spans: Vec<Option<(usize, usize)>> = vec![None; parents.len()];
    for (index, parent) in parents.iter().enumerate().rev() {
        if let Some((first, last)) = spans[index] {
            places[index].0 = first.midpoint(last);
        }
        if let Some(parent) = *parent {
            let x = places[index].0;
            spans[parent].get_or_insert((x, x)).0 = x;
        }
    }
    places
}
