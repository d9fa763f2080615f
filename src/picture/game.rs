//! Tells a picture's game by the signs in each rules file, and its language by the tiles' numbers.

use super::guess::SURE;
use super::raster::colour::Colour;
use super::scan::Scan;
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::rules::look::Look;
use crate::model::tile::Bonus;

/// One number that does not fit may be a misreading. More rule a language out.
const MOST_MISFITS: usize = 1;

pub(super) fn builtin_rules() -> impl Iterator<Item = Rules> {
    Rules::builtin_names().into_iter().filter_map(|name| Rules::builtin(name).ok())
}

impl Scan {
    /// The one built-in game whose signs the picture has. Dice need the `language` to tell theirs.
    pub(super) fn game(&self, language: Option<&Language>) -> Option<Rules> {
        if self.is_a_diagram {
            return Some(Rules::default());
        }
        let only_in = |rules: &Rules| rules.look().and_then(|look| look.only_in.clone());
        let (of_one_language, of_any): (Vec<_>, Vec<_>) = builtin_rules()
            .filter(|rules| self.shows(rules))
            .partition(|rules| only_in(rules).is_some());
        let code = language.map(Language::code);
        let local = of_one_language.into_iter().find(|rules| only_in(rules).as_deref() == code);
        match (local, &of_any[..]) {
            (Some(rules), _) => Some(rules),
            (None, [rules]) => Some(rules.clone()),
            (None, _) => None,
        }
    }

    fn shows(&self, rules: &Rules) -> bool {
        let Some(look) = rules.look() else { return false };
        let has_bonuses = self.bonuses.cells.iter().any(|bonus| bonus.value.is_some());
        let numbers_agree = match (&self.numbers, look.numbers) {
            (None, _) | (_, None) => true,
            // Badges can tell the game even where the numbers are too blurred to check.
            _ if !self.has_legible_numbers() => look.badges.is_some(),
            _ => !self.fitting_languages(rules).is_empty(),
        };
        self.signs(look).all(|is_seen| is_seen)
            && numbers_agree
            && (rules.has_bonuses() || !has_bonuses)
    }

    /// Whether the picture has each sign of a game.
    fn signs(&self, look: &Look) -> impl Iterator<Item = bool> + use<> {
        let board = &self.board;
        let is_like =
            |seen: Colour, rgb: [u8; 3]| seen.is_like(Colour::from_rgb(rgb.map(f32::from)));
        let signs = [
            Some(look.dice == board.has_dice),
            Some(look.numbers == self.numbers.as_ref().map(|numbers| numbers.corner)),
            look.badges.map(|style| Some(style) == self.bonuses.style),
            look.sides.map(|[fewest, most]| (fewest..=most).contains(&board.cols)),
            look.tile_colour.map(|rgb| is_like(board.tile(), rgb)),
            look.gap_colour.map(|rgb| is_like(self.bonuses.gap_colour, rgb)),
        ];
        signs.into_iter().flatten()
    }

    /// Every built-in game, from the one that lacks the fewest of its signs.
    pub(super) fn likely_games(&self) -> Vec<Rules> {
        let missing = |look: &Look| self.signs(look).filter(|is_seen| !is_seen).count();
        let mut games = Vec::from_iter(builtin_rules());
        // A game with no signs of its own is as likely as one that lacks one of them.
        games.sort_by_key(|rules| rules.look().map_or(1, missing));
        games
    }

    /// The languages that the picture may be in, if it is of this game. With none, it does not tell.
    pub(super) fn languages(&self, rules: &Rules) -> Vec<Language> {
        if let Some(code) = rules.language() {
            return Vec::from_iter(Language::builtin(code).ok());
        }
        let corner = self.numbers.as_ref().map(|numbers| numbers.corner);
        let are_values = rules.look().is_some_and(|look| look.numbers == corner);
        if are_values && self.has_legible_numbers() {
            self.fitting_languages(rules)
        } else {
            Vec::new()
        }
    }

    fn has_legible_numbers(&self) -> bool {
        let legible = self.board.tiles().filter(|&cell| self.number(cell).is_some());
        2 * legible.count() >= self.board.tiles().count()
    }

    /// The built-in languages whose values fit the numbers best.
    fn fitting_languages(&self, rules: &Rules) -> Vec<Language> {
        let languages = Language::builtin_codes().into_iter().flat_map(Language::builtin);
        let languages = languages.filter(|language| !rules.lacks_values_for(language));
        let rated = Vec::from_iter(languages.map(|it| (self.misfits(rules, &it).len(), it)));
        let fewest = rated.iter().map(|&(misfits, _)| misfits).fold(MOST_MISFITS, usize::min);
        rated.into_iter().filter(|&(misfits, _)| misfits == fewest).map(|(_, it)| it).collect()
    }

    /// The cells whose letter and number are both sure, and do not go together.
    pub(super) fn misfits(&self, rules: &Rules, language: &Language) -> Vec<usize> {
        let fits = |cell: usize| {
            let text = &self.board.cells[cell].text;
            let letters =
                language.letters(text.value.as_ref().filter(|_| text.confidence >= SURE)?)?;
            let &[letter] = &letters[..] else { return None };
            let value = rules.values(language).of_letter(letter);
            let number = u64::from(self.number(cell)?);
            let bonus = &self.bonuses.cells[cell];
            let possible =
                if bonus.confidence < SURE { &Bonus::ALL[..] } else { bonus.value.as_slice() };
            // Some games print the value with its letter bonus.
            Some(number == value || possible.iter().any(|it| number == value * it.letter_factor()))
        };
        self.board.tiles().filter(|&cell| fits(cell) == Some(false)).collect()
    }
}
