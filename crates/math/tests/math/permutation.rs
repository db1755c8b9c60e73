use num_bigint::BigInt;
use num_bigint::BigUint;
use num_integer::Integer;
use unriddle_math::permutation::*;
use unriddle_math::ranking::{factorial, unrank};

#[test]
fn parity_is_that_of_the_inversions_and_inverses_undo() {
    for rank in 0..factorial(6) {
        let mut small = [0; 6];
        unrank(rank, 6, &mut small);
        let images = small.map(u32::from);
        let inversions: usize =
            (0..6).map(|i| images[..i].iter().filter(|&&early| early > images[i]).count()).sum();
        assert_eq!(is_odd(&images), inversions % 2 == 1);
        let permutation = Permutation::from_images(images.to_vec()).unwrap();
        assert_eq!(permutation.inversions(), inversions as u64);
        let mut power = Permutation::identity(6);
        for exponent in 0..7u32 {
            assert_eq!(permutation.power(&exponent.into()), power);
            assert_eq!(permutation.power(&-BigInt::from(exponent)), power.inverse());
            let divides = BigUint::from(exponent).is_multiple_of(&permutation.order());
            assert_eq!(power.is_identity(), divides);
            power = power.then(&permutation);
        }
        assert_eq!(images.map(|image| inverse(&images)[image as usize]), [0, 1, 2, 3, 4, 5]);
    }
}
