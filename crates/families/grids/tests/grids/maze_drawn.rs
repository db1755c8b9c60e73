use unriddle_grids::maze::Maze;

/// With each row padded to the top wall, this would take an hour.
#[test]
fn short_rows_under_a_long_wall_are_cheap() {
    let text = format!("+{}+\n{}", "-".repeat(500_000), "|\n+\n".repeat(100_000));
    assert_eq!(text.parse::<Maze>().unwrap().size(), (100_000, 1));
}

#[test]
fn a_wall_that_ends_early_is_a_fault() {
    let error = "+--+\n|  |\n+-".parse::<Maze>().unwrap_err().to_string();
    assert!(error.starts_with("row 3, column 2: `- ` does not line up"), "{error}");
}
