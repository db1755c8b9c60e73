use unriddle_input::Fault;

#[test]
fn a_fault_names_its_place_its_readings_and_its_remedy() {
    let doubt = Fault::ambiguous("`3 3`", "a size", "an edge").at_line(1);
    assert_eq!(
        doubt.advising("remove it").settled_by("header", &["yes", "no"]).to_string(),
        "line 1: `3 3` could be a size or an edge; remove it, or give --header yes or --header no"
    );
    let bad = Fault::malformed("bad").in_option("max_length").at_value(3).at_line(4);
    assert_eq!(bad.to_string(), "--max-length: value 3 (line 4): bad");
    assert_eq!(Fault::too_large("big").at_row(2).at_column(5).to_string(), "row 2, column 5: big");
}
