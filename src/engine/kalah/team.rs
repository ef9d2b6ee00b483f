//! Threads that prove one position together, in the manner of ABDADA.
//!
//! Each runs the whole search. They share answers through the cache, and each leaves till last
//! the moves that another is busy with.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::cache::{Cache, Question};
use super::pace::{POLL_NODES, Pace};

/// Positions with fewer seeds in play are finished too soon to be worth sharing out.
const SHARED_SEEDS: i32 = 26;
const CLAIMS: usize = 1 << 12;
/// Nodes of the whole team between two reports of progress.
const REPORT_NODES: u64 = 1 << 18;

/// Runs `work` on this many threads, this one among them.
pub(super) fn on_threads(threads: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}

pub(super) struct Team {
    /// The keys of positions being searched. A claim that is lost only costs doubled work.
    claims: Vec<AtomicU64>,
    nodes: AtomicU64,
    is_done: AtomicBool,
}

impl Team {
    pub(super) fn new() -> Self {
        let claims = (0..CLAIMS).map(|_| AtomicU64::new(0)).collect();
        Self { claims, nodes: AtomicU64::new(0), is_done: AtomicBool::new(false) }
    }

    /// `report` is called now and then.
    pub(super) fn member<'a>(&'a self, cache: &'a Cache, report: &'a dyn Fn()) -> Member<'a> {
        Member { team: self, cache, path: Vec::new(), report }
    }

    /// Nodes searched so far, rounded down to a multiple of `POLL_NODES` for each thread.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }

    pub(super) fn finish(&self) {
        self.is_done.store(true, Relaxed);
    }

    fn claim(&self, question: Question) -> &AtomicU64 {
        // The lowest bits of a key depend on only a few holes.
        &self.claims[(question.key.0 >> 32) as usize % CLAIMS]
    }
}

pub(super) struct Member<'a> {
    team: &'a Team,
    cache: &'a Cache,
    /// The shared questions that this thread is in the middle of.
    path: Vec<Question>,
    report: &'a dyn Fn(),
}

impl Pace for Member<'_> {
    fn pauses(&mut self) -> bool {
        if self.team.nodes.fetch_add(POLL_NODES, Relaxed).is_multiple_of(REPORT_NODES) {
            (self.report)();
        }
        let is_answered = |question: &Question| question.answer(self.cache.get(question.key));
        self.team.is_done() || self.path.iter().find_map(is_answered).is_some()
    }

    #[inline(always)]
    fn enter(&mut self, question: Question) {
        if question.seeds >= SHARED_SEEDS {
            self.path.push(question);
            self.team.claim(question).store(question.key.0, Relaxed);
        }
    }

    #[inline(always)]
    fn leave(&mut self, question: Question) {
        if question.seeds >= SHARED_SEEDS {
            self.path.pop();
            self.team.claim(question).store(0, Relaxed);
        }
    }

    #[inline(always)]
    fn is_taken(&self, question: Question) -> bool {
        question.seeds >= SHARED_SEEDS && self.team.claim(question).load(Relaxed) == question.key.0
    }
}
