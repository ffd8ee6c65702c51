//! The depth-first search behind `recursive` and `top-down`, which differ only in their memo.
//! It keeps its own stack, because the calls nest as deep as n.

use super::step::{Observer, Reason, Step};
use super::table::{STEP_BUDGET, Table};
use crate::game::{Moves, Variant};
use crate::memory::push;
use crate::question::Order;
use crate::refusal::Result;

const CACHED_PILES: usize = 1024;
/// Fewer piles are cached where their moves would pass this many in all.
const CACHED_MOVES: u64 = 1 << 21;
pub(crate) const FRAME_BYTES: usize = size_of::<Frame>();

pub(crate) trait Memo {
    fn recall(&self, position: u32) -> Option<bool>;
    fn keep(&mut self, position: u32, wins: bool);
    /// Rough seconds left, after this many calls.
    fn seconds_left(&self, calls: u64) -> f64;
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy)]
struct Frame {
    position: u32,
    tried: u32,
}

pub(crate) struct Search<M, O> {
    variant: Variant,
    order: Order,
    memo: M,
    observer: O,
    stack: Vec<Frame>,
    /// What the latest call returned, until its caller has seen it.
    returned: Option<bool>,
    calls: u64,
    /// Recent piles' moves, so that coming back to a frame does not factor its pile again.
    recent: Vec<Option<(u32, Moves)>>,
    /// How many frames one step may resume, each of which may list a pile's moves.
    resumes: usize,
}

impl<M: Memo, O: Observer> Search<M, O> {
    pub fn new(variant: Variant, order: Order, n: u64, memo: M, mut observer: O) -> Self {
        observer.see(Step::Call { position: n, take: None });
        let stack = vec![Frame { position: n as u32, tried: 0 }];
        let longest = if variant.rules.needs_study() && !variant.rules.has_fixed_moves() { n + 1 } else { 1 };
        let recent =
            vec![None; CACHED_PILES.min(((n + 1).min(CACHED_MOVES / longest) as usize).next_power_of_two())];
        Self {
            variant,
            order,
            memo,
            observer,
            stack,
            returned: None,
            calls: 1,
            recent,
            resumes: STEP_BUDGET / (16 + longest as usize / 64),
        }
    }

    /// Runs the innermost call until it returns or has to wait for another.
    #[inline(always)]
    fn resume(&mut self, Frame { position, tried }: Frame) -> Result<()> {
        let slot = position as usize & (self.recent.len() - 1);
        let moves: &[u64] = match &mut self.recent[slot] {
            Some((pile, moves)) if *pile == position => moves,
            slot => &slot.insert((position, self.variant.rules.moves(position.into()))).1,
        };
        let mut tried = tried as usize;
        let mut wins = self.returned.take() == Some(false) || moves.is_empty() && self.variant.stuck_wins();
        while !wins && tried < moves.len() {
            let take = self.order.pick(moves, tried);
            let next = position - take as u32;
            tried += 1;
            self.calls += 1;
            self.observer.see(Step::Call { position: next.into(), take: Some(take) });
            let Some(next_wins) = self.memo.recall(next) else {
                self.stack.push(Frame { position, tried: tried as u32 });
                return push(&mut self.stack, Frame { position: next, tried: 0 });
            };
            self.observer.see(Step::Return {
                position: next.into(),
                wins: next_wins,
                reason: Reason::Memo,
                skipped: 0,
            });
            wins = !next_wins;
        }
        self.memo.keep(position, wins);
        self.returned = Some(wins);
        let (reason, skipped) = (Reason::of(moves.len(), wins), moves.len() - tried);
        self.observer.see(Step::Return { position: position.into(), wins, reason, skipped });
        Ok(())
    }
}

/// A search answers for its own n alone.
impl<M: Memo, O: Observer> Table for Search<M, O> {
    fn settled(&self) -> u64 {
        if self.stack.is_empty() { u64::MAX } else { 0 }
    }

    fn advance(&mut self, _n: u64) -> Result<()> {
        let last_call = self.calls + STEP_BUDGET as u64;
        for _ in 0..self.resumes {
            let Some(frame) = self.stack.pop_if(|_| self.calls < last_call) else { break };
            self.resume(frame)?;
        }
        Ok(())
    }

    fn value(&self, _n: u64) -> u64 {
        (self.returned == Some(true)).into()
    }

    fn seconds_left(&self, _n: u64) -> f64 {
        self.memo.seconds_left(self.calls)
    }

    fn bytes(&self) -> usize {
        self.memo.bytes()
    }
}
