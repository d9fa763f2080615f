//! Writes a visited path out, records its words, and tells a trace.

use super::Problem;
use crate::error::Result;
use crate::model::grid::Position;
use crate::model::language::Letter;
use crate::model::rules::Sums;
use crate::model::tile::BLANK;
use crate::search::cells::CellId;
use crate::search::textbook::event::Event;
use crate::search::textbook::lookup::Spelled;
use crate::search::textbook::path::Path;

impl Problem<'_> {
    pub(super) fn spell(&self, path: &Path) -> Spelled {
        self.guide.spell(&self.map, path)
    }

    pub(super) fn sums(&self, path: &Path) -> Sums {
        let tiles = self.map.cells(path).map(|cell| &self.map.square(cell).tile);
        Sums::of_all(tiles, self.finds.query().rules.values(self.grid.language()))
    }

    #[inline(never)]
    pub(super) fn record_words(&mut self, path: Path) -> Result<()> {
        let guide = self.guide;
        let spelled = self.spell(&path);
        let cells = spelled.cells();
        let letters = spelled.letters();
        if guide.has_trie || guide.table.has_word(letters) {
            return self.record(cells, letters);
        }
        if !letters.contains(&BLANK) {
            return Ok(());
        }
        guide.words_that_fit(letters, |word| {
            self.finds.check_clock()?;
            // An either/or tile has stood for any letter until now.
            match word {
                Some(word) if self.grid.spells(cells.iter().map(|&cell| cell.into()), word) => {
                    self.record(cells, word)
                }
                _ => Ok(()),
            }
        })
    }

    pub(super) fn record(&mut self, cells: &[CellId], word: &[Letter]) -> Result<()> {
        if let Some(score) = self.finds.add(word, cells)? {
            self.tell(cells, word, |path, text| Event::Word { path, text, score });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn tell(
        &self,
        cells: &[CellId],
        letters: &[Letter],
        event: impl for<'e> FnOnce(&'e [Position], &'e str) -> Event<'e>,
    ) {
        if let Some(recorder) = self.recorder {
            recorder.borrow_mut().tell_of(cells, letters, event);
        }
    }

    #[cold]
    pub(super) fn trace_visit(&self, path: Path, waiting: usize) -> Result<()> {
        let Some(recorder) = self.recorder else { return Ok(()) };
        let spelled = self.spell(&path);
        let visited =
            recorder.borrow_mut().visit(spelled.cells(), spelled.letters(), waiting, None);
        visited.map_err(|error| self.fail(error))
    }
}
