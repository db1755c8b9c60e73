use std::collections::HashSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::RngExt;
use serde_json::{Value, json};
use unriddle_request::changed;
use unriddle_runtime::Control;

use unriddle_numbers::asking::generator;
use unriddle_numbers::words::counting::{Counting, Method};
use unriddle_numbers::words::dictionary::{Dictionary, Listing};
use unriddle_numbers::words::{Language, Settings, WORDS};

fn ask(line: &str) -> Vec<Value> {
    crate::asked::ask(&WORDS, line)
}

fn column(line: &str, field: &str) -> String {
    Vec::from_iter(ask(line).iter().map(|it| it[field].as_str().unwrap_or("?"))).join(" ")
}

fn random_language(seed: u64) -> Language {
    let random = &mut generator(seed);
    let letters = random.random_range(1..=3u8);
    let mut some = |most: u8, lengths: std::ops::Range<u8>, joiner: &str| -> Vec<String> {
        let (count, mut words) = (random.random_range(0..=most), Vec::new());
        for _ in 0..count {
            let word =
                (0..random.random_range(lengths.clone())).map(|_| random.random_range(0..letters));
            words.push(Vec::from_iter(word.map(|letter| letter.to_string())).join(joiner));
        }
        words
    };
    let settings = changed!(
        Settings::default(),
        alphabet: Some("012"[..letters as usize].into()),
        forbid: Some(
            [some(4, 2..6, ""), some(u8::from(seed.is_multiple_of(7)), 1..2, "")]
                .concat()
                .join(","),
        ),
        steps: Some(some(2, 1..2, "").join(","))
            .filter(|it| !it.is_empty() && seed.is_multiple_of(2)),
        graph: Some(some(8, 2..3, "->").join("/"))
            .filter(|it| !it.is_empty() && seed.is_multiple_of(3))
    );
    Language::new(&settings, &Control::new()).unwrap().solved().unwrap()
}

#[test]
fn every_method_agrees_with_trying_all_words() {
    let control = &Control::new();
    for seed in 0..150 {
        let language = random_language(seed);
        let (letters, mut all) = (language.rules.alphabet.letters.len() as u32, vec![Vec::new()]);
        for length in 0..=7 {
            let (mut listing, mut dictionary) = (
                Listing::new(&language.automaton, length),
                Dictionary::new(&language.automaton, length, Some(1 + seed as usize % 9), control)
                    .unwrap(),
            );
            let listed =
                Vec::from_iter(std::iter::from_fn(|| listing.advance().map(<[u32]>::to_vec)));
            assert_eq!(listed, all, "{seed}");
            assert_eq!(dictionary.total, all.len().into());
            assert_eq!(
                language.count(length, None, control).unwrap().solved(),
                Some(all.len().into())
            );
            for (place, word) in all.iter().enumerate().step_by(1 + all.len() / 10) {
                assert_eq!(&dictionary.word(place.into()).unwrap(), word);
            }
            let longer =
                all.iter().flat_map(|word| (0..letters).map(move |it| [word, &[it][..]].concat()));
            all = longer.filter(|word| language.rules.allows(word)).collect();
        }
    }
}

#[test]
fn the_recurrence_agrees_with_stepping_for_any_modulus() {
    let moduli = [1, 2, 12, 97, u64::MAX.into(), (1u128 << 64) - 59, 1 << 100].map(BigUint::from);
    for seed in 0..60 {
        let (transfer, first) = (&random_language(seed).transfer, &BigUint::from(seed % 2 * 150));
        let counts = |method, modulus| {
            let (counting, mut counts) =
                (Counting { transfer, first, more: 30, modulus }, Vec::new());
            let mut keep = |_, count| {
                counts.push(count);
                ControlFlow::Continue(())
            };
            counting.run(method, &Control::new(), &mut keep).unwrap();
            counts
        };
        let exact = counts(Method::Step, None);
        assert_eq!((exact.len(), &exact), (31, &counts(Method::Recurrence, None)));
        for modulus in &moduli {
            let residues = Vec::from_iter(exact.iter().map(|count| count % modulus));
            for method in [Method::Step, Method::Recurrence] {
                assert_eq!(counts(method, Some(modulus)), residues, "{seed} {modulus}");
            }
        }
    }
}

#[test]
fn no_two_states_have_the_same_future() {
    for seed in 0..100 {
        let rows = &random_language(seed).automaton.arrows;
        let mut classes = vec![0; rows.len()];
        for _ in rows.iter() {
            let seen = |it: &unriddle_numbers::words::automaton::Arrow| {
                (it.letter, classes[it.to as usize])
            };
            let futures =
                Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(seen))));
            classes = futures
                .iter()
                .map(|it| futures.iter().position(|other| other == it).unwrap())
                .collect();
        }
        assert_eq!(classes.iter().collect::<HashSet<_>>().len(), rows.len(), "{seed}");
    }
}

#[test]
fn known_sequences_come_out() {
    let steps = "--alphabet 01234 --steps 1";
    assert_eq!(column(&format!("count 0..5 {steps}"), "count"), "1 5 8 14 24 42");
    assert_eq!(column(&format!("count 17 {steps} --compare"), "count"), "30618 30618");
    assert_eq!(column("count 9..10 --alphabet 01 --forbid 11 --bfile", "text"), "9 89 10 144");
    let [found] = &ask(&format!("recurrence  {steps} --svg"))[..] else { panic!() };
    let fields = ["coefficients", "initial", "offset"].map(|name| &found[name]);
    assert_eq!(json!(fields), json!([["0", "3"], ["1", "5", "8", "14"], 0]));
    assert!(found["text"].as_str().unwrap().contains("f[2](n) = f[1](n-1) + f[3](n-1)"));
    assert_eq!(found["svg"].as_str().unwrap().matches("<circle").count(), 6);
    assert!(column("recurrence 01 --forbid 0,11", "text").starts_with("a(n) = 0\n"));
}

#[test]
fn huge_lengths_are_answered_or_refused_at_once() {
    let (n, modulus) = (BigUint::from(10u8).pow(100), BigUint::from(1_000_000_007u32));
    let even = BigUint::from(3u8).modpow(&(&n / 2u8 - 1u8), &modulus) * 8u8 % modulus;
    let steps = "--alphabet 01234 --steps 1";
    assert_eq!(column(&format!("count 10^100 {steps} --mod 1e9+7"), "count"), even.to_string());
    assert_eq!(column("count 10^100 --alphabet 01 --forbid 10", "count"), (n + 1u8).to_string());
    assert_eq!(column("count 10^100..10^100+1 --alphabet 01 --forbid 01,10", "count"), "2 2");
    for verb in ["count", "list", "sample"] {
        assert_eq!(column(&format!("{verb} 10^18 {steps}"), "limit"), "memory");
    }
    assert_eq!(column("list 10^18 --alphabet 012 --steps +1", "status"), "impossible");
    assert_eq!(ask(&format!("list 100000 {steps} --limit 3")).len(), 3);
}

#[test]
fn a_long_chain_of_states_is_merged_and_stepped() {
    // Each of the 19,999 pairs of letters one apart is a word, either way round.
    assert_eq!(column("count 2 --alphabet 1..20000 --steps 1", "count"), "39998");
    assert_eq!(column("count 500 --alphabet 1..20000 --steps 1 --mod 97", "algorithm"), "step");
}

#[test]
fn samples_are_seeded_and_uniform() {
    let line = "sample 3 --alphabet 01 --forbid 11 --count 5000 --seed 1";
    let words = column(line, "word");
    assert_eq!(words, column(line, "word"));
    for word in ["000", "001", "010", "100", "101"] {
        assert!((900..1100).contains(&words.matches(word).count()));
    }
}

#[test]
fn rules_are_read_as_people_write_them() {
    for rules in [
        "0,1,2,3,4 --steps -1,1",
        "0..4 --steps ±1",
        "a-e --steps 1 --steps 1..1",
        "{0, 1, 2, 3, 4} --steps +-1",
        "97531 --steps 2",
        "8..12 --steps 0..1 --forbid 8.8 9.9;10.10, 11.11\r\n12.12",
        "abcde --graph \u{feff}from,to\r\na,b\r\nb,c\r\nc,b\r\nc,d\r\nd,e\r\n",
        "01234 --steps 1 --edges 0-1/1-2/2-3/3-4/0-4",
    ] {
        assert_eq!(column(&format!("count 5 --alphabet {rules}"), "count"), "42", "{rules}");
    }
    assert_eq!(column("list 2 --alphabet 4,", "word"), "44");
    assert_eq!(column("list 2 --edges 1x2", "word"), "1:1.1:2 1:2.1:1");
    assert_eq!(column("list 2 --alphabet 0..3 --steps +1,-3", "word"), "01 12 23 30");
    for (line, fault) in [
        ("3", "letters are missing"),
        ("-1 --alphabet 01", "N: `-1` is not"),
        ("5..2 --alphabet 01", "must run upwards"),
        ("3 --alphabet 4", "one letter or the number of letters"),
        ("3 --edges Ann-Bob/bob-Cy", "--look-alikes merge"),
        ("3 --edges 011/001/000", "with no way back"),
        ("3 --alphabet 010", "`0` comes twice"),
        ("3 --alphabet a-z0-9", "may hold a range"),
        ("3 --alphabet 01 --forbid 02", "`2` in `02` is not in the alphabet"),
        ("3 --alphabet up,down --forbid up down", "one factor or several"),
        ("3 --alphabet 01 --steps 1.5", "`1.5` is not a step"),
        ("3 --alphabet 01 --edges 0-2", "vertex `2` is not in the alphabet"),
        ("3 --alphabet 01 --directed", "need a graph"),
    ] {
        let error = column(&format!("count {line}"), "error");
        assert!(error.contains(fault), "{line}: {error}");
    }
}
