//! What the text of an argument or an option stands for.

use serde::Serialize;

/// Tells a front end whose users give lists and numbers, such as Python, how to write them as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", content = "detail", rename_all = "snake_case")]
pub enum Shape {
    /// One item, or several in any order with this between them.
    Joined(&'static str),
    /// One flat list of numbers.
    Numbers,
    /// Moves, or squares, in order.
    Sequence,
    /// `ROWSxCOLS`.
    Size,
    /// `ROW,COL`.
    Square,
    /// Any number of those.
    Squares,
    Board(Cells),
    SizeOrBoard(Cells),
    SquaresOrBoard(Cells),
    /// A scramble, or a cube's stickers face by face.
    Facelets,
    /// Images, or cycles.
    Permutation,
    /// The letters of an alphabet, each of any length.
    Letters,
    /// Words of such letters.
    Factors,
    /// `NAME=VALUE` pairs.
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", content = "detail", rename_all = "snake_case")]
pub enum Cells {
    /// Of any length, and parted by spaces. This stands for an empty one.
    Numbers(&'static str),
    /// One character each. These numbers stand for those characters.
    Characters(&'static [(i8, char)]),
    /// Parted by spaces if any is longer than one character.
    Words,
}
