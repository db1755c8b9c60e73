//! A sudoku as exact cover. Give its 81 cells, with `.` or `0` for an empty one:
//!
//!     cargo run --example sudoku -- 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......

use unriddle::cover::{self, Problem, Settings};
use unriddle::{Control, Error};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/// Writing a digit fills its cell, and gives its row, its column and its box that digit.
fn items(cell: u32, digit: u32) -> [String; 4] {
    let (row, col) = (cell / 9, cell % 9);
    let square = row / 3 * 3 + col / 3;
    [
        format!("p{cell}"),
        format!("r{row}#{digit}"),
        format!("c{col}#{digit}"),
        format!("b{square}#{digit}"),
    ]
}

/// The problem, and the digit that each option writes. The options come cell by cell.
fn pose(puzzle: &str) -> Result<(Problem, Vec<u32>), Error> {
    if puzzle.len() != 81 || !puzzle.chars().all(|c| c == '.' || c.is_ascii_digit()) {
        return Err(Error::Invalid("a sudoku is 81 digits or dots".into()));
    }
    let (mut problem, mut digits) = (Problem::new(), Vec::new());
    for index in 0..81 {
        problem.add_primary(format!("p{index}"))?;
        for unit in ["r", "c", "b"] {
            problem.add_primary(format!("{unit}{}#{}", index / 9, index % 9 + 1))?;
        }
    }
    for (cell, clue) in (0..).zip(puzzle.chars()) {
        let clue = clue.to_digit(10).unwrap_or(0);
        for digit in (1..=9).filter(|&digit| clue == 0 || clue == digit) {
            problem.add_option(items(cell, digit))?;
            digits.push(digit);
        }
    }
    Ok((problem, digits))
}

fn solve(puzzle: &str) -> Result<Option<String>, Error> {
    let (problem, digits) = pose(puzzle)?;
    let cover = cover::solve(&problem, &Settings::default(), &Control::new())?.solved();
    Ok(cover.map(|cover| cover.options.iter().map(|&option| digits[option].to_string()).collect()))
}

fn main() -> Result<(), Error> {
    match solve(&std::env::args().nth(1).unwrap_or(PUZZLE.into()))? {
        Some(cells) => (0..9).for_each(|row| println!("{}", &cells[9 * row..][..9])),
        None => println!("There is no solution."),
    }
    Ok(())
}

#[test]
fn a_hard_puzzle_is_solved_and_a_wrong_one_is_not() {
    let cells = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
    assert_eq!(solve(PUZZLE), Ok(Some(cells.into())));
    assert_eq!(solve(&PUZZLE.replacen('.', "2", 1)), Ok(None));
}
