//! The library, through its public items.

mod agreement;
mod answering;
#[cfg(feature = "screenshot")]
mod bonuses;
mod correcting;
mod dictionaries;
#[cfg(feature = "screenshot")]
mod drawn;
mod editing;
mod errors;
mod explaining;
mod games;
#[cfg(feature = "screenshot")]
mod games_in_pictures;
mod generating;
mod grids;
mod history;
mod hostile;
mod hostile_checks;
mod informed;
mod lexicons;
mod lists;
mod measuring;
mod naive;
mod opponent;
mod own_searches;
mod pacing;
#[cfg(feature = "screenshot")]
mod photos;
#[cfg(feature = "screenshot")]
mod pictures;
mod playing;
mod practising;
#[cfg(feature = "builtin")]
mod puzzles;
#[cfg(feature = "screenshot")]
mod readings;
mod reviewing;
mod scoring;
#[cfg(feature = "screenshot")]
mod screenshots;
mod searching;
mod support;
mod tracing;
