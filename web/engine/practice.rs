//! The match of `ruzzle play`, and the history of past ones.

use std::time::Duration;

use ruzzle::game::{Guess, Match, Opponent, Reason, Round, Setup};
use ruzzle::internal::game::{Action, History, Miss, Record, Swipe};
use ruzzle::{Algorithm, Dictionary, Grid, Language, Lexicon, Query, Rules, Size};
use wasm_bindgen::prelude::*;

use crate::builtin;
use crate::js::{Failure, Result, from_js, to_js};
use crate::solver::Solver;
use crate::views::{
    self, Cell, Hint, MatchPlan, PastMatch, Progress, RoundReview, ShownWord, Side, Standing,
    Tiles, Trace, cells,
};

/// A grid from a link may be all blanks.
const TIME_TO_DEAL: Duration = Duration::from_secs(30);

/// A practice match. The same plan and the same moves give the same match, so those are all that a
/// page must keep. A time is in milliseconds from the start of the round.
#[wasm_bindgen]
pub struct Practice {
    game: Match,
    round: Option<Round>,
    rules: Rules,
    dictionary: Dictionary,
    lexicon: Lexicon,
}

#[wasm_bindgen]
impl Practice {
    #[wasm_bindgen(constructor)]
    pub fn new(
        solver: &mut Solver,
        #[wasm_bindgen(unchecked_param_type = "T.MatchPlan")] plan: &JsValue,
    ) -> Result<Self> {
        let plan: MatchPlan = from_js(plan)?;
        let mut setup = Setup::default();
        setup.size = Some(Size::new(plan.side, plan.side)?);
        setup.rounds = plan.rounds;
        setup.seed = plan.seed;
        setup.started = plan.started;
        setup.round_time = Duration::from_secs(plan.seconds.into());
        setup.opponent = match plan.level {
            Some(level) if plan.learns => Opponent::Learning(level),
            Some(level) => Opponent::Fixed(level),
            None => Opponent::Off,
        };
        setup.redeals = plan.redeals;
        setup.has_clock = plan.seconds > 0;
        setup.friend_score = plan.friend_score;
        let mut query = Query::new(Rules::builtin(&plan.rules)?);
        query.common = plan.common;
        query.min_length = plan.min_length;
        query.timeout = Some(TIME_TO_DEAL);
        let dictionary = solver.0.dictionary().clone();
        setup.dealer = builtin::dictionary(dictionary.language());
        for text in &plan.grids {
            setup.grids.push(Grid::parse(text, dictionary.language(), &query.rules)?);
        }
        let game = Match::new(&setup, solver.0.solver(Algorithm::Fast)?, &query)?;
        let lexicon = dictionary.lexicon();
        Ok(Self { round: game.next_round(), game, rules: query.rules, dictionary, lexicon })
    }

    /// The path that a finger has made so far, and its letters.
    #[wasm_bindgen(unchecked_return_type = "T.Trace")]
    pub fn trace(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Position[]")] touches: &JsValue,
    ) -> Result<JsValue> {
        let round = self.round.as_ref().ok_or_else(is_over)?;
        let swipe = Swipe::of(round.grid(), &from_js::<Vec<Cell>>(touches)?);
        Ok(to_js(&Trace { text: swipe.text(round.grid()), path: cells(swipe.path()) }))
    }

    /// The path of typed letters, as far as they can be followed.
    #[wasm_bindgen(unchecked_return_type = "T.Trace")]
    pub fn follow(&self, typed: &str) -> Result<JsValue> {
        let (path, _) = self.round.as_ref().ok_or_else(is_over)?.follow(typed);
        Ok(to_js(&Trace { text: typed.to_uppercase(), path: cells(&path) }))
    }

    /// Tells whether the move had an effect.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Action")] action: &JsValue,
        time: u32,
    ) -> Result<bool> {
        let round = self.round.as_mut().ok_or_else(is_over)?;
        Ok(round.play(&from_js::<Action>(action)?, milliseconds(time)))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Round")]
    pub fn round(&self, time: u32) -> Result<JsValue> {
        let round = self.round.as_ref().ok_or_else(is_over)?;
        let now = milliseconds(time);
        let opponent = round.opponent_totals(now).map(|(words, score)| Side { words, score });
        let hint = round.hint().map(|hint| Hint {
            text: hint.text.clone(),
            path: cells(&hint.path),
            cost: hint.cost,
        });
        Ok(to_js(&views::Round {
            tiles: Tiles::new(round.grid(), &self.rules),
            seconds_left: self.game.setup().has_clock.then(|| round.time_left(now).as_secs_f64()),
            words_left: round.words_left().into_iter().collect(),
            next_hint_cost: round.next_hint_cost(),
            debt: round.debt(),
            is_over: round.is_over(now),
            player: Side { words: round.player().valid().count(), score: round.score() },
            opponent,
            guesses: self.guesses(round.player().guesses()),
            hint,
        }))
    }

    /// Ends the round, and gives its review.
    #[wasm_bindgen(unchecked_return_type = "T.RoundReview")]
    pub fn finish(&mut self) -> Result<JsValue> {
        let review = self.game.finish_round(self.round.take().ok_or_else(is_over)?);
        self.round = self.game.next_round();
        let player = &review.players()[0];
        let mut missed = Vec::new();
        for Miss { word, from } in review.misses(player) {
            let mut shown = ShownWord::new(word.text(), word.score(), word.path(), &self.lexicon);
            shown.from = from.map(String::from);
            missed.push(shown);
        }
        let mut own = self.guesses(player.guesses());
        for (shown, guess) in own.iter_mut().zip(player.guesses()) {
            shown.can_be_accepted = review.lacks_only_the_word(guess);
        }
        let record = self.game.records().last();
        Ok(to_js(&RoundReview {
            earned: player.score(),
            hint_cost: record.map_or(0, |record| record.hints),
            tiles: Tiles::new(review.grid(), &self.rules),
            word_count: record.map_or(0, |record| record.word_count),
            missed,
            player: own,
            opponent: review.players().get(1).map(|opponent| self.guesses(opponent.guesses())),
            history_line: record.map(Record::to_line).unwrap_or_default(),
        }))
    }

    /// Gives up between two rounds, and returns the line for the history.
    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) -> String {
        self.round = None;
        self.game.give_up().map(Record::to_line).unwrap_or_default()
    }

    /// The rounds that are finished.
    #[wasm_bindgen(unchecked_return_type = "T.Progress")]
    pub fn progress(&self) -> JsValue {
        let records = self.game.records();
        to_js(&Progress {
            rounds: records.chunks(1).map(Standing::of).collect(),
            total: Standing::of(records),
            grids: records.iter().map(|record| record.grid.clone()).collect(),
            level: self.game.setup().opponent.level(),
        })
    }
}

impl Practice {
    fn guesses(&self, guesses: &[Guess]) -> Vec<ShownWord> {
        let mut words = Vec::new();
        for guess in guesses {
            let mut shown = ShownWord::new(&guess.word, guess.score, &guess.path, &self.lexicon);
            shown.reason = guess.fault;
            shown.is_uncommon = guess.fault == Some(Reason::NotInDictionary)
                && self.dictionary.contains(&guess.word);
            words.push(shown);
        }
        words
    }
}

/// Reads the text of a history file.
#[wasm_bindgen(js_name = readHistory, unchecked_return_type = "T.History")]
pub fn read_history(text: &str) -> Result<JsValue> {
    let history = History::read(text.as_bytes())?;
    let mut matches = Vec::new();
    for rounds in history.matches() {
        matches.push(PastMatch {
            standing: Standing::of(&rounds),
            started: rounds[0].started,
            seed: rounds[0].seed,
            rounds,
        });
    }
    Ok(to_js(&views::History {
        matches,
        level: history.level(),
        skipped: history.skipped_lines.len(),
    }))
}

/// The text of a history file with the rounds of two others.
#[wasm_bindgen(js_name = mergeHistories)]
pub fn merge_histories(one: &str, other: &str) -> String {
    History::merge(one, other)
}

/// The text of a history file without one match.
#[wasm_bindgen(js_name = withoutMatch)]
pub fn without_match(text: &str, started: f64, seed: f64) -> String {
    History::without_match(text, started as u64, seed as u64)
}

/// The address of the page that says what a word means. Give its lemma, if it has one.
#[wasm_bindgen(js_name = meaningAddress)]
pub fn meaning_address(word: &str, language: &str) -> Result<Option<String>> {
    Ok(Language::builtin(language)?.wiktionary_address(word))
}

/// Whether a game has letter values of its own, but none are known for this language.
#[wasm_bindgen(js_name = lacksValues)]
pub fn lacks_values(rules: &str, language: &str) -> Result<bool> {
    Ok(Rules::builtin(rules)?.lacks_values_for(&Language::builtin(language)?))
}

/// A random seed for a match.
#[wasm_bindgen(js_name = matchSeed)]
pub fn match_seed() -> f64 {
    Setup::short_seed() as f64
}

fn milliseconds(time: u32) -> Duration {
    Duration::from_millis(time.into())
}

fn is_over() -> Failure {
    Failure::input("the match is over")
}
