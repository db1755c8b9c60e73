//! Files of levels, as people download and save them.

use itertools::Itertools;
use serde_json::json;
use unriddle_request::Status;
use unriddle_rules::rules::collection::read;
use unriddle_runtime::Control;

use crate::requests::{answers, field, one, request};

const OWN: &str = "#@ $.#";
const FIRST: &str = "  ####\n###  #\n#@$ .#\n######";
const SECOND: &str = "#####\n#+$ #\n# * #\n#   #\n#####";

fn titled(text: &str, own: &str) -> Vec<(String, String)> {
    let pictures = read(text, own).unwrap_or_else(|fault| panic!("{fault:?}\n{text}"));
    pictures.into_iter().map(|it| (it.title.unwrap_or_default(), it.rows.join("\n"))).collect()
}

#[test]
fn every_layout_gives_the_same_levels_and_titles() {
    let xml = |name: &str, level: &str| {
        format!(
            "<Level Id=\"{name}\">{}</Level>",
            level.lines().map(|row| format!("<L>{row}</L>")).join("\n")
        )
    };
    for layout in [
        "; One\n\nA\n\n; Two\n\nB\n",
        "; My set\n; by me\n\n; One\nA\n; Two\nB",
        "A\n; One\n\nB\n; Two",
        "\u{feff}Title: My set\nAuthor: me\n\nA\nTitle: One\nAuthor: me\n\n\nB\nAuthor: me\nTitle: Two\n",
        "A\nTitle: One\nB\nTitle: Two",
        "##########\n# My set #\n##########\n\n'One'\nA\n\n# Two\nB\n\n**********",
        "One\n2-4#|3#2-#|#@$-.#|6#\nTwo\n5#|#+$-#|#-*-#|#3-#|5#|",
        &format!(
            "<?xml version=\"1.0\"?>\n<SokobanLevels>{}{}</SokobanLevels>",
            xml("One", FIRST),
            xml("Two", SECOND)
        ),
    ] {
        for (floor, end) in [(" ", "\n"), ("-", "\r\n"), ("_", "  \n")] {
            let [first, second] = [FIRST, SECOND].map(|level| level.replace(' ', floor));
            let text = layout
                .split('\n')
                .map(|line| match line {
                    "A" => &first,
                    "B" => &second,
                    other => other,
                })
                .join("\n")
                .replace('\n', end);
            assert_eq!(
                titled(&text, OWN),
                [("One".into(), FIRST.into()), ("Two".into(), SECOND.into())],
                "{text}"
            );
        }
    }
    assert_eq!(titled("#####\n#pb.#\n#####", OWN)[0].1, "#####\n#@$.#\n#####");
    assert_eq!(
        titled("Easy\noo.\no o\n\n; 2\n.o/oo\nLevel 3\n..o", "oo."),
        [("Easy", "oo.\no o"), ("2", ".o\noo"), ("Level 3", "..o")]
            .map(|it| (it.0.into(), it.1.into()))
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    for (text, cause) in [
        ("; 1\n#####\n#@$x#\n#####", "line 2: this picture has `x`"),
        ("#####\n#@\t$.#\n#####", "a tab"),
        ("999999#|#@$.#", "characters at most"),
        ("man=[2,2]  # 2 moves\n# | #####\n# | #@$.#", "as a batch"),
        ("nothing here", "no picture"),
    ] {
        let answer = one(request("solve", "sokoban", "").option("levels", text));
        assert!(
            answer.status() == Status::Invalid && answer.to_string().contains(cause),
            "{answer}"
        );
    }
    assert!(
        one(request("solve", "jugs", "").option("levels", FIRST))
            .to_string()
            .contains("called `level`")
    );
}

#[test]
fn each_level_has_its_answer_whatever_becomes_of_the_others() {
    let text = format!("; One\n{FIRST}\n\n#####\n# $.#\n#####\n\n#####\n#$@.#\n#####\n\n{SECOND}");
    let all = answers(&request("solve", "sokoban", "").option("levels", text), &Control::new());
    assert_eq!(
        all.iter().map(|it| it.status()).collect_vec(),
        [Status::Solved, Status::Invalid, Status::Impossible, Status::Solved]
    );
    assert_eq!(all.iter().map(|it| field(it, "level")).collect_vec(), [1, 2, 3, 4]);
    assert_eq!(
        (all[0].to_string(), field(&all[0], "title")),
        ("Level 1 (One): 2 moves, proved shortest: RR".into(), json!("One"))
    );
}

#[test]
fn a_bundled_picture_with_a_stray_character_is_refused() {
    for (file, level) in [("sokoban", "######/#@x$.#/######"), ("ricochet", "A.Fx")] {
        let answer = one(request("solve", file, &format!("level=\"{level}\"")));
        assert_eq!(answer.status(), Status::Invalid, "{answer}");
    }
}

#[test]
fn a_block_of_comment_is_no_title() {
    let text = "One\n#####\n#@b.#\n#####\nComment:\na # sign\nComment-End:\n";
    let answer = one(request("count", "sokoban", "").option("levels", text));
    assert_eq!((field(&answer, "title"), field(&answer, "count")), (json!("One"), json!("1")));
}
