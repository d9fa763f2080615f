//! What the formats that stream have in common.

use std::io::{self, Write};

use ruzzle::trace::{End, Event};

/// It writes its heading with its first line, so that a search that is refused prints nothing.
pub trait TraceWriter {
    fn write_event(&mut self, out: &mut dyn Write, event: Event) -> io::Result<()>;

    fn write_end(&mut self, out: &mut dyn Write, end: End) -> io::Result<()>;
}
