//! Runs jobs on several threads, and gives their results in order, in bounded memory.
//!
//! Each job has a short channel for its results. The channels queue up in the order of the jobs,
//! and the reader empties one after another. A thread that gets too far ahead waits.

use std::num::NonZero;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result};

const RESULTS_HELD_PER_JOB: usize = 16;
const JOBS_HELD_PER_THREAD: usize = 2;

/// Where a job puts its results.
pub struct Outlet<T>(SyncSender<Result<T>>);

impl<T> Outlet<T> {
    pub fn send(&self, result: T) {
        // The reader only leaves early when the program is about to end.
        let _ = self.0.send(Ok(result));
    }
}

/// Starts the threads. A job that fails gives its error after the results that it has sent.
///
/// The reader may stop at any point, and does not wait for the threads: one may be waiting for
/// input that never comes.
pub fn run<Job, T, Worker>(
    threads: NonZero<usize>,
    jobs: impl Iterator<Item = Result<Job>> + Send + 'static,
    new_worker: impl Fn() -> Result<Worker>,
) -> Result<impl Iterator<Item = Result<T>>>
where
    T: Send + 'static,
    Worker: FnMut(Job, &Outlet<T>) -> Result<()> + Send + 'static,
{
    let jobs = Arc::new(Mutex::new(jobs));
    let (queue, channels) = sync_channel(JOBS_HELD_PER_THREAD * threads.get());
    let mut started = Vec::new();
    for _ in 0..threads.get() {
        let jobs = jobs.clone();
        let queue = queue.clone();
        let mut worker = new_worker()?;
        // A job and its turn in the queue are taken under one lock.
        let next_job = move || {
            let mut jobs = jobs.lock().ok()?;
            let job = jobs.next()?;
            let (sender, receiver) = sync_channel(RESULTS_HELD_PER_JOB);
            queue.send(receiver).ok()?;
            Some((job, Outlet(sender)))
        };
        let work = move || {
            while let Some((job, outlet)) = next_job() {
                if let Err(error) = job.and_then(|job| worker(job, &outlet)) {
                    let _ = outlet.0.send(Err(error));
                }
            }
        };
        match thread::Builder::new().spawn(work) {
            Ok(thread) => started.push(thread),
            Err(error) if started.is_empty() => return Err(error).context("cannot start a thread"),
            // The others take its jobs.
            Err(_) => break,
        }
    }
    // Otherwise a thread that panicked would only leave a gap in the results.
    let no_panics = started.into_iter().filter_map(|thread| thread.join().err());
    Ok(channels
        .into_iter()
        .flatten()
        .chain(no_panics.map(|panic| std::panic::resume_unwind(panic))))
}
