//! Asks for memory before it is needed. Rust ends the program when an allocation fails.

use crate::error::{Cause, Error, ErrorKind, Result};

/// An empty list that can take so many bytes without growing.
pub(super) fn room_for(bytes: usize) -> Result<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).map_err(|_| no_room())?;
    Ok(room)
}

pub(super) fn zeros(bytes: usize) -> Result<Vec<u8>> {
    bytemuck::try_zeroed_vec(bytes).map_err(|()| no_room())
}

/// For work that will allocate about so much by itself.
pub(super) fn check_room_for(bytes: usize) -> Result<()> {
    // The compiler would leave out an allocation that nothing uses.
    std::hint::black_box(room_for(bytes)?);
    Ok(())
}

pub(super) fn no_room() -> Error {
    Error::new(
        ErrorKind::TooLarge,
        Cause::OutOfMemory,
        "there is not enough memory for this picture; crop it to the board, or scale it down",
    )
}
