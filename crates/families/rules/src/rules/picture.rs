//! The whole state graph of a small puzzle.

use std::collections::BTreeSet;

use unriddle_draw::graph::{self, Layout, Node};
use unriddle_engines::game::{Analysis, Outcome, game};
use unriddle_request::parts::Drawing;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Halt, Limit, Verdict};

use super::Rules;
use super::language::value::Set;
use super::puzzle::Puzzle;
use super::puzzle::layout::{Field, Kind, State};
use super::search::Searchable;
use super::search::graph::Graph;

const MOST_STATES: usize = 1000;
const MOST_GRID_VALUES: u128 = 32;
const LONGEST_LINE: usize = 60;

/// One of the two numbers that make a state.
struct Axis {
    name: String,
    field: Field,
    least: i64,
}

/// All the states, with a path through them marked.
pub fn drawing(rules: &Rules, path: Vec<State>) -> Drawing {
    let rules = rules.clone();
    Drawing::by(move |control| {
        let drawn = Searchable::new(&rules, control).and_then(|task| draw(&task, &path, control));
        drawn.map_err(|halt| match halt.into_limit() {
            Ok(Limit::Length) => {
                format!("only a puzzle of up to {} states is drawn", grouped(MOST_STATES))
            }
            Ok(limit) => format!("{limit} stopped the drawing"),
            Err(error) => format!("the states cannot all be drawn: {error}"),
        })
    })
}

/// Stops as at the length limit if there are too many states.
fn draw(task: &Searchable<'_>, path: &[State], control: &Control) -> Result<String, Halt> {
    let (puzzle, graph) = (&task.rules.puzzle, Graph::explore(task, MOST_STATES, control)?);
    let ids = || 0..graph.states.count();
    let edges: BTreeSet<_> =
        ids().flat_map(|from| graph.forward.of(from).map(move |(to, _)| (from, to))).collect();
    let path: Vec<usize> = path.iter().filter_map(|state| graph.states.find(state)).collect();
    let (green, legend) = match task.rules.is_game() {
        true => (lost(&graph, task.rules, control)?, "the player to move loses from green states"),
        false => (graph.goals.clone(), "goals are green"),
    };
    let node = |id: usize, label, cell| Node { label, cell, is_goal: green[id] };
    if let Some([across, up]) = axes(puzzle) {
        let code = |axis: &Axis, id| axis.field.read(graph.states.get(id)) as usize;
        let [cols, rows] =
            [&across, &up].map(|axis| ids().fold(1, |n, id| n.max(code(axis, id) + 1)));
        let placed = |id| {
            let (x, y) = (code(&across, id), code(&up, id));
            let label = format!("{},{}", across.least + x as i64, up.least + y as i64);
            node(id, label, (rows - 1 - y, x))
        };
        let nodes: Vec<Node> = ids().map(placed).collect();
        let caption = format!("{} across, {} up; {legend}", across.name, up.name);
        return Ok(graph::draw(&caption, Layout::Grid { rows, cols }, &nodes, &edges, &path));
    }
    let mut nodes = vec![node(0, label(puzzle, graph.states.get(0)), (0, 0))];
    for id in 1..graph.states.count() {
        // States are numbered breadth first, so the first source of each is in the layer above.
        let above = graph.backward.of(id).next().map_or(0, |(source, _)| nodes[source].cell.0);
        let (row, col) = nodes[id - 1].cell;
        let cell = if row == above + 1 { (row, col + 1) } else { (above + 1, 0) };
        nodes.push(node(id, label(puzzle, graph.states.get(id)), cell));
    }
    let caption = format!("the start is at the top; {legend}");
    Ok(graph::draw(&caption, Layout::Layers, &nodes, &edges, &path))
}

/// Whether each state of a game is lost.
fn lost(graph: &Graph, rules: &Rules, control: &Control) -> Result<Vec<bool>, Halt> {
    let ending = |id| {
        graph
            .forward
            .of(id)
            .next()
            .is_none()
            .then(|| rules.outcome_after(graph.states.get(id), 0))
            .transpose()
    };
    let endings = (0..graph.states.count()).map(ending).collect::<Result<Vec<_>, _>>()?;
    let game =
        game(0, |&id| graph.forward.of(id).map(|(next, _)| next)).with_ending(|&id| endings[id]);
    let mut lost = vec![false; graph.states.count()];
    match Analysis::new(&game, control).retrograde()?.verdict {
        Verdict::Solved(table) => {
            table.positions().for_each(|(&id, value)| lost[id] = value.outcome == Outcome::Loss);
        }
        Verdict::Stopped { limit, .. } => return Err(limit.into()),
        Verdict::Impossible { .. } => {}
    }
    Ok(lost)
}

fn axes(puzzle: &Puzzle) -> Option<[Axis; 2]> {
    let mut axes = Vec::new();
    for slot in &puzzle.layout.slots {
        let (Kind::One, &Set::Span(least, _)) = (slot.kind, &slot.domain) else { return None };
        if slot.domain.size() > MOST_GRID_VALUES {
            return None;
        }
        let axis = |at| Axis { name: slot.label(at), field: slot.places[at][0], least };
        axes.extend((0..slot.places.len()).map(axis));
    }
    axes.try_into().ok()
}

/// A line for each variable.
fn label(puzzle: &Puzzle, state: &[u64]) -> String {
    let lines = puzzle.settings(state).flat_map(|setting| {
        let line: Vec<char> = setting.chars().filter(|&c| c != '"').collect();
        line.chunks(LONGEST_LINE).map(String::from_iter).collect::<Vec<_>>()
    });
    lines.collect::<Vec<_>>().join("\n")
}
