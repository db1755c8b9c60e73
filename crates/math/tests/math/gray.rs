use num_bigint::BigUint;
use unriddle_math::gray::*;

#[test]
fn the_code_is_the_shorter_one_and_then_its_reflection() {
    let mut code = vec![0];
    for bit in 0..10 {
        let reflection: Vec<u64> = code.iter().rev().map(|word| word | (1 << bit)).collect();
        code.extend(reflection);
    }
    assert!((0..1024).map(encode).eq(code.iter().copied()));
    let decode = |word: u64| u64::try_from(decode_big(&word.into())).unwrap();
    assert!(code.into_iter().map(decode).eq(0..1024));
    assert_eq!(decode(encode(u64::MAX)), u64::MAX);
}

#[test]
fn big_words_decode_to_their_index() {
    for index in (0..300).map(|power| BigUint::from(3u8).pow(power) - 1u8) {
        assert_eq!(decode_big(&encode_big(&index)), index);
    }
    assert_eq!(encode_big(&1000u32.into()), encode(1000).into());
}

#[test]
fn single_changes_reach_every_subset() {
    assert!(changes(3).map(|change| change.item).eq([0, 1, 0, 2, 0, 1, 0]));
    let mut subsets = vec![0];
    for Change { item, joins, subset } in changes(8) {
        let before = subsets[subsets.len() - 1];
        assert_eq!(subset, if joins { before + (1 << item) } else { before - (1 << item) });
        subsets.push(subset);
    }
    subsets.sort_unstable();
    assert!(subsets.into_iter().eq(0..256));
    assert_eq!((changes(0).count(), changes(64).take(5).count()), (0, 5));
}
