//! Counting the games of a few plies, a batch of boards at a time.

use multiversion::multiversion;
use unriddle_runtime::{Limit, Meter};

use super::super::board::{Board, jumps_backward, jumps_forward};

/// A batch is passed down once it has this many boards, so that each ply stays in the first cache.
const BATCH: usize = 256;
const LANES: usize = 64;

/// Counts the games of `buffers.len()` plies, one at least, from all of `boards`. Running for
/// centuries could not overflow the count.
pub fn count(
    boards: &[Board],
    buffers: &mut [Vec<Board>],
    meter: &mut Meter<'_>,
) -> Result<u128, Limit> {
    let (next, deeper) = buffers.split_first_mut().expect("a ply is left");
    if deeper.is_empty() {
        meter.tick(boards.len() as u64)?;
        return Ok(count_moves(boards, next).into());
    }
    let (mut rest, mut total) = (boards, 0);
    while !rest.is_empty() {
        rest = expand(rest, next);
        total += count(next, deeper, meter)?;
    }
    Ok(total)
}

/// Fills `next` with the successors of the first boards, and returns the others.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand<'a>(mut boards: &'a [Board], next: &mut Vec<Board>) -> &'a [Board] {
    next.clear();
    while next.len() < BATCH
        && let Some((board, rest)) = boards.split_first()
    {
        board.successors(next);
        boards = rest;
    }
    boards
}

/// The last ply makes no moves. The first loop has no branch, so it runs on vectors.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512dq+avx512vpopcntdq+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn count_moves(boards: &[Board], scratch: &mut Vec<Board>) -> u64 {
    let mut total = 0;
    for chunk in boards.chunks(LANES) {
        let mut tangled = 0;
        for (lane, board) in chunk.iter().enumerate() {
            let (moves, is_tangled) = first_steps(*board);
            total += if is_tangled { 0 } else { moves };
            tangled |= u64::from(is_tangled) << lane;
        }
        while tangled != 0 {
            scratch.clear();
            chunk[tangled.trailing_zeros() as usize].successors(scratch);
            total += scratch.len() as u64;
            tangled &= tangled - 1;
        }
    }
    total
}

/// The number of ways to begin a move. That is the number of moves unless a capture may fork
/// later on, which the second value tells.
#[inline(always)]
fn first_steps(board: Board) -> (u64, bool) {
    let (Board { own, other, .. }, empty, kings) = (board, board.empty(), board.own & board.kings);
    let [left, right] = jumps_forward(other, empty);
    let [back_left, back_right] = jumps_backward(other, empty);
    // Moves forward start below bit 31, and those backward above bit 3.
    let jumps =
        [own & left | (own & right) << 32, (kings & back_left) >> 4 | (kings & back_right) << 28];
    let steps = [
        own & empty >> 4 | (own & empty >> 5) << 32,
        kings >> 4 & empty | (kings >> 5 & empty) << 32,
    ];
    let [forward, backward] = if jumps[0] | jumps[1] == 0 { steps } else { jumps };

    let land = |from: u64| (from & left) << 8 | (from & right) << 10;
    let (once, any) = (land(own), left | right | back_left | back_right);
    let kings_land = land(kings) | (kings & back_left) >> 8 | (kings & back_right) >> 10;
    // A man jumps three times at most, so he can fork only after his first or second jump.
    let forks = (once | land(once)) & left & right | kings_land & any;
    (u64::from(forward.count_ones()) + u64::from(backward.count_ones()), forks != 0)
}
