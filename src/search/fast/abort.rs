//! Why one of the quick searches ended with no solution.

use crate::error::Error;

pub(super) enum Abort {
    /// Something did not fit its tables. A more general search may still succeed.
    Outgrown,
    /// No other search would do better.
    Failed(Error),
}

impl From<Error> for Abort {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
