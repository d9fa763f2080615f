//! The kernels: the sweep's vector operations, once for each instruction set.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
#[allow(unsafe_code)]
mod gather;
mod operations;
mod portable;
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
#[allow(unsafe_code)]
mod simd128;
mod sparse_rows;
mod subsets;
#[cfg(test)]
mod tests;

pub(crate) use operations::Lanes;
pub(super) use operations::{Eight, Fetched, SLICE, ShortTable, WIDEST};
pub(super) use portable::Portable;
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
pub(super) use simd128::Simd128;
pub(crate) use sparse_rows::ROW;
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx512::Avx512};
