//! The one place that knows how lines end.

use std::io::{self, Read};

/// Passes text on with `\n` for each `\r\n` and each lone `\r`. It waits for no more than one read.
#[derive(Debug)]
pub struct LineEnds<R> {
    reader: R,
    is_after_return: bool,
}

impl<R: Read> LineEnds<R> {
    /// The text must be in an encoding where a line end is a byte, such as UTF-8.
    pub fn new(reader: R) -> Self {
        Self { reader, is_after_return: false }
    }

    /// Returns how many of the bytes are left.
    fn mend(&mut self, bytes: &mut [u8]) -> usize {
        if !self.is_after_return && !bytes.contains(&b'\r') {
            return bytes.len();
        }
        let mut kept = 0;
        for at in 0..bytes.len() {
            let byte = bytes[at];
            let is_second_half = self.is_after_return && byte == b'\n';
            self.is_after_return = byte == b'\r';
            if !is_second_half {
                bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += 1;
            }
        }
        kept
    }
}

impl<R: Read> Read for LineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.reader.read(buffer)?;
            let kept = self.mend(&mut buffer[..count]);
            // To return 0 would say that the text has ended.
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_end_may_be_split_between_reads() {
        let text = b"a\r\nb\r\rc\n\r\n";
        for cut in 0..text.len() {
            let reader = LineEnds::new(text[..cut].chain(&text[cut..]));
            assert_eq!(io::read_to_string(reader).unwrap(), "a\nb\n\nc\n\n");
        }
    }
}
