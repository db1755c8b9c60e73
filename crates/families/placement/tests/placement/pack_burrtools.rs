use serde_json::{Value, json};

use crate::pack::ask;

/// The first shape is the result. Each is its sides and its voxels.
fn file(shapes: &[([u32; 3], &str)], problems: &[&str]) -> String {
    let voxel = |([x, y, z], text): &([u32; 3], &str)| {
        format!("<voxel x=\"{x}\" y=\"{y}\" z=\"{z}\" type=\"0\">{text}</voxel>\n")
    };
    format!(
        "<?xml version=\"1.0\"?>\n<puzzle version=\"2\"><gridType type=\"0\"/>\n\
         <colors><color red=\"0\" green=\"0\" blue=\"0\"/><color red=\"9\" green=\"9\" blue=\"9\"/></colors>\n\
         <shapes>{}</shapes><problems>{}</problems><comment>R &amp; D</comment></puzzle>",
        String::from_iter(shapes.iter().map(voxel)),
        problems.concat(),
    )
}

fn problem(attributes: &str, shapes: &str, pairs: &str) -> String {
    format!(
        "<problem state=\"0\" {attributes}><shapes>{shapes}</shapes><result id=\"0\"/><bitmap>{pairs}</bitmap></problem>"
    )
}

fn count(file: &str, options: Value) -> String {
    let answer = ask("count", &[file], options);
    answer["count"].as_str().or(answer["error"].as_str()).unwrap().into()
}

const DOMINO: ([u32; 3], &str) = ([2, 1, 1], "##");

#[test]
fn assemblies_are_counted_for_the_chosen_problem() {
    let cube = ([2, 2, 2], "########");
    let problems = [
        problem("", r#"<shape id="1" count="4"/>"#, ""),
        problem("", r#"<shape id="2"/><shape id="2"/>"#, ""),
    ];
    let text = file(
        &[cube, DOMINO, ([2, 1, 3], "##__##"), ([1, 1, 1], "_")],
        &problems.each_ref().map(|it| &**it),
    );
    assert_eq!(count(&text, json!({ "problem": 1 })), "9");
    assert_eq!(count(&text, json!({ "problem": 1, "distinct": true })), "2");
    assert_eq!(count(&text, json!({ "problem": 2 })), "0");
    assert_eq!(count(&text, json!({})), "the file has 2 problems; give --problem");
    assert_eq!(count(&text, json!({ "problem": 3 })), "--problem: the file's problems are 1 to 2");
    let notes = ask("solve", &[&text], json!({ "problem": 1 }))["notes"].take();
    assert!(notes[0].as_str().unwrap().contains("taken apart is not checked"));
}

#[test]
fn variable_voxels_may_stay_empty_up_to_the_limit_on_holes() {
    // The matchings of a path of 4 vertices.
    for (attributes, all, distinct) in
        [("", "5", "4"), (r#"maxHoles="2""#, "4", "3"), (r#"maxHoles="0""#, "1", "1")]
    {
        let text = file(
            &[([4, 1, 1], "++++"), DOMINO],
            &[&problem(attributes, r#"<shape id="1" min="0" max="2"/>"#, "")],
        );
        assert_eq!(
            [false, true].map(|it| count(&text, json!({ "distinct": it }))),
            [all, distinct]
        );
    }
}

#[test]
fn colours_limit_the_placements_and_tell_pieces_apart() {
    let shapes = [([4, 1, 1], "#2###"), ([2, 1, 1], "#1#"), DOMINO];
    let with = |pairs| file(&shapes, &[&problem("", r#"<shape id="1"/><shape id="2"/>"#, pairs)]);
    assert_eq!(count(&with(""), json!({})), "3");
    assert_eq!(count(&with(r#"<pair piece="0" result="1"/>"#), json!({ "distinct": true })), "4");
    let pieces = ask("verify", &[&with(""), "AABB"], json!({}))["pieces"].take();
    assert_ne!(pieces[0]["name"].as_str().unwrap(), pieces[1]["name"]);
}

#[test]
fn a_piece_in_two_parts_keeps_its_letter() {
    let text = file(
        &[([4, 1, 1], "####"), ([3, 1, 1], "#_#")],
        &[&problem("", r#"<shape id="1" count="2"/>"#, "")],
    );
    assert_eq!(ask("solve", &[&text], json!({}))["packing"], "SASA");
    assert_eq!(ask("verify", &[&text, "ABAB"], json!({}))["status"], "solved");
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let good =
        file(&[([4, 1, 1], "####"), DOMINO], &[&problem("", r#"<shape id="1" count="2"/>"#, "")]);
    assert_eq!(count(&good, json!({})), "1");
    assert!(count(&good, json!({ "pieces": "L" })).contains("has its own pieces"));
    for (old, new, cause) in [
        ("gridType type=\"0\"", "gridType type=\"2\"", "line 2: only the grid of cubes"),
        ("version=\"2\"", "version=\"3\"", "only versions 1 and 2"),
        (">####<", ">###<", "the shape S1 has 3 voxels, but its sides make 4"),
        (">##<", ">#+<", "the piece `S2` has variable voxels"),
        (">##<", ">#64#<", "the shape S2 has a colour past 63"),
        (">##<", ">__<", "the shape S2 is empty"),
        ("x=\"4\"", "x=\"4000000\"", "the limit is 1,000,000 cells"),
        ("shape id=\"1\"", "shape id=\"7\"", "the shape S8 is not in the file"),
        ("count=\"2\"", "count=\"-2\"", "count of `shape` is `-2`"),
        ("<result id=\"0\"/>", "", "no result shape"),
        ("</puzzle>", "", "ends inside an element"),
        ("puzzle", "graphml", "starts with `puzzle`, and not `graphml`"),
    ] {
        let found = count(&good.replace(old, new), json!({}));
        assert!(found.contains(cause), "{found}");
    }
}
