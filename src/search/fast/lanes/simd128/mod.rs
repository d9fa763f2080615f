//! Four lanes, with Arm's NEON or WebAssembly's SIMD.
//!
//! Neither can move whole lanes about by number, but both can shuffle bytes. The kernel is written
//! here once, over the few instructions that `neon.rs` and `wasm.rs` each name.

#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod cpu;

use bytemuck::{Zeroable, cast, cast_slice, pod_read_unaligned};

use self::cpu::Vector;
use super::gather::{self, Gather};
use super::operations::{Fetched, Lanes, ShortTable};
use crate::dictionary::table::RawEntry;
use crate::search::fast::packing::{GRIDS, MORE_LETTERS, PLANE_CELLS, PlaneLetters};

/// It is compiled only for targets that always have the instructions.
#[derive(Clone, Copy)]
pub(crate) struct Simd128;

/// A longer table is quicker to read a lane at a time than to shuffle a piece at a time.
const MOST_ROWS_SHUFFLED: usize = 16;

/// For each set of lanes, the shuffle that packs them.
static PACKINGS: [[u32; 4]; 16] = {
    let mut packings = [[0; 4]; 16];
    let mut chosen = 0;
    while chosen < 16 {
        let mut rest = chosen as u32;
        let mut to = 0;
        while rest != 0 {
            packings[chosen][to] = rest.trailing_zeros() * NEXT_LANE + FIRST_LANE;
            rest &= rest - 1;
            to += 1;
        }
        chosen += 1;
    }
    packings
};
/// The numbers of the first lane's bytes, and what each further lane adds to them.
const FIRST_LANE: u32 = 0x0302_0100;
const NEXT_LANE: u32 = 0x0404_0404;

/// For each of a grid's 16 cells: which byte of a mask has its letter, and which bit.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct LetterBits {
    bytes: Vector,
    bits: Vector,
}

impl Lanes for Simd128 {
    const WIDTH: usize = 4;
    type Vector = Vector;
    type Matcher = [LetterBits; GRIDS];

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Vector {
        cast([value; 4])
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Vector {
        pod_read_unaligned(cast_slice(&from[..Self::WIDTH]))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: Vector) {
        to[..Self::WIDTH].copy_from_slice(&lanes_of(vector));
    }

    #[inline(always)]
    fn and(self, a: Vector, b: Vector) -> Vector {
        cpu::and(a, b)
    }

    #[inline(always)]
    fn or(self, a: Vector, b: Vector) -> Vector {
        cpu::or(a, b)
    }

    #[inline(always)]
    fn add(self, a: Vector, b: Vector) -> Vector {
        cpu::add(a, b)
    }

    #[inline(always)]
    fn multiply(self, a: Vector, b: Vector) -> Vector {
        cpu::multiply(a, b)
    }

    #[inline(always)]
    fn sub(self, a: Vector, b: Vector) -> Vector {
        cpu::sub(a, b)
    }

    #[inline(always)]
    fn and_not(self, a: Vector, b: Vector) -> Vector {
        cpu::and_not(a, b)
    }

    #[inline(always)]
    fn shift_left(self, vector: Vector, bits: u32) -> Vector {
        cpu::shift_left(vector, bits)
    }

    #[inline(always)]
    fn shift_right(self, vector: Vector, bits: u32) -> Vector {
        cpu::shift_right(vector, bits)
    }

    #[inline(always)]
    fn shift_right_each(self, vector: Vector, bits: Vector) -> Vector {
        cpu::shift_right_each(vector, bits)
    }

    #[inline(always)]
    fn where_zero(self, test: Vector, value: Vector) -> Vector {
        self.and(value, cpu::is_zero(test))
    }

    #[inline(always)]
    fn bit_number(self, bit: Vector) -> Vector {
        cpu::bit_number(bit)
    }

    #[inline(always)]
    fn any_of(self, vector: Vector, bits: u32) -> u32 {
        cpu::lanes_set(cpu::is_zero(self.and(vector, self.splat(bits)))) ^ 0xf
    }

    #[inline(always)]
    fn pack(self, chosen: u32, vector: Vector) -> Vector {
        cpu::shuffle(vector, cast(PACKINGS[chosen as usize % PACKINGS.len()]))
    }

    #[inline(always)]
    fn count(lanes: u32) -> usize {
        // Arm can count bits only in a vector, so each digit here is the count for its own place.
        (0x4332_3221_3221_2110_u64 >> (4 * (lanes % 16)) & 0xf) as usize
    }

    #[inline(always)]
    fn fetch(self, entries: &[RawEntry], cursors: &[u32], fetched: &mut Fetched) {
        gather::fetch(self, entries, cursors, fetched);
    }

    #[inline(always)]
    fn look_up(self, table: &[u32], index: Vector) -> Vector {
        if table.len() > MOST_ROWS_SHUFFLED {
            return each_lane(
                index,
                #[inline(always)]
                |row| table[row % table.len()],
            );
        }
        let mut bytes =
            self.add(self.multiply(index, self.splat(NEXT_LANE)), self.splat(FIRST_LANE));
        let mut found = self.splat(0);
        for rows in table.chunks_exact(Self::WIDTH) {
            found = self.or(found, cpu::shuffle(self.load(rows), bytes));
            // A lane that has been found goes below 0, and so stays out of range.
            bytes = self.sub(bytes, self.splat(4 * NEXT_LANE));
        }
        found
    }

    #[inline(always)]
    fn look_up_byte(self, quads: &[u32], index: Vector) -> Vector {
        let bytes: &[u8] = cast_slice(quads);
        each_lane(
            index,
            #[inline(always)]
            |at| bytes[at % bytes.len()].into(),
        )
    }

    #[inline(always)]
    fn look_up_short(self, table: &ShortTable, rows: usize, index: Vector) -> Vector {
        if rows > ShortTable::SHUFFLED {
            return self.look_up(&table.whole[..rows], index);
        }
        // Only each lane's low byte finds anything.
        let index = self.or(index, self.splat(0x8080_8000));
        let low = cpu::shuffle(cast(table.bytes[0]), index);
        let high = cpu::shuffle(cast(table.bytes[1]), index);
        self.or(low, self.shift_left(high, 8))
    }

    #[inline(always)]
    fn prepare(self, matcher: &mut Self::Matcher, letters: &PlaneLetters, _: usize) {
        for (places, letters) in matcher.iter_mut().zip(letters) {
            let letters: [u8; PLANE_CELLS] = letters.map(|letter| letter & !MORE_LETTERS);
            places.bytes = cast(letters.map(|letter| letter / 8));
            places.bits = cast(letters.map(|letter| 1_u8 << (letter % 8)));
        }
    }

    /// A vector has a byte for each cell, so it tests one lane's mask against its whole grid.
    #[inline(always)]
    fn cells_with(self, matcher: &Self::Matcher, grid: Vector, mask: Vector) -> Vector {
        let mut tested = [mask; 4];
        for (lane, grid) in lanes_of(grid).into_iter().enumerate() {
            let LetterBits { bytes, bits } = matcher[grid as usize % GRIDS];
            let bytes = self.or(bytes, self.splat(lane as u32 * NEXT_LANE));
            tested[lane] = cpu::has_bits(cpu::shuffle(mask, bytes), bits);
        }
        cpu::bytes_set(tested)
    }
}

impl Gather for Simd128 {
    #[inline(always)]
    fn min(self, a: Vector, b: Vector) -> Vector {
        cpu::min(a, b)
    }

    #[inline(always)]
    unsafe fn transpose(self, entries: &[RawEntry], offsets: &[u32]) -> [Vector; 3] {
        // SAFETY: the caller vouches for the offsets, and any bytes make a vector.
        let row =
            |lane| unsafe { gather::address::<Vector>(entries, offsets, lane).read_unaligned() };
        let [low_even, high_even] = cpu::interleave(row(0), row(2));
        let [low_odd, high_odd] = cpu::interleave(row(1), row(3));
        let [masks, bases] = cpu::interleave(low_even, low_odd);
        let [rank_offsets, _] = cpu::interleave(high_even, high_odd);
        [masks, bases, rank_offsets]
    }
}

#[inline(always)]
fn lanes_of(vector: Vector) -> [u32; 4] {
    cast(vector)
}

/// An array's `map` would do, but it is not always inlined.
#[inline(always)]
fn each_lane(vector: Vector, change: impl Fn(usize) -> u32) -> Vector {
    let mut lanes = lanes_of(vector);
    for lane in &mut lanes {
        *lane = change(*lane as usize);
    }
    cast(lanes)
}
