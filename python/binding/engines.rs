//! Lends engines to calls, so that threads can search one dictionary at once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use ruzzle::{Dictionary, Engine};

use crate::errors::Result;
use crate::interrupt;

pub struct Engines {
    dictionary: Dictionary,
    idle: Mutex<Vec<Engine>>,
}

impl Engines {
    pub fn new(dictionary: Dictionary) -> Self {
        Self { dictionary, idle: Mutex::default() }
    }

    /// Does `work` without the GIL, on an engine that Ctrl-C stops.
    pub fn lend<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Engine) -> Result<T> + Send,
    ) -> Result<T> {
        let idle = self.idle(py).pop();
        let mut engine = idle.unwrap_or_else(|| Engine::new(self.dictionary.clone()));
        let outcome = interrupt::detached(py, |cancel| {
            engine.set_cancel(Some(cancel));
            work(&mut engine)
        });
        self.idle(py).push(engine);
        outcome
    }

    /// The lock is taken only with the GIL, so a forked process never finds it taken.
    fn idle(&self, _: Python) -> MutexGuard<'_, Vec<Engine>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
