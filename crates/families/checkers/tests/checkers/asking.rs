//! Requests and positions for the tests.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value as Json;
use unriddle_request::{Answer, Request, testing};
use unriddle_runtime::{Control, TableCache};

use unriddle_checkers::checkers::{Checkers, Piece, Position, Side};

/// Shared, so that each database is built once.
pub static CHECKERS: LazyLock<Checkers> =
    LazyLock::new(|| Checkers::new(Arc::new(TableCache::new(None))));

pub fn request(verb: &str, argument: &str) -> Request {
    Request::new("checkers", verb).argument(argument)
}

pub fn answers(request: &Request, control: &Control) -> Vec<Answer> {
    testing::answers(&[&*CHECKERS], request, control)
}

pub fn ask(request: Request) -> Answer {
    let [answer] = answers(&request, &Control::new()).try_into().unwrap();
    answer
}

/// For the verbs that think until their time is up.
pub fn ask_briefly(request: Request) -> Answer {
    let control = Control::new().time_limit(Duration::from_millis(30));
    let [answer] = answers(&request.option("tables", 0), &control).try_into().unwrap();
    answer
}

pub fn field(answer: &Answer, name: &str) -> Json {
    answer.field(name).unwrap_or_else(|| panic!("no {name} in: {answer}"))
}

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// Each side has from 1 to `most` pieces.
pub fn seeded_positions(seed: u64, most: usize) -> impl Iterator<Item = Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let mut position = Position::empty(if rng.random() { Side::Black } else { Side::White });
        let mut squares: Vec<u8> = (1..=32).collect();
        squares.shuffle(&mut rng);
        for side in [Side::Black, Side::White] {
            for square in squares.drain(..rng.random_range(1..=most)) {
                let king = side.crowns_on(square) || rng.random_ratio(1, 3);
                position.set(square, Some(Piece { side, king }));
            }
        }
        position
    })
}
