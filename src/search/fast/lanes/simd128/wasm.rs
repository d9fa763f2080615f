//! The instructions of the four-lane kernel, in WebAssembly.

use std::arch::wasm32::*;

pub type Vector = v128;

#[inline(always)]
pub fn and(a: Vector, b: Vector) -> Vector {
    v128_and(a, b)
}

#[inline(always)]
pub fn or(a: Vector, b: Vector) -> Vector {
    v128_or(a, b)
}

#[inline(always)]
pub fn and_not(a: Vector, b: Vector) -> Vector {
    v128_andnot(a, b)
}

#[inline(always)]
pub fn add(a: Vector, b: Vector) -> Vector {
    u32x4_add(a, b)
}

#[inline(always)]
pub fn sub(a: Vector, b: Vector) -> Vector {
    u32x4_sub(a, b)
}

#[inline(always)]
pub fn multiply(a: Vector, b: Vector) -> Vector {
    u32x4_mul(a, b)
}

#[inline(always)]
pub fn min(a: Vector, b: Vector) -> Vector {
    u32x4_min(a, b)
}

#[inline(always)]
pub fn shift_left(vector: Vector, bits: u32) -> Vector {
    u32x4_shl(vector, bits)
}

#[inline(always)]
pub fn shift_right(vector: Vector, bits: u32) -> Vector {
    u32x4_shr(vector, bits)
}

#[inline(always)]
pub fn shift_right_each(vector: Vector, bits: Vector) -> Vector {
    // There is no such instruction, so each bit of the count shifts the lanes that have it.
    let mut shifted = vector;
    for bit in 0..5 {
        let has_it = i32x4_shr(i32x4_shl(bits, 31 - bit), 31);
        shifted = v128_bitselect(u32x4_shr(shifted, 1 << bit), shifted, has_it);
    }
    shifted
}

#[inline(always)]
pub fn bit_number(bit: Vector) -> Vector {
    // As a float, a power of two has its logarithm in the exponent.
    u32x4_sub(u32x4_shr(f32x4_convert_i32x4(bit), 23), u32x4_splat(127))
}

/// All ones in each lane that is zero.
#[inline(always)]
pub fn is_zero(vector: Vector) -> Vector {
    u32x4_eq(vector, u32x4_splat(0))
}

/// A bit for each lane that is all ones.
#[inline(always)]
pub fn lanes_set(test: Vector) -> u32 {
    u32x4_bitmask(test).into()
}

/// Looks each byte up in `table`. An index over 15 gives 0.
#[inline(always)]
pub fn shuffle(table: Vector, index: Vector) -> Vector {
    u8x16_swizzle(table, index)
}

/// All ones in each byte that has its one bit.
#[inline(always)]
pub fn has_bits(bytes: Vector, bits: Vector) -> Vector {
    u8x16_eq(v128_and(bytes, bits), bits)
}

/// For each test, a lane with a bit for each byte that is all ones.
#[inline(always)]
pub fn bytes_set(tests: [Vector; 4]) -> Vector {
    let bits = |lane: usize| u8x16_bitmask(tests[lane]).into();
    u32x4(bits(0), bits(1), bits(2), bits(3))
}

/// The lanes of both in turn.
#[inline(always)]
pub fn interleave(a: Vector, b: Vector) -> [Vector; 2] {
    [u32x4_shuffle::<0, 4, 1, 5>(a, b), u32x4_shuffle::<2, 6, 3, 7>(a, b)]
}
