//! Published values, and what users type.

use std::time::Duration;

use num_bigint::BigUint;
use serde_json::json;
use unriddle_runtime::Control;

use crate::asking::{ask, ask_under, expect, expect_refusal};

#[test]
fn textbook_games() {
    expect("nim solve 3 4 5", json!({}), json!({ "winning_moves": ["1:2"], "grundy": 2 }));
    expect("nim table", json!({ "take": "primes", "upto": "10^1" }), json!({ "upto": 10 }));
    expect_refusal("nim table", json!({ "upto": "5-3" }), "error", "not a whole number");
    expect("nim solve 9", json!({ "take": "2,5,6" }), json!({ "winning_moves": ["1:5"] }));
    expect("nim solve 100", json!({ "take": "1,3,8" }), json!({ "outcome": "win" }));
    expect("nim solve 10000", json!({ "take": "prime-powers" }), json!({ "outcome": "win" }));
    let losing = json!({ "losing": [0, 2, 4, 6, 11, 13, 15, 17] });
    expect("nim table", json!({ "take": "1,3,8", "upto": 21 }), losing);
    let losing = json!({ "losing": [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34] });
    expect("nim table", json!({ "take": "squares", "upto": 34 }), losing);
    let omitted = json!({ "grundy": null, "grundy_omitted": true });
    expect("nim table", json!({ "take": "squares", "upto": 1_000_001 }), omitted);
}

/// From Flammenkamp's tables.
#[test]
fn periods_of_octal_games() {
    for (code, period, preperiod) in [
        ("0.07", 34, 53),
        ("0.137", 34, 52),
        ("0.77", 12, 71),
        ("0.4", 34, 54),
        ("0.17", 34, 33),
        ("0.45", 20, 498),
        ("0.356", 142, 7315),
        ("0.165", 1550, 5181),
        ("0.127", 4, 46578),
        ("0.16", 149_459, 105_351),
    ] {
        let fields = json!({ "period": period, "preperiod": preperiod });
        expect("nim period", json!({ "octal": code }), fields);
    }
}

#[test]
fn a_period_is_proved_or_the_answer_says_how_far_it_looked() {
    // Kayles needs the heaps up to 2 * 71 + 2 * 12 + 2 - 1.
    expect("nim period", json!({ "octal": "0.77", "upto": 167 }), json!({ "period": 12 }));
    let stopped = json!({ "status": "stopped", "limit": "length", "upto": 166, "period": null });
    expect("nim period", json!({ "octal": "0.77", "upto": 166 }), stopped.clone());
    expect("nim period", json!({ "take": "squares", "upto": 166 }), stopped);
    expect("nim period", json!({ "take": "prime-powers" }), json!({ "period": 6 }));
    expect("nim period", json!({ "take": "1,3,8", "misere": true }), json!({ "period": 11 }));
    expect("nim period", json!({}), json!({ "status": "impossible" }));
}

#[test]
fn heaps_of_any_size() {
    let googol = BigUint::from(10u8).pow(100);
    let fields = json!({ "winning_moves": [format!("1:{}", &googol - 1u8)] });
    expect("nim solve 10^100 1", json!({}), fields);
    expect("nim solve 10^100", json!({ "take": "1-6" }), json!({ "winning_moves": ["1:4"] }));
    expect(
        "nim solve 1e100",
        json!({ "take": "1,3,8" }),
        json!({ "winning_moves": ["1:1", "1:8"] }),
    );
    expect(
        "nim solve 10^100",
        json!({ "octal": "0.77" }),
        json!({ "grundy": 1, "truncated": true }),
    );
    expect("nim solve 10^100", json!({ "take": "squares" }), json!({ "limit": "length" }));
    // The even powers of two, and nothing else, leave a multiple of 3.
    let answer = ask("nim solve 10^100", json!({ "take": "powers-of-two" }));
    let moves: Vec<_> =
        (0..167).map(|half| format!("1:{}", BigUint::from(4u8).pow(half))).collect();
    assert_eq!((&answer["winning_moves"], &answer["truncated"]), (&json!(moves), &json!(false)));
    let misere = json!({ "take": "1,3,8", "misere": true });
    expect("nim solve 10^100", misere.clone(), json!({ "outcome": "loss" }));
    expect("nim solve 10^100 5", misere, json!({ "status": "stopped", "outcome": null }));
}

#[test]
fn limits_stop_every_method() {
    let hasty = Control::new().time_limit(Duration::ZERO);
    for (control, limit) in [(hasty, "time"), (Control::new().memory_limit(100_000), "memory")] {
        for (command, options) in [
            ("nim period", json!({ "octal": "0.6" })),
            ("nim table", json!({ "take": "squares", "upto": 100_000_000 })),
            ("nim solve 90 90 90", json!({ "octal": "0.77", "misere": true })),
        ] {
            assert_eq!(ask_under(command, options, &control)["limit"], limit, "{command}");
        }
    }
}

#[test]
fn rules_are_read_as_people_write_them() {
    for take in ["1..3,8", "{8, 1, 2, 3}", "1-3 8", "1 - 2;2–3,8", "1 to 3, 2^3"] {
        expect("nim solve 9", json!({ "take": take }), json!({ "take": "1..3,8" }));
    }
    expect(
        "nim solve 9",
        json!({ "take": "Powers of two,3" }),
        json!({ "take": "3,powers-of-two" }),
    );
    expect("nim solve [3, 4, 5]", json!({ "octal": ".770" }), json!({ "octal": "0.77" }));
    for (heaps, options, words) in [
        ("9", json!({ "take": "0,1" }), "at least 1"),
        ("9", json!({ "take": "5..2" }), "empty range"),
        ("9", json!({ "take": "1,000" }), "thousands"),
        ("9", json!({ "take": "cubes" }), "`cubes`"),
        ("9", json!({ "octal": "0.78" }), "digits 0 to 7"),
        ("9", json!({ "octal": "77" }), "no point"),
        ("9", json!({ "octal": "0.7", "take": "1" }), "cannot be combined"),
        ("10,000", json!({}), "one number or several"),
        ("3 -4", json!({}), "value 2"),
        ("5-3", json!({}), "whole number"),
    ] {
        expect_refusal(&format!("nim solve {heaps}"), options, "error", words);
    }
}

#[test]
fn play_replies_advises_and_refuses() {
    let fields = json!({ "moves": ["1:2"], "reply": "1:2", "reply_proved": true, "heaps": [1, 4, 5], "finished": false });
    expect("nim play 3 4 5", json!({ "second": true }), fields);
    let fields = json!({ "moves": ["1:1", "2:2"], "winner": "program", "legal_moves": [] });
    expect("nim play 1 2", json!({ "moves": "1 : 1" }), fields);
    expect("nim play 2", json!({ "moves": "1", "misere": true }), json!({ "winner": "you" }));
    let values = json!([{ "move": "1:1", "outcome": "loss" }, { "move": "1:2", "outcome": "win" }]);
    expect("nim play 2", json!({ "hint": true }), json!({ "hint": "1:2", "move_values": values }));
    expect("nim play 10^100", json!({ "take": "primes" }), json!({ "truncated": true }));
    for (moves, words) in [
        ("3:1", "no heap 3"),
        ("1:10", "holds only 9"),
        ("1:0", "at least 1"),
        ("1:3", "do not let you take 3"),
        ("1:1", "may not leave"),
        ("1:2=3+3", "add up to 7"),
        ("pass", "write 2:5"),
    ] {
        expect_refusal("nim play 9 1", json!({ "octal": "0.17", "moves": moves }), "reason", words);
    }
}
