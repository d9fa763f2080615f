//! The program, run as users run it.

mod batch;
mod browser;
mod compare;
mod corrections;
mod dict;
mod docs;
mod errors;
mod experiment;
mod faults;
mod fetch;
mod inputs;
mod json;
mod live;
mod play;
mod reference;
mod requests;
mod review;
mod schema;
mod screenshots;
mod signals;
mod solve;
mod support;
mod terminal;
mod tmux;
mod trace;
mod words;
