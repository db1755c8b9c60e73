//! Word-sized primes.

use super::ring::Words;

/// The primes between 2^61 and 2^62, largest first.
pub fn large_primes() -> impl Iterator<Item = u64> {
    (1 << 60..1u64 << 61).rev().map(|half| 2 * half + 1).filter(|&odd| is_prime(odd))
}

/// Miller-Rabin, with bases that decide every 64-bit number.
pub fn is_prime(number: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if number <= 37 || number.is_multiple_of(2) {
        return BASES.contains(&number);
    }
    let (ring, twos) = (Words(number), (number - 1).trailing_zeros());
    BASES.into_iter().all(|base| {
        let first = ring.power(base, (number - 1) >> twos);
        let squares = std::iter::successors(Some(first), |&x| Some(ring.product(x, x)));
        first == 1 || squares.take(twos as usize).any(|x| x == number - 1)
    })
}
