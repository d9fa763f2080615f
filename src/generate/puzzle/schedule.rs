//! Chooses the words of each puzzle, so that all the words of a theme are used about equally often.

use crate::random::Random;

/// Puzzles take the streams of a seed from 0 up.
const STREAM: u64 = u64::MAX;

pub(crate) struct Schedule {
    lengths: Vec<usize>,
    per_puzzle: usize,
    /// How many letters the chosen words must have together, in a cover.
    letters: Option<usize>,
    uses: Vec<u64>,
    random: Random,
}

impl Schedule {
    pub(super) fn new(
        lengths: Vec<usize>,
        per_puzzle: usize,
        letters: Option<usize>,
        seed: u64,
    ) -> Self {
        Self {
            uses: vec![0; lengths.len()],
            lengths,
            per_puzzle,
            letters,
            random: Random::new(seed, STREAM),
        }
    }

    /// The words that have been used least, as far as their lengths allow.
    fn choose(&self, order: &[usize]) -> Option<Vec<usize>> {
        let Some(letters) = self.letters else { return Some(order[..self.per_puzzle].to_vec()) };
        // For each number of words and of letters, the last word of the earliest choice that has them.
        let mut last_word = vec![vec![None; letters + 1]; self.per_puzzle + 1];
        for &word in order {
            let length = self.lengths[word];
            for count in (1..=self.per_puzzle).rev() {
                for sum in length..=letters {
                    let has_rest = if count == 1 {
                        sum == length
                    } else {
                        last_word[count - 1][sum - length].is_some()
                    };
                    if has_rest {
                        last_word[count][sum].get_or_insert(word);
                    }
                }
            }
        }
        let mut chosen = Vec::new();
        let mut sum = letters;
        for count in (1..=self.per_puzzle).rev() {
            let word = last_word[count][sum]?;
            sum -= self.lengths[word];
            chosen.push(word);
        }
        Some(chosen)
    }
}

impl Iterator for Schedule {
    /// The places of some words in the theme, in order.
    type Item = Vec<usize>;

    /// Returns `None` only if no choice has the letters of a cover.
    fn next(&mut self) -> Option<Vec<usize>> {
        let mut order = Vec::from_iter(0..self.lengths.len());
        self.random.shuffle(&mut order);
        order.sort_by_key(|&word| self.uses[word]);
        let mut chosen = self.choose(&order)?;
        chosen.sort_unstable();
        for &word in &chosen {
            self.uses[word] += 1;
        }
        Some(chosen)
    }
}
