use unriddle_draw::plot::*;

fn ticks(axis: &Axis, values: &[f64]) -> String {
    let scale = Scale::new(axis, &mut values.iter().map(|&value| axis.measure(value)));
    scale.ticks().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
}

#[test]
fn ticks_are_round_and_cover_the_values() {
    let (linear, logarithmic) = (Axis::linear(""), Axis::logarithmic(""));
    assert_eq!(ticks(&linear, &[0.0, 3.0]), "0 1 2 3");
    assert_eq!(ticks(&linear, &[-0.05, 0.42]), "-0.1 0 0.1 0.2 0.3 0.4 0.5");
    assert_eq!(ticks(&linear, &[1.0, 9.9e5]), "0 200k 400k 600k 800k 1M");
    assert_eq!([ticks(&linear, &[]), ticks(&linear, &[7.0])], ["0 1", "7 8"]);
    assert_eq!(ticks(&logarithmic, &[2.0, 5e4]), "1 10 100 1000 10k 100k");
}

#[test]
fn a_huge_series_is_a_short_file_and_bad_points_are_left_out() {
    let mut points: Vec<_> = (0..100_000).map(|x| (x as f64, (x % 7) as f64)).collect();
    points.extend([(f64::NAN, 1.0), (1.0, f64::INFINITY)]);
    let series = [Style::Dots, Style::Line].map(|style| Series {
        name: "<b>".into(),
        style,
        points: points.clone(),
    });
    let picture = draw("<b>", &Axis::linear("<b>"), &Axis::logarithmic("y"), &series);
    assert!(picture.len() < 80_000 && picture.contains("&lt;b&gt;"));
    assert!(!["<b>", "NaN", "inf"].iter().any(|word| picture.contains(word)));
}
