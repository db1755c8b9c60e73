//! Spanning trees by Kirchhoff's theorem: they number the determinant of the Laplacian matrix, less one
//! row and column. It is found modulo primes, in an order that keeps the entries near the diagonal.

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_graphs::graph::Graph;
use unriddle_math::recurrence::is_prime;
use unriddle_runtime::{Control, Limit};

use crate::paths::links::{FAR, Links, working_bytes};

/// For each row: its diagonal entry, the columns before it that lose 1, and the first of those.
struct Row {
    degree: u64,
    columns: Vec<usize>,
    first: usize,
}

fn inverse(value: u64, prime: u64) -> u64 {
    (0..32).rev().fold(1, |power, bit| {
        power * power % prime * if (prime - 2) >> bit & 1 == 1 { value } else { 1 } % prime
    })
}

/// `None` if the prime divides a leading minor. Those are positive, so few primes do.
fn residue(rows: &[Row], prime: u64, control: &Control) -> Result<Option<u64>, Limit> {
    let (mut lower, mut inverses) = (Vec::<Vec<u32>>::new(), Vec::new());
    let (mut determinant, mut meter) = (1, control.meter());
    let dot = |a: &[u32], b: &[u32]| {
        let products = a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b));
        let (high, low) = products
            .fold((0, 0), |(high, low), it| (high + (it >> 32), low + (it & u64::from(u32::MAX))));
        (((high % prime) << 32) % prime + low % prime) % prime
    };
    for (at, row) in rows.iter().enumerate() {
        let mut scaled = vec![0u32; at - row.first];
        for &column in &row.columns {
            let entry = &mut scaled[column - row.first];
            *entry = ((u64::from(*entry) + prime - 1) % prime) as u32;
        }
        for column in row.first..at {
            let (start, own) = (row.first.max(rows[column].first), column - row.first);
            let sum =
                dot(&scaled[start - row.first..own], &lower[column][start - rows[column].first..]);
            scaled[own] = ((u64::from(scaled[own]) + prime - sum) % prime) as u32;
            meter.tick(1 + own as u64 / 64)?;
        }
        let divided = scaled
            .iter()
            .zip(&inverses[row.first..])
            .map(|(&it, inverse)| (u64::from(it) * inverse % prime) as u32);
        lower.push(divided.collect());
        let pivot = (row.degree + prime - dot(&scaled, &lower[at])) % prime;
        if pivot == 0 {
            return Ok(None);
        }
        inverses.push(inverse(pivot, prime));
        determinant = determinant * pivot % prime;
    }
    Ok(Some(determinant))
}

pub fn spanning_trees(graph: &Graph, control: &Control) -> Result<BigUint, Limit> {
    let _memory = control.reserve(2 * working_bytes(graph))?;
    let links = Links::both_ways(graph);
    let Some(remote) = (graph.vertices > 0)
        .then(|| links.distances(0, None))
        .and_then(|it| it.iter().position_max())
    else {
        return Ok(1u8.into());
    };
    let distances = links.distances(remote as u32, None);
    if distances.contains(&FAR) {
        return Ok(BigUint::ZERO);
    }
    let order =
        (0..graph.vertices).sorted_by_key(|&it| std::cmp::Reverse(distances[it])).collect_vec();
    let mut places = vec![0; graph.vertices];
    order.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);
    let row = |(at, &vertex): (usize, &usize)| {
        let others = links
            .of(vertex as u32)
            .iter()
            .map(|link| places[link.to as usize])
            .filter(|&it| it != at);
        let columns = others.clone().filter(|&it| it < at).collect_vec();
        Row {
            degree: others.count() as u64,
            first: columns.iter().copied().min().unwrap_or(at),
            columns,
        }
    };
    let rows = order[..order.len() - 1].iter().enumerate().map(row).collect_vec();
    let entries: usize = rows.iter().enumerate().map(|(at, row)| at - row.first).sum();
    let _matrix = control.reserve(4 * entries as u64)?;
    // Each vertex but one has a first edge on its way to that one.
    let bits = rows.iter().map(|row| (row.degree as f64).log2()).sum::<f64>() as u64 + 2;
    let (mut count, mut modulus) = (BigUint::ZERO, BigUint::from(1u8));
    for prime in (0..1 << 31).rev().filter(|&it| is_prime(it)) {
        if modulus.bits() > bits {
            break;
        }
        control.progress("finding the determinant", modulus.bits(), Some(bits));
        let Some(residue) = residue(&rows, prime, control)? else { continue };
        let [known, step] =
            [&count, &modulus].map(|it| u64::try_from(it % prime).unwrap_or_default());
        count += &modulus * ((residue + prime - known) * inverse(step, prime) % prime);
        modulus *= prime;
    }
    Ok(count)
}
