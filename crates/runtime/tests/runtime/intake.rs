use std::time::Duration;

use unriddle_runtime::Control;
use unriddle_runtime::Intake;
use unriddle_runtime::Limit;

fn fill(control: &Control, items: u64) -> Result<Intake, Limit> {
    let (mut intake, mut list) = (Intake::new(control), Vec::new());
    (0..items).try_for_each(|item| intake.push(&mut list, item)).map(|()| intake)
}

#[test]
fn only_a_small_input_is_read_past_the_limits() {
    let no_time = Control::new().time_limit(Duration::ZERO).started();
    for (control, limit) in
        [(Control::new().memory_limit(0), Limit::Memory), (no_time, Limit::Time)]
    {
        assert!(fill(&control, 1000).is_ok());
        assert_eq!(fill(&control, 1 << 20).err(), Some(limit));
    }
}

#[test]
fn what_is_kept_counts_until_the_intake_ends() {
    let control = Control::new().memory_limit(16 << 20);
    let mut intake = fill(&control, 1 << 20).unwrap();
    assert!(control.memory_available() <= 9 << 20);
    intake.release(4 << 20);
    assert!((11 << 20..=13 << 20).contains(&control.memory_available()));
    drop(intake);
    assert_eq!(control.memory_available(), 16 << 20);
}
