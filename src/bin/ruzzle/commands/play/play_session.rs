//! Matches one after another, for as long as the player stays.

use std::time::Duration;

use anyhow::{Context as _, Result};
use ruzzle::game::{Match, Round, Setup};
use ruzzle::internal::game::{Action, Standing};
use ruzzle::internal::report::number::counted;
use ruzzle::internal::report::setting::dictionary_used;
use ruzzle::{Query, Solver};

use crate::console::status::Failure;
use crate::console::{environment, terminal};
use crate::options::Context;
use crate::screens::round::RoundPage;
use crate::screens::session::Session;
use crate::screens::{Message, cards, review};
use ruzzle::internal::host::unfinished::{GameRules, Unfinished};
use ruzzle::internal::host::{Access, cache, history};
use ruzzle::internal::report::history::{command_for, score_line};

/// One round that starts now. With no time, it has no clock.
pub fn setup(time: Duration) -> Setup {
    let mut setup = Setup::default();
    setup.rounds = 1;
    setup.round_time = time;
    setup.has_clock = !time.is_zero();
    setup.seed = Setup::short_seed();
    setup.started = history::now();
    setup
}

pub struct PlaySession {
    game: Match,
    /// With no clock, where the game is kept until it ends.
    unfinished: Option<Unfinished>,
    solver: Box<dyn Solver>,
    query: Query,
    /// Notes that the full screen would hide.
    warnings: Vec<String>,
}

impl PlaySession {
    /// A game with no clock that was left is taken up again, unless another grid is asked for.
    pub fn new(mut setup: Setup, context: &Context, warnings: Vec<String>) -> Result<Self> {
        let query = context.query.clone();
        let options = &context.options;
        let takes_any_grid = setup.grids.is_empty()
            && options.seed.is_none()
            && options.size.is_none()
            && options.dice.is_none();
        if !setup.has_clock
            && takes_any_grid
            && let Some(left) = Unfinished::find(&GameRules::new(context.language(), &query), None)?
        {
            setup.grids.push(context.parser().parse(&left.heading.grid)?);
        }
        for grid in &mut setup.grids {
            *grid = context.parser().adopt(grid)?;
        }
        // The copy in the data folder spares compiling it again.
        let dealer = cache::builtin(context.language().code(), Access::Read)?;
        setup.dealer = dealer.and_then(|dealer| dealer.with_language(context.language()).ok());
        let mut solver = environment::solver(&context.dictionary)?;
        let game = Match::new(&setup, &mut *solver, &query)?;
        Ok(Self { game, unfinished: None, solver, query, warnings })
    }

    pub fn play(&mut self, session: &mut Session) -> Result<()> {
        while self.play_rounds(session)? && cards::result(session, &self.game)? {
            let mut setup = self.game.setup().clone();
            let solver = &mut *self.solver;
            setup.grids.clear();
            setup.seed = Setup::short_seed();
            setup.started = history::now();
            self.game =
                session.search(&self.query, |query| Match::new(&setup, solver, query))??;
            self.warnings.clear();
        }
        Ok(())
    }

    /// Tells whether the player stayed to the end.
    fn play_rounds(&mut self, session: &mut Session) -> Result<bool> {
        while let Some(mut round) = self.game.next_round() {
            if !self.game.setup().has_clock {
                self.take_up(&mut round)?;
            }
            let dictionary = self.solver.dictionary();
            let rules = &self.query.rules;
            let mut facts = vec![dictionary_used(dictionary)];
            facts.extend(which_words_count(&self.query));
            if !cards::ready(session, &self.game, &round, &facts, &self.warnings)? {
                return Ok(false);
            }
            let mut page =
                RoundPage::new(&self.game, round, dictionary, rules, &mut self.unfinished);
            let Some(round) = page.run(session)? else { return Ok(false) };
            // Nothing waits between the end of the round and its saving, so no signal can lose it.
            let played = self.game.finish_round(round);
            let record = self.game.records().last().expect("a round has just ended").clone();
            let saved = session.writes.add_round(record, page.take_saved_game());
            page.await_silence(session)?;
            let message = saved.err().map(Message::from).unwrap_or_default();
            if !review::run(session, &self.game, &played, &mut self.solver, message)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does again all that was done on this grid before it was left.
    fn take_up(&mut self, round: &mut Round) -> Result<()> {
        let rules = GameRules::new(self.solver.dictionary().language(), &self.query);
        let grid = round.grid().to_string();
        let setup = self.game.setup();
        let unfinished = match Unfinished::find(&rules, Some(&grid))? {
            Some(left) => left,
            None => Unfinished::new(setup.started, setup.seed, grid, rules)?,
        };
        for action in &unfinished.actions {
            round.play(action, Duration::ZERO);
        }
        self.unfinished = Some(unfinished);
        Ok(())
    }

    /// Shows an error on the next card that starts a round.
    pub fn warn(&mut self, error: &anyhow::Error) {
        self.warnings = vec![Failure::of(error).message];
    }

    /// Tells whether there is a game to take up later. It fails if that cannot be saved.
    pub fn save_unfinished(&mut self) -> Result<bool> {
        let Some(game) = self.unfinished.as_mut().filter(|game| !game.actions.is_empty()) else {
            return Ok(false);
        };
        game.save().with_context(|| lost_words(game))?;
        Ok(true)
    }

    /// Once the full screen has gone. It fails if a game that is left still cannot be saved.
    pub fn say_goodbye(&mut self) -> Result<()> {
        if self.save_unfinished()? {
            return terminal::print_data(|out| {
                writeln!(out, "The game is saved. The same command takes it up again.")
            });
        }
        let records @ [first, ..] = self.game.records() else { return Ok(()) };
        let rounds = counted(records.len() as u64, "round", "rounds");
        let scores = score_line(Standing::of(records));
        let again = if first.own_grid {
            format!("To play it again, or send it: {}", command_for(first))
        } else {
            format!("--seed {} gives these grids again.", first.seed)
        };
        terminal::print_data(|out| writeln!(out, "After {rounds}: {scores}. {again}"))
    }
}

/// Names the typed words that are in no file, so that the player can enter them again.
fn lost_words(game: &Unfinished) -> String {
    let mut words = Vec::new();
    for action in game.unsaved_actions() {
        if let Action::Word(word) = action {
            words.push(word.as_str());
        }
    }
    match words[..] {
        [] => "your latest moves are lost".into(),
        _ => format!("your latest moves are lost, with {}", words.join(", ")),
    }
}

fn which_words_count(query: &Query) -> Option<String> {
    let words = if query.common { "common words" } else { "words" };
    match query.min_length {
        Some(length) => Some(format!("Only {words} of {length} letters or more count")),
        None if query.common => Some(format!("Only {words} count")),
        None => None,
    }
}
