//! What this machine can do on one thread: the floors under the kernels' times.

use std::hint::black_box;
use std::time::Instant;

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Table};

const READS: usize = 1 << 22;
/// As many reads as a kernel has in flight.
const AHEAD: usize = 32;

fn nanoseconds(count: usize, mut work: impl FnMut()) -> f64 {
    let mut time = || {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    time().min(time()).min(time()) * 1e9 / count as f64
}

fn main() {
    // Each step waits for the last, and takes three cycles to multiply and one more.
    let cycle = nanoseconds(4 * READS, || {
        black_box((0..READS).fold(black_box(3u64), |number, _| number.wrapping_mul(number) ^ 5));
    });
    println!("a cycle\t{cycle:.2} ns");
    for megabytes in [16, 128, 1024] {
        let mut table = Table::zeroed(megabytes << 20, &Control::new()).expect("enough memory");
        let words = table.as_mut_slice::<u64>();
        let bytes = size_of_val(words);
        let stream =
            nanoseconds(bytes, || black_box(&mut *words).iter_mut().for_each(|word| *word += 1));
        let place = |number: u64| {
            let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as usize
                & (words.len() - 1)
        };
        let waiting = nanoseconds(READS, || {
            black_box((0..READS as u64).fold(0, |last, number| words[place(number + last)]));
        });
        let overlapped = nanoseconds(READS, || {
            black_box((0..READS as u64).fold(0, |sum, number| {
                prefetch(words, place(number + AHEAD as u64));
                sum + words[place(number)]
            }));
        });
        println!(
            "{megabytes} MiB\ta read that waits {waiting:.1} ns\tone of many {overlapped:.1} ns\tupdated in order {:.1} GB/s",
            1.0 / stream
        );
    }
}
