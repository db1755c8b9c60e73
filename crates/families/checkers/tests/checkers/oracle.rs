//! The kernel against the plain rules.

use unriddle_checkers::checkers::{Position, Settings};
use unriddle_engines::game::{Analysis, Outcome};
use unriddle_request::changed;
use unriddle_runtime::{Control, Verdict};

use crate::asking::*;

fn plain_perft(position: &Position, depth: u32) -> u128 {
    let below = |step| plain_perft(&position.after(step), depth - 1);
    if depth == 0 { 1 } else { position.legal_moves().iter().map(below).sum() }
}

#[test]
fn the_plain_rules_give_the_published_counts() {
    let counts = [1, 2, 3, 4, 5, 6].map(|depth| plain_perft(&Position::default(), depth));
    assert_eq!(counts, [7, 49, 302, 1469, 7361, 36768]);
}

#[test]
fn perft_agrees_with_the_plain_rules() {
    let odd = ["B:W14,15,22,23:BK10", "B:W6,7,8,14,15,16,22,23,24:BK2,K3", "B:W:B1", "B:W21:B"];
    let control = Control::new().threads(1);
    let all = odd.map(position).into_iter().chain(seeded_positions(4, 12).take(300));
    for (index, position) in all.enumerate() {
        let depth = [4, 3, 2, 1, 5, 0][index % 6];
        let expected = Verdict::Solved(plain_perft(&position, depth));
        for no_hash in [true, false] {
            let settings = changed!(Settings::default(), no_hash);
            let report = CHECKERS.perft(&position, depth, &settings, &control).unwrap();
            assert_eq!(report.verdict, expected, "{position} at depth {depth}");
        }
    }
}

#[test]
fn small_endgames_agree_with_retrograde_analysis() {
    let control = Control::new().threads(1);
    // Men on their own back rows lead to every kind of slice of two and three pieces.
    for (start, stride) in [("B:W30:B2", 3), ("B:W30:B2,3", 97), ("W:W30,31:B2", 97)] {
        let report = Analysis::new(&position(start), &control).retrograde().unwrap();
        let table = report.verdict.solved().unwrap();
        for (position, value) in table.positions().step_by(stride) {
            let report = CHECKERS.solve(position, &Settings::default(), &control).unwrap();
            let solution = report.verdict.solved().unwrap();
            assert_eq!(solution.value, value, "{position}");
            let found = solution.move_values.iter().map(|(step, it)| (position.after(step), *it));
            let expected = table.move_values(position).into_iter().map(|(to, it)| (to, Some(it)));
            assert!(found.eq(expected), "{position}");
            if value.outcome != Outcome::Draw {
                let end = solution.moves.iter().fold(*position, |it, step| it.play(step).unwrap());
                assert!(end.legal_moves().is_empty() && solution.optimal, "{position}");
                assert_eq!(value.plies, Some(solution.moves.len() as u64), "{position}");
            }
        }
    }
}
