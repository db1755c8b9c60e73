use unriddle_math::recurrence::ring::*;

#[test]
fn primes_are_told_from_composites() {
    for n in 0..3000u64 {
        assert_eq!(is_prime(n), n > 1 && (2..n).all(|factor| n % factor != 0), "{n}");
    }
    assert!(!is_prime(149_491 * 747_451 * 34_233_211));
    assert_eq!(large_primes().next(), Some((1 << 62) - 57));
}
