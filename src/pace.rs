//! Long work in slices. A job is a future that returns `Pending` when its slice is used up, so
//! pausing is not polling it and cancelling is dropping it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Milliseconds since any fixed moment.
pub(crate) type Clock = fn() -> f64;

/// What it takes to make these in JavaScript.
const SECONDS_PER_OBJECT: f64 = 2.5e-6;
const SECONDS_PER_NUMBER: f64 = 2e-7;
/// Keeps a short first stage from passing for the whole job.
const UNFORESEEN_SECONDS: f64 = 0.1;
/// A timed stage is first judged after this long, since a hiccup would mislead before, and then this often.
const WARM_UP_MILLISECONDS: f64 = 100.0;

/// One job's clock and progress.
pub(crate) struct Pace {
    clock: Clock,
    slice_start: Cell<f64>,
    deadline: Cell<f64>,
    earlier_slices: Cell<f64>,
    expected_work: Cell<f64>,
    finished_work: Cell<f64>,
    least_fraction: Cell<f64>,
    /// The work of handing the result over, which comes after all that is expected.
    handover: Cell<f64>,
    /// In a search, which may end at any moment, how many positions it has looked through.
    pub searched: Cell<Option<u64>>,
}

impl Pace {
    pub fn new(clock: Clock) -> Self {
        let zero = || Cell::new(0.0);
        Self {
            clock,
            slice_start: zero(),
            deadline: zero(),
            earlier_slices: zero(),
            expected_work: zero(),
            finished_work: zero(),
            least_fraction: zero(),
            handover: zero(),
            searched: Cell::new(None),
        }
    }

    pub fn start_slice(&self, milliseconds: f64) {
        self.slice_start.set((self.clock)());
        self.deadline.set(self.slice_start.get() + milliseconds);
    }

    pub fn is_slice_over(&self) -> bool {
        (self.clock)() >= self.deadline.get()
    }

    pub fn run_slice<F: Future + ?Sized>(&self, job: Pin<&mut F>, milliseconds: f64) -> Poll<F::Output> {
        self.start_slice(milliseconds);
        let outcome = job.poll(&mut Context::from_waker(Waker::noop()));
        self.earlier_slices.set(self.busy_milliseconds());
        outcome
    }

    pub fn run_to_end<F: Future>(&self, job: F) -> F::Output {
        let mut job = pin!(job);
        loop {
            if let Poll::Ready(output) = self.run_slice(job.as_mut(), f64::INFINITY) {
                return output;
            }
        }
    }

    /// Ends the slice here if it is used up.
    pub async fn breathe(&self) {
        let mut pause = self.is_slice_over();
        poll_fn(|_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Time spent in this job alone, without the pauses. Valid during a slice.
    pub fn busy_milliseconds(&self) -> f64 {
        self.earlier_slices.get() + (self.clock)() - self.slice_start.get()
    }

    /// Announces the work that is still to come, in the rough seconds that tables estimate.
    pub fn expect(&self, work: f64) {
        self.expected_work.set(self.finished_work.get() + work);
    }

    /// The same, unless more has been announced.
    pub fn expect_at_least(&self, work: f64) {
        self.expect(work.max(self.expected_work.get() - self.finished_work.get()));
    }

    /// Announces a result of this many objects and numbers.
    pub fn expect_result(&self, objects: u64, numbers: u64) {
        self.handover.set(objects as f64 * SECONDS_PER_OBJECT + numbers as f64 * SECONDS_PER_NUMBER);
    }

    /// Adds to the work that is still to come, or takes from it.
    pub fn revise(&self, change: f64) {
        self.hold_progress();
        self.expected_work.set((self.expected_work.get() + change).max(self.finished_work.get()));
    }

    /// In a search, the most that it can still take.
    #[cfg(feature = "binding")]
    pub fn seconds_left(&self) -> f64 {
        (self.expected_work.get() + self.handover.get() - self.finished_work.get()).max(0.0)
    }

    pub fn finish(&self, work: f64) {
        self.finished_work.set(self.finished_work.get() + work);
    }

    /// Keeps the progress from falling below what it is now, should the estimate grow.
    pub fn hold_progress(&self) {
        self.least_fraction.set(self.fraction());
    }

    pub fn fraction(&self) -> f64 {
        let all = self.expected_work.get() + self.handover.get() + UNFORESEEN_SECONDS;
        (self.finished_work.get() / all).max(self.least_fraction.get()).min(1.0)
    }
}

/// Work whose cost no formula gives, so that its estimate comes from its speed so far.
pub(crate) struct Timed<'a> {
    pace: &'a Pace,
    /// The job's time and finished work when it was last judged.
    judged: (f64, f64),
    spent: f64,
    announced: f64,
}

impl<'a> Timed<'a> {
    pub fn start(pace: &'a Pace) -> Self {
        Self {
            pace,
            judged: (pace.busy_milliseconds(), pace.finished_work.get()),
            spent: 0.0,
            announced: 0.0,
        }
    }

    /// Notes that `done` of `all` is done, and ends the slice if it is used up.
    pub async fn reach(&mut self, done: u64, all: u64) {
        self.judge(done as f64 / all as f64);
        self.pace.breathe().await;
    }

    fn judge(&mut self, share: f64) {
        let (pace, (since, finished)) = (self.pace, self.judged);
        let now = pace.busy_milliseconds();
        // A table that was filled meanwhile has counted that time itself.
        if pace.finished_work.get() == finished {
            if now - since < WARM_UP_MILLISECONDS || share <= 0.0 {
                return;
            }
            let seconds = (now - since) / 1000.0;
            self.spent += seconds;
            let announced = self.spent / share.min(1.0);
            pace.revise(announced - std::mem::replace(&mut self.announced, announced));
            pace.finish(seconds);
        }
        self.judged = (now, pace.finished_work.get());
    }
}

/// The clock of the plain Rust library. Bare wasm has none, so its timings read zero.
pub(crate) fn system_clock() -> f64 {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    if cfg!(target_arch = "wasm32") {
        return 0.0;
    }
    START.get_or_init(std::time::Instant::now).elapsed().as_secs_f64() * 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn held_progress_waits_for_a_longer_estimate_and_then_goes_on() {
        let pace = Pace::new(system_clock);
        pace.expect(2.0 - UNFORESEEN_SECONDS);
        pace.finish(1.0);
        pace.hold_progress();
        pace.expect(3.0 - UNFORESEEN_SECONDS);
        assert_eq!(pace.fraction(), 0.5);
        pace.finish(2.0);
        assert_eq!(pace.fraction(), 0.75);
    }
}
