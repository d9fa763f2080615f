//! The kernels: the sweep's vector operations, once for each instruction set.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod gather;
mod operations;
mod portable;
mod subsets;
#[cfg(test)]
mod tests;

pub(super) use operations::{Eight, Fetched, Lanes, SLICE, WIDEST};
pub(super) use portable::Portable;
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx512::Avx512};
