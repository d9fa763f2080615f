//! A line of JSON for each event.

use std::io::{self, Write};

use crate::answer;
use crate::search::trace::{End, Event, Trace};

use super::writer::TraceWriter;
use crate::compare::comparison::Best;

pub struct Writer<'a> {
    first: Option<answer::Trace<'a>>,
    /// The serializer makes many tiny writes, which this takes inline.
    buffer: Vec<u8>,
}

impl<'a> Writer<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self { first: Some(answer::Trace::start(trace)), buffer: Vec::new() }
    }

    fn write(&mut self, out: &mut dyn Write, line: &answer::Trace) -> io::Result<()> {
        self.buffer.clear();
        for line in self.first.take().iter().chain([line]) {
            serde_json::to_writer(&mut self.buffer, line)?;
            self.buffer.push(b'\n');
        }
        out.write_all(&self.buffer)
    }
}

impl TraceWriter for Writer<'_> {
    fn write_event(&mut self, out: &mut dyn Write, event: Event) -> io::Result<()> {
        match answer::Trace::event(event) {
            Some(line) => self.write(out, &line),
            None => Ok(()),
        }
    }

    fn write_end(&mut self, out: &mut dyn Write, end: End, best: Option<Best>) -> io::Result<()> {
        self.write(out, &answer::Trace::end(end, best))
    }
}
