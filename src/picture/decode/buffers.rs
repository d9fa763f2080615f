//! Allocates the large buffers of a picture, so that a lack of memory is an error.

use crate::error::{Cause, Error, ErrorKind, Result};

/// An empty list that can take so many bytes without growing.
pub(crate) fn room_for(bytes: usize) -> Result<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).map_err(|_| no_room())?;
    Ok(room)
}

pub(crate) fn zeros(bytes: usize) -> Result<Vec<u8>> {
    bytemuck::try_zeroed_vec(bytes).map_err(|()| no_room())
}

/// For work that will allocate about so much by itself.
pub(crate) fn check_room_for(bytes: usize) -> Result<()> {
    crate::memory::check_room_for(bytes).map_err(|_| no_room())
}

pub(crate) fn no_room() -> Error {
    Error::new(
        ErrorKind::TooLarge,
        Cause::OutOfMemory,
        "there is not enough memory for this picture; crop it to the board, or scale it down",
    )
}
