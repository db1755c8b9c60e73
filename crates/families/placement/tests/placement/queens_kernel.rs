use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_placement::counting::Counting;
use unriddle_placement::queens::kernel::cases::{Cases, Half};
use unriddle_placement::queens::kernel::halves::Board;
use unriddle_placement::queens::kernel::matching::Matcher;
use unriddle_placement::queens::kernel::quadrant::Quadrant;
use unriddle_placement::queens::kernel::vectors::{Portable, Vectors};
use unriddle_placement::queens::kernel::*;
use unriddle_runtime::{Control, Halt, Journal, Limit, Part, Stats, Tally};

/// OEIS A000170 and A002562.
pub const TOTALS: [u64; 15] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
pub const DISTINCT: [u64; 15] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];

fn counting(distinct: bool) -> Counting {
    Counting { distinct, ..Counting::default() }
}

fn board(n: u32, table_bytes: u64, batch: usize, control: &Control) -> Board {
    let quadrant = Quadrant::new(n, table_bytes, control).unwrap();
    Board { n, column_sets: halves::column_sets(n / 2), quadrant, batch }
}

#[test]
fn counts_are_the_published_ones() {
    for (n, (total, distinct)) in (1..).zip(TOTALS.into_iter().zip(DISTINCT)) {
        for (flag, expected) in [(false, total), (true, distinct)] {
            let tally = count(n, &counting(flag), &Control::new(), &mut Stats::default());
            assert_eq!(tally, Ok(Tally::Count(expected.into())), "{n} {flag}");
        }
    }
}

#[test]
fn portable_code_in_small_batches_without_a_table_agrees() {
    let control = &Control::new().threads(1);
    for (n, total) in (1..=12).zip(TOTALS) {
        let journal = Journal::open(plan(n, &counting(false)), None, control).unwrap();
        let (board, stats) = (&board(n, 0, 20, control), &mut Stats::default());
        let tally = Run { board, journal, control, stats }.with(Portable);
        assert_eq!(tally, Ok(Tally::Count(total.into())), "{n}");
    }
}

#[test]
fn a_modulus_applies_after_the_division_by_eight() {
    let (control, stats) = (&Control::new(), &mut Stats::default());
    let tally =
        count(12, &Counting { modulus: Some(100u8.into()), ..counting(true) }, control, stats);
    assert_eq!(tally, Ok(Tally::Count(87u8.into())));
}

#[test]
fn the_matcher_agrees_with_trying_each_pair_at_every_width() {
    fn check<const C: usize>(vectors: impl Vectors, bits: u32) {
        let mut random = ChaCha8Rng::seed_from_u64(bits.into());
        // An eastern word leaves the long diagonals free.
        let mut words = |len: usize, lowest: u32| -> Vec<u64> {
            let sparse = |_| random.random::<[u64; 3]>().iter().fold(!0, |all, word| all & word);
            (0..len)
                .map(sparse)
                .map(|word| word & u64::MAX >> (60 - bits) & u64::MAX << lowest)
                .collect()
        };
        let (west, east) = (words(700, 2), words([1, 40, 600][bits as usize % 3], 4));
        let (weights, control) = ([u64::from(bits % 2), 2, 5], &Control::new());
        let weighed = |a: &u64| {
            east.iter().filter(|&b| a & b == 0).count() as u64
                * weights[(a & 12).count_ones() as usize]
        };
        let mut matcher = Matcher::<C>::new(4..4 + bits, control).unwrap();
        let counted = matcher.count(vectors, [&west, &east], weights, &mut control.meter());
        assert_eq!(counted, Ok(west.iter().map(weighed).sum::<u64>().into()), "{bits}");
    }
    fn check_all(vectors: impl Vectors) {
        (0..=40).for_each(|bits| check::<4>(vectors, bits));
        (34..=47).for_each(|bits| check::<5>(vectors, bits));
        (44..=54).for_each(|bits| check::<6>(vectors, bits));
        (50..=60).for_each(|bits| check::<7>(vectors, bits));
    }
    check_all(Portable);
    #[cfg(target_arch = "x86_64")]
    unriddle_runtime::platform::Avx2::detect().into_iter().for_each(check_all);
}

/// Whole counts of large boards are out of reach, so their words are checked square by square.
#[test]
fn words_meet_just_where_queens_share_a_diagonal() {
    let control = &Control::new();
    for n in 2..=MOST_QUEENS {
        let quadrant = Quadrant::new(n, 0, control).unwrap();
        let (mut scratch, mut queens) = (quadrant::Words::new(control).unwrap(), Vec::new());
        for (x, y) in (0..n / 2).flat_map(|x| (0..n / 2).map(move |y| (x, y))) {
            let list = quadrant.placements(1 << y, 1 << x, &mut scratch, &mut control.meter());
            let north = list.unwrap()[0][0];
            let [x, y] = [x, y].map(|index| (2 * index + 1 + n % 2) as i32);
            for (y, word) in [(y, north), (-y, quadrant::mirror_south(north))] {
                queens.extend([(-x, y, word), (x, y, quadrant::mirror_east(word))]);
            }
        }
        for &(x, y, word) in &queens {
            for &(u, v, other) in queens.iter().filter(|(u, v, _)| x * u < 0 || y * v < 0) {
                assert_eq!(word & other != 0, (x - u).abs() == (y - v).abs(), "{n}");
            }
        }
    }
}

#[test]
fn every_case_of_a_large_board_gives_each_half_its_rows() {
    for n in 24..=MOST_QUEENS {
        let cases = Cases::new(n);
        for case in (0..200).filter_map(|step| cases.get(step * (cases.count / 200))) {
            let queens = |half: Half| {
                half.north.count_ones() + half.south.count_ones() + half.middle_reach.min(1)
            };
            assert_eq!([queens(case.west), queens(case.east)], [n / 2; 2]);
            assert_eq!(case.west.north & case.east.north | case.west.south & case.east.south, 0);
        }
    }
}

#[test]
fn the_largest_board_stops_in_time_within_little_memory() {
    let control = Control::new().memory_limit(200 << 20);
    let control = control.time_limit(std::time::Duration::from_millis(200)).started();
    let tally = count(MOST_QUEENS, &counting(true), &control, &mut Stats::default());
    assert_eq!(tally, Err(Halt::Limit(Limit::Time)));
}

/// Parts and checkpoints of a release must stay valid, so what a unit means may not change.
#[test]
fn the_plan_is_pinned() {
    let share = |n| {
        let (part, stats) = (Some(Part { index: 7, of: 500 }), &mut Stats::default());
        let Ok(Tally::Partial(partial)) =
            count(n, &Counting { part, ..counting(false) }, &Control::new(), stats)
        else {
            panic!("no part")
        };
        (partial["ledger"]["plan"]["units"].as_u64(), partial["ledger"]["values"][0].clone())
    };
    assert_eq!(
        [share(16), share(17)],
        [(Some(12870), "18848".into()), (Some(57915), "212892".into())]
    );
}
