use std::collections::HashSet;

use serde_json::json;
use unriddle_request::Status;
use unriddle_runtime::Control;

use crate::asking::{ask, refusal};
use unriddle_lab::lab::celebrity::party::Party;
use unriddle_lab::lab::celebrity::*;

fn check(people: usize, knows: &dyn Fn(usize, usize) -> bool) {
    let is_famous = |&one: &usize| {
        (0..people).all(|other| other == one || knows(other, one) && !knows(one, other))
    };
    let mut asked = HashSet::new();
    let inquiry = celebrity(people, |one, other| {
        assert!(one != other && asked.insert((one, other)));
        knows(one, other)
    });
    assert_eq!((inquiry.celebrity, inquiry.questions), ((0..people).find(is_famous), asked.len()));
    assert!(inquiry.questions <= 3 * (people - 1) - people.ilog2() as usize);
}

#[test]
fn every_small_party_agrees_with_the_definition() {
    for people in 1..=4 {
        for matrix in 0..1u32 << (people * people) {
            check(people, &|one, other| (matrix >> (one * people + other)) & 1 == 1);
        }
    }
    assert_eq!(celebrity(0, |_, _| true).celebrity, None);
}

#[test]
fn the_bound_holds_wherever_the_celebrity_stands() {
    for people in 1..70 {
        let party = Party::random(people, people as u64, &Control::new()).unwrap();
        check(people, &|one, other| party.knows(one, other));
        for star in 0..people {
            check(people, &|one, other| other == star || one != star && party.knows(one, other));
        }
    }
}

#[test]
fn a_matrix_is_read_however_it_is_written() {
    for (text, name) in [
        ("001/101/000", None),
        ("001 101 000", None),
        ("0 0 1; 1 0 1; 0 0 0", None),
        ("[[1, 0, 1],\n [1, 1, 1],\n [0, 0, 1]]", None),
        ("knows = np.array([[0, 0, 1],\n  [1, 0, 1],\n  [0, 0, 0]], dtype=int)", None),
        ("[[False False  True]\n [ True False  True]\n [False False False]]", None),
        ("['001', '101', '000']", None),
        ("3\r\n0 0 1\r\n1 0 1\r\n\r\n0 0 0\r\n", None),
        ("Our party:\n-01\n1-1\n00-", None),
        ("# saved\n0.0,0.0,1.0,\n1.0,0.0,1.0,\n0.0,0.0,0.0,\n,,,", None),
        ("```\n0e+00 0e+00 1.0e+00\n1E0 0 1\n0 0 0\n```", None),
        ("A B C D\n0 0 1\n1 0 1\n0 0 0", None),
        (",no,YES\nyes,,yes\nno,no,", None),
        ("Ann: 001\nBob: 101\nCy: 000", Some("Cy")),
        ("X Y Z\n0 0 1\n1 0 1\n0 0 0", Some("Z")),
        (",0,1,2\n0,0,0,1\n1,1,0,1\n2,0,0,0", Some("2")),
        ("  1 2 3\n1 0 0 1\n2 1 0 1\n3 0 0 0", Some("3")),
        ("Party;;;\nwho;Ann;Bob;Cy\nAnn;0;0;1\nBob;1;0;1\nCy;0;0;0", Some("Cy")),
        (",cy,Ann,Bob\nAnn,1,0,0\nBob,1,1,0\nCy,0,0,0", Some("Cy")),
        ("\tAnn\tBob\tCy\nAnn\t\t\tx\nBob\tx\t\tx\nCy\t\t\t", Some("Cy")),
        ("A,B,\"Li, C\"\n0,0,1\n1,0,1\n\"0\",0,0", Some("Li, C")),
        ("| | A | B | C |\n|---|---|---|---|\n| A |0|0|1|\n| B |1|0|1|\n| C |0|0|0|", Some("C")),
    ] {
        let answer = &ask("celebrity", text, json!({}))[0];
        assert_eq!(answer.field("input"), Some("001/101/000".into()), "{text}: {answer}");
        assert_eq!(answer.field("celebrity"), Some(3.into()));
        assert_eq!(answer.field("name"), Some(name.into()), "{text}");
    }
}

#[test]
fn a_party_may_have_no_celebrity() {
    let answer = &ask("celebrity", "<a> 0 1/b 1 0", json!({ "svg": true }))[0];
    assert_eq!(answer.status(), Status::Impossible);
    assert!(answer.to_string().contains("the last candidate, b, knows <a>"));
    assert!(answer.svg().unwrap().contains("&lt;a&gt;"));
}

#[test]
fn a_doubtful_matrix_is_refused() {
    for (text, cause) in [
        ("011/001", "row 1: it has 3 cells"),
        ("011/00/000", "row 2: it has 2 cells"),
        ("0 1 1\n0 0 2\n0 0 0", "line 2, column 3: `2` is not 0 or 1"),
        ("0,,1\n0,0,1\n0,0,0", "line 1, column 2: it is empty"),
        (",A,B\nA,0,1\nC,0,0", "the column `B` has no row"),
        (",A,B,C\nA,,x,\nB,,,", "line 1"),
        ("hello", "no matrix"),
        ("", "--size"),
    ] {
        let message = refusal("celebrity", text, json!({}));
        assert!(message.contains(cause), "{text}: {message}");
    }
}
