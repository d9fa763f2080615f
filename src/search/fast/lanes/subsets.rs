//! Tables that answer for any subset of eight items in one look-up.

/// Gives each row of `table` the combination of the items whose bits its number has.
#[inline(always)]
pub(super) fn fill_with_subsets<T: Copy + Default>(
    table: &mut [T; 256],
    items: [T; 8],
    combine: impl Fn(T, T) -> T,
) {
    let subsets = |items: &[T]| -> [T; 16] {
        let item =
            |subset: usize, at: usize| if subset >> at & 1 == 1 { items[at] } else { T::default() };
        std::array::from_fn(|subset| {
            (0..4).fold(T::default(), |all, at| combine(all, item(subset, at)))
        })
    };
    let low = subsets(&items[..4]);
    for (row, high) in table.as_chunks_mut::<16>().0.iter_mut().zip(subsets(&items[4..])) {
        *row = low.map(|low| combine(low, high));
    }
}
