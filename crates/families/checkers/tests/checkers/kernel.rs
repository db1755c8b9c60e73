use std::sync::Arc;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::game::Outcome;
use unriddle_runtime::{Control, Halt, TableCache, Tally};

use unriddle_checkers::kernel::board::{BACK_ROW, CROWNING_ROW, SQUARES, each, pad};
use unriddle_checkers::kernel::proof::strategy::Strategy;
use unriddle_checkers::kernel::*;

/// About one square in `sparseness` has a piece of each side.
fn scattered(random: &mut ChaCha8Rng, sparseness: u32) -> Board {
    let mut some =
        || pad((0..32).map(|bit| u32::from(random.random_ratio(1, sparseness)) << bit).sum());
    let (own, other, kings) = (some(), some(), some() | some());
    let (other, kings) = (other & !own, kings | own & CROWNING_ROW | other & !own & BACK_ROW);
    Board { own, other, kings: kings & (own | other) }
}

fn games(board: Board, depth: u32) -> u128 {
    let mut next = Vec::new();
    board.successors(&mut next);
    if depth == 0 { 1 } else { next.into_iter().map(|next| games(next, depth - 1)).sum() }
}

#[test]
fn batches_and_hashing_count_what_making_every_move_does() {
    let (mut random, control) = (ChaCha8Rng::seed_from_u64(1), Control::new());
    for turn in 0..3000 {
        let board = scattered(&mut random, 3 + turn % 5);
        let depth = if turn % 100 == 0 { 6 } else { turn % 3 };
        for (hashed, tables) in [(false, None), (true, None), (true, Some(200))] {
            let found = perft(board, depth, hashed, tables, None, &control);
            let Ok((Tally::Count(count), _)) = found else { panic!("{board:?}") };
            assert_eq!(count, games(board, depth).into(), "{board:?}");
        }
    }
}

#[test]
fn a_count_past_128_bits_is_refused() {
    let kings = Board { own: pad(1 << 1), other: pad(1 << 30), kings: pad(1 << 1 | 1 << 30) };
    assert!(matches!(
        perft(kings, 100, true, Some(1 << 24), None, &Control::new()),
        Err(Halt::Fault(_))
    ));
}

#[test]
fn proofs_without_databases_agree_with_them() {
    let (endgames, control) = (Endgames::new(Arc::new(TableCache::new(None))), Control::new());
    let oracle = endgames.load(&Material::pairs(3), &control).unwrap();
    let (mut random, mut proved) = (ChaCha8Rng::seed_from_u64(2), 0);
    while proved < 40 {
        let board = scattered(&mut random, 20);
        let Some(entry) = oracle.probe(board).filter(|_| board.own != 0 && board.other != 0) else {
            continue;
        };
        if entry.plies().map_or(board.pieces() > 2, |plies| plies > 13) {
            continue;
        }
        let found = solve(&endgames, board, Some(0), &control).unwrap();
        assert_eq!(found.value.outcome, entry.outcome(), "{board:?}");
        assert!(!found.optimal || found.value == entry.value(), "{board:?}");
        for (next, value) in found.successors {
            assert_eq!(oracle.probe(next).unwrap().outcome(), value.outcome);
        }
        proved += 1;
    }
}

#[test]
fn the_search_never_claims_a_win_or_a_loss_falsely() {
    let (endgames, control) = (Endgames::new(Arc::new(TableCache::new(None))), Control::new());
    let [small, large] =
        [2, 3].map(|pieces| endgames.load(&Material::pairs(pieces), &control).unwrap());
    let mut player = Player::new(Network::trained(), 1 << 16, &control).unwrap();
    let (mut random, mut claims) = (ChaCha8Rng::seed_from_u64(3), 0);
    while claims < 300 {
        let board = scattered(&mut random, 20);
        let candidates = &board.distinct_successors();
        let Some(entry) = large.probe(board).filter(|_| !candidates.is_empty()) else { continue };
        let oracle = [&small, &Oracle::default()].choose(&mut random).copied().cloned().unwrap();
        let question = Question {
            boards: &[board],
            quiet_plies: 0,
            oracle: &oracle,
            candidates,
            most_nodes: 3000,
            enough_plies: 0,
        };
        let thought = player.think(question, &control);
        if let Some(plies) = thought.proved_plies() {
            assert_eq!(
                entry.outcome(),
                if thought.score > 0 { Outcome::Win } else { Outcome::Loss }
            );
            assert!(i32::from(entry.plies().unwrap()) <= plies, "{board:?}");
            claims += 1;
        }
    }
}

#[test]
fn an_evaluation_does_not_depend_on_those_before_it_or_on_vectors() {
    let (random, trained) = (&mut ChaCha8Rng::seed_from_u64(4), Network::trained());
    let mut sums = network::Sums::new(trained);
    for _ in 0..300 {
        let board = scattered(random, 4);
        assert_eq!(sums.evaluate(trained, board), trained.evaluate(board));
        #[cfg(target_arch = "x86_64")]
        if let Some(token) = unriddle_runtime::platform::Avx2::detect() {
            let first = &std::array::from_fn(|_| random.random_range(0..=256));
            assert_eq!(
                avx2::products(token, first, &trained.second),
                network::products(first, &trained.second)
            );
        }
    }
}

#[test]
fn there_is_advice_even_with_no_time() {
    let endgames = Endgames::new(Arc::new(TableCache::new(None)));
    let control = Control::new().time_limit(Duration::ZERO).started();
    let advice =
        advise((&endgames, &Memory::default()), &[Board::START], 0, None, &control).unwrap();
    assert!(Board::START.distinct_successors().contains(&advice.line[0]));
}

#[test]
fn what_it_proves_the_databases_confirm() {
    let (endgames, control) = (Endgames::new(Arc::new(TableCache::new(None))), Control::new());
    let [small, large] = [2, 3].map(|n| endgames.load(&Material::pairs(n), &control).unwrap());
    let (own, mut proved) = (1 << 9 | 1 << 23, 0);
    for other in each(SQUARES & !own) {
        let ahead = Board { own, other, kings: other | 1 << 23 };
        for (board, wins) in [(ahead, true), (ahead.passed(), false)] {
            let found = Strategy::new(&small, &control).unwrap().prove(board, wins).unwrap();
            let entry = large.probe(board).unwrap();
            let Some((plies, line)) = found else { continue };
            assert_eq!(entry.outcome(), if wins { Outcome::Win } else { Outcome::Loss });
            assert!(u32::from(entry.plies().unwrap()) <= plies && line.len() as u32 <= plies);
            proved += 1;
        }
    }
    assert!(proved >= 40, "{proved}");
}
