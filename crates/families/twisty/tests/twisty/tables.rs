//! The kernels that build tables, against their twins on the engines.

use std::sync::Arc;

use unriddle_engines::tables::Code;
use unriddle_request::changed;
use unriddle_runtime::{Control, TableCache};
use unriddle_twisty::cube::Metric;
use unriddle_twisty::cube::optimal::build::{HIGH, far, near};
use unriddle_twisty::cube::optimal::edges::Detail;
use unriddle_twisty::cube::two_phase::ball::{self, Ball, BallSize, Space};
use unriddle_twisty::cube::two_phase::coset::COSETS;
use unriddle_twisty::cube::two_phase::domino::DOMINOES;
use unriddle_twisty::twisty::search::layers::Distances;
use unriddle_twisty::twisty::search::tables::build;
use unriddle_twisty::twisty::search::view::Room;
use unriddle_twisty::twisty::{Settings, Twisty};
use unriddle_twisty::with_best;

use crate::table_twins::{ball_layers, coset_table, view_table};

#[test]
fn a_view_has_the_distances_that_the_engine_finds() {
    let (twisty, control) = (Twisty::new(Arc::new(TableCache::new(None))), &Control::new());
    for (puzzle, moves) in [("2x2x2", "U,R"), ("2x2x2", "U,R,F"), ("pyraminx", "U,R,L")] {
        let settings = changed!(Settings::default(), moves: Some(moves.into()));
        let session = twisty.session(&puzzle.parse().unwrap(), &settings).unwrap();
        let room = Room { bytes: 1 << 18, columns: 1 << 11 };
        let view = &session.planner(control).unwrap().next(room, control).unwrap().unwrap();
        let (labels, twin) = (build(view, control).unwrap(), view_table(view, control));
        let (distances, width) = (Distances::new(view, &labels), view.columns.size as u32);
        for entry in 0..view.rows.size as u32 * width {
            let expected = Code::Modulo3.read(twin.as_slice(), entry.into());
            assert_eq!(distances.label([entry / width, entry % width]), u32::from(expected));
        }
    }
}

#[test]
fn the_near_table_has_the_distances_that_the_engine_finds() {
    let control = &Control::new();
    let table = with_best!(|cpu| near(cpu, Metric::Qtm, control)).unwrap();
    let cap = *table.as_slice::<u8>().iter().max().unwrap();
    let twin = with_best!(|cpu| coset_table::<1>(cpu, Metric::Qtm, usize::from(cap) - 1, control));
    for (entry, &distance) in (0..).zip(table.as_slice::<u8>()) {
        assert_eq!(distance, Code::Nibble.read(twin.as_slice(), entry).wrapping_sub(1).min(cap));
    }
}

/// Up to the base, beyond which the engine takes seconds. The test of neighbours covers the rest.
#[test]
fn the_far_table_has_the_distances_that_the_engine_finds() {
    let control = &Control::new();
    let table = with_best!(|cpu| far(cpu, Metric::Htm, Detail::NONE, control)).unwrap();
    let (&base, words) = table.as_slice::<u32>().split_last().unwrap();
    let twin = with_best!(|cpu| coset_table::<16>(cpu, Metric::Htm, base as usize, control));
    for (&word, entries) in words.iter().zip(twin.as_slice::<[u8; 8]>()).step_by(7) {
        for flips in 0..16 {
            let code = (word >> flips & 1) + 2 * (word >> (HIGH + flips) & 1);
            assert_eq!(code == 3, Code::Nibble.read(entries, flips.into()) != 0);
        }
    }
}

#[test]
fn a_ball_has_the_distances_that_the_engine_finds() {
    fn check<S: Space>(space: &S) {
        let (size, control) = (BallSize { radius: 5, buckets: 2000 }, &Control::new());
        let table = ball::build(space, size, control).unwrap();
        let (ball, layers) = (Ball::new(&table, size), ball_layers(space, 6, control));
        assert_eq!(layers.len(), 6);
        for (distance, keys) in (1..).zip(layers) {
            for (key, guide) in keys {
                let mut probe = ball.probe(space, space.state(key));
                let found = ball.distance(&mut probe);
                assert_eq!(found, Some(distance).filter(|&it| it <= size.radius));
                if S::GUIDED && found.is_some() {
                    assert_eq!(ball.guide(ball.locate_guide(probe)), guide);
                }
            }
        }
    }
    check(&*COSETS);
    check(&*DOMINOES);
}
