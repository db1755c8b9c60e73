//! What the typed calls of all families have in common.

use std::ops::ControlFlow::Continue;

use unriddle::*;

/// A solved cube with one edge flipped.
const FLIPPED: &str = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

fn default<T: Default>() -> T {
    T::default()
}

#[test]
fn with_no_solution_a_count_is_zero_and_a_list_is_impossible() -> Result<(), Error> {
    let (solver, control) = (Solver::with_cache(None), &Control::new());
    let (tiles, flipped) = (&"2 1/3 0".parse()?, &FLIPPED.parse()?);
    let (tour, board, square) = (&"3x3".parse()?, &"3".parse()?, &magic::Square::blank(2)?);
    let (problem, graph) = (&"a b/a".parse()?, &"S#T".parse()?);
    let mut forbidding = words::Settings::default();
    (forbidding.alphabet, forbidding.forbid) = (Some("01".into()), Some("0,11".into()));
    let language = words::Language::new(&forbidding, control)?.solved().unwrap();
    let mut cornered = blocks::Settings::default();
    cornered.goal = Some("..A".parse()?);
    let counts = [
        solver.slide().count(tiles, &default(), control)?.verdict,
        solver.cube().count(flipped, &default(), control)?.verdict,
        rules::count(&rules::Rules::new("jugs", "cap=[6,3]", "")?, &default(), control)?,
        blocks::count(&"AB.".parse()?, &cornered, control)?,
        maze::count(&"S#E".parse()?, &default(), control)?,
        knight::count(tour, &default(), control)?,
        queens::count(board, &default(), control)?,
        magic::count(square, &default(), control)?,
        cover::count(problem, &default(), control)?,
        paths::count(graph, &default(), control)?,
        language.count(2u8, None, control)?,
    ];
    for (place, count) in counts.into_iter().enumerate() {
        assert_eq!(count, Verdict::Solved(0u8.into()), "count {place}");
    }
    let lists = [
        solver.slide().list(tiles, &default(), control, |_| Continue(()))?.verdict,
        solver.cube().list(flipped, &default(), control, |_| Continue(()))?.verdict,
        knight::list(tour, &default(), control, |_| Continue(()))?,
        queens::list(board, &default(), control, |_| Continue(()))?,
        magic::list(square, &default(), control, |_| Continue(()))?,
        cover::list(problem, &default(), control, |_| Continue(()))?,
        paths::list(graph, &default(), control, |_| Continue(()))?,
        language.list(2, control, |_| Continue(()))?,
    ];
    for (place, list) in lists.into_iter().enumerate() {
        assert!(matches!(list, Verdict::Impossible { .. }), "list {place}: {list:?}");
    }
    Ok(())
}

#[test]
fn a_length_limit_stops_the_count_and_census_of_rules() -> Result<(), Error> {
    let (jugs, control) = (&rules::Rules::new("jugs", "", "")?, &Control::new());
    let mut short = rules::Settings::default();
    short.max_length = Some(2);
    let stopped = Verdict::Stopped { limit: Limit::Length, lower_bound: 3, best: None };
    assert_eq!(rules::count(jugs, &short, control)?, stopped);
    let census = rules::census(jugs, &short, control)?;
    assert!(matches!(census, Verdict::Stopped { best: Some(it), .. } if it.depths == [1, 2, 3]));
    Ok(())
}

/// A new release of `rand` could change these, and users' seeds with them.
#[test]
fn a_seed_keeps_its_instance() {
    let solver = Solver::with_cache(None);
    let drawn = |request: Request| {
        solver.answers(&request.option("seed", 1), &Control::new()).remove(0).to_string()
    };
    assert_eq!(drawn(Request::new("slide", "random").argument("3x3")), "5 0 7/8 1 3/6 4 2");
    assert_eq!(
        drawn(Request::new("cube", "random")),
        "DDBFUFDFBRLLRRBRBRFUULFULBDUUBUDRBRULRRLLBDLFUFFDBDFDL"
    );
}
