//! What the formats that stream have in common.

use std::io::{self, Write};
use std::ops::ControlFlow;

use crate::compare::Best;
use crate::error::Result;
use crate::search::trace::{End, Event, Trace, Tree};
use crate::search::{Algorithm, Detail, Goal, Query};

/// It writes its heading with its first line, so that a search that is refused prints nothing.
pub trait TraceWriter {
    fn write_event(&mut self, out: &mut dyn Write, event: Event) -> io::Result<()>;

    /// `best` is there if that was the goal.
    fn write_end(&mut self, out: &mut dyn Write, end: End, best: Option<Best>) -> io::Result<()>;
}

/// Writes each event as it happens, and then the end, so that memory stays flat.
pub fn stream(out: &mut dyn Write, trace: &Trace, writer: impl TraceWriter) -> Result<()> {
    let mut stream = Stream::new(out, writer);
    let outcome = trace.run(|event| stream.hear(event));
    stream.finish(trace, outcome)
}

/// The same, and keeps the tree of that very run.
pub fn stream_and_keep(
    out: &mut dyn Write,
    trace: &Trace,
    writer: impl TraceWriter,
) -> Result<Tree> {
    let mut stream = Stream::new(out, writer);
    let tree = Tree::overheard(trace, |event| _ = stream.hear(event))?;
    stream.finish(trace, Ok(tree.end))?;
    Ok(tree)
}

struct Stream<'a, W> {
    out: &'a mut dyn Write,
    writer: W,
    written: io::Result<()>,
    best: Option<(String, u64)>,
}

impl<'a, W: TraceWriter> Stream<'a, W> {
    fn new(out: &'a mut dyn Write, writer: W) -> Self {
        Self { out, writer, written: Ok(()), best: None }
    }

    fn hear(&mut self, event: Event) -> ControlFlow<()> {
        if let Event::Word { text, score, .. } = event
            && self.best.as_ref().is_none_or(|&(_, highest)| score > highest)
        {
            self.best = Some((text.into(), score));
        }
        if self.written.is_ok() {
            self.written = self.writer.write_event(self.out, event);
        }
        if self.written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn finish(mut self, trace: &Trace, outcome: Result<End>) -> Result<()> {
        self.written?;
        let end = outcome?;
        let best = (trace.query().goal == Goal::Best).then(|| judged(self.best, trace));
        Ok(self.writer.write_end(self.out, end, best)?)
    }
}

fn judged(found: Option<(String, u64)>, trace: &Trace) -> Best {
    // A trace may have no timeout of its own, and must not wait long for this.
    let timeout = Some(std::time::Duration::from_secs(10));
    let query = Query { detail: Detail::Words, top: Some(1), timeout, ..trace.query().clone() };
    let solver = Algorithm::Fast.solver(trace.dictionary());
    let all = solver.and_then(|mut solver| solver.solve(trace.grid(), &query));
    Best::new(found.as_ref().map(|(word, score)| (&word[..], *score)), all.as_ref().ok())
}
