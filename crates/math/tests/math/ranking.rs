use unriddle_math::ranking::*;

#[test]
fn ranks_follow_dictionary_order() {
    let mut previous = None;
    for index in 0..arrangements(7, 4) {
        let mut items = [0; 4];
        unrank(index, 7, &mut items);
        assert_eq!(rank(&items, 7), index);
        assert!(previous.replace(items) < Some(items));
    }
    assert_eq!(previous, Some([6, 5, 4, 3]));
}

#[test]
fn the_triangle_holds_the_binomials() {
    for (k, row) in pascal::<33, 33>().into_iter().enumerate() {
        assert!(row.map(u64::from).into_iter().eq((0..33).map(|n| binomial(n, k))));
    }
}

#[test]
fn subsets_come_in_the_order_of_their_binomial_sums() {
    for (n, k) in [(9, 4), (5, 5), (64, 2)] {
        let place = |set| members(set).zip(1..).map(|(c, i)| binomial(c, i)).sum::<u64>();
        assert!(subsets(n, k).map(place).eq(0..binomial(n, k)));
    }
}
