//! Splitting the tiles into groups. Any split is correct; tiles that belong close together get in
//! each other's way most, so compact groups give the highest bounds.

use super::Frame;

/// Of the splits that were measured, those that search fewest nodes, for a blank in a corner.
const TUNED: &[(usize, &str)] = &[
    (5, ".aaa/aabb/ccbb/cccb"),
    (6, ".aaa/aaab/cbbb/ccbb"),
    (7, ".aaa/aaaa/cbbb/bbbb"),
    (8, ".aaa/aaaa/bbbb/bbbb"),
    (6, ".aaab/aaabb/ccbbb/ccddd/ccddd"),
];

/// Splits whose bounds are often higher where those above are low.
const SECOND_OPINIONS: &[(usize, &str)] =
    &[(8, ".aaa/aaaa/abbb/bbbb"), (6, ".aabb/aaabb/ccabb/ccddd/ccddd")];

/// Groups of `size` tiles, and one of the rest, each as the set of cells where its tiles belong.
/// `by_columns` gives a different split, for frames that have no mirror.
pub fn partition(frame: Frame, size: usize, by_columns: bool) -> Vec<u64> {
    pictured(TUNED, frame, size).unwrap_or_else(|| compact(frame, size, by_columns))
}

pub fn second_opinion(frame: Frame, size: usize) -> Option<Vec<u64>> {
    pictured(SECOND_OPINIONS, frame, size)
}

fn pictured(pictures: &[(usize, &str)], frame: Frame, size: usize) -> Option<Vec<u64>> {
    let fits = |picture: &str| {
        let mut rows = picture.split('/');
        rows.clone().count() == frame.shape.rows && rows.all(|row| row.len() == frame.shape.cols)
    };
    let (_, picture) = pictures.iter().find(|(tiles, picture)| *tiles == size && fits(picture))?;
    let marks = picture.replace('/', "");
    let group = |mark: char| marks.match_indices(mark).map(|(cell, _)| 1u64 << cell).sum::<u64>();
    (frame.blank == 0).then(|| ('a'..='z').map(group).take_while(|&cells| cells != 0).collect())
}

/// Cuts a winding line through the board into groups, then swaps cells while that tightens them.
fn compact(frame: Frame, size: usize, by_columns: bool) -> Vec<u64> {
    let shape = frame.shape;
    let mut cells: Vec<usize> = (0..shape.cells()).filter(|&cell| cell != frame.blank).collect();
    cells.sort_by_key(|&cell| {
        let (row, col) = shape.place(cell);
        let (across, along) = if by_columns { (col, row) } else { (row, col) };
        let along = if across / 2 % 2 == 0 { along as isize } else { -(along as isize) };
        (across / 2, along, across)
    });
    // Counted from the far end, so that the short group is the one that lies by the blank.
    cells.reverse();
    // The last move of any solution is by a neighbour of the blank. A table only sees that if it
    // has them all, and that is worth a factor of ten on 5x5, so they count as very close.
    let by_blank = |cell: usize| shape.distance(cell, frame.blank) == 1;
    let spread = |cells: &[usize], place: usize| -> usize {
        let group = cells.chunks(size).nth(place / size).unwrap_or_default();
        let apart = |&other: &usize| match by_blank(cells[place]) && by_blank(other) {
            true if other != cells[place] => 0,
            _ => shape.distance(cells[place], other) + 2 * shape.cells(),
        };
        group.iter().map(apart).sum()
    };
    let mut tightened = true;
    while std::mem::take(&mut tightened) {
        for a in 0..cells.len() {
            for b in (a / size + 1) * size..cells.len() {
                let before = spread(&cells, a) + spread(&cells, b);
                cells.swap(a, b);
                if spread(&cells, a) + spread(&cells, b) < before {
                    tightened = true;
                } else {
                    cells.swap(a, b);
                }
            }
        }
    }
    cells.chunks(size).map(|group| group.iter().map(|cell| 1u64 << cell).sum()).collect()
}
