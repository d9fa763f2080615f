//! What only this project's own front ends need: the program, the web app and the Python module.
//! Anything here may change in any release.

pub use crate::answer::players::Players;
pub use crate::answer::request::read_argument;
#[cfg(feature = "large-list")]
pub use crate::dictionary::PublishedList;
pub use crate::dictionary::{Column, LanguageTally, Sample, compile_set};
pub use crate::engine::options::{Command, Form, Group, OPTIONS, OptionInfo, Slot};
pub use crate::engine::{DEFAULT_STEPS, pool};
pub use crate::error::Limit;
pub use crate::line_ends::LineEnds;
pub use crate::model::grid::{Doubt, is_a_heading_of_grids};
pub use crate::model::rules::Multiplier;
#[cfg(feature = "screenshot")]
pub use crate::picture::{Answers, Preferences, Scan, Settled, Wishes};
pub use crate::random::random_seed;
pub use crate::search::Kernel;
pub use crate::text::{whole_lines, without_comment};

/// The data folder and all that is stored in it.
#[cfg(feature = "local")]
pub mod host {
    pub use crate::host::*;
}

/// The writers of text, CSV and pages that are not part of [`crate::report`].
#[cfg(feature = "report")]
pub mod report {
    macro_rules! export {
        ($($module:ident),*) => {
            $(#[doc = "Reexports the module of this name."]
            pub mod $module {
                pub use crate::report::$module::*;
            })*
        };
    }

    export!(csv, drawing, explanation, hints, history, number, output, phrases, review, setting);
    export!(puzzles, shell, solved, table);
    pub use crate::report::html::solve as solve_page;
    pub use crate::report::timing_doubts;
}

/// What [`crate::game`] leaves out.
pub mod game {
    pub use crate::game::action::Action;
    pub use crate::game::cheap_misses::Miss;
    pub use crate::game::editor::Snapshot;
    pub use crate::game::hint::Hint;
    pub use crate::game::hint_counts::HintCounts;
    pub use crate::game::history::{History, OpponentRecord, Record};
    pub use crate::game::queue::QueuedWord;
    pub use crate::game::standing::{Outcome, Standing};
    pub use crate::game::swipe::Swipe;
    pub use crate::game::written::read_words;
}

/// What [`crate::compare`] leaves out.
pub mod compare {
    pub use crate::compare::check::Mistake;
    pub use crate::compare::comparison::Best;
    pub use crate::compare::experiment::Case;
    pub use crate::compare::summary::{Figures, Quartiles, Summary};
    pub use crate::compare::timing::Seconds;
}

/// What [`crate::generate`] leaves out.
pub mod generate {
    pub use crate::generate::anneal::optimize;
    pub use crate::generate::plan::{Plan, RunnerUp};
    pub use crate::generate::puzzle::{Puzzle, PuzzleWord, Puzzles, read_theme};
}

/// Proofs of the best grids.
pub mod prove {
    pub use crate::engine::proofs::{merge, prove};
    pub use crate::generate::prove::{
        Estimate, Found, Journal, Means, Progress, Proof, Question, Share,
    };
}

/// What [`crate::trace`] leaves out.
pub mod trace {
    pub use crate::search::trace::tree::{Node, Step, Tree, Waiting};
}
