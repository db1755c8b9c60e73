//! Boards of short texts, one after another in a loop.

use std::collections::BTreeMap;

use svg::node::element::Animate;

use crate::sketch::TINTS;
use crate::{CHARACTER, Group, INK, centred, columns, page, rectangle, text};

const MARGIN: usize = 8;
const LINE: usize = 28;
/// Beats of rest at the first board and at the last.
const REST: usize = 3;

/// A caption, and the text of each cell, row by row.
pub type Frame = (String, Vec<Vec<String>>);

/// The animation. A viewer that cannot animate shows the first board.
pub fn draw(frames: &[Frame]) -> String {
    let rows = || frames.iter().flat_map(|frame| &frame.1);
    let cell = LINE.max(12 * columns(rows().flatten()) + 8);
    let width = (cell * rows().map(Vec::len).max().unwrap_or(0))
        .max(CHARACTER * columns(frames.iter().map(|it| &it.0)));
    let height = LINE * (1 + frames.iter().map(|frame| frame.1.len()).max().unwrap_or(0));
    // For each text in each cell, the frames at which it comes and goes.
    let mut changes = BTreeMap::<_, Vec<usize>>::new();
    for (at, (_, board)) in frames.iter().enumerate() {
        for (row, cells) in board.iter().enumerate() {
            for (col, content) in cells.iter().enumerate().filter(|it| !it.1.trim().is_empty()) {
                let times = changes.entry((content, row, col)).or_default();
                if times.pop_if(|last| *last == at).is_none() {
                    times.push(at);
                }
                times.push(at + 1);
            }
        }
    }
    let (mut all, mut kinds) =
        (centred().set("font-family", "monospace").set("font-size", 18), Vec::new());
    for ((content, row, col), times) in changes {
        if kinds.last() != Some(&content) && content != "#" && content != "." {
            kinds.push(content);
        }
        let (x, y) = (MARGIN + col * cell, MARGIN + (row + 1) * LINE);
        let fill = match content.as_str() {
            "#" => INK,
            "." => "white",
            _ => TINTS[(kinds.len() - 1) % TINTS.len()],
        };
        let face = rectangle(x + 1, y + 1, cell - 2, LINE - 2).set("rx", 4).set("fill", fill);
        all = all.add(timed(
            Group::new().add(face).add(text(content, x + cell / 2, y + 20)),
            &times,
            frames.len(),
        ));
    }
    let caption = |(at, frame): (usize, &Frame)| {
        timed(Group::new().add(text(&frame.0, MARGIN, MARGIN + 16)), &[at, at + 1], frames.len())
    };
    let captions = frames
        .iter()
        .enumerate()
        .map(caption)
        .fold(Group::new().set("font-family", "monospace"), Group::add);
    page(width + 2 * MARGIN, height + 2 * MARGIN).add(all).add(captions).to_string() + "\n"
}

/// It comes at the first of these frames, goes at the second, and so on.
fn timed(group: Group, times: &[usize], frames: usize) -> Group {
    let (beats, states) = (frames + 2 * REST, ["hidden", "visible"]);
    let (mut keys, mut values) = (vec!["0".to_string()], vec![states[usize::from(times[0] == 0)]]);
    let group = group.set("visibility", values[0]);
    for (&frame, state) in
        times.iter().zip(states.iter().cycle().skip(1)).filter(|it| (1..frames).contains(it.0))
    {
        keys.push(format!("{:.7}", (REST + frame) as f64 / beats as f64));
        values.push(state);
    }
    if keys.len() == 1 {
        return group;
    }
    // Long animations run faster, so that they can be watched to the end.
    let duration = format!("{}ms", beats * (60_000 / beats).clamp(100, 600));
    let change = Animate::new()
        .set("attributeName", "visibility")
        .set("calcMode", "discrete")
        .set("dur", duration);
    group.add(
        change
            .set("repeatCount", "indefinite")
            .set("keyTimes", keys.join(";"))
            .set("values", values.join(";")),
    )
}
