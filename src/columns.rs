//! Splits a line into its columns.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::limits;

/// Keeps its CSV reader from line to line, since building one takes as long as reading fifty.
#[derive(Default)]
pub(crate) struct Splitter(Option<(u8, Reader)>);

impl Splitter {
    /// The cells of `line`, without their quotes. No file of ours needs more than a grid has.
    pub fn split(&mut self, line: &str, separator: u8) -> Vec<String> {
        if self.0.as_ref().is_some_and(|(built_for, _)| *built_for != separator) {
            self.0 = None;
        }
        let (_, reader) = self
            .0
            .get_or_insert_with(|| (separator, ReaderBuilder::new().delimiter(separator).build()));
        reader.reset();
        let mut rest = line.as_bytes();
        let mut text = vec![0; line.len() + 1];
        let mut end = 0;
        let mut cells = Vec::new();
        while cells.len() <= limits::GRID_CELLS {
            let (outcome, read, written) = reader.read_field(rest, &mut text[end..]);
            rest = &rest[read..];
            end += written;
            match outcome {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    cells.push(String::from_utf8_lossy(&text[..end]).into());
                    end = 0;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        cells
    }
}
