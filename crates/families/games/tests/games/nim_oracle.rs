//! The formulas and kernels beside the plain model.

use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::game::{Analysis, Outcome, game};
use unriddle_math::bits::BitSlice;
use unriddle_runtime::Control;

use unriddle_games::nim::rules::{NOTHING, ONE_HEAP, TWO_HEAPS};
use unriddle_games::nim::takes::Takes;
use unriddle_games::nim::values::Need;
use unriddle_games::nim::{Move, Rules, period, sieve, table, winning};

const TAKES: &str = "1,3,8 2,5,6 1..3 3..7 4 2..9,12 1,2,4 squares primes fibonacci powers-of-two \
                     prime-powers 1,primes 2,squares 6,prime-powers";
const CODES: &str = "0.77 0.07 0.137 0.4 4.3 4 0.6 0.123 0.02 0.51 0.0";

fn all_rules() -> Vec<Rules> {
    let games = TAKES.split(' ').map(Rules::take).chain(CODES.split(' ').map(Rules::octal));
    let games = games.map(Result::unwrap).chain([Rules::default()]);
    games.flat_map(|rules| [rules.clone(), rules.misere()]).collect()
}

fn after(heaps: &[BigUint], chosen: Option<&Move>) -> Vec<BigUint> {
    let mut heaps = heaps.to_vec();
    chosen.into_iter().for_each(|chosen| chosen.make(&mut heaps));
    heaps.retain(|heap| *heap != BigUint::ZERO);
    heaps.sort();
    heaps
}

#[test]
fn winning_moves_are_those_of_the_engine() {
    let control = &Control::new();
    for rules in &all_rules() {
        let splitting: [&[u8]; 2] = [&[10], &[3, 0, 6]];
        let others: [&[u8]; 2] = [&[40, 0], &[2, 5, 7]];
        for start in if rules.splits() { splitting } else { others } {
            let start: Vec<BigUint> = start.iter().map(|&heap| heap.into()).collect();
            let model = game(start, |heaps: &Vec<BigUint>| {
                rules.moves(heaps).map(|one| after(heaps, Some(&one))).collect::<Vec<_>>()
            });
            let model = model.when_stuck(if rules.misere { Outcome::Win } else { Outcome::Loss });
            let analysis = Analysis::new(&model, control);
            let truth = analysis.retrograde().unwrap().verdict.solved().unwrap();
            let grundy = analysis.grundy().ok().and_then(|report| report.verdict.solved());
            for (index, (heaps, value)) in truth.positions().enumerate() {
                let need = if index % 2 == 0 { Need::Outcome } else { Need::Grundy };
                let found = winning::solve(heaps, rules, need, control).unwrap();
                let wins = |one: &Move| {
                    truth.value(&after(heaps, Some(one))).unwrap().outcome == Outcome::Loss
                };
                let expected: Vec<Move> = rules.moves(heaps).filter(wins).collect();
                let case = format!("{rules:?} {heaps:?}");
                assert_eq!(
                    (found.outcome, found.winning_moves),
                    (value.outcome, expected),
                    "{case}"
                );
                if found.grundy.is_some() || need == Need::Grundy {
                    let expected = grundy.as_ref().and_then(|table| table.value(heaps));
                    assert_eq!(found.grundy, expected.map(BigUint::from), "{case}");
                }
            }
        }
    }
}

/// Every option of every heap.
fn plain_values(rules: &Rules, upto: usize) -> Vec<u32> {
    let takes = rules.takes().map(|(take, digit)| (usize::try_from(take).unwrap(), digit));
    let takes: Vec<_> = takes.take_while(|&(take, _)| take <= upto).collect();
    let (mut values, mut seen) = (Vec::<u32>::new(), vec![usize::MAX; 2 * upto + 2]);
    for heap in 0..=upto {
        for &(take, digit) in takes.iter().take_while(|(take, _)| *take <= heap) {
            let rest = heap - take;
            if digit & if rest == 0 { NOTHING } else { ONE_HEAP } != 0 {
                seen[values[rest] as usize] = heap;
            }
            for part in (1..=rest / 2).take_while(|_| digit & TWO_HEAPS != 0) {
                seen[(values[part] ^ values[rest - part]) as usize] = heap;
            }
        }
        values.push(seen.iter().take_while(|&&by| by == heap).count() as u32);
    }
    values
}

#[test]
fn tables_and_periods_agree_with_every_option_of_every_heap() {
    let (control, mut random) = (&Control::new(), ChaCha8Rng::seed_from_u64(7));
    let mut cases: Vec<(Rules, usize)> = all_rules().into_iter().map(|it| (it, 700)).collect();
    for _ in 0..80 {
        let (whole, fraction) = (4 * random.random_range(0..2), random.random_range(0..4096));
        cases.push((Rules::octal(&format!("{whole}.{fraction:04o}")).unwrap(), 1200));
        let [a, b, c, more] = [(); 4].map(|()| random.random_range(1..90));
        cases.push((Rules::take(&format!("{a},{b},{c}..{}", c + more)).unwrap(), 1200));
    }
    // These have few rare heaps, and some of them wide values.
    let sparse = ["0.16", "0.56", "0.354", "0.127", "0.156", "0.644", "0.007", "0.106"];
    cases.extend(sparse.map(|code| (Rules::octal(code).unwrap(), 9000)));
    for (rules, upto) in cases.iter().filter(|(rules, _)| !rules.misere) {
        let values = plain_values(rules, *upto);
        let found = table(rules, *upto as u64, true, control).unwrap().solved().unwrap();
        assert!(found.grundy.as_ref() == Some(&values), "{rules:?}");
        if let Some(found) = period(rules, Some(*upto as u64), control).unwrap().solved() {
            let (start, length) = (found.preperiod as usize, found.period.try_into().unwrap());
            let repeats = |from: usize, by: usize| {
                values[from..].iter().zip(&values[from + by..]).all(|(a, b)| a == b)
            };
            assert!(repeats(start, length) && (start == 0 || !repeats(start - 1, length)));
            assert!((1..length).all(|shorter| !repeats(start, shorter)), "{rules:?}");
        }
    }
}

#[test]
fn misere_tables_agree_with_single_heaps() {
    let control = &Control::new();
    for rules in all_rules().iter().filter(|rules| rules.misere) {
        let loses = |&heap: &u32| {
            let found = winning::solve(&[heap.into()], rules, Need::Outcome, control).unwrap();
            found.outcome == Outcome::Loss
        };
        let found = table(rules, 20, false, control).unwrap().solved().unwrap();
        assert_eq!((found.losing, found.grundy), ((0..=20).filter(loses).collect(), None));
    }
}

#[test]
fn the_sieve_agrees_with_single_marks_across_blocks() {
    let cases = [
        ("squares", 0, 600_003, 1),
        ("primes", 2, 70_001, 3),
        ("fibonacci,7", 0, 1 << 19, 2),
        ("primes", 0, 60_000, 1),
        ("primes,fibonacci", 0, 90_000, 2),
        ("primes,1,40000", 0, 90_000, 1),
    ];
    for (takes, first, upto, threads) in cases {
        let control = &Control::new().threads(threads);
        let takes: Takes = takes.parse().unwrap();
        let bits = takes.bits(upto, control).unwrap();
        assert!((1..2000).all(|take| Some(bits.bytes.has(take)) == takes.contains(&take.into())));
        let (list, mut wins) = (bits.bytes.ones().collect::<Vec<_>>(), vec![false; upto + 1]);
        for heap in first..=upto {
            if !wins[heap] {
                let sums = list.iter().map(|take| heap + take).take_while(|&sum| sum <= upto);
                sums.for_each(|sum| wins[sum] = true);
            }
        }
        let losing = sieve::losing(&bits, first, upto, control).unwrap();
        assert!(losing.bytes.ones().eq((first..=upto).filter(|&heap| !wins[heap])), "{takes}");
    }
}

#[test]
fn splits_beyond_the_table_follow_the_period() {
    let rules = &Rules::octal("0.77").unwrap();
    let values = plain_values(rules, 1001);
    let heaps = [1001u32.into(), 6u8.into()];
    let sum = |heaps: Vec<BigUint>| {
        heaps.iter().fold(0, |sum, heap| sum ^ values[usize::try_from(heap).unwrap()])
    };
    let expected = rules.moves(&heaps).filter(|one| sum(after(&heaps, Some(one))) == 0);
    let found = winning::solve(&heaps, rules, Need::Grundy, &Control::new()).unwrap();
    assert_eq!(found.winning_moves, expected.collect::<Vec<_>>());
}
