use unriddle_games::nim::takes::Takes;

#[test]
fn a_short_list_cannot_fill_the_memory() {
    let takes = |count| "2^1000000,".repeat(count).parse::<Takes>().map(|it| it.ranges.len());
    assert_eq!(takes(2), Ok(1));
    assert_eq!(takes(100_000), Err("the amounts have over 2^26 bits in all".into()));
}
