use unriddle_request::changed;
use unriddle_runtime::Control;
use unriddle_sliding::slide::census::*;
use unriddle_sliding::slide::{Goal, Metric, Settings, Shape};

use crate::uncached;

#[test]
fn ranked_and_hashed_censuses_agree_and_the_farthest_board_is_that_far() {
    let (control, slide) = (Control::new().threads(3), uncached());
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        for goal in [Goal::Last, Goal::First, Goal::Spiral] {
            for metric in [Metric::Stm, Metric::Mtm] {
                let settings = changed!(Settings::default(), goal: goal.clone(), metric);
                let [ranked, hashed] = [census, hashed_census].map(|count| {
                    count(Shape { rows, cols }, &settings, &control)
                        .unwrap()
                        .verdict
                        .solved()
                        .unwrap()
                });
                assert_eq!(ranked.depths, hashed.depths);
                let solved = slide.solve(&ranked.farthest, &settings, &control).unwrap();
                assert_eq!(solved.verdict.solved().unwrap().moves.len(), ranked.depths.len() - 1);
            }
        }
    }
}
