//! Brendan McKay's graph6, digraph6 and sparse6: the order, then the edges, six bits to a byte.

use unriddle_input::Fault;
use unriddle_input::lines::{is_one_line, lines};
use unriddle_input::text::{counted, quoted};
use unriddle_runtime::Halt;

use super::picture;
use crate::input::network::COPIES;
use crate::input::refusals::check_limits;
use crate::input::{Builder, Format, Network, Way};

const BIAS: u8 = 63;
const LONG: u8 = 126;

/// The optional header, and the sign that starts a graph.
fn marks(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Sparse6 => (">>sparse6<<", ":"),
        Format::Digraph6 => (">>digraph6<<", "&"),
        _ => (">>graph6<<", ""),
    }
}

pub fn detect(text: &str) -> Option<Format> {
    [Format::Graph6, Format::Sparse6, Format::Digraph6].into_iter().find(|&format| {
        text.trim_start().starts_with(marks(format).0)
            || lines(text.trim()).take(1000).all(|line| split(line.text, format).is_ok())
    })
}

/// The number of vertices, and the bytes of the edges.
fn split(line: &str, format: Format) -> Result<(u64, &[u8]), String> {
    let sign = marks(format).1;
    let line =
        line.trim().strip_prefix(sign).ok_or_else(|| format!("it must start with `{sign}`"))?;
    if let Some(c) = line.chars().find(|c| !(BIAS as char..=LONG as char).contains(c)) {
        return Err(format!("{} is not a character from `?` to `~`", quoted(&c.to_string())));
    }
    let (order, body) = match line.as_bytes() {
        [LONG, LONG, rest @ ..] => rest.split_at_checked(6),
        [LONG, rest @ ..] => rest.split_at_checked(3),
        all => all.split_at_checked(1),
    }
    .ok_or("it ends inside the number of vertices")?;
    let vertices = order.iter().fold(0, |sum, byte| sum << 6 | u64::from(byte - BIAS));
    let bits = match (format, u128::from(vertices)) {
        (Format::Sparse6, _) => return Ok((vertices, body)),
        (Format::Digraph6, order) => order * order,
        (_, order) => order * order.saturating_sub(1) / 2,
    };
    if bits.div_ceil(6) != body.len() as u128 {
        let (wanted, found) = (counted(bits.div_ceil(6), "more character"), body.len());
        return Err(format!("{vertices} vertices take {wanted}, not {found}"));
    }
    Ok((vertices, body))
}

pub fn read(text: &str, format: Format, mut builder: Builder<'_>) -> Result<Network, Halt> {
    let header = marks(format).0;
    let name = header.trim_matches(['>', '<']);
    let line = text.trim().strip_prefix(header).unwrap_or(text).trim();
    if !is_one_line(line) {
        Err(Fault::malformed(format!("{name} holds one graph a line")).settled_by("batch", &[]))?;
    }
    let (vertices, body) =
        split(line, format).map_err(|it| Fault::malformed(format!("this is not {name}: {it}")))?;
    check_limits(vertices, 0)?;
    let (vertices, way, mut edges) = (vertices as u32, Way::of(format == Format::Digraph6), 0);
    builder.numbered = Some(vertices);
    let bits = body.iter().flat_map(|byte| (0..6).map(move |bit| (byte - BIAS) << bit & 32 != 0));
    let mut step = |(ends, is_edge): ([u32; 2], bool)| {
        edges += usize::from(is_edge);
        if is_edge { builder.add(1, ends, way, None) } else { Ok(builder.intake.tick()?) }
    };
    let triangle = (1..vertices).flat_map(|to| (0..to).map(move |from| [from, to]));
    let square = (0..vertices).flat_map(|from| (0..vertices).map(move |to| [from, to]));
    match format {
        Format::Sparse6 => sparse(bits, vertices).try_for_each(&mut step),
        Format::Digraph6 => square.zip(bits).try_for_each(&mut step),
        _ => triangle.zip(bits).try_for_each(&mut step),
    }?;
    let (network, intake) = builder.settle()?;
    if network.graph.edges.len() < edges || network.graph.is_weighted() {
        return network.spelled(intake);
    }
    intake.keep(COPIES * line.len())?;
    let header = if picture::resembles(line) { header } else { "" };
    Ok(Network { text: format!("{header}{line}"), ..network })
}

/// Each step is a bit that moves on by one vertex, and a number: a later vertex to move to, or the
/// other end of an edge.
fn sparse(
    mut bits: impl Iterator<Item = bool>,
    vertices: u32,
) -> impl Iterator<Item = ([u32; 2], bool)> {
    let width = u32::BITS - vertices.saturating_sub(1).leading_zeros();
    let mut at = 0;
    std::iter::from_fn(move || {
        at += u32::from(bits.next()?);
        let other = (0..width).try_fold(0, |sum, _| Some(sum << 1 | u32::from(bits.next()?)))?;
        let is_edge = other <= at;
        at = at.max(other);
        (at < vertices).then_some(([other, at], is_edge))
    })
}
