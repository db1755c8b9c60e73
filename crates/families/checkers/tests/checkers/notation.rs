//! FEN, written moves and PDN.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use unriddle_checkers::checkers::{Ending, Game, Position, Side, read_pdn};
use unriddle_request::{Answer, Status};
use unriddle_runtime::{Control, Verdict};

use crate::asking::*;

/// A king on 10 that can take four pieces in a ring, either way round.
const RING: &str = "B:W14,15,22,23:BK10";
const SHORT_GAME: &str = "1. 11-15 22-18 2. 15x22 25x18";
const AFTER_SHORT_GAME: &str = "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12";

fn verify(text: &str) -> Vec<Answer> {
    answers(&request("verify", text), &Control::new())
}

#[test]
fn a_fen_is_read_as_it_is_written() {
    for text in [
        "W:WK10,18,19:B12,K22",
        "W:B12,K22:W19,18,K10.",
        "w: w 18 - 19, k 10 : b 12; k22,",
        "\u{feff}[FEN \"W:W18-19,K10:BK22,12\"]\r\n",
        "Problem 3: White to play\n\nW:W18,19,K10:B12,K22:H0:F1",
    ] {
        assert_eq!(position(text).to_string(), "W:WK10,18,19:B12,K22", "{text}");
    }
    assert_eq!([position("B:W21-32:B1-12"), position("start")], [Position::default(); 2]);
    assert_eq!(position("B:BK1-2:W").to_string(), "B:W:BK1,K2");
    for seeded in seeded_positions(1, 12).take(200) {
        assert_eq!(position(&seeded.to_string()), seeded);
        let (black, board) = (seeded.to_move() == Side::Black, seeded.board());
        let pieces = Position::of(if black { board } else { board.passed() });
        assert_eq!(pieces.to_string()[1..], seeded.to_string()[1..]);
    }
}

#[test]
fn a_fen_that_is_no_position_says_why() {
    for (text, cause) in [
        ("", "must begin with B: or W:"),
        ("W18:B12", "must begin with B: or W:"),
        ("B:", "lists no squares"),
        ("B:W18:B18", "square 18 is listed twice"),
        ("B:W18:W19", "White has two lists"),
        ("B:W3:B12", "write K3"),
        ("B:W18:B30", "write K30"),
        ("W:W31-50:B1-20", "no square `50`"),
        ("B:W0:B1", "no square `0`"),
        ("B:W32:B1-13", "Black has 13 pieces"),
        ("B:W20-18:B1", "must run upwards"),
        ("B:W10K12:B1", "cannot follow square 10"),
        ("B:Wa3:Bé", "a square from 1 to 32 is missing"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_short_capture_is_refused_only_if_its_routes_differ_in_effect() {
    let fork = "B:W6,7,14,15:B2";
    assert_eq!(field(&ask(request("show", fork)), "legal_moves"), json!(["2x9x18", "2x11x18"]));
    let bare = ask(request("verify", "2x18").option("fen", fork));
    assert_eq!(bare.status(), Status::Invalid);
    assert!(bare.to_string().ends_with("`2x18` is ambiguous: write 2x9x18 or 2x11x18"), "{bare}");
    for (start, written, end) in [
        (fork, "2x9x18", "W:W7,15:B18"),
        (fork, "2-11-18", "W:W6,14:B18"),
        (RING, "10x10", "W:W:BK10"),
        (RING, "10x19x10", "W:W:BK10"),
        ("B:W7,8,14,15,16:BK10", "10x17", "W:W7,8,15,16:BK17"),
    ] {
        assert_eq!(field(&ask(request("verify", &format!("{start} {written}"))), "fen"), end);
    }
    assert_eq!(position(RING).legal_moves().len(), 2);
}

#[test]
fn an_illegal_move_says_why() {
    for (text, reason) in [
        ("13-17", "there is no piece on 13"),
        ("22-18", "the piece on 22 is White's, and Black is to move"),
        ("8-11", "square 11 is occupied"),
        ("11-18", "there is no piece on 15 to jump"),
        ("8x15", "Black cannot jump its own piece on 11"),
        ("11-14", "no step or jump leads from 11 to 14"),
        ("11-15-18", "the step to 15 ends the move"),
        ("[GameType \"21\"] 32-37", "the squares run from 1 to 32"),
        ("11-15 24-20 15-11", "a man does not move backward"),
        ("11-15 22-18 9-13", "a capture is compulsory: 15x22"),
        ("B:W6,14:B2 2x9", "the jump must go on: 2x9x18"),
        ("B:W26,27:B22 22x31x24", "the man is crowned on 31, which ends the move"),
        ("B:W6:B2 2x9 6-1", "the game is over, since White has no move"),
    ] {
        let answer = ask(request("verify", text));
        assert_eq!(answer.status(), Status::Impossible, "{text}: {answer}");
        assert!(field(&answer, "reason").as_str().unwrap().ends_with(reason), "{text}: {answer}");
    }
    let answer = ask(request("verify", "30. 11-15 22-18\r\n31. 15x22 21-17"));
    assert!(answer.to_string().starts_with("Game 1, line 2: at White's move 31, `21-17` is"));
    assert_eq!([field(&answer, "ply"), field(&answer, "move_number")], [4, 31]);
}

#[test]
fn a_game_is_read_as_it_is_written() {
    for text in [
        "11-15, 22-18, 15x22, 25x18",
        "1.11-15 22-18 2.15-22 25:18 ½-½",
        "1 11x15 22 - 18 2 15X22 25×18 1/2 - 1/2 *",
        "1. 11–15! {a (comment} 1... 22-18?! $14 2. 15x22* 2. ... 25x18(!) 2-0",
        "1. 11-15 (1. 9-14 {)} (1. 10-14 1-0) 22-18) 22-18 % 23-19\r2. 15x22 25x18 0-1 {end}",
        "\u{feff}Club night, 2024-05-01\n\n[Event \"a \"b\" [c]\"][FEN \"\"]\n11-15 22-18 15x22 25x18",
        "[GameType \"21,B,8,8,N1,0\"]\n[SetUp \"1\"]\n[FEN \"B:W21-32:B1-12.\"]\n11-15 22-18 15x22 25x18",
        "/FEN \"W:W21-32:B1-10,12,15\"/ 1... 22-18 2. 15x22 25x18",
    ] {
        assert_eq!(field(&ask(request("verify", text)), "fen"), AFTER_SHORT_GAME, "{text}");
    }
}

#[test]
fn a_bad_game_leaves_the_others_alone() {
    for (bad, status, cause) in [
        ("1. 11-15 11-16", Status::Impossible, "no piece on 11"),
        ("[GameType \"20\"] 1. 32-28 2-0", Status::Invalid, "international draughts"),
        ("[FEN \"B:W1:B1\"] 1. 1-5", Status::Invalid, "write K1"),
        ("[Site \"open\n1. 11-15", Status::Invalid, "a tag must look like"),
        ("1. 11-15 {open", Status::Invalid, "the comment"),
        ("1. 11-15 (9-14 (10-14)", Status::Invalid, "the variation"),
        ("1. c3-d4 }", Status::Invalid, "`c3-d4` is not a move"),
    ] {
        let good = format!("[Event \"good\"]\n{{fine}} {SHORT_GAME}");
        let answers = verify(&format!("{good}\n[Event \"bad\"]\n{bad}\n{good} 1-0 {SHORT_GAME}"));
        let statuses: Vec<Status> = answers.iter().map(Answer::status).collect();
        assert_eq!(statuses, [Status::Solved, status, Status::Solved, Status::Solved], "{bad}");
        let message = answers[1].to_string();
        assert!(message.contains("ame 2, line 4") && message.contains(cause), "{message}");
    }
    assert_eq!(ask(request("verify", "no game at all")).status(), Status::Invalid);
}

#[test]
fn a_repeated_tag_makes_no_empty_game() {
    let plies = |tags: &str| {
        let answers = verify(&format!("{}\n{SHORT_GAME}", tags.replace('\'', "\"")));
        json!(Vec::from_iter(answers.iter().map(|answer| answer.field("plies"))))
    };
    for tags in [
        "[Event 'a'][Event 'a'][Black 'b']",
        "[Event 'a']\n[Site 's']\n\n[Event 'b']",
        "[Event 'a'][Result '1-0']\n\n[Event 'a'][Result '1-0']",
        "[FEN 'start'][FEN 'start']",
    ] {
        assert_eq!(plies(tags), json!([4]), "{tags}");
    }
    assert_eq!(plies("[Event 'a'][Round '1']\n\n[Event 'a'][Round '2']"), json!([0, 4]));
    assert_eq!(plies("B:W18:B12\nB:W21-32:B1-12"), json!([0, 4]));
    assert_eq!(plies("[Event 'a'][FEN 'B:W18:B12'][FEN 'start']"), json!([null]));
}

#[test]
fn a_position_may_be_set_in_the_middle_of_a_game() {
    let moves = "1. 11-15 /FEN \"B:W18:B9\"/ 2. 9-13 18-14 /FEN \"W:W30:B1\"/ 3... 30-26 *";
    let answer = ask(request("verify", moves));
    assert_eq!([field(&answer, "fen"), field(&answer, "plies")], [json!("B:W26:B1"), json!(4)]);
    assert_eq!(field(&answer, "setups")[0], json!({"plies": 1, "fen": "B:W18:B9"}));
    assert!(field(&answer, "pdn").as_str().unwrap().contains(moves));
}

#[test]
fn another_board_or_garbled_text_is_invalid() {
    for (text, cause) in [
        ("1. 32-28 19-23", "larger board"),
        ("1. 21-17 12-15", "a game that White begins"),
        ("1. 22-18 19-23 2. 37-32", "`37-32` is a move on a larger board"),
        ("[GameType \"21,W,10,10,N2,0\"] 1. 11-15", "another board"),
        ("1. 11\u{fffd}15", "not UTF-8"),
        ("Game 11\u{fffd}15\n1. 11-15", "`Game` is not a move"),
    ] {
        let answer = ask(request("verify", text));
        assert_eq!(answer.status(), Status::Invalid, "{text}");
        assert!(answer.to_string().contains(cause), "{answer}");
    }
    assert_eq!(field(&ask(request("verify", "[Site \"\u{fffd}\"] {\u{fffd}} 11-15")), "plies"), 1);
}

#[test]
fn written_games_read_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for start in seeded_positions(2, 12).take(40).chain([Position::default()]) {
        let tags = format!(r#"[Event "a \"b\" \\ [c]"][FEN "{start}"]"#);
        let mut game = read_pdn(&tags).next().unwrap().unwrap().solved().unwrap();
        assert_eq!(game.tag("Event"), Some(r#"a "b" \ [c]"#));
        while let (None, Some(step)) =
            (game.ending(), game.position().legal_moves().choose(&mut rng))
        {
            game.play(&step.to_string()).unwrap();
        }
        let text = game.to_string();
        let [Ok(Verdict::Solved(read))] = &read_pdn(&text).collect::<Vec<_>>()[..] else {
            panic!("{text}");
        };
        assert_eq!((read.moves(), read.tag("event")), (game.moves(), game.tag("Event")));
        assert_eq!(read.to_string(), text);
    }
}

#[test]
fn any_text_gets_an_answer() {
    let pieces = "[ ] \" { } ( ) \n \r 1 11 15 - x . ½ é B: W K , * $ % /FEN [FEN / : \\ 0";
    let pieces: Vec<&str> = pieces.split(' ').chain([" "]).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..3000 {
        let text: String = (0..12).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        assert!(!verify(&text).is_empty(), "{text}");
        assert_ne!(ask(request("show", &text)).status(), Status::Failed);
    }
}

#[test]
fn a_third_repetition_is_a_draw() {
    let mut game = Game::new(position("B:WK32:BK1"));
    game.play("1-5 32-28 5-1 28-32 1-5 32-28 5-1").unwrap();
    assert_eq!(game.ending(), None);
    game.play("28-32").unwrap();
    assert_eq!(game.ending(), Some(Ending::Repetition));
    game.play("1-6").unwrap();
    assert_eq!(game.ending(), None);
}

#[test]
fn forty_quiet_moves_each_are_a_draw() {
    // The kings go round and round, and leave their rounds at the end, so that nothing repeats.
    let black = ["1-5", "5-9", "9-6", "6-1"].into_iter().cycle();
    let white = ["32-28", "28-24", "24-27", "27-32"].into_iter().cycle();
    let mut game = Game::new(position("W:W29,K32:BK1"));
    game.play("29-25").unwrap();
    for (black, white) in black.zip(white).take(39) {
        game.play(&format!("{black} {white}")).unwrap();
    }
    game.play("6-2").unwrap();
    let mut reset = game.clone();
    assert_eq!(game.ending(), None);
    game.play("27-31").unwrap();
    reset.play("25-21").unwrap();
    assert_eq!([game.ending(), reset.ending()], [Some(Ending::FortyMoves), None]);
}

/// If each word led to a scan of the rest of its line, these would take hours.
#[test]
fn long_lines_are_read_once() {
    let statuses = |text: String| Vec::from_iter(verify(&text).iter().map(Answer::status));
    assert_eq!(statuses("* ".repeat(100_000) + "11-15"), [Status::Solved]);
    assert_eq!(statuses("3 - ".repeat(20_000)), [Status::Invalid]);
}
