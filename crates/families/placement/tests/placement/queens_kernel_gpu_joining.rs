use rand::{RngExt, SeedableRng};
use unriddle_gpu_emulator::Machine;
use unriddle_placement::queens::kernel::case_units;
use unriddle_placement::queens::kernel::gpu::dealing::Counter;
use unriddle_placement::queens::kernel::gpu::joining::*;
use unriddle_runtime::{Control, Stats};

/// No whole case of that size is quick enough for a test.
#[test]
fn the_widest_words_are_matched_in_the_least_shared_memory() {
    Machine { most_shared_bytes: 64 << 10, ..Machine::default() }.install();
    let (device, control) = (&unriddle_gpu::devices().unwrap()[0], &Control::new());
    let joiner = Joiner::new(device, 32, control).unwrap();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut sparse = || random.random::<[u64; 3]>().iter().fold(!0, |all, word| all & word);
    let east = Vec::from_iter((0..1000).map(|_| sparse() >> 4 | 0b100));
    let west = Vec::from_iter((0..4000).map(|_| sparse()));
    let partners = |west: &u64| east.iter().filter(|&east| east & west == 0).count() as u64;
    let expected: u64 = west.iter().map(|word| (word >> 60) * partners(word)).sum();
    let [east, west, counts] = [&east, &west, &vec![0]].map(|it| device.upload(it).unwrap());
    let [east, west, count] = [&east, &west, &counts].map(|buffer| buffer.address(0));
    let tile = Tile { east, west, eastern: 1000, western: 4000, count };
    joiner.match_tiles(&[tile], control).unwrap();
    let mut counted = [0];
    counts.read(0, &mut counted).unwrap();
    assert_eq!(counted, [expected]);
}

#[test]
fn cases_take_turns_where_their_words_do_not_fit_together() {
    Machine::default().install();
    let (device, control) = (&unriddle_gpu::devices().unwrap()[0], &Control::new());
    let mut joiner = Joiner::new(device, 9, control).unwrap();
    // A half then takes several strips.
    joiner.strip = 3;
    let mut count = |most_words| {
        joiner.most_words = most_words;
        let values =
            joiner.count(&Vec::from_iter(0..case_units(9)), control, &mut Stats::default());
        values.map(|values| values.iter().sum::<u128>())
    };
    assert_eq!(count(50), Ok(352));
    assert!(format!("{:?}", count(1)).contains("too little memory"));
}

#[test]
fn a_device_that_miscounts_in_silence_is_caught() {
    Machine::default().install();
    let (device, control) = (&unriddle_gpu::devices().unwrap()[0], &Control::new());
    let mut joiner = Joiner::new(device, 9, control).unwrap();
    // The kernels then overlook some diagonals.
    joiner.layout.shared_bits /= 2;
    let values = joiner.count(&Vec::from_iter(0..case_units(9)), control, &mut Stats::default());
    assert!(format!("{values:?}").contains("failed a check"), "{values:?}");
}
