//! `--svg` replaces the program's own pictures, and nothing else.

use serde_json::json;

use crate::support::{User, field};

#[test]
fn another_file_is_refused_before_the_search() {
    let user = User::new();
    user.one("queens solve 4 --svg a.svg", &[]);
    let drawn = user.read("a.svg");
    let foreign = "<svg xmlns=\"http://www.w3.org/2000/svg\"><g/></svg>";
    for text in [foreign, &format!("<html>{drawn}</html>"), &drawn.replace("white", "red")] {
        user.write("kept", text);
        for line in ["queens count 40", "mnk play 3x3"] {
            user.expect(line, &["--svg", "kept"], json!({ "status": "invalid" }));
            assert_eq!(user.read("kept"), text);
        }
    }
    for text in ["", &drawn] {
        user.write("a.svg", text);
        user.expect("queens solve 5 --svg a.svg", &[], json!({ "status": "solved" }));
        assert_eq!(user.read("a.svg").matches('♛').count(), 5);
    }
}

#[test]
fn a_numbered_picture_replaces_only_its_like() {
    let user = User::new();
    user.write("sizes", "4\n5\n6");
    let draw = |path| field(&user.all("queens solve --batch sizes --svg", &[path]), "status");
    for path in ["a.b.svg", "a.b.svg", "c"] {
        assert_eq!(draw(path), json!(["solved", "solved", "solved"]));
    }
    assert_eq!(["a.b-2.svg", "c-3"].map(|name| user.read(name).matches('♛').count()), [5, 6]);

    user.one("queens solve 8 --svg c-2", &[]);
    for text in [user.read("c-2"), user.read("c-3"), String::new()] {
        user.write("c-2", &text);
        assert_eq!(draw("c"), json!(["solved", "solved", "invalid"]));
        assert_eq!(user.read("c-2"), text);
    }
}

#[test]
fn the_last_answer_tells_that_nothing_was_drawn() {
    let user = User::new();
    user.write("boards", "2 1/3 0\n1 3/2 0");
    let notes = field(&user.all("slide solve --batch boards --svg a.svg", &[]), "notes");
    assert_eq!(notes, json!([null, ["there was nothing to draw, so a.svg is not written"]]));
}

#[cfg(unix)]
#[test]
fn links_permissions_and_devices_stay_what_they_are() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let user = User::new();
    symlink("real.svg", user.path("link.svg")).unwrap();
    user.one("queens solve 4 --svg link.svg", &[]);
    fs::set_permissions(user.path("real.svg"), Permissions::from_mode(0o640)).unwrap();
    user.one("queens solve 5 --svg link.svg", &[]);
    assert!(user.path("link.svg").is_symlink());
    assert_eq!(user.read("real.svg").matches('♛').count(), 5);
    assert_eq!(user.path("real.svg").metadata().unwrap().permissions().mode() & 0o777, 0o640);

    let printed = user.run("queens list 4 --svg /dev/stdout", &[]);
    assert_eq!((printed.code, printed.stdout.matches("</svg>").count()), (0, 2));
}
