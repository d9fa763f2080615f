//! The instructions of the four-lane kernel, on Arm.

use std::arch::aarch64::*;

use bytemuck::cast;

pub type Vector = uint32x4_t;

#[inline(always)]
pub fn and(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vandq_u32(a, b) }
}

#[inline(always)]
pub fn or(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vorrq_u32(a, b) }
}

#[inline(always)]
pub fn and_not(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vbicq_u32(a, b) }
}

#[inline(always)]
pub fn add(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vaddq_u32(a, b) }
}

#[inline(always)]
pub fn sub(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vsubq_u32(a, b) }
}

#[inline(always)]
pub fn multiply(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vmulq_u32(a, b) }
}

#[inline(always)]
pub fn min(a: Vector, b: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vminq_u32(a, b) }
}

#[inline(always)]
pub fn shift_left(vector: Vector, bits: u32) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vshlq_u32(vector, vdupq_n_s32(bits as i32)) }
}

#[inline(always)]
pub fn shift_right(vector: Vector, bits: u32) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vshlq_u32(vector, vdupq_n_s32(-(bits as i32))) }
}

#[inline(always)]
pub fn shift_right_each(vector: Vector, bits: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vshlq_u32(vector, vnegq_s32(cast(bits))) }
}

#[inline(always)]
pub fn bit_number(bit: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vsubq_u32(vdupq_n_u32(31), vclzq_u32(bit)) }
}

/// All ones in each lane that is zero.
#[inline(always)]
pub fn is_zero(vector: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { vceqzq_u32(vector) }
}

/// A bit for each lane that is all ones.
#[inline(always)]
pub fn lanes_set(test: Vector) -> u32 {
    // SAFETY: the target has NEON.
    unsafe { vaddvq_u32(and(test, cast([1_u32, 2, 4, 8]))) }
}

/// Looks each byte up in `table`. An index over 15 gives 0.
#[inline(always)]
pub fn shuffle(table: Vector, index: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { cast(vqtbl1q_u8(cast(table), cast(index))) }
}

/// All ones in each byte that has its one bit.
#[inline(always)]
pub fn has_bits(bytes: Vector, bits: Vector) -> Vector {
    // SAFETY: the target has NEON.
    unsafe { cast(vtstq_u8(cast(bytes), cast(bits))) }
}

/// For each test, a lane with a bit for each byte that is all ones.
#[inline(always)]
pub fn bytes_set(tests: [Vector; 4]) -> Vector {
    let weights = cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
    let bits = |lane: usize| cast(and(tests[lane], weights));
    // SAFETY: the target has NEON.
    unsafe {
        let quarters = vpaddq_u8(vpaddq_u8(bits(0), bits(1)), vpaddq_u8(bits(2), bits(3)));
        let halves = vpaddq_u8(quarters, quarters);
        vmovl_u16(cast(vget_low_u8(halves)))
    }
}

/// The lanes of both in turn.
#[inline(always)]
pub fn interleave(a: Vector, b: Vector) -> [Vector; 2] {
    // SAFETY: the target has NEON.
    unsafe { [vzip1q_u32(a, b), vzip2q_u32(a, b)] }
}
