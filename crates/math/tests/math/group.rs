use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;

use num_bigint::BigUint;
use rand::RngExt;
use unriddle_math::group::chain::fixed_random;
use unriddle_math::group::*;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::Control;
use unriddle_runtime::Limit;

fn closure(degree: usize, generators: &[Permutation]) -> HashSet<Permutation> {
    let mut waiting = vec![Permutation::identity(degree)];
    let mut seen: HashSet<_> = waiting.iter().cloned().collect();
    while let Some(element) = waiting.pop() {
        let next = generators.iter().map(|generator| element.then(generator));
        waiting.extend(next.filter(|next| seen.insert(next.clone())));
    }
    seen
}

fn factorial(n: u32) -> BigUint {
    (1..=n).map(BigUint::from).product()
}

fn cycle(degree: usize, points: impl IntoIterator<Item = u32>) -> Permutation {
    Permutation::cycle(degree, &points.into_iter().collect::<Vec<_>>())
}

#[test]
fn small_groups_agree_with_their_listed_elements() {
    let (mut random, control) = (fixed_random(), Control::new());
    for round in 0..400 {
        let degree = 1 + round % 8;
        let mut any = || {
            let mut images: Vec<u32> = (0..degree as u32).collect();
            images.shuffle(&mut random);
            Permutation::from_images(images).unwrap().power(&random.random_range(1..7).into())
        };
        let generators: Vec<_> = (0..round / 8 % 4).map(|_| any()).collect();
        let elements = closure(degree, &generators);
        let group = Group::new(degree, &generators, &control).unwrap();
        assert_eq!(group.order(), elements.len().into());
        for element in (0..50).map(|_| any()) {
            assert_eq!(group.contains(&element), elements.contains(&element));
        }
        for orbit in group.orbits() {
            let reached: HashSet<_> = elements.iter().map(|e| e.image(orbit[0])).collect();
            assert_eq!(reached, orbit.into_iter().collect());
        }
        let fixed: Vec<u32> = (0..9).filter(|_| random.random_ratio(1, 4)).collect();
        let stabiliser = group.stabiliser(&fixed, &control).unwrap();
        let fixing = elements.iter().filter(|e| fixed.iter().all(|&point| e.image(point) == point));
        assert_eq!(closure(degree, stabiliser.generators()), fixing.cloned().collect());
        assert!(elements.contains(&group.random(&mut random)));
    }
}

#[test]
fn large_groups_have_their_known_orders() {
    let order =
        |generators: &[Permutation]| Group::new(0, generators, &Control::new()).unwrap().order();
    assert_eq!(order(&[cycle(1000, 0..2), cycle(1000, 0..1000)]), factorial(1000));
    assert_eq!(order(&[cycle(999, 0..3), cycle(999, 0..999)]), factorial(999) / 2u32);
    let neighbours: Vec<_> = (0..499).map(|point| cycle(500, [point, point + 1])).collect();
    assert_eq!(order(&neighbours), factorial(500));
    let mirror = Permutation::from_images((0..1000).rev().collect()).unwrap();
    assert_eq!(order(&[cycle(1000, 0..1000), mirror]), 2000u32.into());
    let exchange =
        Permutation::from_images((0..60).map(|point| (point + 30) % 60).collect()).unwrap();
    let wreath = [cycle(60, 0..2), cycle(60, 0..30), exchange];
    assert_eq!(order(&wreath), factorial(30).pow(2) * 2u32);
}

#[test]
fn random_elements_are_uniform() {
    let generators = [cycle(9, 0..3), cycle(9, 1..4), cycle(9, 4..7).then(&cycle(9, 7..9))];
    let group = Group::new(9, &generators, &Control::new()).unwrap();
    let (mut random, mut counts) = (fixed_random(), HashMap::new());
    for _ in 0..72 * 400 {
        *counts.entry(group.random(&mut random)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 72);
    assert!(counts.values().all(|count| (320..480).contains(count)), "{counts:?}");
}

#[test]
fn a_chain_respects_the_memory_limit() {
    let generators = [cycle(200, 0..2), cycle(200, 0..200)];
    let control = Control::new().memory_limit(1 << 20);
    assert_eq!(Chain::new(200, &generators, &[], &control).unwrap_err(), Limit::Memory);
}

/// Over 64 points, in orbits that are free, alike, alike in sign only, or small.
fn many_orbits(random: &mut impl RngExt) -> Vec<Permutation> {
    let mut generators = vec![Vec::<u32>::new(); 3];
    let mut last: Vec<Permutation> = Vec::new();
    while generators[0].len() <= 64 {
        let kind = if last.is_empty() { 0 } else { random.random_range(0..4) };
        let degree = if kind == 1 { last[0].degree() } else { random.random_range(3..12) };
        let relabelling = shuffled(degree, random);
        let part = |index: usize| {
            let any = shuffled(degree, random);
            match kind {
                1 => relabelling.inverse().then(&last[index]).then(&relabelling),
                2 if any.is_odd() != last[index].is_odd() => any.then(&cycle(degree, 0..2)),
                _ => any,
            }
        };
        last = (0..3).map(part).collect();
        for (images, part) in generators.iter_mut().zip(&last) {
            let first = images.len() as u32;
            images.extend(part.images().iter().map(|image| first + image));
        }
    }
    generators.into_iter().filter_map(Permutation::from_images).collect()
}

fn shuffled(degree: usize, random: &mut impl RngExt) -> Permutation {
    let mut images: Vec<u32> = (0..degree as u32).collect();
    images.shuffle(random);
    Permutation::from_images(images).unwrap()
}

#[test]
fn groups_with_many_orbits_agree_with_a_plain_chain() {
    let (mut random, control) = (fixed_random(), Control::new());
    for round in 0..16 {
        let generators = many_orbits(&mut random);
        let degree = generators[0].degree();
        let is_held = |_: &u32| random.random_ratio(1 + round % 4, 5);
        let fixed: Vec<u32> = (0..degree as u32).filter(is_held).collect();
        let chain = Chain::new(degree, &generators, &fixed, &control).unwrap();
        let group = Group::new(degree, &generators, &control).unwrap();
        assert_eq!(group.order(), chain.order());
        let mut drawn = Vec::new();
        for _ in 0..40 {
            let element = group.random(&mut random);
            assert!(chain.contains(&element) && group.contains(&chain.random(&mut random)));
            let first = random.random_range(0..degree as u32 - 2);
            let near = element.then(&cycle(degree, first..first + random.random_range(2..4)));
            assert_eq!(group.contains(&near), chain.contains(&near));
            drawn.push(element);
        }
        assert_eq!(Group::new(degree, &drawn, &control).unwrap().order(), chain.order());
        let stabiliser = group.stabiliser(&fixed, &control).unwrap();
        let plain = Chain::new(degree, chain.generators(fixed.len()), &[], &control).unwrap();
        assert_eq!(stabiliser.order(), plain.order());
        assert!(stabiliser.generators().iter().all(|generator| plain.contains(generator)));
    }
}
