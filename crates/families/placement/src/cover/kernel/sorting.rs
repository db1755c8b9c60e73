//! Putting the covers that the bitsets found in the order of the plain model.

use std::ops::ControlFlow;

use super::sparse::{Board, Outlook};
use crate::cover::model::NONE_OF_THESE;

pub type Visit<'a> = dyn FnMut(Vec<usize>) -> ControlFlow<()> + 'a;

/// Sends all the covers that complete the board's position, each given as its further options. It follows
/// the plain model's tree only as far as it takes to tell them apart.
pub fn send(
    board: &mut Board<'_>,
    mut covers: &mut [Vec<u32>],
    visit: &mut Visit<'_>,
) -> ControlFlow<()> {
    let outlook = (covers.len() > 1).then(|| board.outlook());
    let Some(Outlook::Open { item, .. }) = outlook else {
        let number = |&option: &u32| board.matrix.numbers[option as usize] as usize;
        return covers
            .iter()
            .try_for_each(|cover| visit(board.chosen().chain(cover.iter().map(number)).collect()));
    };
    let mut choices = Vec::new();
    board.choices(item, &mut choices);
    for (place, &choice) in choices.iter().enumerate() {
        let count =
            itertools::partition(&mut *covers, |cover| match (choice & NONE_OF_THESE, place) {
                (0, _) => cover.contains(&choice),
                (_, 0) => cover.iter().all(|&option| option > choice & !NONE_OF_THESE),
                _ => true,
            });
        let own;
        (own, covers) = covers.split_at_mut(count);
        let flow = match own {
            [] => continue,
            [_] => send(board, own, visit),
            _ => {
                own.iter_mut().for_each(|cover| cover.retain(|&option| option != choice));
                board.make(item, choice);
                let flow = send(board, own, visit);
                board.undo();
                flow
            }
        };
        flow?;
    }
    ControlFlow::Continue(())
}
