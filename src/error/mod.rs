//! The crate's one error type.

mod cause;
#[cfg(feature = "local")]
mod context;

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::{fmt, io};

pub use cause::{Cause, Limit, Place};
#[cfg(feature = "local")]
pub(crate) use context::Context;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong: a message for people, and for programs a [kind](Error::kind), a
/// [cause](Error::exact_cause) and a [place](Error::place).
///
/// The message is complete. Where another error lies behind it, such as an [`io::Error`], that one
/// is also the [`source`](std::error::Error::source). Errors are equal if their kinds and
/// messages are.
///
/// ```
/// let error = ruzzle::Rules::builtin("bogle").unwrap_err();
/// assert_eq!(error.kind(), ruzzle::ErrorKind::Input);
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

/// Boxed, so that the `Result` of each step of a search stays small.
#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    cause: Cause,
    place: Place,
    message: String,
    source: Option<Arc<dyn std::error::Error + Send + Sync>>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A grid, word list, rules file, language file or option is not valid.
    Input,
    /// A compiled dictionary is damaged, or in a format that this version does not know.
    Dictionary,
    /// Reading or writing failed.
    Io,
    /// The time allowed ran out.
    Timeout,
    /// The search would need more time or memory than any run can be given.
    TooLarge,
    /// A score does not fit in 64 bits.
    Overflow,
    /// The search was [cancelled](crate::Cancel).
    Cancelled,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: Cause, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, cause, place: Place::default(), message, source: None }))
    }

    pub(crate) fn input(cause: Cause, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, cause, message)
    }

    pub(crate) fn overflow() -> Self {
        Self::new(
            ErrorKind::Overflow,
            Limit::ScoreBits.of(64),
            "a score is over the limit of 64 bits; use fewer word bonuses or smaller values",
        )
    }

    pub(crate) fn caused_by(
        mut self,
        source: impl std::error::Error + Send + Sync + 'static,
    ) -> Self {
        self.0.source = Some(Arc::new(source));
        self
    }

    /// Starts the message with where the error arose, such as `row 2`.
    pub(crate) fn at(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    pub(crate) fn in_line(mut self, number: usize) -> Self {
        self.0.place.line = Some(number);
        self
    }

    pub(crate) fn in_row(mut self, row: usize) -> Self {
        self.0.place.row = Some(row);
        self
    }

    pub(crate) fn in_col(mut self, col: usize) -> Self {
        self.0.place.col = Some(col);
        self
    }

    pub(crate) fn in_option(mut self, name: &'static str) -> Self {
        self.0.place.option = Some(name);
        self
    }

    pub(crate) fn in_grid(mut self, index: usize) -> Self {
        self.0.place.index = Some(index);
        self.at(format!("the grid at index {index}"))
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, with the tile, name or limit that it is about.
    ///
    /// ```
    /// use ruzzle::{Cause, Grid, Language, Rules};
    ///
    /// let error = Grid::parse("cas e9o mit", &Language::builtin("it")?, &Rules::default()).unwrap_err();
    /// assert_eq!(error.exact_cause(), &Cause::NotALetter { character: '9' });
    /// assert_eq!((error.place().row, error.place().col), (Some(1), Some(1)));
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn exact_cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The line, cell or option where it went wrong.
    pub fn place(&self) -> &Place {
        &self.0.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind == other.0.kind && self.0.message == other.0.message
    }
}

impl Eq for Error {}

// The source is only ever read, so a panic cannot leave it half changed.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io, Cause::Io, error.to_string()).caused_by(error)
    }
}
