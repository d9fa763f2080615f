//! Asks for memory before it is needed, since Rust ends the program when an allocation fails.

use std::io;

use memmap2::MmapMut;

use crate::error::{Cause, Error, ErrorKind, Result};

/// Less than this is not worth asking about: a system that lacks it could not start the program.
const ALWAYS_AVAILABLE: usize = 1 << 20;
/// A buffer may double at its next push, and a result is then made from it that is as large again.
const HEADROOM_FACTOR: usize = 3;
const LARGE_PAGE_BYTES: usize = 2 << 20;

/// Fails unless so many more bytes could be allocated now.
pub(crate) fn check_room_for(bytes: usize) -> Result<()> {
    if bytes > ALWAYS_AVAILABLE {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(bytes).map_err(|_| out_of_memory())?;
        // The compiler would leave out an allocation that nothing uses.
        std::hint::black_box(room);
    }
    Ok(())
}

/// At least so many zeros, in the system's large pages if it has them. Those take far less time to
/// fill, and to jump about in.
pub(crate) fn large_pages(bytes: usize) -> io::Result<MmapMut> {
    let pages = MmapMut::map_anon(bytes.max(1).next_multiple_of(LARGE_PAGE_BYTES))?;
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}

pub(crate) fn out_of_memory() -> Error {
    let message = "there is not enough memory; allow the program more, or ask for less";
    Error::new(ErrorKind::TooLarge, Cause::OutOfMemory, message)
}

/// Watches buffers that grow a little at a time, and fails while there is still room to say so.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    checked_up_to: usize,
}

impl Budget {
    /// Takes the bytes that the buffers hold now. It asks the system each time they grow by a quarter.
    #[inline]
    pub fn check(&mut self, bytes: usize) -> Result<()> {
        if bytes > self.checked_up_to.max(ALWAYS_AVAILABLE / HEADROOM_FACTOR) {
            self.checked_up_to = bytes + bytes / 4;
            check_room_for(bytes.saturating_mul(HEADROOM_FACTOR))?;
        }
        Ok(())
    }
}
