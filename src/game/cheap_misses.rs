//! Finds the words that players missed by one tile.

use std::collections::HashMap;

use super::review::{CheapMisses, Player, Review, StoredMiss};
use crate::error::{Error, ErrorKind, Limit, Result};
use crate::model::lexicon::Commonness;
use crate::model::solution::Word;
use crate::search::Clock;
use crate::{limits, memory};

/// What one miss takes, here and in the answer that lists it.
const BYTES_PER_MISS: usize = 64;

/// A word that a player missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss<'a> {
    /// The word.
    pub word: Word<'a>,
    /// The player's own word that is one tile shorter, if there is one.
    pub from: Option<&'a str>,
}

impl Review {
    /// The words that `player` missed by one tile, chosen and ordered as those
    /// [worth learning](Self::worth_learning) are.
    pub fn cheap_misses(&self, player: &Player) -> Vec<Miss<'_>> {
        let all = self
            .cheap_misses
            .get_or_init(|| self.list_cheap_misses(|_| Ok(())).expect("nothing stops the listing"));
        let word = |place| self.solution().word(place);
        let stored = all.get(player.index).into_iter().flatten();
        stored
            .map(|miss| Miss { word: word(miss.word), from: Some(word(miss.from).text()) })
            .collect()
    }

    /// The words of [`missed_by`](Self::missed_by), with the cheap ones marked.
    pub fn misses(&self, player: &Player) -> Vec<Miss<'_>> {
        let cheap = self.cheap_misses(player).into_iter();
        let sources: HashMap<_, _> = cheap.map(|miss| (miss.word.text(), miss.from)).collect();
        let missed = self.missed_by(player).into_iter();
        missed
            .map(|word| Miss { word, from: sources.get(word.text()).copied().flatten() })
            .collect()
    }

    /// Works out every player's [cheap misses](Self::cheap_misses) now, within the limits of a search.
    pub(crate) fn find_cheap_misses(&mut self, clock: &mut Clock) -> Result<()> {
        let mut budget = memory::Budget::default();
        let all = self.list_cheap_misses(|count| {
            if (count * BYTES_PER_MISS) as u64 > limits::SEARCH_BYTES {
                return Err(Error::new(
                    ErrorKind::TooLarge,
                    Limit::SearchBytes.of(limits::SEARCH_BYTES),
                    "the words that the players nearly found would pass the limit of 256 MB",
                ));
            }
            budget.check(count * BYTES_PER_MISS)?;
            clock.tick()
        })?;
        self.cheap_misses = all.into();
        Ok(())
    }

    /// It goes over the grid's words once, however many players there are. At each step it tells
    /// `check` how many misses it has, and stops if that fails.
    fn list_cheap_misses(&self, mut check: impl FnMut(usize) -> Result<()>) -> Result<CheapMisses> {
        let mut finders = HashMap::<&str, Vec<&Player>>::new();
        for player in self.players() {
            for word in &player.found {
                finders.entry(word).or_default().push(player);
            }
        }
        let lexicon = self.dictionary().lexicon();
        let mut lists: CheapMisses = vec![Vec::new(); self.players().len()];
        let mut count = 0;
        for (place, word) in self.solution().words().enumerate() {
            for shorter in self.without_one_tile(word) {
                check(count)?;
                let Some(players) = finders.get(shorter.as_str()) else { continue };
                let Some(from) = self.place_of(&shorter) else { continue };
                let usage = lexicon.usage(word.text());
                let is_common = usage.commonness == Some(Commonness::Common);
                for player in players {
                    check(count)?;
                    let list = &mut lists[player.index];
                    let is_listed = list.last().is_some_and(|last| last.word == place);
                    if !is_listed && !usage.is_offensive && !player.has_found(word.text()) {
                        list.push(StoredMiss { word: place, from, is_common });
                        count += 1;
                    }
                }
            }
        }
        for list in &mut lists {
            list.sort_by_key(|miss| !miss.is_common);
        }
        Ok(lists)
    }

    /// The word less each of its tiles in turn, from the last.
    fn without_one_tile(&self, word: Word) -> impl Iterator<Item = String> {
        let cells = word.path().iter().rev().filter_map(|&position| self.grid().cell(position));
        let mut end = word.length();
        cells.map(move |cell| {
            let tile = end - cell.tile().len()..end;
            end = tile.start;
            let letters = word.text().chars().enumerate();
            letters.filter(|(at, _)| !tile.contains(at)).map(|(_, letter)| letter).collect()
        })
    }
}
