//! Shares the pieces of a proof among threads, and records each as it ends.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::estimate::Estimate;
use super::journal::Journal;
use super::outcome::{Piece, Proof};
use super::prover::Prover;
use super::worker::Worker;
use crate::error::{Cause, Error, ErrorKind, Result};
use crate::search::{Cancel, Kernel};
use crate::stopwatch::Stopwatch;

/// A thread with less memory splits its classes so often that it adds more work than it does.
const LEAST_BYTES_PER_THREAD: usize = 128_000_000;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// The pieces of this first stretch are the sample that tells whether a proof would take too long.
const TRIAL: Duration = Duration::from_secs(15);
const LONGEST_WITHOUT_JOURNAL: Duration = Duration::from_secs(24 * 60 * 60);

/// Which pieces to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    /// All of them.
    Whole,
    /// One of so many shares.
    Shard {
        /// From 0.
        index: usize,
        /// How many shares there are.
        count: NonZero<usize>,
    },
    /// So many at random, to estimate the whole.
    Sample(NonZero<usize>),
}

/// What a proof may use.
pub struct Means {
    /// The most threads.
    pub threads: NonZero<usize>,
    /// The memory for the trees of all threads together.
    pub bytes: usize,
    /// The pieces to do.
    pub share: Share,
    /// Where pieces that are done are kept.
    pub journal: Option<Journal>,
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The pieces of its share that are done.
    pub done: usize,
    /// All the pieces of its share.
    pub pieces: usize,
    /// It is known once a piece has ended.
    pub time_left: Option<Duration>,
}

impl Prover {
    /// `observe` is called many times a second. If it stops the proof, the result has the pieces
    /// that had ended.
    pub(crate) fn run(
        &self,
        kernel: Kernel,
        mut means: Means,
        observe: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Proof> {
        let mut proof = Proof::new(self.question.clone());
        if let Some(journal) = &mut means.journal {
            journal.resume(&mut proof)?;
        }
        // The pieces are in a random order already.
        let all = self.question.pieces;
        let share = match means.share {
            Share::Whole => (0..all).step_by(1),
            Share::Shard { index, count } => (index..all).step_by(count.get()),
            Share::Sample(count) => (0..all.min(count.get())).step_by(1),
        };
        let to_do = Vec::from_iter(share.clone().filter(|&piece| proof.seconds[piece].is_none()));
        let threads =
            means.threads.get().min(means.bytes / LEAST_BYTES_PER_THREAD).min(to_do.len()).max(1);

        let cancel = Cancel::new();
        let taken = AtomicUsize::new(0);
        let next_piece = || to_do.get(taken.fetch_add(1, Relaxed)).copied();
        let mut recorder = Recorder {
            proof: &mut proof,
            must_be_short: means.share == Share::Whole && means.journal.is_none(),
            journal: means.journal,
            pieces: share.len(),
            to_do: to_do.len(),
            threads,
        };
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let started = (0..threads).try_for_each(|_| {
                let worker = Worker::new(self, kernel, means.bytes / threads, &cancel)?;
                let sender = sender.clone();
                std::thread::Builder::new()
                    .spawn_scoped(scope, move || work(worker, next_piece, &sender))?;
                Ok(())
            });
            drop(sender);
            let outcome = started.and_then(|()| recorder.record(&receiver, &cancel, observe));
            cancel.cancel();
            outcome
        })?;

        if let Share::Sample(_) = means.share {
            let sample =
                Vec::from_iter(share.filter_map(|piece| proof.seconds[piece]).map(f64::from));
            proof.estimate = Estimate::new(&sample, all);
        }
        Ok(proof)
    }
}

fn work(
    mut worker: Worker,
    next_piece: impl Fn() -> Option<usize>,
    sender: &Sender<Result<Piece>>,
) {
    while let Some(number) = next_piece() {
        let stopwatch = Stopwatch::start();
        let outcome = worker.search(number).map(|grids| Piece {
            number,
            cpu_microseconds: stopwatch.own_time().as_micros() as u64,
            grids,
        });
        let has_failed = outcome.is_err();
        if sender.send(outcome).is_err() || has_failed {
            return;
        }
    }
}

struct Recorder<'a> {
    proof: &'a mut Proof,
    journal: Option<Journal>,
    /// Whether the proof is refused if it would take days, as all of it would be lost to a stop.
    must_be_short: bool,
    pieces: usize,
    to_do: usize,
    threads: usize,
}

impl Recorder<'_> {
    /// Returns when all the threads have ended.
    fn record(
        &mut self,
        receiver: &Receiver<Result<Piece>>,
        cancel: &Cancel,
        observe: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<()> {
        let start = Instant::now();
        let mut ended = 0;
        loop {
            match receiver.recv_timeout(REPORT_INTERVAL) {
                Ok(Ok(mut piece)) => {
                    if let Some(journal) = &mut self.journal {
                        piece = journal.add(piece, &self.proof.question)?;
                    }
                    self.proof.add(piece)?;
                    ended += 1;
                }
                Ok(Err(error)) if error.kind() != ErrorKind::Cancelled => return Err(error),
                Ok(Err(_)) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }

            let left = self.to_do - ended;
            let time_for = |pieces: usize| start.elapsed().mul_f64(left as f64 / pieces as f64);
            if self.must_be_short && start.elapsed() >= TRIAL {
                self.must_be_short = false;
                self.check_is_short(time_for(ended + self.threads))?;
            }
            let time_left = (ended > 0).then(|| time_for(ended));
            if observe(Progress { done: self.pieces - left, pieces: self.pieces, time_left })
                .is_break()
            {
                cancel.cancel();
            }
        }
    }

    fn check_is_short(&self, time_left: Duration) -> Result<()> {
        if time_left <= LONGEST_WITHOUT_JOURNAL {
            return Ok(());
        }
        let hours = time_left.as_secs() / (60 * 60);
        let message = format!(
            "from a short sample, proving {} would take about {} days here, or {} CPU hours; to start \
             it, add --journal FILE, so that it can be stopped and resumed; --shard shares it among \
             machines, and --sample 200 gives a better estimate",
            self.proof.question.size,
            hours.div_ceil(24),
            hours * self.threads as u64,
        );
        Err(Error::input(Cause::Unsupported, message))
    }
}
