use unriddle_runtime::Control;

#[test]
fn every_unit_runs_once_on_any_number_of_threads() {
    for threads in [1, 2, 7] {
        let control = Control::new().threads(threads);
        let (states, result) = control.for_each_unit(0..1000, Vec::new, |seen, unit| {
            seen.push(unit);
            Ok::<_, ()>(())
        });
        assert!(result.is_ok() && states.len() <= threads);
        let mut seen = states.concat();
        seen.sort_unstable();
        assert_eq!(seen, (0..1000).collect::<Vec<_>>());
    }
}

#[test]
fn an_error_ends_endless_work() {
    let fail_at_50 = |(): &mut (), unit| if unit == 50 { Err("fifty") } else { Ok(()) };
    let (_, result) = Control::new().threads(3).for_each_unit(0u64.., || (), fail_at_50);
    assert_eq!(result, Err("fifty"));
}
