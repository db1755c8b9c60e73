//! The moves that lead to a state, and the list of goals, both derived from the compiled rules.
//!
//! A move leaves the fields that it does not write. The old value of one that it does write is read
//! back from a field that it was copied to, or else each value that the guard allows is tried. A
//! backward move passes only if the forward one, on those old values, passes and gives this state.
//! So no predecessor is missed, and none is made up.

use super::circuit::{Bit, Circuit, Num, Op};
use super::moves::Instance;
use super::substitution::{DEEPEST, Substitution};
use super::symbol::Compiler;
use super::tape::Tape;
use crate::rules::language::operators::Operator;
use crate::rules::puzzle::layout::{Field, Kind, State};

/// About a hundredth of a second.
const MOST_STEPS: usize = 1 << 18;

/// Fields, each with a code.
type Codes = Vec<(Field, Num)>;

pub struct Backward {
    pub(super) moves: Tape,
    /// Reachable or not, if they are few.
    pub goals: Option<Vec<State>>,
}

impl Backward {
    /// A backward search meets states that cannot be reached. So this is `None` unless the compiled
    /// code is shown to handle every state, and every choice of codes is one.
    pub(super) fn derive(mut compiler: Compiler<'_>) -> Option<Self> {
        let layout = &compiler.puzzle.layout;
        if layout.slots.iter().any(|slot| matches!(slot.kind, Kind::List { .. })) {
            return None;
        }
        compiler.read_state().ok()?;
        let (forward, goal, legal) =
            (compiler.instances().ok()?, compiler.goal().ok()?, compiler.always().ok()?);
        let mut now = Codes::new();
        for slot in &layout.slots {
            for fields in &slot.places {
                now.extend(fields.iter().copied().zip(compiler.codes(slot, fields)));
            }
        }
        now.retain(|(field, _)| field.width > 0);
        let mut work = Work { circuit: compiler.circuit, now: &now, steps_left: MOST_STEPS };
        work.cases(compiler.doubtful, &now).filter(Vec::is_empty)?;
        let mut moves = Vec::new();
        forward.iter().try_for_each(|instance| work.reverse(instance, &mut moves))?;
        let goal = work.circuit.and(goal, legal);
        let state = |(codes, truth): &(Codes, Bit), circuit: &Circuit| {
            let mut state = vec![0; layout.words()];
            for &(field, code) in codes {
                field.write(&mut state, circuit.constant(code)? as u64);
            }
            (*truth == Bit::TRUE).then_some(state)
        };
        let cases = work.cases(goal, &now);
        let goals =
            cases.and_then(|all| all.iter().map(|case| state(case, &work.circuit)).collect());
        let zero = work.circuit.number(0);
        let moves = Tape::new(work.circuit, moves, layout.words(), [Bit::FALSE; 2], zero);
        Some(Self { moves, goals })
    }
}

struct Work<'a> {
    circuit: Circuit,
    /// What each field holds.
    now: &'a [(Field, Num)],
    steps_left: usize,
}

impl Work<'_> {
    fn code(&self, field: Field) -> Option<Num> {
        self.now.iter().find(|pair| pair.0 == field).map(|pair| pair.1)
    }

    /// Each choice of constants for these fields that does not make the condition false, with what
    /// is left of the condition.
    fn cases(&mut self, condition: Bit, free: &[(Field, Num)]) -> Option<Vec<(Codes, Bit)>> {
        if condition == Bit::FALSE {
            return Some(Vec::new());
        }
        let Some((&(field, code), rest)) = free.split_last() else {
            return Some(vec![(Codes::new(), condition)]);
        };
        self.steps_left = self.steps_left.checked_sub(1).filter(|_| free.len() < DEEPEST)?;
        let mut all = Vec::new();
        for value in 0..=self.circuit.range(code).1 {
            let chosen = [(field, self.circuit.number(value))];
            let left = Substitution::new(&mut self.circuit, &chosen, &mut self.steps_left)
                .bit(condition)?;
            let mut cases = self.cases(left, rest)?;
            self.steps_left = self.steps_left.checked_sub(cases.len())?;
            cases.iter_mut().for_each(|case| case.0.extend(chosen));
            all.append(&mut cases);
        }
        Some(all)
    }

    /// If a field is given another's code, plus a constant or as a choice of two constants: that
    /// other, and its old code in terms of the new state.
    fn copied(&mut self, (target, written): (Field, Num)) -> Option<(Field, Num)> {
        let new = self.code(target)?;
        match self.circuit.op(written) {
            Op::Read(source) => Some((source, new)),
            Op::Arithmetic(Operator::Add, read, offset) => {
                let Op::Read(source) = self.circuit.op(read) else { return None };
                self.circuit.constant(offset)?;
                Some((source, self.circuit.arithmetic(Operator::Subtract, new, offset)?))
            }
            Op::Select(bit, yes, no)
                if self.circuit.constant(yes)? != self.circuit.constant(no)? =>
            {
                let Op::Test(source) = self.circuit.nodes[bit.node()].op else { return None };
                let was_set = self.circuit.equal(new, if bit.is_negated() { no } else { yes });
                Some((source, self.circuit.zero_or_one(was_set)))
            }
            _ => None,
        }
    }

    fn reverse(&mut self, forward: &Instance, out: &mut Vec<Instance>) -> Option<()> {
        self.steps_left =
            self.steps_left.checked_sub(forward.writes.len() * self.now.len() / 64)?;
        let copies: Codes = forward.writes.iter().filter_map(|&write| self.copied(write)).collect();
        let (mut known, mut free, mut fits) = (Codes::new(), Codes::new(), Bit::TRUE);
        for &(field, _) in &forward.writes {
            let code = self.code(field)?;
            let Some(&(_, old)) = copies.iter().find(|copy| copy.0 == field) else {
                free.push((field, code));
                continue;
            };
            let [least, most] = [0, self.circuit.range(code).1].map(|end| self.circuit.number(end));
            let is_code = self.circuit.within(old, least, most);
            fits = self.circuit.and(fits, is_code);
            known.push((field, old));
        }
        for (mut old, _) in self.cases(forward.guard, &free)? {
            old.extend(&known);
            let news: Vec<Num> =
                forward.writes.iter().filter_map(|write| self.code(write.0)).collect();
            let mut before = Substitution::new(&mut self.circuit, &old, &mut self.steps_left);
            let (passes, cost) = (before.bit(forward.guard)?, before.num(forward.cost)?);
            let mut guard = before.circuit.and(fits, passes);
            for (&(_, written), new) in forward.writes.iter().zip(news) {
                let written = before.num(written)?;
                let is_same = before.circuit.equal(written, new);
                guard = before.circuit.and(guard, is_same);
            }
            if guard != Bit::FALSE {
                out.push(Instance { guard, cost, writes: old, ready_at: self.circuit.nodes.len() });
            }
        }
        Some(())
    }
}
