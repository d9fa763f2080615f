//! Checks that bytes are an `fst` set that is safe to walk.
//!
//! The `fst` crate trusts its bytes and panics on bad ones. The checksum catches accidents, but a
//! forged file has a good checksum. So this reads each node's extent and targets, as version 3 of
//! the `fst` format stores them, before that crate sees any.

const HEADER_BYTES: usize = 16;
/// The number of keys, the root's address and a checksum.
const FOOTER_BYTES: usize = 20;
/// The address of the node that ends a word and leads nowhere. It takes no bytes.
const LEAF: usize = 0;
/// A node with more arcs than this also holds a 256-byte index of them.
const UNINDEXED_ARCS: usize = 32;

pub(super) fn is_sound(bytes: &[u8]) -> bool {
    check(bytes).is_some()
}

fn check(bytes: &[u8]) -> Option<()> {
    let (nodes, footer) = bytes.split_at_checked(bytes.len().checked_sub(FOOTER_BYTES)?)?;
    let root = usize::try_from(number(&footer[8..16])).ok()?;
    if nodes.len() <= HEADER_BYTES || number(&nodes[..8]) != 3 || root != nodes.len() - 1 {
        return None;
    }
    // Nodes lie back to back, each addressed by its last byte, and arcs only point backwards.
    let mut is_target = vec![false; nodes.len()];
    let mut rest = nodes;
    while rest.len() > HEADER_BYTES {
        let address = rest.len() - 1;
        rest = take_node(rest, &mut is_target)?;
        is_target[address] = false;
    }
    is_target[LEAF] = false;
    let has_stray_target = is_target.contains(&true);
    if rest.len() != HEADER_BYTES || has_stray_target {
        return None;
    }
    Some(())
}

/// Marks the targets of the node that ends `bytes`, and returns the bytes before it.
fn take_node<'a>(mut bytes: &'a [u8], is_target: &mut [bool]) -> Option<&'a [u8]> {
    let mut take = |count: usize| {
        let (before, taken) = bytes.split_at_checked(bytes.len().checked_sub(count)?)?;
        bytes = before;
        Some(taken)
    };
    let state = take(1)?[0];
    let kind = state >> 6;
    let low_bits = usize::from(state & 0x3f);
    let has_one_arc = kind >= 0b10;
    if has_one_arc {
        // Zero means that the label has a byte of its own.
        take(usize::from(low_bits == 0))?;
    }
    if kind == 0b11 {
        // This kind of node has one arc, which leads to the node stored just before it.
        is_target[bytes.len().checked_sub(1)?] = true;
        return Some(bytes);
    }
    let arcs = if has_one_arc { 1 } else { low_bits };
    let widths = take(1)?[0];
    let distance_width = usize::from(widths >> 4);
    let output_width = widths & 0xf;
    if arcs == 0 || output_width != 0 || !(1..=8).contains(&distance_width) {
        return None;
    }
    if !has_one_arc {
        take(arcs + if arcs > UNINDEXED_ARCS { 256 } else { 0 })?;
    }
    for distance in take(arcs * distance_width)?.chunks(distance_width) {
        let target = match usize::try_from(number(distance)).ok()? {
            0 => LEAF,
            distance => bytes.len().checked_sub(distance)?,
        };
        is_target[target] = true;
    }
    Some(bytes)
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
