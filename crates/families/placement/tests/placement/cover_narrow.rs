//! The search of narrow problems, against the plain model.

use std::ops::ControlFlow::{Break, Continue};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_placement::cover::Problem;
use unriddle_placement::cover::kernel::narrow::{MOST_OPTIONS, Narrow, Question};
use unriddle_placement::cover::search::{Algorithm, Search};
use unriddle_runtime::{Control, Limit, Stats};

/// Some options are empty, or have only secondary items. The items may fill several blocks.
fn random_problem(random: &mut ChaCha8Rng) -> Problem {
    let mut problem = Problem::new();
    let names = Vec::from_iter((0..random.random_range(0..70)).map(|item| format!("i{item}")));
    for name in &names {
        let add =
            if random.random_ratio(1, 6) { Problem::add_secondary } else { Problem::add_primary };
        add(&mut problem, name).unwrap();
    }
    let longest = 2 + names.len() / 6;
    // Three planted covers, with short options that mix them.
    for _ in 0..3 {
        let mut rest = &names[..];
        while !rest.is_empty() {
            let length = random.random_range(1..=longest.min(rest.len()));
            problem.add_option(rest.split_off(..length).unwrap()).unwrap();
        }
    }
    for _ in 0..names.len() {
        let length = random.random_range(0..4);
        problem.add_option(names.sample(random, length)).unwrap();
    }
    // With so many options, an item needs the longer word.
    if random.random_ratio(1, 3) {
        problem.add_primary("wide").unwrap();
        for _ in 0..20 {
            let more = names.choose(random).map(String::as_str);
            problem.add_option(more.into_iter().chain(["wide"])).unwrap();
        }
    }
    problem
}

fn covers(narrow: &Narrow, question: Question<'_>) -> Vec<Vec<u32>> {
    let (control, mut covers) = (Control::new(), Vec::new());
    let ended = narrow.search(question, &mut control.meter(), &mut |cover| {
        covers.push(cover.to_vec());
        Continue(())
    });
    assert_eq!(ended, Ok(()));
    covers.iter_mut().for_each(|cover| cover.sort_unstable());
    covers.sort_unstable();
    covers
}

#[test]
fn each_question_gets_the_covers_of_the_plain_model() {
    let (random, mut found) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
    for seed in 0..200 {
        let (mut problem, mut all) = (random_problem(random), Vec::new());
        let plain = Search { algorithm: Algorithm::Backtrack, ..Search::default() };
        let _ = plain.list(&problem, &Control::new(), &mut Stats::default(), &mut |cover| {
            all.push(Vec::from_iter(cover.options.iter().map(|&option| option as u32)));
            Continue(())
        });
        all.sort_unstable();
        let options = Vec::from_iter(0..problem.option_count() as u32);
        // Empty options are in no cover, and leave no room for the table.
        (0..seed % 2 * 20_000).for_each(|_| _ = problem.add_option([""; 0]).unwrap());
        let narrow = Narrow::new(&problem).unwrap();
        assert_eq!(covers(&narrow, Question::default()), all, "{problem}");
        for round in 0..12 {
            let pool = all.choose(random).filter(|_| round % 2 == 0).unwrap_or(&options);
            // Options may repeat, and may be both given and banned.
            let given = Vec::from_iter((0..round / 3).filter_map(|_| pool.choose(random)).copied());
            let banned =
                Vec::from_iter((0..round % 4).filter_map(|_| options.choose(random)).copied());
            let fits = |cover: &&Vec<u32>| {
                given.iter().all(|it| cover.contains(it))
                    && !banned.iter().any(|it| cover.contains(it))
            };
            let expected = Vec::from_iter(all.iter().filter(fits).cloned());
            let question = Question { given: &given, banned: &banned, most_forks: None };
            assert_eq!(covers(&narrow, question), expected, "{question:?} of {problem}");
            found += expected.len();
        }
    }
    assert!(found > 10_000, "{found}");
}

#[test]
fn only_a_narrow_problem_is_taken() {
    let narrow = |text: &str| Narrow::new(&text.parse().unwrap());
    let alike = |options: u32| narrow(&format!("a\n{}", "a\n".repeat(options as usize)));
    for options in [15, 16, MOST_OPTIONS] {
        assert_eq!(covers(&alike(options).unwrap(), Question::default()).len() as u32, options);
    }
    assert!(alike(MOST_OPTIONS + 1).is_none());
    assert!(narrow("a | s\na s:red\n").is_none() && narrow("2|a\na\na\n").is_none());
}

#[test]
fn a_break_or_a_limit_ends_the_search() {
    let narrow = Narrow::new(&"a b\na\na\nb\nb\n".parse().unwrap()).unwrap();
    let (control, mut sent) = (Control::new(), 0);
    let mut search = |control: &Control| {
        narrow.search(Question::default(), &mut control.meter(), &mut |_| {
            sent += 1;
            Break(())
        })
    };
    assert_eq!(search(&control), Ok(()));
    control.interrupter().interrupt();
    assert_eq!((search(&control), sent), (Err(Limit::Interrupt), 1));
}
