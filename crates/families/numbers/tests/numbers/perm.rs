use serde_json::{Value, json};

use unriddle_runtime::Intake;

use crate::asked::ask;
use unriddle_numbers::perm::{PERM, Permutation, reader};

fn parse_one(text: &str) -> Result<Permutation, String> {
    text.parse().map_err(|error: unriddle_runtime::Error| error.to_string())
}

/// The list as an answer repeats it, or the refusal.
fn listed(texts: &[&str]) -> String {
    let numbering = reader::numbering(texts);
    let list = Intake::by_default(|intake| reader::read_list(texts, numbering, intake));
    list.map_or_else(|error| error.to_string(), |list| numbering.listed(&list))
}

#[test]
fn a_permutation_is_read_as_people_write_it() {
    for text in [
        "2 3 1 5 4",
        "[2, 3, 1, 5, 4]",
        "\u{feff}# a title\r\n2;3;1;5;4\r\n;;;;\r\n",
        "2\n3\n1\n5\n4\n6",
        "23154",
        "PermList([2,3,1,5,4]);",
        "(1 2 3)(4 5)",
        "( 5, 4)\n( 2, 3,\n 1);",
        "(123)(45)(6)",
        "(1 2) * (1 3)(4 5)",
        "(1 2 3)(4 5)(6)(7)(8)(9)(10)(11)(12)",
    ] {
        assert_eq!(
            parse_one(text).map(|it| it.to_string()).as_deref(),
            Ok("(1 2 3)(4 5)"),
            "{text}"
        );
    }
    assert!(["()", "e", "id", "1", "1 2"].iter().all(|text| parse_one(text) == parse_one("()")));
}

#[test]
fn a_list_is_read_as_people_write_it() {
    for text in [
        "(1 2)\n\n(1 2 3)(4 5)\n",
        "2 1\r2 3 1 5 4",
        "(1 2); (1 2 3)(4 5)",
        "Group([ (1,2), (1,2,3)\n  (4,5) ]);",
        "<(12), (123)(45)>",
        "[[2,1],[2,3,1,5,4]]",
        "Generators of G\n(1 2)\n(1 2 3)(4 5)",
        "G := Group((1,2), (1,2,3)(4,5));",
        "gap> G:=Group((1,2),(1,2,3)(4,5));\nGroup([ (1,2), (1,2,3)(4,5) ])",
        "a := (1,2);; b := (1,2,3)\n(4,5);",
        "b := (1,2,3)(4,5);; c := (7,8);;\na := (1,2);;\nG := Group(a, b);",
        "gens := [ (1,2), (1,2,3)(4,5) ];; G := Group(gens);",
        "sage: gens = [Permutation([2,1]), Permutation([(1,2,3), (4,5)])]",
        "PermutationGroup([[(1,2)], [(1,2,3), (4,5)]])",
        "np.array([[2, 1, 3, 4, 5],\n [2, 3, 1, 5, 4]])",
        "PermutationGroup(['(1,2)', '(1,2,3)(4,5)'])",
    ] {
        assert_eq!(listed(&[text]), "(1 2), (1 2 3)(4 5)", "{text}");
    }
}

#[test]
fn points_from_zero_keep_their_names() {
    for text in [
        "Permutation(0, 1)\nPermutation(0, 1, 2)(3, 4)",
        "(3)(0 1)\n(0 1 2)(3 4)",
        "PermutationGroup([\n    (4)(0 1),\n    (0 1 2)(3 4)])",
        "[Permutation([1, 0], size=5), Permutation([[0, 1, 2], [3, 4]])]",
        "from sympy.combinatorics import Permutation\na = Permutation(4)(0, 1)\nb = Cycle(0, 1, 2)(3, 4)\nG = PermutationGroup(a, b)",
        "[[1, 0], [1, 2, 0, 4, 3]]",
    ] {
        assert_eq!(listed(&[text]), "(0 1), (0 1 2)(3 4)", "{text}");
    }
    for (text, input) in [
        ("Permutation(1, 2, size=4)", "(3)(0)(1 2)"),
        ("Permutation(12)(0, 1)", "(12)(0 1)"),
        ("Permutation(12)", "(12)(0)()"),
    ] {
        assert_eq!([listed(&[text]), listed(&[input])], [input; 2]);
    }
    assert!(listed(&["(12)\n(0 1 2)"]).contains("(12) could be a fixed point or a cycle"));
    assert_eq!(listed(&["(0)(1 2)", "()"]), "(0)(1 2), ()");
    assert_eq!(first("order (4)(0,1,2) (2,3,4)")["order"], "60");
    let inverse = first("inverse 1,2,0");
    assert_eq!((&inverse["permutation"], &inverse["first_point"]), (&json!([2, 0, 1]), &json!(0)));
    assert_eq!(first("next 0,2,1")["permutation"], json!([1, 0, 2]));
    assert_eq!(first("orbits Permutation(3)(1,2)")["orbits"], json!([[0], [1, 2], [3]]));
    assert_eq!(first("stabiliser (0,1) (0,1,2) --points 0")["generators"], json!(["(1 2)"]));
    assert_eq!(first("contains (1,2) --element (0,1)")["member"], false);
}

#[test]
fn faults_are_named() {
    for (text, fault) in [
        ("", "there is no permutation"),
        ("1 0 3", "holds the points 0 to 2, but 3 is not"),
        ("1 2 2", "2 comes twice"),
        ("1 3", "3 is not among them"),
        ("(1 2 1)", "1 comes twice in one cycle"),
        ("(1 2", "not closed"),
        ("(1 -2)", "`-` has no place"),
        ("#N/A,2,1", "`#` has no place"),
        ("(1 2) 3", "`3` has no place"),
        ("(1 2)\n(a b)", "line 2: `a`"),
        ("(1 99999999999)", "not a point from 1 to 1,000,000"),
        ("(12)(3 4)", "(12) could be"),
        ("(1 2), (2 3)", "2 permutations"),
        ("(1 2)\n(2 3)", "could be a product or several"),
        ("G := Group((1,2)); H := Group((2,3));", "a second group"),
        ("a := (1,2); Group(a^2)", "`^` has no place"),
        ("a := (1,2); Group((2,3)*a)", "`*` has no place"),
        ("Permutation(0, 1)*Permutation(1, 2)", "`*` has no place"),
        ("Permutation((1, 0, 2))", "could be images or a cycle"),
        ("a := (1,2); Group(a, b)", "`b` has no place"),
    ] {
        let message = parse_one(text).unwrap_err();
        assert!(message.contains(fault), "{text}: {message}");
    }
    assert!(listed(&["(1 2)", "3"]).starts_with("value 2: "));
}

fn first(line: &str) -> Value {
    ask(&PERM, line).remove(0)
}

fn texts(line: &str) -> String {
    Vec::from_iter(ask(&PERM, line).iter().map(|it| it["text"].as_str().unwrap())).join(", ")
}

#[test]
fn lists_ranks_and_successors_agree() {
    for (kind, of, total) in [("", "", 120), (" --choose 3", " --of 5", 10)] {
        let all = ask(&PERM, &format!("list 5{kind}"));
        let all = Vec::from_iter(all.iter().map(|it| it["text"].as_str().unwrap()));
        assert_eq!(
            (all.len(), &first(&format!("count 5{kind}"))["count"]),
            (total, &json!(total.to_string()))
        );
        for (text, rank) in all.iter().zip(1..) {
            let given = text.replace(' ', ",");
            assert_eq!(first(&format!("rank {given}{of}"))["rank"], rank.to_string());
            assert_eq!(texts(&format!("unrank 5 {rank}{kind}")), *text);
            assert_eq!(texts(&format!("unrank 5;{}{kind} --zero_based", rank - 1)), *text);
            let last = "Impossible: this is the last in dictionary order.";
            assert_eq!(texts(&format!("next {given}{of}")), *all.get(rank).unwrap_or(&last));
        }
    }
    assert_eq!(texts("list 1000 --algorithm heap --limit 2").matches(" 1000").count(), 2);
    assert_eq!(texts("list 3 --algorithm adjacent --limit 3"), "1 2 3, 1 3 2, 3 1 2");
    assert_eq!(texts("count 0..4 --mod 5 --bfile"), "0 1, 1 1, 2 2, 3 1, 4 4");
    assert_eq!(first("count 100 --choose 50")["count"], "100891344545564193334812497256");
}

#[test]
fn a_long_rank_is_read_back() {
    let drawn = first("random 2000 --seed 1");
    assert_eq!(drawn, first("random 2000 --seed 1"));
    let rank = &first(&format!("rank {}", drawn["permutation"]))["rank"];
    let found = first(&format!("unrank 2000 {}", rank.as_str().unwrap()));
    assert_eq!(found["permutation"], drawn["permutation"]);
}

#[test]
fn josephus_has_its_known_answers() {
    assert_eq!(first("josephus 10 2")["permutation"], json!([2, 4, 6, 8, 10, 3, 7, 1, 9, 5]));
    assert_eq!(first("josephus 41 3")["survivor"], 31);
    // With a step of 2, the survivor of 2^m + r is 2r + 1.
    assert_eq!(first("josephus 2^300+1000 2 --nth last")["person"], "2001");
    assert_eq!(first("josephus 10^18 10^17 --nth 10")["person"], "1000000000000000000");
}

#[test]
fn the_golden_order_is_exact_for_any_multiplier() {
    let golden = first("golden 100 --svg");
    assert_eq!(golden["gaps"], json!([34, 55, 89]));
    assert_eq!(golden["svg"].as_str().unwrap().matches("<path").count(), 99);
    use std::f64::consts::{E, PI, SQRT_2};
    let phi = 1.618033988749895;
    for (formula, value) in [
        ("1/phi", phi),
        ("-π/4", -PI / 4.0),
        ("e", E),
        ("1-2*sqrt2", -2.0 * SQRT_2),
        ("sqrt(9/64)", 0.375),
    ] {
        let mut sorted = Vec::from_iter(1..=500u32);
        sorted.sort_by_key(|&k| ((f64::from(k) * value).rem_euclid(1.0) * 1e15) as u64);
        assert_eq!(
            first(&format!("golden 500 --multiplier {formula}"))["permutation"],
            json!(sorted)
        );
    }
    for (formula, order) in [("0.5", [2, 4, 1, 3]), ("0.5-1e-200*pi", [3, 1, 4, 2])] {
        assert_eq!(first(&format!("golden 4 --multiplier {formula}"))["permutation"], json!(order));
    }
}

#[test]
fn simulations_come_near_the_exact_values() {
    for (line, exact) in [
        ("cycle-count 10", "7381/2520"),
        ("boxes 12 3", "1/4"),
        ("boxes 5 0", "0"),
        ("boxes 1 1", "1"),
    ] {
        let answer = first(&format!("{line} --trials 20000 --seed 1"));
        let [mean, simulated, error] =
            ["mean", "simulated", "standard_error"].map(|it| answer[it].as_f64().unwrap());
        assert!(answer["exact"] == exact && (mean - simulated).abs() <= 4.0 * error, "{answer}");
    }
    assert_eq!(first("cycle-count 4 --trials 0")["counts"], json!(["0", "6", "11", "6", "1"]));
}

#[test]
fn bad_numbers_are_named() {
    for (line, fault) in [
        ("unrank 3 0", "from 1 to 6; give --zero-based"),
        ("unrank 3 6 --zero_based", "from 0 to 5"),
        ("rank 1,1 --of 3", "1 comes twice"),
        ("next 4 --of 3", "4 is not among"),
        ("list 3 --choose 4", "cannot be chosen"),
        ("random 21 132 --choose 1", "--choose: it needs"),
        ("josephus 10", "STEP is missing"),
        ("josephus 10 0", "must be 1 or more"),
        ("josephus 10 2 --nth 11", "from 1 to N"),
        ("josephus 10^18 2", "give --nth"),
        ("josephus 10^18 10^15 --nth last", "rounds"),
        ("golden 5 --multiplier sqrt2*sqrt2", "told from a fraction"),
        ("golden 5 --multiplier 1/0", "divides by 0"),
        ("golden 5 --multiplier 0,618", "`,618` has no place"),
        ("boxes 3 4", "cannot be broken"),
    ] {
        assert!(texts(line).contains(fault), "{line}: {}", texts(line));
    }
}
