//! What a hint calls proved comes true in a game, with its clock and its draw rules.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Event, Outcome, TableCache};

use unriddle_checkers::checkers::{Advice, Checkers, Ending, Game, Move, Settings};

use crate::asking::{CHECKERS, ask, field, position, request};

fn hint(checkers: &Checkers, game: &Game, control: &Control) -> Advice {
    checkers.hint(game, &Settings::default(), control).unwrap().solved().unwrap()
}

/// Long enough for a busy machine. A position that is won or lost is answered at once.
fn patient() -> Control {
    Control::new().time_limit(Duration::from_secs(3))
}

fn is_capture(step: &Move) -> bool {
    step.to_string().contains('x')
}

fn after(game: &Game, step: &Move) -> Game {
    let mut next = game.clone();
    next.play(&step.to_string()).unwrap();
    next
}

/// Two black kings against one, after random moves that leave them a win by the databases.
fn dawdled(plies: usize, random: &mut ChaCha8Rng) -> Game {
    let start = Game::new(position("B:WK32:BK14,K15"));
    let is_calm = |game: &Game| {
        let moves = game.position().legal_moves();
        game.ending().is_none() && !is_capture(&moves[0]) && plain_value(game).0 != Outcome::Draw
    };
    let mut game = start.clone();
    while game.moves().len() < plies {
        let nexts = game.position().legal_moves().into_iter().map(|step| after(&game, &step));
        game = Vec::from_iter(nexts.filter(is_calm)).choose(random).unwrap_or(&start).clone();
    }
    game
}

/// Without the draw rules.
fn plain_value(game: &Game) -> (Outcome, Option<u64>) {
    let solved = CHECKERS.solve(&game.position(), &Settings::default(), &Control::new());
    let value = solved.unwrap().solved().unwrap().value;
    (value.outcome, value.plies)
}

/// By every sequence of moves, on the plain rules, up to a capture.
fn outcome(game: &Game) -> Outcome {
    match game.ending() {
        Some(Ending::NoMove) => return Outcome::Loss,
        Some(_) => return Outcome::Draw,
        None if game.moves().last().is_some_and(is_capture) => return plain_value(game).0,
        None => {}
    }
    let moves = game.position().legal_moves();
    let all = Vec::from_iter(moves.iter().map(|step| outcome(&after(game, step)).opposite()));
    [Outcome::Win, Outcome::Draw].into_iter().find(|it| all.contains(it)).unwrap_or(Outcome::Loss)
}

/// Both sides take every hint. Each must be proved, and agree with the one before it.
fn followed(mut game: Game) -> Game {
    let mut value = hint(&CHECKERS, &game, &patient()).value.unwrap();
    while game.ending().is_none() {
        let advice = hint(&CHECKERS, &game, &patient());
        assert_eq!(advice.value.map(|it| it.outcome), Some(value.outcome), "{game}");
        value.outcome = value.outcome.opposite();
        game = after(&game, &advice.moves[0]);
    }
    assert_eq!(game.ending() == Some(Ending::NoMove), value.outcome == Outcome::Loss, "{game}");
    game
}

#[test]
fn a_hint_counts_the_forty_moves() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut draws = 0;
    for _ in 0..12 {
        let mut game = dawdled(56, &mut random);
        // The databases' own play brings some wins near, and leaves others just too far.
        let solved = CHECKERS.solve(&game.position(), &Settings::default(), &Control::new());
        let line = solved.unwrap().solved().unwrap().moves;
        for step in line.iter().take_while(|step| !is_capture(step)) {
            game = after(&game, step);
            if game.ending().is_some() {
                break;
            }
            if game.moves().len() >= 75 {
                let value = hint(&CHECKERS, &game, &patient()).value.unwrap();
                assert_eq!(value.outcome, outcome(&game), "{game}");
                draws += usize::from(value.outcome == Outcome::Draw);
            }
        }
    }
    assert!(draws >= 5, "{draws}");
}

#[test]
fn hints_lead_to_the_end_that_they_promise() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let endings = [40, 50, 56, 64, 70].map(|plies| followed(dawdled(plies, &mut random)).ending());
    assert_eq!([endings[0], endings[4]], [Some(Ending::NoMove), Some(Ending::FortyMoves)]);
}

#[test]
fn a_win_of_over_eighty_plies_is_proved_where_men_move() {
    let slice = ask(request("endgames", "1,1,1,1"));
    let fen = field(&slice, "longest_win_fen");
    let game = Game::new(position(fen.as_str().unwrap()));
    let plies = plain_value(&game).1.unwrap();
    assert!(plies > 80, "{plies}");
    assert_eq!(followed(game).moves().len() as u64, plies);
}

#[test]
fn a_win_avoids_a_third_repetition() {
    // The quickest win is by 1-5, but that position has arisen twice.
    let mut game = Game::new(position("W:WK13:BK5"));
    game.play("13-17 5-1 17-13 1-5 13-17 5-1 17-13").unwrap();
    let advice = hint(&CHECKERS, &game, &patient());
    assert_eq!(advice.moves[0].to_string(), "1-6");
    assert_eq!(followed(game).ending(), Some(Ending::NoMove));
}

#[test]
fn the_databases_are_built_off_the_clock_and_with_progress() {
    let (checkers, stages) = (Checkers::new(Arc::new(TableCache::new(None))), Arc::default());
    let seen: Arc<Mutex<Vec<String>>> = Arc::clone(&stages);
    let control = Control::new().threads(1).time_limit(Duration::from_millis(1));
    let control = control.observe(move |event| {
        if let Event::Progress { stage, .. } = event {
            seen.lock().unwrap().push(stage.into());
        }
    });
    // Progress begins only after a tenth of a second.
    std::thread::sleep(Duration::from_millis(100));
    for (fen, plies) in [("B:WK1,K32:BK14,K18,K19", 39), ("W:WK1,K2,K3:BK28,K32", 51)] {
        let mut game = Game::new(position(fen));
        for left in (1..=plies).rev() {
            let advice = hint(&checkers, &game, &control);
            assert_eq!(advice.value.and_then(|it| it.plies), Some(left), "{game}");
            game = after(&game, &advice.moves[0]);
        }
        assert_eq!(game.ending(), Some(Ending::NoMove));
    }
    assert_eq!(stages.lock().unwrap()[0], "preparing the endgame databases");
}
