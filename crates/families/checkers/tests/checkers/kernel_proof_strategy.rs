use std::sync::Arc;

use unriddle_runtime::TableCache;

use unriddle_checkers::kernel::board::{SQUARES, each};
use unriddle_checkers::kernel::endgames::{Endgames, Selection};
use unriddle_checkers::kernel::proof::strategy::*;
use foldhash::{HashMap};
use multiversion::{multiversion};
use unriddle_engines::game::{Outcome};
use unriddle_runtime::{Control};
use unriddle_runtime::{Limit};
use unriddle_runtime::{Meter};
use unriddle_runtime::{Reservation};
use unriddle_checkers::kernel::board::{Board};
use unriddle_checkers::kernel::endgames::{Entry};
use unriddle_checkers::kernel::endgames::{Oracle};
use unriddle_checkers::kernel::player::{Network};

#[test]
fn what_it_proves_the_databases_confirm() {
    let (endgames, control) = (Endgames::new(Arc::new(TableCache::new(None))), Control::new());
    let [small, large] = [2, 3].map(|n| endgames.load(&Selection::up_to(n), &control).unwrap());
    let (own, mut proved) = (1 << 9 | 1 << 23, 0);
    for other in each(SQUARES & !own) {
        let ahead = Board { own, other, kings: other | 1 << 23 };
        for (board, wins) in [(ahead, true), (ahead.passed(), false)] {
            let found = Strategy::new(&small, &control).unwrap().prove(board, wins).unwrap();
            let entry = large.probe(board).unwrap();
            let Some((plies, line)) = found else { continue };
            assert_eq!(entry.outcome(), if wins { Outcome::Win } else { Outcome::Loss });
            assert!(u32::from(entry.plies().unwrap()) <= plies && line.len() as u32 <= plies);
            proved += 1;
        }
    }
    assert!(proved >= 40, "{proved}");
}
