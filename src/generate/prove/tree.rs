//! The tree of a class: a trie of its terms by their digits, with a bound on each node.
//!
//! It is built from the leaves up, a level at a time. Sorted terms that differ only in their last
//! digit are neighbours, so one pass with no branches makes all the parents of a level. It also
//! leaves each node's children side by side, where the search can load their bounds as one vector.

use std::hint::select_unpredictable;

use super::terms::{Digit, Encoding, Key};
use crate::error::Error;
use crate::radix_sort;
use crate::search::{Clock, ROW};

/// A bit for each digit that has a child, and the first child's index.
pub(super) type Link = [u32; 2];

pub(super) const NODE_BYTES: usize = size_of::<u32>() + size_of::<Link>();

/// Why a class has no tree.
pub(super) enum Failure {
    /// It needs too much memory, or a bound needs more than 32 bits. Its parts may not.
    TooLarge,
    Stopped(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}

pub(super) struct Tree<'a> {
    pub bounds: &'a mut [u32],
    pub links: &'a mut [Link],
    node_count: usize,
}

impl<'a> Tree<'a> {
    /// An empty tree in this memory.
    pub fn new(memory: &'a mut [u32]) -> Self {
        let room = (size_of_val(memory) / NODE_BYTES).min(u32::MAX as usize);
        let (bounds, links) = memory.split_at_mut(room);
        Self { bounds, links: &mut links.as_chunks_mut().0[..room], node_count: 0 }
    }

    pub fn root(&self) -> u32 {
        self.node_count as u32 - 1
    }

    /// `keys` has the partitions, of which `counts` gives the sizes. Both it and `spare` are spoiled.
    pub fn build<K: Key>(
        &mut self,
        encoding: &Encoding,
        counts: &[usize],
        mut keys: &mut [K],
        spare: &mut [K],
        points_of_tag: &[u32],
        clock: &mut Clock,
    ) -> Result<(), Failure> {
        let (of_partition, of_key) = encoding.digits.split_at(encoding.partition_levels);
        let tag_bits = encoding.key_bits - of_key.iter().map(|digit| digit.bits).sum::<u32>();
        let mut partitions = Vec::new();
        let mut roots = Vec::new();
        for (partition, &count) in (0_u64..).zip(counts).filter(|&(_, &count)| count > 0) {
            clock.tick_for(count)?;
            let terms = keys.split_off_mut(..count).expect("the counts are of these keys");
            radix_sort::sort(terms, spare, encoding.key_bits, |&term| term);
            let leaves = self.add_leaves(terms, tag_bits, points_of_tag)?;
            self.add_levels(&mut terms[..leaves], of_key)?;
            // The roots of the partitions must lie side by side, so they are added afterwards.
            self.node_count -= 1;
            partitions.push(partition);
            roots.push((self.bounds[self.node_count], self.links[self.node_count]));
        }

        if roots.is_empty() {
            return self.push(0, [0, 0]);
        }
        for (bound, link) in roots {
            self.push(bound, link)?;
        }
        self.add_levels(&mut partitions, of_partition)?;
        // A sum that saturates anywhere does so at the root too.
        if self.bounds[self.root() as usize] == u32::MAX { Err(Failure::TooLarge) } else { Ok(()) }
    }

    /// The search loads a whole row from any node's first child on.
    fn check_room_for(&self, nodes: usize) -> Result<(), Failure> {
        if self.node_count + nodes + ROW > self.bounds.len() {
            Err(Failure::TooLarge)
        } else {
            Ok(())
        }
    }

    fn push(&mut self, bound: u32, link: Link) -> Result<(), Failure> {
        self.check_room_for(1)?;
        self.bounds[self.node_count] = bound;
        self.links[self.node_count] = link;
        self.node_count += 1;
        Ok(())
    }

    /// Adds a leaf for each run of terms with the same digits, and returns how many. Their digits
    /// are left at the front of `terms`.
    fn add_leaves<K: Key>(
        &mut self,
        terms: &mut [K],
        tag_bits: u32,
        points_of_tag: &[u32],
    ) -> Result<usize, Failure> {
        self.check_room_for(terms.len())?;
        let bounds = &mut self.bounds[self.node_count..][..terms.len()];
        let mut leaf = 0;
        let mut previous = terms[0];
        let mut sum = 0_u32;
        for at in 0..terms.len() {
            let term = terms[at];
            let is_new_leaf = term >> tag_bits != previous >> tag_bits;
            // A word that takes the same tiles in two orders counts once.
            let is_new_word = (term != previous) | (at == 0);
            let points = points_of_tag[term.low_bits(tag_bits) as usize];
            leaf += usize::from(is_new_leaf);
            sum = select_unpredictable(is_new_leaf, 0, sum);
            sum = sum.saturating_add(select_unpredictable(is_new_word, points, 0));
            bounds[leaf] = sum;
            terms[leaf] = term >> tag_bits;
            previous = term;
        }
        self.node_count += leaf + 1;
        Ok(leaf + 1)
    }

    /// Adds all the ancestors of the latest nodes, whose digits are `keys`.
    fn add_levels<K: Key>(&mut self, keys: &mut [K], digits: &[Digit]) -> Result<(), Failure> {
        let mut count = keys.len();
        for digit in digits.iter().rev() {
            self.check_room_for(count)?;
            count = self.add_parents(&mut keys[..count], digit.bits);
        }
        Ok(())
    }

    /// Returns how many parents it adds. Their digits are left at the front of `keys`.
    fn add_parents<K: Key>(&mut self, keys: &mut [K], digit_bits: u32) -> usize {
        let count = keys.len();
        let oldest = self.node_count - count;
        let (children, bounds) = self.bounds[oldest..][..2 * count].split_at_mut(count);
        let links = &mut self.links[self.node_count..][..count];
        let mut parent = 0;
        let mut previous = keys[0] >> digit_bits;
        let mut first_child = oldest as u32;
        let mut digits = 0_u32;
        // The bound of the child that does not use the cell, and the highest of those that do.
        let mut unused = 0_u32;
        let mut highest = 0_u32;
        for child in 0..count {
            let digit = keys[child].low_bits(digit_bits);
            let key = keys[child] >> digit_bits;
            let is_new = key != previous;
            let so_far = |value: u32| select_unpredictable(is_new, 0, value);
            parent += usize::from(is_new);
            first_child = select_unpredictable(is_new, (oldest + child) as u32, first_child);
            digits = so_far(digits) | 1 << digit;
            unused = select_unpredictable(digit == 0, children[child], so_far(unused));
            highest = select_unpredictable(digit == 0, 0, so_far(highest).max(children[child]));
            // Each child rewrites its parent, so the last one leaves it complete.
            bounds[parent] = unused.saturating_add(highest);
            links[parent] = [digits, first_child];
            keys[parent] = key;
            previous = key;
        }
        self.node_count += parent + 1;
        parent + 1
    }
}
