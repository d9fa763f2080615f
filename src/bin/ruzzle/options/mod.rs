//! The options that several commands share.

mod dictionary;
mod grid;
mod output;
mod run;
mod search;

pub use dictionary::{DictionaryOptions, TextOptions};
pub use grid::GridOptions;
pub use output::{FormatOptions, Formats, ListingOptions, MeasuredFormat, TextOrJson};
#[cfg(feature = "fullscreen")]
pub use run::random_seed;
pub use run::{SeedOption, ThreadsOption};
pub use search::{
    AlgorithmOption, CommonOption, GivenGridSearchOptions, RulesOption, RulesOptions,
    SearchOptions, TimingOptions,
};
