//! What is printed, and when.

use std::time::Duration;

use std::io::{self, BufRead};
use unriddle::cli::console::Console;
use unriddle::{Answer, Control, Interrupter, Limit, Status};
use unriddle_request::parts::Input;

#[test]
fn an_answer_appears_while_the_work_goes_on() {
    let (reader, writer) = io::pipe().unwrap();
    let console = Console::writing_to(Box::new(writer), true, false);
    console.flushing(&Interrupter::default(), || {
        assert!(console.answer(&Answer::impossible("odd")).is_continue());
        let line = io::BufReader::new(&reader).lines().next().unwrap().unwrap();
        assert_eq!(line, r#"{"status":"impossible","reason":"odd"}"#);
        assert!(console.answer(&Answer::solved(Input::of(""))).is_continue());
    });
    assert_eq!(console.finish(), Status::Impossible);
}

#[test]
fn a_closed_pipe_ends_the_work_and_is_no_fault() {
    let (_, writer) = io::pipe().unwrap();
    let (console, control) = (Console::writing_to(Box::new(writer), false, false), Control::new());
    console.flushing(&control.interrupter(), || {
        let _ = console.answer(&Answer::solved(Input::of("first")));
        while !control.interrupted() {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(console.answer(&Answer::stopped(Limit::Interrupt)).is_break());
    });
    assert_eq!(console.finish(), Status::Solved);
}
