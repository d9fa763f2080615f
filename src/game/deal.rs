//! The grids of a match. They must follow from the seed alone, and from no list of the user's.

use super::setup::Setup;
use crate::dictionary::{Dictionary, WordList};
use crate::error::{Cause, Error, Result};
use crate::generate::{Dice, Generator, Recipe};
use crate::model::grid::{Grid, Size};
use crate::model::language::{Language, Letter};
use crate::search::{Algorithm, Detail, Query, Solver};

/// A letter worth 1 point is this many times as likely as one worth this many.
const MOST_FACES: u64 = 12;

/// How many grids are tried for one round. If none has a word that counts, the settings are too strict.
const MOST_DEALS: u64 = 2000;
/// Deal `d` of round `r` uses the random stream `256 * d + r`. A match has at most 255 rounds, so no
/// two deals share a stream.
const STREAMS_PER_DEAL: u64 = 256;

/// `players_solver` is asked only whether to accept a grid on which the dealer has no word.
pub(super) fn grids(
    setup: &Setup,
    players_solver: &mut dyn Solver,
    query: &Query,
) -> Result<Vec<Grid>> {
    let language = &players_solver.dictionary().language().clone();
    let mut recipe = Recipe { size: setup.size, dice: setup.dice.clone(), ..Recipe::default() };
    let size = recipe.size.unwrap_or_default();
    let dealer = match &setup.dealer {
        Some(dealer) => Some(dealer.clone().with_language(language)?),
        None => Dictionary::from_builtin_files(language.code())
            .and_then(|builtin| builtin.with_language(language))
            .ok(),
    };
    let redeals = setup.redeals && dealer.is_some();
    let words_that_count = Query { detail: Detail::Totals, ..query.clone() };
    let dictionary = match dealer {
        Some(dictionary) => dictionary,
        None => {
            if recipe.dice.is_none() {
                recipe.dice = Some(dice_by_value(language, size)?);
            }
            // Dice stay as they fall, so the words make no difference.
            let mut one_word = WordList::new(language);
            one_word.add_words([language.spell(&[0])])?;
            one_word.compile()?
        }
    };
    if recipe.dice.is_none() && size.rows().min(size.cols()) >= 3 && query.rules.min_length() <= 4 {
        // This keeps out the grids that are too poor in words to be fun.
        recipe.min_words = Some((size.cells().pow(2) / 2).min(15 * size.cells()));
    }
    let timeout = query.timeout;
    let cancel = query.cancel.clone();
    let query = Query { timeout, cancel, ..Query::new(query.rules.clone()) };
    let mut solver = Algorithm::Fast.solver(&dictionary)?;
    let mut grids = Vec::new();
    for round in 0..setup.rounds {
        if query.rules.has_bonuses() {
            recipe.round = Some(round % 3 + 1);
        }
        let generator = Generator::new(&dictionary, &query, &recipe)?;
        let deals = (0..MOST_DEALS).map(|deal| deal * STREAMS_PER_DEAL + u64::from(round));
        if redeals
            && let Some(grid) =
                first_with_a_word(&generator, &mut *solver, setup.seed, deals, &words_that_count)?
        {
            grids.push(grid);
            continue;
        }
        let grid = generator.grid(&mut *solver, setup.seed, round.into())?;
        if redeals && players_solver.solve(&grid, &words_that_count)?.word_count() == 0 {
            return Err(no_deal());
        }
        grids.push(grid);
    }
    Ok(grids)
}

/// The grid of the first of some random `streams` that has a word that counts.
fn first_with_a_word(
    generator: &Generator,
    solver: &mut dyn Solver,
    seed: u64,
    streams: impl Iterator<Item = u64>,
    query: &Query,
) -> Result<Option<Grid>> {
    for stream in streams {
        let grid = generator.grid(solver, seed, stream)?;
        if solver.solve(&grid, query)?.word_count() > 0 {
            return Ok(Some(grid));
        }
    }
    Ok(None)
}

fn no_deal() -> Error {
    let message =
        "no grid was found with a word that counts; choose a larger size, or let more words count";
    Error::input(Cause::NoWordsToFind, message)
}

/// With no words to go by, a letter's value is the best guide to how frequent it is.
fn dice_by_value(language: &Language, size: Size) -> Result<Dice> {
    let mut die = String::new();
    for letter in 0..language.letter_count() as Letter {
        let faces = MOST_FACES.div_ceil(language.value(letter).max(1));
        die.extend(std::iter::repeat_n(language.character(letter), faces as usize));
    }
    die.push('\n');
    Dice::read(die.repeat(size.cells()).as_bytes())
}
