use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle::Status;

use crate::forms::{self, Forms};

const MUTATIONS: usize = 3;

/// The seed with a few of its bytes replaced by a word, by a byte or by nothing.
fn mutated(seed: &[u8], random: &mut ChaCha8Rng) -> Vec<u8> {
    let words: Vec<&[u8]> = crate::WORDS.split(' ').map(str::as_bytes).collect();
    let start = random.random_range(1..=seed.len());
    let end = seed.len().min(start + random.random_range(0..3));
    let choices = [*words.choose(random).unwrap(), &[*seed.choose(random).unwrap()], &[]];
    [&seed[..start], choices.choose(random).unwrap(), &seed[end..]].concat()
}

#[test]
fn every_target_passes_on_its_seeds_and_near_them() {
    for name in crate::names() {
        let (target, mut random) = (crate::target(&name), ChaCha8Rng::seed_from_u64(1));
        for seed in target.seeds() {
            let near: [_; MUTATIONS] = std::array::from_fn(|_| mutated(&seed, &mut random));
            for input in near.iter().chain([&seed]) {
                let passed = catch_unwind(AssertUnwindSafe(|| target.run(input))).is_ok();
                assert!(passed, "{name}: {}", input.escape_ascii());
            }
        }
    }
}

/// Otherwise a renamed option would leave a form that tests nothing.
#[test]
fn every_form_and_every_seed_is_valid() {
    let mut faults = Vec::new();
    for name in forms::names() {
        let target = Forms::read(&name);
        let (mut valid, mut refused) = (Vec::new(), Vec::new());
        for form in &target.forms {
            for seed in &form.seeds {
                match target.ask(form, seed, None).iter().find(|it| it.status() == Status::Invalid)
                {
                    Some(answer) => refused.push((&form.line, seed, answer.to_string())),
                    None => valid.extend([&form.line, seed]),
                }
            }
        }
        refused.retain(|(line, seed, _)| !valid.contains(line) || !valid.contains(seed));
        faults.extend(refused.iter().map(|fault| format!("{fault:?}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
