//! Between letters, the colours of stickers, and pieces.

use std::array::from_fn;
use std::sync::LazyLock;

use unriddle_runtime::text::quoted;

use super::cubies::Cubies;
use super::stickers::{Colours, centres, places_of};
use super::symmetry::{CORNER_FACES, EDGE_FACES};
use super::turn::FACE_LETTERS;

static CORNER_PLACES: LazyLock<[[usize; 3]; 8]> = LazyLock::new(|| CORNER_FACES.map(places_of));
static EDGE_PLACES: LazyLock<[[usize; 2]; 12]> = LazyLock::new(|| EDGE_FACES.map(places_of));

/// The stickers at a piece's place. The corners come first, and then the edges.
pub fn piece_places(place: usize) -> &'static [usize] {
    if place < 8 { &CORNER_PLACES[place] } else { &EDGE_PLACES[place - 8] }
}

/// A sticker's row and column in the net, which has U above L F R B, and D below.
pub fn in_net(place: usize) -> (usize, usize) {
    let (row, col) = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)][place / 9];
    (3 * row + place % 9 / 3, 3 * col + place % 3)
}

/// Such as `F3`, the third facelet of F.
pub fn place_name(place: usize) -> String {
    format!("{}{}", FACE_LETTERS[place / 9], place % 9 + 1)
}

pub fn letters(faces: &[u8]) -> String {
    faces.iter().map(|&face| FACE_LETTERS[usize::from(face)]).collect()
}

/// Takes the colours from the centres.
pub fn colours(symbols: &[char]) -> Result<Colours, String> {
    let Ok(mut symbols) = <[char; 54]>::try_from(symbols) else {
        return Err(format!("a cube has 54 facelets, and this has {}", symbols.len()));
    };
    // Case tells colours apart only where it must, as with `b` for blue and `B` for black.
    let folded = symbols.map(|symbol| symbol.to_ascii_uppercase());
    if twins(&centres(&folded)).is_none() {
        symbols = folded;
    }
    let (centres, shown) = (centres(&symbols), |symbol: char| quoted(&symbol.to_string()));
    if let Some((first, second)) = twins(&centres) {
        let (symbol, first, second) = (centres[first], FACE_LETTERS[first], FACE_LETTERS[second]);
        return Err(format!("the centres of {first} and {second} are both {}", shown(symbol)));
    }
    if let Some(place) = symbols.iter().position(|symbol| !centres.contains(symbol)) {
        let (name, symbol) = (place_name(place), shown(symbols[place]));
        return Err(format!("the facelet {name} is {symbol}, which no centre is"));
    }
    let counts = centres.map(|centre| (centre, symbols.iter().filter(|&&it| it == centre).count()));
    let wrong = counts.iter().filter(|(_, count)| *count != 9);
    let wrong: Vec<_> = wrong.map(|&(it, count)| format!("{count} of {}", shown(it))).collect();
    if !wrong.is_empty() {
        return Err(format!("a colour has 9 facelets, but there are {}", wrong.join(" and ")));
    }
    Ok(by_centres(&symbols))
}

/// The centres must differ, and have every symbol among them.
pub fn by_centres<T: Copy + PartialEq>(symbols: &[T; 54]) -> Colours {
    let centres = centres(symbols);
    symbols.map(|symbol| centres.iter().take_while(|&&centre| centre != symbol).count() as u8)
}

fn twins<T: PartialEq>(items: &[T]) -> Option<(usize, usize)> {
    let earlier = |second: usize| items[..second].iter().position(|it| *it == items[second]);
    (0..items.len()).find_map(|second| Some((earlier(second)?, second)))
}

pub fn to_pieces(colours: &Colours) -> Result<Cubies, String> {
    let (corners, twists) = read("corner", &CORNER_FACES, &CORNER_PLACES, colours)?;
    let (edges, flips) = read("edge", &EDGE_FACES, &EDGE_PLACES, colours)?;
    Ok(Cubies { corners, twists, edges, flips })
}

fn read<const N: usize, const COUNT: usize>(
    kind: &str,
    faces: &[[u8; N]; COUNT],
    places: &[[usize; N]; COUNT],
    colours: &Colours,
) -> Result<([u8; COUNT], [u8; COUNT]), String> {
    let (mut pieces, mut turns) = ([0; COUNT], [0; COUNT]);
    for (place, shown) in places.map(|it| it.map(|sticker| colours[sticker])).iter().enumerate() {
        let piece_if = |turn| faces.iter().position(|it| *it == from_fn(|n| shown[(n + turn) % N]));
        let found = (0..N).find_map(|turn| Some((piece_if(turn)? as u8, turn as u8)));
        (pieces[place], turns[place]) = found.ok_or_else(|| {
            let (name, shown) = (letters(&faces[place]), letters(shown));
            format!(
                "the {kind} at {name} has the colours of {shown} in that order, as no {kind} has"
            )
        })?;
    }
    twins(&pieces).map_or(Ok((pieces, turns)), |(first, second)| {
        let (first, second) = (letters(&faces[first]), letters(&faces[second]));
        Err(format!("the {kind}s at {first} and {second} have the same colours"))
    })
}

fn place<const N: usize, const COUNT: usize>(
    homes: &mut [u8; 54],
    places: &[[usize; N]; COUNT],
    pieces: [u8; COUNT],
    turns: [u8; COUNT],
) {
    for ((stickers, piece), turn) in places.iter().zip(pieces).zip(turns) {
        for (number, &home) in places[usize::from(piece)].iter().enumerate() {
            homes[stickers[(number + usize::from(turn)) % N]] = home as u8;
        }
    }
}

/// For each place, where its sticker lies on the solved cube.
pub fn homes(cube: &Cubies) -> [u8; 54] {
    let mut homes = from_fn(|place| place as u8);
    place(&mut homes, &CORNER_PLACES, cube.corners, cube.twists);
    place(&mut homes, &EDGE_PLACES, cube.edges, cube.flips);
    homes
}

pub fn from_pieces(cube: &Cubies) -> Colours {
    homes(cube).map(|home| home / 9)
}
