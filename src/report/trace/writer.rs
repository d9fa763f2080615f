//! What the formats that stream have in common.

use std::io::{self, Write};
use std::ops::ControlFlow;

use crate::compare::Best;
use crate::error::Result;
use crate::search::trace::{End, Event, Trace};
use crate::search::{Algorithm, Detail, Goal, Query};

/// It writes its heading with its first line, so that a search that is refused prints nothing.
pub trait TraceWriter {
    fn write_event(&mut self, out: &mut dyn Write, event: Event) -> io::Result<()>;

    /// `best` is there if that was the goal.
    fn write_end(&mut self, out: &mut dyn Write, end: End, best: Option<Best>) -> io::Result<()>;
}

/// Writes each event as it happens, and then the end, so that memory stays flat.
pub fn stream(out: &mut dyn Write, trace: &Trace, mut writer: impl TraceWriter) -> Result<()> {
    let mut written = Ok(());
    let mut best: Option<(String, u64)> = None;
    let outcome = trace.run(|event| {
        if let Event::Word { text, score, .. } = event
            && best.as_ref().is_none_or(|&(_, highest)| score > highest)
        {
            best = Some((text.into(), score));
        }
        written = writer.write_event(out, event);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    let end = outcome?;
    let best = (trace.query().goal == Goal::Best).then(|| judged(best, trace));
    Ok(writer.write_end(out, end, best)?)
}

fn judged(found: Option<(String, u64)>, trace: &Trace) -> Best {
    // A trace may have no timeout of its own, and must not wait long for this.
    let timeout = Some(std::time::Duration::from_secs(10));
    let query = Query { detail: Detail::Words, top: Some(1), timeout, ..trace.query().clone() };
    let solver = Algorithm::Fast.solver(trace.dictionary());
    let all = solver.and_then(|mut solver| solver.solve(trace.grid(), &query));
    Best::new(found.as_ref().map(|(word, score)| (&word[..], *score)), all.as_ref().ok())
}
