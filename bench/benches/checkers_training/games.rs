//! Games of the program against itself, and what their positions turned out to be worth.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unriddle_checkers::kernel::network::MAN;
use unriddle_checkers::kernel::{Board, Oracle, Player, Question};
use unriddle_engines::game::Outcome;
use unriddle_runtime::Control;

/// The share of a position's worth that comes from the rest of its game, and not from its search.
const HINDSIGHT: f32 = 0.7;
const CHANCE_OF_RANDOM_MOVE: f64 = 0.03;
/// A game that makes no progress for so long is drawn.
const MOST_QUIET_PLIES: u32 = 24;
/// The network must serve without databases too, so a game goes on a little way into them.
const PLIES_IN_DATABASES: usize = 4;

/// A board, and its worth for the player to move, from -1 to 1.
pub type Sample = (Board, f32);

pub fn play(
    player: &mut Player<'_>,
    oracle: &Oracle,
    most_nodes: u64,
    random: &mut ChaCha8Rng,
    control: &Control,
) -> Vec<Sample> {
    let (mut boards, mut quiet_plies, mut looked_up) = (vec![Board::START], 0, 0);
    // Each board's own worth, and the share that the next board's should have in it.
    let mut worths: Vec<(f32, f32)> = Vec::new();
    let opening = random.random_range(3..10);
    while quiet_plies < MOST_QUIET_PLIES && looked_up < PLIES_IN_DATABASES {
        let board = boards[boards.len() - 1];
        let candidates = &board.distinct_successors();
        let Some(&any) = candidates.choose(random) else {
            worths.push((-1.0, 0.0));
            break;
        };
        let (next, worth) = if let Some(entry) = oracle.probe(board) {
            looked_up += 1;
            (any, (entry.outcome().cmp(&Outcome::Draw) as i32 as f32, 0.0))
        } else if candidates.len() == 1 {
            (any, (0.0, 1.0))
        } else {
            let question = Question {
                boards: &boards,
                quiet_plies,
                oracle,
                candidates,
                most_nodes,
                enough_plies: i32::MAX,
            };
            let thought = player.think(question, control);
            let worth = (thought.score as f32 / MAN as f32).tanh();
            match boards.len() <= opening || random.random_bool(CHANCE_OF_RANDOM_MOVE) {
                true => (any, (worth, 0.0)),
                false => (thought.best, (worth, HINDSIGHT)),
            }
        };
        quiet_plies = if board.makes_progress(next) { 0 } else { quiet_plies + 1 };
        worths.push(worth);
        boards.push(next);
    }
    let mut later = 0.0;
    let with_hindsight = |(&board, (worth, share)): (&Board, (f32, f32))| {
        later = (1.0 - share) * worth - share * later;
        (board, later)
    };
    let samples = boards.iter().zip(worths).rev().map(with_hindsight);
    // The search evaluates no board with a capture to make, and the first ones recur too often.
    let samples: Vec<Sample> = samples.collect();
    let rare = samples[..samples.len().saturating_sub(3)].iter().copied();
    rare.filter(|(board, _)| !board.must_capture() && board.own != 0).collect()
}
