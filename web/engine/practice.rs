//! The match of `ruzzle play`, and the history of past ones.

use std::time::Duration;

use ruzzle::game::{Guess, History, Level, Match, Opponent, Record, Round, Setup, Standing, Swipe};
use ruzzle::{Lexicon, Query, Rules, Size};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::js::{Failure, Result, from_js, to_js};
use crate::solver::{Solver, position};
use crate::views;

#[derive(Deserialize)]
struct Plan {
    rules: String,
    side: usize,
    rounds: u8,
    seconds: u32,
    seed: u64,
    started: u64,
    level: Option<Level>,
    learns: bool,
}

/// Each tile that a finger went over, in order.
type Touches = Vec<(u16, u16)>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Move {
    Word(String),
    Swipe(Touches),
    Clue,
}

/// The same plan and the same moves give the same match, so those are all that a page must keep.
/// A time is in milliseconds from the start of the round.
#[wasm_bindgen]
pub struct Practice {
    game: Match,
    round: Option<Round>,
    rules: Rules,
    lexicon: Lexicon,
}

#[wasm_bindgen]
impl Practice {
    #[wasm_bindgen(constructor)]
    pub fn new(
        solver: &mut Solver,
        #[wasm_bindgen(unchecked_param_type = "T.Plan")] plan: &JsValue,
    ) -> Result<Self> {
        let (plan, mut setup): (Plan, _) = (from_js(plan)?, Setup::default());
        (setup.size, setup.rounds) = (Some(Size::new(plan.side, plan.side)?), plan.rounds);
        (setup.seed, setup.started) = (plan.seed, plan.started);
        setup.round_time = Duration::from_secs(plan.seconds.into());
        let opponent = if plan.learns { Opponent::Learning } else { Opponent::Fixed };
        setup.opponent = plan.level.map_or(Opponent::Off, opponent);
        let query = Query::new(Rules::builtin(&plan.rules)?);
        let game = Match::new(&setup, &mut *solver.0, &query)?;
        let lexicon = Lexicon::of(solver.0.dictionary().language());
        Ok(Self { round: game.next_round(), game, rules: query.rules, lexicon })
    }

    /// The path that a finger has made so far, and its letters.
    #[wasm_bindgen(unchecked_return_type = "T.Trace")]
    pub fn trace(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Position[]")] touches: &JsValue,
    ) -> Result<JsValue> {
        let round = self.round.as_ref().ok_or_else(is_over)?;
        let swipe = swipe(round, from_js(touches)?);
        Ok(to_js(&json!({"text": swipe.text(round.grid()), "path": views::path(swipe.path())})))
    }

    /// The same for typed letters, as far as they can be followed.
    #[wasm_bindgen(unchecked_return_type = "T.Trace")]
    pub fn follow(&self, typed: &str) -> Result<JsValue> {
        let (path, _) = self.round.as_ref().ok_or_else(is_over)?.follow(typed);
        Ok(to_js(&json!({"text": typed.to_uppercase(), "path": views::path(&path)})))
    }

    /// Tells whether the move had an effect.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Move")] action: &JsValue,
        time: u32,
    ) -> Result<bool> {
        let (round, now) = (self.round.as_mut().ok_or_else(is_over)?, milliseconds(time));
        Ok(match from_js(action)? {
            Move::Word(typed) => round.guess(&typed, now).is_some(),
            Move::Swipe(touches) => round.swipe(&swipe(round, touches), now).is_some(),
            Move::Clue => round.buy_clue(now).is_some(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "T.Round")]
    pub fn round(&self, time: u32) -> Result<JsValue> {
        let (round, now) = (self.round.as_ref().ok_or_else(is_over)?, milliseconds(time));
        let side = |(words, score): (usize, u64)| json!({"words": words, "score": score});
        let clue = round.clue().map(
            |clue| json!({"text": clue.text, "path": views::path(&clue.path), "cost": clue.cost}),
        );
        Ok(to_js(&json!({
            "tiles": views::tiles(round.grid(), &self.rules),
            "secondsLeft": round.time_left(now).as_secs_f64(),
            "isOver": round.is_over(now),
            "player": side((round.player().valid().count(), round.score())),
            "opponent": round.opponent_totals(now).map(side),
            "guesses": self.guesses(round.player().guesses()),
            "clue": clue,
        })))
    }

    /// Ends the round, and gives its review.
    #[wasm_bindgen(unchecked_return_type = "T.Review")]
    pub fn finish(&mut self) -> Result<JsValue> {
        let review = self.game.finish_round(self.round.take().ok_or_else(is_over)?);
        self.round = self.game.next_round();
        let (player, records) = (&review.players()[0], self.game.records());
        let cheap = review.cheap_misses(player);
        let missed = Value::from_iter(review.missed_by(player).into_iter().map(|word| {
            let mut view = views::word(word.text(), word.score(), word.path(), &self.lexicon);
            view["from"] = cheap
                .iter()
                .find(|miss| miss.word.text() == word.text())
                .map(|miss| miss.from)
                .into();
            view
        }));
        Ok(to_js(&json!({
            "tiles": views::tiles(review.grid(), &self.rules),
            "wordCount": review.solution().word_count(),
            "missed": missed,
            "player": self.guesses(player.guesses()),
            "opponent": review.players().get(1).map(|opponent| self.guesses(opponent.guesses())),
            "historyLine": records.last().map(Record::to_line),
        })))
    }

    /// The rounds that are finished.
    #[wasm_bindgen(unchecked_return_type = "T.Progress")]
    pub fn progress(&self) -> JsValue {
        let records = self.game.records();
        to_js(&json!({
            "rounds": Value::from_iter(records.chunks(1).map(standing)),
            "total": standing(records),
            "level": self.game.setup().opponent.level(),
        }))
    }
}

impl Practice {
    fn guesses(&self, guesses: &[Guess]) -> Value {
        Value::from_iter(guesses.iter().map(|guess| {
            let mut view = views::word(&guess.word, guess.score, &guess.path, &self.lexicon);
            view["reason"] = json!(guess.fault);
            view
        }))
    }
}

/// Reads the text of a history file.
#[wasm_bindgen(js_name = readHistory, unchecked_return_type = "T.History")]
pub fn read_history(text: &str) -> Result<JsValue> {
    let history = History::read(text.as_bytes())?;
    let matches = Value::from_iter(history.matches().iter().map(|rounds| {
        let mut view = standing(rounds);
        (view["started"], view["seed"]) = (rounds[0].started.into(), rounds[0].seed.into());
        view
    }));
    Ok(to_js(
        &json!({"matches": matches, "level": history.level(), "skipped": history.skipped_lines.len()}),
    ))
}

fn standing(records: &[Record]) -> Value {
    let standing = Standing::of(records);
    json!({
        "words": standing.words,
        "score": standing.score,
        "opponentScore": standing.opponent_score,
        "totalScore": standing.total_score,
        "result": standing.outcome(),
    })
}

fn swipe(round: &Round, touches: Touches) -> Swipe {
    let mut swipe = Swipe::default();
    touches.into_iter().for_each(|cell| swipe.touch(round.grid(), position(cell)));
    swipe
}

fn milliseconds(time: u32) -> Duration {
    Duration::from_millis(time.into())
}

fn is_over() -> Failure {
    Failure::input("the match is over")
}
