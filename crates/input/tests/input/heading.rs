use unriddle_input::heading::*;

#[test]
fn a_title_holds_no_stray_number() {
    for line in ["Weights of 2024", "kg", "Round 3:", "Export 2024-03-01,,", "Pack 12 boxes today"]
    {
        assert!(is_title(line), "{line}");
    }
    for line in ["anvil 12", "about 12 kg", "TBD", "n/a", "12 boxes", "sqrt(2)", "inf", "", "?"] {
        assert!(!is_title(line), "{line}");
    }
}
