use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use unriddle_request::{Status, Whole};
use unriddle_runtime::{Control, Limit};

use crate::asking::{ask, refusal};
use unriddle_lab::lab::ricochet::descent::{Distance, Flight};
use unriddle_lab::lab::ricochet::shot::Shot;
use unriddle_lab::lab::ricochet::{descent, picture};

fn flight(slit: &str, angle: &str) -> Flight {
    descent::solve(&Shot::new(slit, angle).unwrap(), &Control::new()).unwrap().0
}

#[test]
fn known_distances() {
    assert_eq!(flight("0.1", "60").decimal, "30.0222139979");
    assert_eq!(flight("0.01", "37").decimal, "528.401564877");
}

#[test]
fn the_descent_agrees_with_bounce_by_bounce_simulation() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let slit = f64::from(random.random_range(1..=100)) / [1e2, 1e4][random.random_range(0..2)];
        let angle = f64::from(random.random_range(1..1800)) / 10.0;
        let (bounces, exit) = (picture::impacts(angle).enumerate())
            .find(|(_, at)| at.y == 0.0 && (at.x - 0.5).abs() < slit / 2.0)
            .unwrap();
        let flight = flight(&slit.to_string(), &angle.to_string());
        assert_eq!(flight.bounces, Whole::of(bounces), "{slit} {angle}");
        let Distance::Double(distance) = flight.distance else { panic!("{slit} {angle}") };
        assert!((distance / exit.travelled - 1.0).abs() < 1e-9, "{slit} {angle}");
    }
}

/// At 30° the drift is √12, and the distance is 4 for each return.
#[test]
fn tiny_slits_agree_with_exact_square_roots() {
    let flight = flight("1e-400", "30");
    let returns: BigUint = flight.returns.as_str().parse().unwrap();
    let scale = BigUint::from(10u8).pow(400) * 2u8;
    let drift = (returns.pow(2) * scale.pow(2) * 12u8).sqrt() % &scale;
    assert!(drift == 0u8.into() || drift + 1u8 == scale);
    assert_eq!(flight.decimal, (returns * 4u8).to_string());
    let answer = &ask("ricochet", "1e-400 30", json!({}))[0];
    assert_eq!(answer.field("distance"), Some(flight.decimal.into()));
}

#[test]
fn special_angles_and_slits() {
    for (slit, angle, decimal, bounces) in [
        ("1e-30", "90", "2", 1u32),
        ("1e-30", "45", "2.82842712475", 3),
        ("1e-30", "135", "2.82842712475", 3),
        ("1", "30", "4", 4),
        ("1", "0.001", "114591.559032", 114_593),
        ("1", "179.999", "114591.559032", 114_593),
        ("0.1", "89.999999999999999999999999999", "2", 1),
    ] {
        let flight = flight(slit, angle);
        assert_eq!((&*flight.decimal, flight.bounces), (decimal, Whole::of(bounces)), "{angle}");
    }
}

/// The first return at 60° misses the middle by half of 4/√3 - 2.
#[test]
fn a_hair_decides_at_the_edge_of_the_slit() {
    let edge = "0.30940107675850305803659512200782982259040700508050750407440";
    assert_eq!(flight(&format!("{edge}99"), "60").returns, Whole::of(1));
    assert_eq!(flight(edge, "60").returns, Whole::of(6));
}

#[test]
fn a_shot_is_read_however_it_is_written() {
    for (text, options) in [
        ("", json!({ "slit": "1e-1", "angle": "60°" })),
        ("", json!({ "slit": "0,1", "angle": "60.0" })),
        ("1/10", json!({ "angle": "60 deg" })),
        ("60", json!({ "slit": ".1" })),
        ("0.1,60", json!({})),
        ("0,1;60\r\n", json!({})),
    ] {
        assert_eq!(ask("ricochet", text, options)[0].field("input"), Some("0.1 60".into()));
    }
    let answer = &ask("ricochet", "1e-12 100/3", json!({ "svg": true, "trace": true }))[0];
    assert_eq!(
        (answer.status(), answer.field("input")),
        (Status::Solved, Some("1e-12 100/3".into()))
    );
    assert!(answer.svg().is_some_and(|svg| svg.contains("first 150") && !svg.contains("NaN")));
}

#[test]
fn bad_shots_are_refused() {
    for (text, cause) in [
        ("0 60", "--slit: `0` lets no pellet in"),
        ("1.01 60", "wider"),
        ("0.1 0", "never enters"),
        ("0.1 180", "never enters"),
        ("0.1 180.1", "--angle: `180.1` is outside"),
        ("0.1 -1", "outside"),
        ("nan 60", "--slit: `nan` is no number"),
        ("0.1 √2", "not a decimal"),
        ("0.1", "the angle is missing; give --angle"),
        ("0.1 60 3", "one too many"),
    ] {
        assert!(refusal("ricochet", text, json!({})).contains(cause), "{text}");
    }
    let control = Control::new();
    control.interrupter().interrupt();
    let stopped = descent::solve(&Shot::new("0.1", "60").unwrap(), &control);
    assert!(matches!(stopped, Err(Limit::Interrupt)));
}
