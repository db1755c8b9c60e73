//! The turns and reflections of a game's board that its rules cannot tell apart.
//!
//! The circuit is rewritten as terms in which the order of a conjunction or a sum does not show. A map
//! of the fields is a symmetry if it gives the same terms. That misses some, and admits no false one.

use foldhash::HashMap;
use itertools::{Itertools, iproduct};
use unriddle_math::ranking::members;
use unriddle_runtime::Control;
use unriddle_task::Work;
use unriddle_task::game::Mirror;

use super::Whole;
use super::circuit::{Bit, Num, Op};
use crate::rules::language::operators::Operator;
use crate::rules::language::value::{Set, Value};
use crate::rules::puzzle::Puzzle;
use crate::rules::puzzle::layout::{Field, Kind, Slot};

const MOST_STEPS: u64 = 1 << 23;
/// The rules are compared for each value of the small variables, such as the turn, up to so many cases.
const MOST_CASES: u128 = 8;

type Id = u32;
/// Where each field goes.
type Map = Vec<(Field, Field)>;

/// A truth is 0 or 1.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Term {
    Number(i64),
    Cell(Field),
    Not(Id),
    All(Vec<Id>),
    Sum(Vec<Id>),
    Equal(Id, Id),
    Less(Id, Id),
    Arithmetic(Operator, Id, Id),
    Select(Id, Id, Id),
    Lookup(Vec<i64>, Id),
}

#[derive(Default)]
struct Terms {
    all: Vec<Term>,
    ids: HashMap<Term, Id>,
}

/// The ending, the `always` rules and the doubts, and then the guard and the writes of each move.
type Meaning = (Vec<Id>, Vec<(Id, Vec<(usize, u32, Id)>)>);

impl Terms {
    fn id(&mut self, term: Term) -> Id {
        *self.ids.entry(term).or_insert_with_key(|term| {
            self.all.push(term.clone());
            self.all.len() as Id - 1
        })
    }

    fn number(&self, id: Id) -> Option<i64> {
        if let Term::Number(number) = self.all[id as usize] { Some(number) } else { None }
    }

    fn folded(&mut self, term: Term) -> Id {
        let both = |a, b| self.number(a).zip(self.number(b));
        let folded = match term {
            Term::Not(a) if let Term::Not(inner) = self.all[a as usize] => return inner,
            Term::Not(a) if let Some(truth) = self.number(a) => Term::Number(1 - truth),
            Term::Equal(a, b) => both(a, b)
                .map_or(Term::Equal(a.min(b), a.max(b)), |(a, b)| Term::Number((a == b).into())),
            Term::Less(a, b) if let Some((a, b)) = both(a, b) => Term::Number((a < b).into()),
            Term::Arithmetic(operator, a, b) if let Some((a, b)) = both(a, b) => {
                Term::Number(operator.on_numbers(a, b).unwrap_or(0))
            }
            Term::Select(holds, yes, no) => match (self.number(holds), both(yes, no)) {
                (Some(truth), _) => return if truth == 1 { yes } else { no },
                (_, Some((1, 0))) => return holds,
                _ if yes == no => return yes,
                _ => term,
            },
            Term::Lookup(table, at) if let Some(at) = self.number(at) => {
                Term::Number(*table.get(at as usize).unwrap_or(&table[0]))
            }
            other => other,
        };
        self.id(folded)
    }

    /// A sum, or else a conjunction.
    fn joined(&mut self, is_sum: bool, operands: &[Id], work: &mut Work<'_>) -> Option<Id> {
        let mut parts = Vec::new();
        for &id in operands {
            match (&self.all[id as usize], is_sum) {
                (Term::All(inner), false) | (Term::Sum(inner), true) => parts.extend(inner),
                _ => parts.push(id),
            }
        }
        work.spend(parts.len())?;
        let (numbers, neutral) =
            (parts.iter().filter_map(|&id| self.number(id)), i64::from(!is_sum));
        let number = numbers.fold(neutral, |a, b| if is_sum { a.wrapping_add(b) } else { a & b });
        parts.retain(|&id| self.number(id).is_none() && (is_sum || number == 1));
        parts
            .extend((number != neutral || parts.is_empty()).then(|| self.id(Term::Number(number))));
        parts.sort_unstable();
        parts.dedup_by(|a, b| !is_sum && a == b);
        Some(match parts[..] {
            [only] => only,
            _ => self.id(if is_sum { Term::Sum(parts) } else { Term::All(parts) }),
        })
    }

    /// The rules, with each field in its new place, and some of them fixed.
    fn meaning(
        &mut self,
        whole: &Whole,
        map: &Map,
        fixed: &[(Field, i64)],
        work: &mut Work<'_>,
    ) -> Option<Meaning> {
        let (map, mut ids) = (HashMap::from_iter(map.iter().copied()), Vec::<Id>::new());
        let cell = |field: Field| {
            fixed
                .iter()
                .find(|it| it.0 == field)
                .map_or(Term::Cell(map[&field]), |it| Term::Number(it.1))
        };
        let bit = |this: &mut Self, ids: &[Id], bit: Bit| {
            if bit.is_negated() { this.folded(Term::Not(ids[bit.node()])) } else { ids[bit.node()] }
        };
        for node in &whole.circuit.nodes {
            work.spend(8)?;
            let at = |num: Num| ids[num.0 as usize];
            let id = match node.op {
                Op::False => self.id(Term::Number(0)),
                Op::Number(number) => self.id(Term::Number(number)),
                Op::Test(field) | Op::Read(field) => self.id(cell(field)),
                Op::Ones { word, mask } => {
                    let one = |shift| self.id(cell(Field { word, shift: shift as u32, width: 1 }));
                    let ones = members(mask).map(one).collect_vec();
                    self.joined(true, &ones, work)?
                }
                Op::And(a, b) => {
                    let both = [a, b].map(|it| bit(self, &ids, it));
                    self.joined(false, &both, work)?
                }
                Op::Xor(a, b) => {
                    let [a, b] = [a, b].map(|it| bit(self, &ids, it));
                    let same = self.folded(Term::Equal(a, b));
                    self.folded(Term::Not(same))
                }
                Op::Equal(a, b) => self.folded(Term::Equal(at(a), at(b))),
                Op::Less(a, b) => self.folded(Term::Less(at(a), at(b))),
                Op::Arithmetic(Operator::Add, a, b) => self.joined(true, &[at(a), at(b)], work)?,
                Op::Arithmetic(operator, a, b) => {
                    self.folded(Term::Arithmetic(operator, at(a), at(b)))
                }
                Op::Select(holds, yes, no) => {
                    let holds = bit(self, &ids, holds);
                    self.folded(Term::Select(holds, at(yes), at(no)))
                }
                Op::Lookup { table, index } => {
                    work.spend(whole.circuit.tables[table].len())?;
                    self.folded(Term::Lookup(whole.circuit.tables[table].clone(), at(index)))
                }
            };
            ids.push(id);
        }
        let mut moves = Vec::new();
        for instance in &whole.instances {
            work.spend(instance.writes.len())?;
            let guard = bit(self, &ids, instance.guard);
            let writes = instance.writes.iter().map(|&(field, num)| (field, ids[num.0 as usize]));
            let writes = writes.filter(|&(field, id)| self.all[id as usize] != cell(field));
            let writes = writes.map(|(field, id)| (map[&field].word, map[&field].shift, id));
            moves.extend(
                (self.number(guard) != Some(0)).then(|| (guard, writes.sorted().collect())),
            );
        }
        let truths = [whole.always, whole.doubts[0], whole.doubts[1]].map(|it| bit(self, &ids, it));
        Some((
            [&truths[..], &[ids[whole.ending.0 as usize]]].concat(),
            moves.into_iter().sorted().dedup().collect(),
        ))
    }
}

/// Whether to reverse rows, columns and plain numbers, and whether to trade rows for columns.
type Flips = [bool; 4];

/// The place of the image of each key. Keys that are neither numbers nor pairs stay.
fn images(keys: &Set, [rows, columns, numbers, trades]: Flips) -> Option<Vec<usize>> {
    let parts = |key: Value| match key {
        Value::Int(number) => Some(vec![number]),
        Value::List(pair) if pair.values.len() == 2 => {
            pair.values.iter().map(|it| it.int().ok()).collect()
        }
        _ => None,
    };
    let Some(all) = keys
        .iter()
        .map(parts)
        .collect::<Option<Vec<_>>>()
        .filter(|all| all.iter().map(Vec::len).all_equal())
    else {
        return Some((0..keys.size() as usize).collect());
    };
    let ends = |axis: usize| all.iter().map(|key| key[axis]).minmax().into_option();
    let flipped = |key: &[i64], axis: usize, flips: bool| {
        let (least, most) = ends(axis)?;
        if flips { most.checked_sub(key[axis]) } else { key[axis].checked_sub(least) }
    };
    let image = |key: &Vec<i64>| {
        let offsets = match key.len() {
            1 => vec![flipped(key, 0, numbers)?],
            _ if trades => vec![flipped(key, 1, columns)?, flipped(key, 0, rows)?],
            _ => vec![flipped(key, 0, rows)?, flipped(key, 1, columns)?],
        };
        let image =
            offsets.into_iter().enumerate().map(|(axis, offset)| ends(axis)?.0.checked_add(offset));
        all.binary_search(&image.collect::<Option<Vec<_>>>()?).ok()
    };
    all.iter().map(image).collect()
}

fn moved(slot: &Slot, flips: Flips) -> Option<Map> {
    let places = slot.indices.as_ref().map_or(Some(vec![0]), |keys| images(keys, flips))?;
    let items = if slot.kind == Kind::Set { Some(images(&slot.domain, flips)?) } else { None };
    let pairs = slot.places.iter().zip(places).flat_map(|(fields, to)| {
        let items = items.as_ref();
        fields
            .iter()
            .enumerate()
            .map(move |(at, &field)| (field, slot.places[to][items.map_or(at, |it| it[at])]))
    });
    Some(pairs.collect())
}

/// Those that also leave the start as it is, since others would merge few states.
pub fn mirrors(puzzle: &Puzzle, start: &[u64], control: &Control) -> Vec<Mirror> {
    let (slots, work) = (&puzzle.layout.slots, &mut Work::new(MOST_STEPS, control));
    let map = |(a, b, c, d)| {
        Some(
            slots
                .iter()
                .map(|slot| moved(slot, [a, b, c, d]))
                .collect::<Option<Vec<_>>>()?
                .concat(),
        )
    };
    let maps = iproduct!([false, true], [false, true], [false, true], [false, true])
        .filter_map(map)
        .unique();
    let maps = maps
        .filter(|map| map.iter().all(|(from, to)| from.read(start) == to.read(start)))
        .collect_vec();
    let Some((identity, others @ [_, ..])) = maps.split_first() else { return Vec::new() };
    let Some(whole) = Whole::new(puzzle, control) else { return Vec::new() };
    let mut cases = vec![Vec::new()];
    for slot in slots
        .iter()
        .filter(|slot| slot.kind == Kind::One && slot.indices.is_none() && slot.domain.size() > 1)
    {
        if cases.len() as u128 * slot.domain.size() <= MOST_CASES {
            let longer =
                |(case, code): (&Vec<_>, i64)| [&case[..], &[(slot.places[0][0], code)]].concat();
            cases = iproduct!(&cases, 0..slot.domain.size() as i64).map(longer).collect();
        }
    }
    let mut terms = Terms::default();
    let mut meanings = |map: &Map| {
        cases.iter().map(|case| terms.meaning(&whole, map, case, work)).collect::<Option<Vec<_>>>()
    };
    let own = meanings(identity);
    let proved = others.iter().filter(|map| own.is_some() && meanings(map) == own);
    proved.map(|map| Mirror::new(map, start.len())).collect()
}
