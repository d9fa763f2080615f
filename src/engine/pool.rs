//! Runs jobs on several threads, and gives their results in order, in bounded memory.
//!
//! Each job has a short channel for its results. The channels queue up in the order of the jobs,
//! and the reader empties one after another. A thread that gets too far ahead waits.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::error::Error;

/// These two bound the memory that results take while they wait for the reader.
const RESULTS_HELD_PER_JOB: usize = 16;
const JOBS_HELD_PER_THREAD: usize = 2;

/// Where a job puts its results.
#[derive(Debug)]
pub struct Outlet<T, E>(SyncSender<Result<T, E>>);

impl<T, E> Outlet<T, E> {
    /// Waits while the reader is too far behind.
    pub fn send(&self, result: T) {
        // A reader that has left wants no more results.
        let _ = self.0.send(Ok(result));
    }
}

/// Starts the threads. A job that fails gives its error after the results that it has sent.
///
/// The reader may stop at any point, and does not wait for the threads: one may be waiting for
/// input that never comes.
pub fn run<Job, T, E, Worker>(
    threads: NonZero<usize>,
    jobs: impl Iterator<Item = Result<Job, E>> + Send + 'static,
    new_worker: impl Fn() -> Result<Worker, E>,
) -> Result<Results<T, E>, E>
where
    T: Send + 'static,
    E: From<Error> + Send + 'static,
    Worker: FnMut(Job, &Outlet<T, E>) -> Result<(), E> + Send + 'static,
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
            Err(error) if started.is_empty() => {
                return Err(Error::from(error).at("cannot start a thread").into());
            }
            // The others take its jobs.
            Err(_) => break,
        }
    }
    Ok(Results { channels, current: None, threads: started })
}

/// The results of all the jobs, in the order of the jobs.
#[derive(Debug)]
pub struct Results<T, E> {
    channels: Receiver<Receiver<Result<T, E>>>,
    /// The channel of the job whose results are being read.
    current: Option<Receiver<Result<T, E>>>,
    threads: Vec<JoinHandle<()>>,
}

impl<T, E> Results<T, E> {
    /// The next result, or `Pending` if none comes within `timeout`.
    pub(super) fn next_within(&mut self, timeout: Duration) -> Poll<Option<Result<T, E>>> {
        loop {
            match self.current.as_ref().map(|channel| channel.recv_timeout(timeout)) {
                Some(Ok(result)) => return Poll::Ready(Some(result)),
                Some(Err(RecvTimeoutError::Timeout)) => return Poll::Pending,
                Some(Err(RecvTimeoutError::Disconnected)) | None => {}
            }
            match self.channels.recv_timeout(timeout) {
                Ok(channel) => self.current = Some(channel),
                Err(RecvTimeoutError::Timeout) => return Poll::Pending,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // Without this, a thread that panicked would only leave a gap in the results.
        for thread in self.threads.drain(..) {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        Poll::Ready(None)
    }
}

impl<T, E> Iterator for Results<T, E> {
    type Item = Result<T, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(result) = self.next_within(Duration::MAX) {
                return result;
            }
        }
    }
}
