//! Chooses the instructions that the default solver runs on.

use std::fmt;
use std::str::FromStr;

#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
use super::lanes::Simd128;
#[cfg(target_arch = "x86_64")]
use super::lanes::{Avx2, Avx512};
use super::lanes::{Lanes, Portable};
use super::solver::Fast;
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::names;
use crate::search::solver::Solver;

/// The instruction set that [`Algorithm::Fast`](crate::Algorithm::Fast) runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// Plain Rust, for any CPU.
    Portable,
    /// Eight paths to a vector, on x86-64 with AVX2.
    Avx2,
    /// Sixteen paths to a vector, on x86-64 with AVX-512 and its VBMI extension.
    Avx512,
    /// Four paths to a vector: on 64-bit Arm, and in WebAssembly that is built with `+simd128`.
    Simd128,
}

impl Kernel {
    const SLOWEST_FIRST: [Self; 4] = [Self::Portable, Self::Simd128, Self::Avx2, Self::Avx512];

    /// The kernels that this CPU can run, from the slowest to the fastest.
    pub fn supported() -> impl Iterator<Item = Self> {
        Self::SLOWEST_FIRST.into_iter().filter(|kernel| match kernel {
            Self::Portable => true,
            Self::Simd128 => cfg!(any(
                all(target_arch = "aarch64", target_endian = "little"),
                target_feature = "simd128"
            )),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Avx2::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Avx512::detect().is_some(),
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        })
    }

    /// The fastest kernel that this CPU can run.
    pub fn best() -> Self {
        Self::supported().last().unwrap_or(Self::Portable)
    }

    /// The name that [`FromStr`] reads: `portable`, `simd128`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Simd128 => "simd128",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    /// The default solver, on this kernel. It fails on a CPU that lacks the instructions.
    pub fn solver(self, dictionary: &Dictionary) -> Result<Box<dyn Solver>> {
        self.run(dictionary)
    }

    /// Does some work with this kernel's operations. It fails on a CPU that lacks them.
    pub(crate) fn run<Work: OnLanes>(self, work: Work) -> Result<Work::Output> {
        let output = match self {
            Self::Portable => Some(work.run(Portable)),
            #[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
            Self::Simd128 => Some(work.run(Simd128)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Avx2::detect().map(|lanes| work.run(lanes)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Avx512::detect().map(|lanes| work.run(lanes)),
            _ => None,
        };
        output.ok_or_else(|| {
            Error::input(
                Cause::Unsupported,
                format!("this CPU cannot run the {self} kernel; use {}", Self::best()),
            )
        })
    }
}

/// Work that is written once, for every kernel.
pub(crate) trait OnLanes {
    type Output;

    fn run<L: Lanes + 'static>(self, lanes: L) -> Self::Output;
}

impl OnLanes for &Dictionary {
    type Output = Box<dyn Solver>;

    fn run<L: Lanes + 'static>(self, lanes: L) -> Self::Output {
        Box::new(Fast::new(self, lanes))
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kernel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        names::named(&Self::SLOWEST_FIRST, name, "a kernel")
    }
}
