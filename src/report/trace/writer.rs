//! What the formats that stream have in common.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use crate::compare::comparison::Best;
use crate::error::{ErrorKind, Result};
use crate::search::trace::tree::Tree;
use crate::search::trace::{End, Event, Trace};
use crate::search::{Algorithm, Detail, Goal, Query};

/// How long a trace with no timeout waits to learn whether its word is the grid's best.
const TIME_TO_JUDGE: Duration = Duration::from_secs(10);

/// It writes its heading with its first line, so that a search that is refused prints nothing.
pub trait TraceWriter {
    fn write_event(&mut self, out: &mut dyn Write, event: Event) -> io::Result<()>;

    /// `best` is there if that was the goal.
    fn write_end(&mut self, out: &mut dyn Write, end: End, best: Option<Best>) -> io::Result<()>;
}

/// Writes each event as it happens, and then the end, so that memory stays flat.
pub fn stream(out: &mut dyn Write, trace: &Trace, writer: impl TraceWriter) -> Result<()> {
    let mut stream = Stream::new(out, trace, writer);
    let outcome = trace.run(|event| stream.hear(event));
    stream.finish(trace, outcome)
}

/// Like [`stream`], and it also builds the tree of that run.
pub fn stream_and_keep(
    out: &mut dyn Write,
    trace: &Trace,
    writer: impl TraceWriter,
) -> Result<Tree> {
    let mut stream = Stream::new(out, trace, writer);
    let tree = Tree::overheard(trace, |event| _ = stream.hear(event))?;
    stream.finish(trace, Ok(tree.end))?;
    Ok(tree)
}

struct Stream<'a, W> {
    out: &'a mut dyn Write,
    writer: W,
    written: io::Result<()>,
    best: Option<(String, u64)>,
    /// The trace's own query, whose timeout began with the trace.
    query: Query,
}

impl<'a, W: TraceWriter> Stream<'a, W> {
    fn new(out: &'a mut dyn Write, trace: &Trace, writer: W) -> Self {
        let mut query = trace.query().clone();
        query.start_shared_timeout();
        Self { out, writer, written: Ok(()), best: None, query }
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
        let best = match self.query.goal {
            Goal::Best => Some(judged(self.best, trace, self.query)?),
            Goal::All => None,
        };
        Ok(self.writer.write_end(self.out, end, best)?)
    }
}

/// Compares the trace's best word with the grid's. The trace's timeout bounds that search too.
fn judged(found: Option<(String, u64)>, trace: &Trace, mut query: Query) -> Result<Best> {
    let has_timeout = query.timeout.is_some();
    if !has_timeout {
        query.timeout = Some(TIME_TO_JUDGE);
        query.start_shared_timeout();
    }
    query.detail = Detail::Words;
    query.top = Some(1);
    let all = match Algorithm::Fast.solver(trace.dictionary())?.solve(trace.grid(), &query) {
        Err(error) if has_timeout && error.kind() == ErrorKind::Timeout => return Err(error),
        outcome => outcome.ok(),
    };
    Ok(Best::new(found.as_ref().map(|(word, score)| (&word[..], *score)), all.as_ref()))
}
