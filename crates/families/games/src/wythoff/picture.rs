//! The game as a queen that moves toward a corner, and the plot of its losing positions.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use unriddle_draw::board::{self, Cell};
use unriddle_draw::plot::{self, Axis, Series, Style};

use super::{Piles, Variant};

/// The largest piles that are drawn as a board.
const DRAWN_BOARD: usize = 100;
/// A plot shows this many losing pairs at most, evenly spaced.
const MOST_PLOTTED: usize = 2000;

fn small(Piles(first, second): &Piles, most: usize) -> Option<(usize, usize)> {
    first.to_usize().zip(second.to_usize()).filter(|&(x, y)| x.max(y) <= most)
}

/// The queen with the losing squares in colour and a line for each winning move, or a plot.
pub fn position(piles: &Piles, winning_moves: &[Piles], variant: Variant) -> String {
    let Some((x, y)) = small(piles, DRAWN_BOARD) else {
        return far_position(piles, winning_moves, variant);
    };
    let side = x.max(y).max(7);
    let place = |(col, up): (usize, usize)| (side - up, col);
    let pairs = (0..=side).map_while(|index| small(&variant.pair(&index.into()), side));
    let losing = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).map(|it| Cell::new(place(it), "", true));
    let cells = Vec::from_iter(losing.chain([Cell::new(place((x, y)), "♛", false)]));
    let ends = winning_moves.iter().filter_map(|to| small(to, side));
    let route = Vec::from_iter(ends.flat_map(|end| [(x, y), end]).map(place));
    board::draw(side + 1, side + 1, &cells, &route)
}

fn far_position(piles: &Piles, winning_moves: &[Piles], variant: Variant) -> String {
    // Piles beyond the range of floating point are plotted in a larger unit.
    let largest = (&piles.0).max(&piles.1);
    let shift = largest.bits().saturating_sub(1000);
    let scaled = |pile: &BigUint| (pile >> shift).to_f64().unwrap_or(f64::NAN);
    let point = |piles: &Piles| (scaled(&piles.0), scaled(&piles.1));
    let last = (largest >> shift) / variant.spread();
    let mut indices: Vec<_> = (0..=MOST_PLOTTED).map(|step| &last * step / MOST_PLOTTED).collect();
    indices.dedup();
    let pairs = indices.iter().map(|index| variant.pair(index));
    let pairs = pairs.filter(|pair| pair.1 <= largest >> shift);
    let pairs = pairs.filter_map(|pair| pair.0.to_f64().zip(pair.1.to_f64()));
    let moves = winning_moves.iter().flat_map(|to| [point(piles), point(to)]).collect();
    let series = [
        losing(pairs.collect()),
        Series { name: "winning moves".into(), style: Style::Line, points: moves },
        Series { name: "the piles".into(), style: Style::Dots, points: vec![point(piles)] },
    ];
    draw(&series, &if shift > 0 { format!(", in units of 2^{shift}") } else { String::new() })
}

pub fn table(pairs: &[(u32, u32)]) -> String {
    let shown = pairs.iter().step_by(pairs.len().div_ceil(MOST_PLOTTED).max(1));
    draw(&[losing(shown.map(|&(small, large)| (small.into(), large.into())).collect())], "")
}

fn losing(pairs: Vec<(f64, f64)>) -> Series {
    let points = pairs.into_iter().flat_map(|(small, large)| [(small, large), (large, small)]);
    Series { name: "losing".into(), style: Style::Dots, points: points.collect() }
}

fn draw(series: &[Series], unit: &str) -> String {
    let [x, y] = ["first", "second"].map(|which| Axis::linear(format!("{which} pile{unit}")));
    plot::draw("Wythoff's game", &x, &y, series)
}
