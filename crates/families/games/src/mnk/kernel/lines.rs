//! What can be read from a player's live lines: those that hold no mark of the other player.

use unriddle_math::bits::Bits;

#[derive(Clone, Copy)]
pub struct Line<const W: usize> {
    pub cells: Bits<W>,
    /// How many of them are empty.
    pub need: u32,
}

/// One player's prospects.
#[derive(Clone, Copy)]
pub struct Survey<const W: usize> {
    /// The cells of all live lines, marked or not.
    pub live: Bits<W>,
    /// The moves that complete a line.
    pub wins: Bits<W>,
    /// The moves that threaten to.
    pub threats: Bits<W>,
    /// Those that lie on two such lines.
    crossings: Bits<W>,
}

impl<const W: usize> Survey<W> {
    pub fn new(lines: &[Line<W>], empty: Bits<W>) -> Self {
        let [mut live, mut wins, mut threats, mut crossings] = [Bits::EMPTY; 4];
        for line in lines {
            let cells_if = |need| if line.need == need { line.cells } else { Bits::EMPTY };
            live |= line.cells;
            wins |= cells_if(1);
            crossings |= threats & cells_if(2);
            threats |= cells_if(2);
        }
        Self { live, wins: wins & empty, threats: threats & empty, crossings: crossings & empty }
    }

    /// For each move that makes two threats at once, the cells on which a mark might spoil it.
    pub fn forks(&self, lines: &[Line<W>]) -> impl Iterator<Item = Bits<W>> {
        let threats = self.threats;
        self.crossings.members().filter_map(move |cell| {
            let through = lines.iter().filter(|line| line.need == 2 && line.cells.has(cell));
            let cells = through.fold(Bits::EMPTY, |all, line| all | line.cells) & threats;
            (cells - Bits::only(cell)).has_several().then_some(cells)
        })
    }
}

/// The cells that lie on every line through `cell`. A mark on one of them is as good as a mark on
/// `cell` for either player, who can follow the same strategy with the two exchanged.
pub fn dominating<const W: usize>(lines: &[Line<W>], cell: usize, among: Bits<W>) -> Bits<W> {
    lines.iter().fold(among, |all, line| if line.cells.has(cell) { all & line.cells } else { all })
}

/// `zone` and enough empty cells that it has `least` of each line, which must have so many.
pub fn widened<const W: usize>(
    mut zone: Bits<W>,
    lines: &[Line<W>],
    empty: Bits<W>,
    least: usize,
) -> Bits<W> {
    for line in lines {
        let inside = (line.cells & zone).members().take(least).count();
        zone |= ((line.cells & empty) - zone).members().take(least - inside).collect();
    }
    zone
}
