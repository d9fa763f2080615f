//! Each operation of each kernel that this CPU has, against its meaning for a single lane.

use bytemuck::Zeroable;

use super::operations::{Fetched, Lanes, SLICE, ShortTable, WIDEST};
use super::portable::Portable;
use super::sparse_rows::ROW;
use crate::dictionary::table::{NO_LETTER, RawEntry};
use crate::random::Random;
use crate::search::fast::packing::{ENTRY_BITS, GRIDS, MORE_LETTERS, PLANE_CELLS, PlaneLetters};

const CASES: usize = 200;
const ANY: u64 = 1 << 32;

macro_rules! on_each_kernel {
    ($($check:ident),*) => {
        mod each_kernel {$(
            #[test]
            fn $check() {
                let random = &mut super::Random::new(2012, 0);
                for _ in 0..super::CASES {
                    super::$check(super::Portable, random);
                    #[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
                    super::$check(super::super::Simd128, random);
                    #[cfg(target_arch = "x86_64")]
                    {
                        use super::super::{avx2::Avx2, avx512::Avx512};
                        Avx2::detect().inspect(|&lanes| super::$check(lanes, random));
                        Avx512::detect().inspect(|&lanes| super::$check(lanes, random));
                    }
                }
            }
        )*}
    };
}

on_each_kernel!(
    arithmetic,
    shifts,
    bit_number,
    choosing_and_packing,
    look_up,
    fetch,
    cells_with,
    sparse_rows
);

/// A number below `bound` for each lane. Half are at one end or the other.
fn numbers<L: Lanes>(random: &mut Random, bound: u64) -> Vec<u32> {
    let mut number = || {
        let choices = [0, bound - 1, random.below_u64(bound), random.below_u64(bound)];
        random.choose(&choices) as u32
    };
    (0..L::WIDTH).map(|_| number()).collect()
}

fn unpacked<L: Lanes>(lanes: L, vector: L::Vector) -> Vec<u32> {
    let mut numbers = vec![0; L::WIDTH];
    lanes.store(&mut numbers, vector);
    numbers
}

#[track_caller]
fn assert_lanes<L: Lanes>(lanes: L, vector: L::Vector, meaning: impl Fn(usize) -> u32) {
    let expected: Vec<u32> = (0..L::WIDTH).map(meaning).collect();
    assert_eq!(unpacked(lanes, vector), expected, "{} lanes", L::WIDTH);
}

fn arithmetic<L: Lanes>(lanes: L, random: &mut Random) {
    let a = numbers::<L>(random, ANY);
    let b = numbers::<L>(random, ANY);
    let x = lanes.load(&a);
    let y = lanes.load(&b);
    assert_lanes(lanes, lanes.with_features(|| x), |lane| a[lane]);
    assert_lanes(lanes, lanes.splat(a[0]), |_| a[0]);
    assert_lanes(lanes, lanes.and(x, y), |lane| a[lane] & b[lane]);
    assert_lanes(lanes, lanes.or(x, y), |lane| a[lane] | b[lane]);
    assert_lanes(lanes, lanes.and_not(x, y), |lane| a[lane] & !b[lane]);
    assert_lanes(lanes, lanes.add(x, y), |lane| a[lane].wrapping_add(b[lane]));
    assert_lanes(lanes, lanes.sub(x, y), |lane| a[lane].wrapping_sub(b[lane]));
    assert_lanes(lanes, lanes.multiply(x, y), |lane| a[lane].wrapping_mul(b[lane]));
    assert_lanes(lanes, lanes.where_zero(x, y), |lane| if a[lane] == 0 { b[lane] } else { 0 });
}

fn shifts<L: Lanes>(lanes: L, random: &mut Random) {
    let a = numbers::<L>(random, ANY);
    let bits = numbers::<L>(random, 32);
    let x = lanes.load(&a);
    assert_lanes(lanes, lanes.shift_left(x, bits[0]), |lane| a[lane] << bits[0]);
    assert_lanes(lanes, lanes.shift_right(x, bits[0]), |lane| a[lane] >> bits[0]);
    assert_lanes(lanes, lanes.shift_right_each(x, lanes.load(&bits)), |lane| a[lane] >> bits[lane]);
}

fn bit_number<L: Lanes>(lanes: L, random: &mut Random) {
    let cells = numbers::<L>(random, 31);
    let bits: Vec<u32> = cells.iter().map(|cell| 1 << cell).collect();
    assert_lanes(lanes, lanes.bit_number(lanes.load(&bits)), |lane| cells[lane]);
}

fn choosing_and_packing<L: Lanes>(lanes: L, random: &mut Random) {
    let a = numbers::<L>(random, ANY);
    let bits = 1 << random.below(32) | 1 << random.below(32);
    let passing: Vec<usize> = (0..L::WIDTH).filter(|&lane| a[lane] & bits != 0).collect();
    let chosen = lanes.any_of(lanes.load(&a), bits);
    assert_eq!(chosen, passing.iter().map(|lane| 1 << lane).sum::<u32>());
    assert_eq!(L::count(chosen), passing.len());
    let packed = unpacked(lanes, lanes.pack(chosen, lanes.load(&a)));
    assert_eq!(packed[..passing.len()], passing.iter().map(|&lane| a[lane]).collect::<Vec<_>>());
}

fn sparse_rows<L: Lanes>(lanes: L, random: &mut Random) {
    let width = 1 + random.below(ROW);
    let masks = numbers::<L>(random, 1 << width);
    assert_lanes(lanes, lanes.count_bits(lanes.load(&masks)), |lane| masks[lane].count_ones());

    let starts = numbers::<L>(random, 10);
    let values = Vec::from_iter((0..10 + ROW).map(|_| random.below(1000) as u32));
    let mut sums = [7; ROW];
    lanes.add_sparse_rows(&mut sums, width, &masks, &starts, &values);
    for (place, sum) in sums.into_iter().enumerate() {
        let having = masks.iter().zip(&starts).filter(|(mask, _)| *mask >> place & 1 == 1);
        let value = |(mask, start): (&u32, &u32)| {
            values[(start + (mask % (1 << place)).count_ones()) as usize]
        };
        assert_eq!(sum, 7 + having.map(value).sum::<u32>());
    }
}

fn look_up<L: Lanes>(lanes: L, random: &mut Random) {
    let length = random.choose(&[16, 32, 48, 64]);
    let table: Vec<u32> = (0..length).map(|_| random.below_u64(ANY) as u32).collect();
    let index = numbers::<L>(random, length);
    let found = lanes.look_up(&table, lanes.load(&index));
    assert_lanes(lanes, found, |lane| table[index[lane] as usize]);

    let mut shorts = ShortTable::zeroed();
    for (row, &number) in table.iter().enumerate() {
        shorts.set(row, number as u16);
    }
    let found = lanes.look_up_short(&shorts, table.len(), lanes.load(&index));
    assert_lanes(lanes, found, |lane| table[index[lane] as usize] & 0xffff);

    let index = numbers::<L>(random, 4 * length);
    let found = lanes.and(lanes.look_up_byte(&table, lanes.load(&index)), lanes.splat(0xff));
    assert_lanes(lanes, found, |lane| {
        table[index[lane] as usize / 4] >> (index[lane] % 4 * 8) & 0xff
    });
}

fn fetch<L: Lanes>(lanes: L, random: &mut Random) {
    let table: Vec<[u32; 3]> =
        (0..50).map(|_| std::array::from_fn(|_| random.below_u64(ANY) as u32)).collect();
    let entries: Vec<RawEntry> =
        table.iter().map(|fields| bytemuck::cast(fields.map(u32::to_le_bytes))).collect();
    // The last entry is spare, and a cursor has a length above its entry.
    let count = WIDEST * (1 + random.below(SLICE / WIDEST));
    let indexes: Vec<usize> = (0..count).map(|_| random.below(table.len() - 1)).collect();
    let mut cursors: Vec<u32> =
        indexes.iter().map(|&index| (random.below(128) << ENTRY_BITS | index) as u32).collect();
    // One that a forged table could give may fetch anything, but must not disturb the others.
    cursors[0] = u32::MAX;

    let mut fetched = Fetched::zeroed();
    lanes.fetch(&entries, &cursors, &mut fetched);
    for (row, &index) in indexes.iter().enumerate().skip(1) {
        assert_eq!(
            [fetched.masks[row], fetched.bases[row], fetched.rank_offsets[row]],
            table[index]
        );
    }
}

fn cells_with<L: Lanes>(lanes: L, random: &mut Random) {
    let mut letter =
        || random.below(usize::from(NO_LETTER) + 1) as u8 | random.choose(&[0, MORE_LETTERS]);
    let letters: PlaneLetters = std::array::from_fn(|_| std::array::from_fn(|_| letter()));
    let mut matcher = L::Matcher::zeroed();
    let grids = numbers::<L>(random, GRIDS as u64);
    lanes.prepare(&mut matcher, &letters, 1);
    assert_lanes(lanes, lanes.cells_with(&matcher, lanes.load(&grids), lanes.splat(0)), |_| 0);

    lanes.prepare(&mut matcher, &letters, GRIDS);
    let masks = numbers::<L>(random, ANY);
    let cells = lanes.cells_with(&matcher, lanes.load(&grids), lanes.load(&masks));
    assert_lanes(lanes, cells, |lane| {
        let letters = letters[grids[lane] as usize].map(|letter| letter & !MORE_LETTERS);
        (0..PLANE_CELLS).map(|cell| (masks[lane] >> letters[cell] & 1) << cell).sum()
    });
}
