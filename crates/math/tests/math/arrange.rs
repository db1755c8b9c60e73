use std::collections::{HashMap, HashSet};

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::Control;

use unriddle_math::arrange::listing::{adjacent_swaps, heap_swaps, next_permutation};
use unriddle_math::arrange::rotation::Rotation;
use unriddle_math::arrange::*;
use unriddle_math::ranking::factorial;

fn visited(n: usize, swaps: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::from_iter(1..=n)];
    for (a, b) in swaps {
        orders.push(orders[orders.len() - 1].clone());
        orders.last_mut().unwrap().swap(a, b);
    }
    orders
}

#[test]
fn swaps_visit_every_order_once() {
    for n in 0..=7 {
        assert!(adjacent_swaps(n).all(|(a, b)| a + 1 == b));
        for orders in [visited(n, heap_swaps(n)), visited(n, adjacent_swaps(n))] {
            assert_eq!(orders.len() as u64, factorial(n));
            assert_eq!(orders.iter().collect::<HashSet<_>>().len(), orders.len());
        }
    }
    let heap = [[1, 2, 3], [2, 1, 3], [3, 1, 2], [1, 3, 2], [2, 3, 1], [3, 2, 1]];
    assert_eq!(visited(3, heap_swaps(3)), heap);
    let plain = [[1, 2, 3], [1, 3, 2], [3, 1, 2], [3, 2, 1], [2, 3, 1], [2, 1, 3]];
    assert_eq!(visited(3, adjacent_swaps(3)), plain);
    let mut letters = *b"aaabnn";
    assert_eq!(std::iter::from_fn(|| next_permutation(&mut letters).then_some(())).count(), 59);
}

#[test]
fn ranks_count_the_steps_of_the_dictionary() {
    let (control, random) = (Control::new(), &mut ChaCha8Rng::seed_from_u64(1));
    let meter = &mut control.meter();
    for n in [0, 1, 2, 5, 33, 64, 65, 1025, 3000] {
        let radices = lehmer::Radices::new(n, meter).unwrap();
        for mut rank in [BigUint::ZERO, big_below(radices.total(), random)] {
            let mut images = radices.unrank(rank.clone(), meter).unwrap();
            assert_eq!(images.is_sorted(), rank.bits() == 0);
            for _ in 0..if n < 6 { 120 } else { 3 } {
                assert_eq!(radices.rank(&images, meter).unwrap(), rank);
                rank += 1u8;
                if !next_permutation(&mut images) {
                    assert_eq!(&rank, radices.total());
                    break;
                }
            }
        }
    }
}

#[test]
fn combinations_are_ranked_in_the_order_of_their_list() {
    let (control, random) = (Control::new(), &mut ChaCha8Rng::seed_from_u64(2));
    let meter = &mut control.meter();
    for (n, k) in (0..=11).flat_map(|n| (0..=n).map(move |k| (n, k))) {
        let (mut chosen, mut rank) = (Vec::from_iter(1..=k), BigUint::ZERO);
        loop {
            assert_eq!(combinations::rank(&chosen, n, meter).unwrap(), rank);
            assert_eq!(combinations::unrank(&rank, n, k, meter).unwrap(), chosen);
            rank += 1u8;
            if !combinations::next(&mut chosen, n) {
                break;
            }
        }
        assert_eq!(rank, combinations::binomial(n, k, meter).unwrap());
    }
    for (n, k) in [(u64::MAX, 1), (u64::MAX, 30), (1_000_000, 100), (2000, 1000), (2000, 1990)] {
        let mut chosen = combinations::random(n, k, random);
        let rank = combinations::rank(&chosen, n, meter).unwrap();
        assert_eq!(combinations::unrank(&rank, n, k, meter).unwrap(), chosen);
        assert!(combinations::next(&mut chosen, n));
        assert_eq!(combinations::unrank(&(rank + 1u8), n, k, meter).unwrap(), chosen);
    }
}

#[test]
fn draws_are_uniform() {
    let (control, random) = (Control::new(), &mut ChaCha8Rng::seed_from_u64(3));
    let (meter, mut seen) = (&mut control.meter(), HashMap::new());
    for _ in 0..12_000 {
        let mut items = vec![0, 1, 2];
        shuffle(&mut items, random, meter).unwrap();
        let big = big_below(&6u8.into(), random).try_into().unwrap();
        for drawn in [items, combinations::random(4, 2, random), vec![big]] {
            *seen.entry(drawn).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 18 && seen.values().all(|times| (1850..2150).contains(times)));
}

#[test]
fn josephus_agrees_with_a_real_circle() {
    let control = Control::new();
    let meter = &mut control.meter();
    let steps = [1, 2, 3, 7, 64, 1000, 1 << 40, 1 << 63, u128::MAX];
    for (n, step) in
        [1, 2, 10, 41, 64, 65, 1024, 17_000].into_iter().flat_map(|n| steps.map(|k| (n, k)))
    {
        let (mut circle, mut place, mut out) = (Vec::from_iter(0..n), 0, Vec::new());
        while !circle.is_empty() {
            place = (place + ((step - 1) % circle.len() as u128) as usize) % circle.len();
            out.push(circle.remove(place));
        }
        assert_eq!(josephus::order(n, &step.into(), meter).unwrap(), out, "{n} {step}");
        for turn in (1..=n).rev().step_by(if n > 100 { n as usize / 3 } else { 1 }) {
            let person = josephus::nth_out(&n.into(), &step.into(), &turn.into(), meter);
            assert_eq!(person.unwrap(), out[turn as usize - 1].into(), "{n} {step} {turn}");
        }
    }
}

#[test]
fn rotations_sort_fractional_parts() {
    for (below, n) in (1..40u32).flat_map(|below| (1..25).map(move |n| (below, n))) {
        for above in -3..below as i32 {
            let rotation = Rotation::new(n, &above.into(), &below.into());
            let mut sorted = Vec::from_iter(1..=n);
            sorted.sort_by_key(|&k| (k as i32 * above).rem_euclid(below as i32));
            assert!(rotation.order().eq(sorted.iter().copied()), "{above}/{below} {n}");
            let steps = sorted.windows(2).map(|pair| i64::from(pair[1]) - i64::from(pair[0]));
            for (step, times) in rotation.steps() {
                assert_eq!(steps.clone().filter(|&it| it == step).count(), times as usize);
            }
            assert_eq!(rotation.steps().iter().map(|step| step.1).sum::<u32>(), n - 1);
        }
    }
}

#[test]
fn cycle_counts_have_their_published_values() {
    let control = Control::new();
    let meter = &mut control.meter();
    let row = [0u8, 24, 50, 35, 10, 1].map(BigUint::from);
    assert_eq!(cycle_counts::stirling(5, meter).unwrap(), row);
    for (n, above, below) in [(1, 1u32, 1u32), (6, 49, 20), (20, 55_835_135, 15_519_504)] {
        assert_eq!(cycle_counts::harmonic(n, meter).unwrap(), (above.into(), below.into()));
    }
}
