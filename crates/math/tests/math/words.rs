use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use unriddle_math::group::chain::fixed_random;
use unriddle_math::group::{Group, Words};
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Control, Limit};

fn with_inverses(generators: &[Permutation]) -> Vec<Permutation> {
    generators.iter().flat_map(|it| [it.clone(), it.inverse()]).collect()
}

fn product(degree: usize, steps: &[Permutation], word: &[u32]) -> Permutation {
    word.iter().fold(Permutation::identity(degree), |it, &step| it.then(&steps[step as usize]))
}

/// A ring that turns, and a turntable that reverses four of its pieces.
fn top_spin(degree: u32) -> Vec<Permutation> {
    let ring = Permutation::cycle(degree as usize, &(0..degree).collect_vec());
    let flip = Permutation::from_images((0..4).rev().chain(4..degree).collect()).unwrap();
    with_inverses(&[ring, flip])
}

#[test]
fn exactly_the_elements_of_a_group_are_spelt() {
    let (mut random, control) = (fixed_random(), Control::new());
    for round in 0..72 {
        let degree = 1 + round % 9;
        let mut any = || {
            let mut images = (0..degree as u32).collect_vec();
            images.shuffle(&mut random);
            Permutation::from_images(images).unwrap().power(&random.random_range(1..7).into())
        };
        let steps = with_inverses(&(0..round / 9 % 4).map(|_| any()).collect_vec());
        let lengths = (0..steps.len() as u64).map(|step| 1 + step * round as u64 % 5).collect_vec();
        let group = Group::new(degree, &steps, &control).unwrap();
        let words = Words::new(&steps, &lengths, &group, &control).unwrap();
        for element in [any(), group.random(&mut random), Permutation::cycle(12, &[0, 11])] {
            let word = words.spell(&element, &control).unwrap();
            let spelt = word.map(|word| product(degree, &steps, &word));
            assert_eq!(spelt, group.contains(&element).then_some(element));
        }
    }
}

#[test]
fn words_are_short_merged_and_repeatable() {
    let (steps, control) = (top_spin(12), Control::new());
    let group = Group::new(0, &steps, &control).unwrap();
    let element = group.random(&mut fixed_random());
    let [word, again] = [(); 2].map(|()| {
        let words = Words::new(&steps, &[1; 4], &group, &control).unwrap();
        words.spell(&element, &control).unwrap().unwrap()
    });
    assert_eq!(word, again);
    assert_eq!(product(12, &steps, &word), element);
    assert!(word.len() < 80, "{}", word.len());
    assert!(word.windows(2).all(|pair| !product(12, &steps, pair).is_identity()));
}

#[test]
fn steps_merge_across_those_that_commute() {
    let cycles = [[0, 1, 2, 3], [4, 5, 6, 7]].map(|points| Permutation::cycle(8, &points));
    let steps = cycles.iter().flat_map(|it| (1..4).map(|n| it.power(&n.into()))).collect_vec();
    let (mut random, control) = (fixed_random(), Control::new());
    let group = Group::new(0, &steps, &control).unwrap();
    let words = Words::new(&steps, &[1; 6], &group, &control).unwrap();
    for element in (0..20).map(|_| group.random(&mut random)) {
        let word = words.spell(&element, &control).unwrap().unwrap();
        assert_eq!(word.len(), element.moved().count() / 4);
    }
}

#[test]
fn building_respects_the_limits() {
    let steps = top_spin(40);
    let group = Group::new(0, &steps, &Control::new()).unwrap();
    let built = |control: Control| Words::new(&steps, &[1; 4], &group, &control).unwrap_err();
    assert_eq!(built(Control::new().memory_limit(1 << 16)), Limit::Memory);
    assert_eq!(built(Control::new().time_limit(Default::default()).started()), Limit::Time);
}
