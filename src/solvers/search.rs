//! The depth-first search behind `recursive` and `top-down`, which differ only in that one has a memo.
//! It keeps its own stack, because the calls nest as deep as the game is long.

use super::states::States;
use super::step::{Observer, Reason, Step};
use super::table::{STEP_BUDGET, Table, seconds_between};
use super::valuation::Valuation;
use crate::game::Moves;
use crate::keys::Order;
use crate::memory::{make_room, push};
use crate::refusal::Result;

const CACHED_STATES: usize = 1024;
/// Fewer states are cached where their moves would pass this many in all.
const CACHED_MOVES: u64 = 1 << 21;
const SECONDS_PER_CALL: f64 = 20e-9;
/// With a memo, a search does the table's work with about this much overhead.
const SLOWDOWN: f64 = 1.8;
/// What `cost` counts for an open call: its state, and how many moves it has tried.
pub(crate) const FRAME_BYTES: usize = 2 * size_of::<u32>();

/// An open call.
struct Frame<V> {
    position: u32,
    tried: u32,
    valuation: V,
}

pub(crate) struct Search<V: Valuation, O> {
    states: States,
    order: Order,
    observer: O,
    /// One entry a state. Plain recursion has none.
    memo: Vec<Option<V::Value>>,
    stack: Vec<Frame<V>>,
    /// What the latest call returned, until its caller has seen it.
    returned: Option<V::Value>,
    calls: u64,
    /// The calls that have had to work their state out, how many will at most, and their rough seconds.
    worked_out: u64,
    expected: (u64, f64),
    /// Recent states' moves, so that coming back to a frame does not factor its pile again.
    recent: Vec<Option<(u32, Moves)>>,
    /// How many frames one step may resume, each of which may list a state's moves.
    resumes: usize,
}

impl<V: Valuation, O: Observer> Search<V, O> {
    /// `plain_calls` is what plain recursion will make from `start`. Without it, the search has a memo.
    pub fn new(
        states: States,
        order: Order,
        start: u64,
        plain_calls: Option<u64>,
        mut observer: O,
    ) -> Result<Self> {
        observer.see(Step::Call { position: start, take: None });
        let (mut memo, remembered) = (Vec::new(), if plain_calls.is_some() { 0 } else { start as usize + 1 });
        make_room(&mut memo, remembered)?;
        memo.resize(remembered, None);
        let expected = match plain_calls {
            Some(calls) => (calls.max(1), calls as f64 * SECONDS_PER_CALL),
            None => (
                start + 1,
                SLOWDOWN * seconds_between(0, start, |state| states.nanoseconds(state, V::NANOSECONDS)),
            ),
        };
        let is_formula = states.pile().is_some_and(|variant| variant.rules.needs_precomputing());
        let longest = if is_formula && !states.has_fixed_moves() { start + 1 } else { 1 };
        let cached =
            CACHED_STATES.min(((start + 1).min(CACHED_MOVES / longest) as usize).next_power_of_two());
        Ok(Self {
            states,
            order,
            observer,
            memo,
            stack: vec![Frame { position: start as u32, tried: 0, valuation: V::default() }],
            returned: None,
            calls: 1,
            worked_out: 0,
            expected,
            recent: vec![None; cached],
            resumes: STEP_BUDGET / (16 + longest as usize / 64),
        })
    }

    /// Runs the innermost call until it returns or has to wait for another.
    #[inline(always)]
    fn resume(&mut self) -> Result<()> {
        let Some(frame) = self.stack.last_mut() else { return Ok(()) };
        let (position, valuation) = (frame.position, &mut frame.valuation);
        let (states, order, slot) = (&self.states, self.order, position as usize & (self.recent.len() - 1));
        let moves: &[u64] = match &mut self.recent[slot] {
            Some((state, moves)) if *state == position => moves,
            slot => &slot.insert((position, states.moves(position.into()))).1,
        };
        let gain = |tried: usize| move || states.gain(position.into(), order.index(moves.len(), tried - 1));
        let returning = |position: u32, value, reason, skipped| Step::Return {
            position: position.into(),
            wins: V::wins(value),
            reason,
            skipped,
            value: V::shown(value),
        };
        let mut tried = frame.tried as usize;
        let mut is_decided = self.returned.take().is_some_and(|next| valuation.consider(next, gain(tried)));
        while !is_decided && tried < moves.len() {
            let take = moves[order.index(moves.len(), tried)];
            let next = position - take as u32;
            tried += 1;
            self.calls += 1;
            self.observer.see(Step::Call { position: next.into(), take: Some(take) });
            let Some(&Some(known)) = self.memo.get(next as usize) else {
                frame.tried = tried as u32;
                return push(&mut self.stack, Frame { position: next, tried: 0, valuation: V::default() });
            };
            self.observer.see(returning(next, known, Reason::Memo, 0));
            is_decided = valuation.consider(known, gain(tried));
        }
        let value = if moves.is_empty() { V::at_end(states.end(position.into())) } else { valuation.value() };
        self.stack.pop();
        if let Some(entry) = self.memo.get_mut(position as usize) {
            *entry = Some(value);
        }
        (self.returned, self.worked_out) = (Some(value), self.worked_out + 1);
        self.observer.see(returning(
            position,
            value,
            Reason::of(moves.len(), V::wins(value)),
            moves.len() - tried,
        ));
        Ok(())
    }
}

/// A search answers for its own start alone.
impl<V: Valuation, O: Observer> Table for Search<V, O> {
    fn settled(&self) -> u64 {
        if self.stack.is_empty() { u64::MAX } else { 0 }
    }

    fn advance(&mut self, _start: u64) -> Result<()> {
        let last_call = self.calls + STEP_BUDGET as u64;
        for _ in 0..self.resumes {
            if self.stack.is_empty() || self.calls >= last_call {
                break;
            }
            self.resume()?;
        }
        Ok(())
    }

    fn value(&self, _start: u64) -> u64 {
        self.returned.map_or(0, V::entry)
    }

    fn seconds_left(&self, _start: u64) -> f64 {
        let (most, seconds) = self.expected;
        seconds * most.saturating_sub(self.worked_out) as f64 / most as f64
    }

    fn bytes(&self) -> usize {
        size_of_val(self.memo.as_slice())
    }
}
