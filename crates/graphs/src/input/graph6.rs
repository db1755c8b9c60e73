//! Brendan McKay's graph6: the order, then the upper triangle by columns, six bits to a byte.

use unriddle_runtime::Error;
use unriddle_runtime::text::{counted, quoted};

use super::{Names, Network, check_limits, invalid, picture};
use crate::graph::Graph;

const HEADER: &str = ">>graph6<<";
const BIAS: u8 = 63;
const LONG: u8 = 126;

pub fn resembles(text: &str) -> bool {
    text.trim_start().starts_with(HEADER) || text.trim().lines().all(|line| split(line).is_ok())
}

/// The number of vertices, and the bytes of a triangle of the right length.
fn split(line: &str) -> Result<(u64, &[u8]), String> {
    let line = line.trim();
    if let Some(c) = line.chars().find(|c| !(BIAS as char..=LONG as char).contains(c)) {
        return Err(format!("{} is not a character from `?` to `~`", quoted(&c.to_string())));
    }
    let (order, triangle) = match line.as_bytes() {
        [LONG, LONG, rest @ ..] => rest.split_at_checked(6),
        [LONG, rest @ ..] => rest.split_at_checked(3),
        all => all.split_at_checked(1),
    }
    .ok_or("it ends inside the number of vertices")?;
    let vertices = order.iter().fold(0, |sum, byte| sum << 6 | u64::from(byte - BIAS));
    let bytes = (u128::from(vertices) * u128::from(vertices.saturating_sub(1)) / 2).div_ceil(6);
    if bytes != triangle.len() as u128 {
        let (wanted, found) = (counted(bytes, "more character"), triangle.len());
        return Err(format!("{vertices} vertices take {wanted}, not {found}"));
    }
    Ok((vertices, triangle))
}

pub fn read(text: &str) -> Result<Network, Error> {
    let line = text.trim().strip_prefix(HEADER).unwrap_or(text).trim();
    if line.contains('\n') {
        return Err(invalid("graph6 holds one graph a line; give --batch FILE to answer each"));
    }
    let (vertices, triangle) =
        split(line).map_err(|cause| invalid(format!("this is not graph6: {cause}")))?;
    check_limits(
        vertices,
        triangle.iter().map(|byte| u64::from((byte - BIAS).count_ones())).sum(),
    )?;
    let bits =
        triangle.iter().flat_map(|byte| (0..6).map(move |bit| (byte - BIAS) << bit & 32 != 0));
    let pairs = (1..vertices as u32).flat_map(|to| (0..to).map(move |from| (from, to)));
    let edges = pairs.zip(bits).filter_map(|(pair, present)| present.then_some(pair));
    let graph = Graph::unweighted(vertices as usize, false, edges);
    let header = if picture::resembles(line) { HEADER } else { "" };
    Ok(Network::new(graph, Names::Numbers(vertices as u32), format!("{header}{line}")))
}
