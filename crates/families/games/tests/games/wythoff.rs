use num_bigint::BigUint;
use serde_json::json;
use unriddle_engines::game::{Analysis, game};
use unriddle_runtime::Control;

use crate::asking::{expect, expect_refusal};
use unriddle_games::wythoff::{Piles, Variant, picture, table};

fn variants() -> impl Iterator<Item = Variant> {
    let differing = [2, 3, 5, u64::MAX].map(|spread| Variant::Differ(spread.try_into().unwrap()));
    [Variant::Classic, Variant::Even].into_iter().chain(differing)
}

fn piles(first: u32, second: u32) -> Piles {
    Piles(first.into(), second.into())
}

fn winning_moves(variant: Variant, from: &Piles) -> Vec<Piles> {
    variant.winning_moves(from, || Ok::<_, ()>(())).unwrap()
}

#[test]
fn formulas_and_tables_agree_with_the_engine() {
    const SIDE: u32 = 16;
    let control = &Control::new();
    for variant in variants() {
        // A start above the board leads to each of its squares, whatever their parity.
        let squares = || (0..=SIDE).flat_map(|x| (0..=SIDE).map(move |y| (x, y)));
        let model = game(None, |from: &Option<Piles>| match from {
            Some(from) => variant.moves(from).map(Some).collect::<Vec<_>>(),
            None => squares().map(|(x, y)| Some(piles(x, y))).collect(),
        });
        let truth = Analysis::new(&model, control).grundy().unwrap().verdict.solved().unwrap();
        let value = |piles: &Piles| truth.value(&Some(piles.clone())).unwrap();
        let values = variant.grundy_values(SIDE as usize, SIDE as usize);
        for (x, y) in squares() {
            let from = piles(x, y);
            assert!(variant.moves(&from).all(|to| variant.check(&from, &to).is_ok()));
            let mut winning: Vec<_> = variant.moves(&from).filter(|to| value(to) == 0).collect();
            winning.sort();
            assert_eq!(winning_moves(variant, &from), winning, "{variant:?} {from}");
            assert_eq!(values[x as usize][y as usize], value(&from));
        }
        let losing = squares().filter(|&(x, y)| x <= y && value(&piles(x, y)) == 0).collect();
        assert_eq!(table(variant, SIDE.into(), control).unwrap().solved(), Some(losing));
    }
}

#[test]
fn the_formulas_hold_far_out() {
    for variant in variants() {
        let pairs = table(variant, 5000, &Control::new()).unwrap().solved().unwrap();
        let far = (0..50u8).map(|more| variant.pair(&(BigUint::from(10u8).pow(100) + more)));
        for pair in pairs.into_iter().map(|(x, y)| piles(x, y)).chain(far) {
            assert_eq!(winning_moves(variant, &pair), [], "{variant:?} {pair}");
            for from in [Piles(&pair.0 + 2u8, pair.1.clone()), Piles(pair.0.clone(), &pair.1 + 2u8)]
            {
                assert!(winning_moves(variant, &from).contains(&pair), "{variant:?} {from}");
            }
        }
    }
}

#[test]
fn requests() {
    let losing = json!({ "losing": [[0, 0], [1, 2], [3, 5], [4, 7], [6, 10]] });
    expect("wythoff table", json!({ "upto": 10 }), losing);
    expect("wythoff solve (7, 4)", json!({}), json!({ "outcome": "loss", "grundy": 0 }));
    // The digits of the golden ratio, beyond those of floating point.
    let fields = json!({ "outcome": "loss" });
    expect("wythoff solve 161803398874989484820 261803398874989484820", json!({}), fields);
    expect_refusal("wythoff solve 1 2 3", json!({}), "error", "two piles");
    expect_refusal("wythoff solve 1 2", json!({ "differ": 0 }), "error", "--differ");

    let fields = json!({ "moves": ["3,3", "0,0"], "winner": "program", "piles": [0, 0] });
    expect("wythoff play 3 5", json!({ "moves": "(3, 3)" }), fields);
    expect_refusal("wythoff play 3 5", json!({ "moves": "2,3" }), "reason", "not equal");
    expect_refusal("wythoff play 3 5", json!({ "moves": "3,4", "even": true }), "reason", "odd");
}

#[test]
fn piles_of_any_size_can_be_drawn() {
    assert!(picture::position(&piles(4, 9), &[piles(4, 7)], Variant::Classic).contains('♛'));
    let huge = Piles(BigUint::from(10u8).pow(400), 5u8.into());
    assert!(picture::position(&huge, &[], Variant::Even).contains("in units of 2^"));
}

#[test]
fn a_refusal_names_the_takes_in_the_order_of_the_piles() {
    let refusal = |first: u8, second: u8| {
        let from = Piles(12u8.into(), 9u8.into());
        Variant::Classic.check(&from, &Piles(first.into(), second.into())).unwrap_err()
    };
    assert_eq!(refusal(7, 8), "it takes 5 and 1, which are not equal");
    assert_eq!(refusal(11, 4), "it takes 1 and 5, which are not equal");
}
