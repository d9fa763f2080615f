//! The page where a grid is typed.

use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::game::Editor;
use ruzzle::internal::Doubt;
use ruzzle::internal::report::number::{counted, grouped, totals};
use ruzzle::{Bonus, Detail, Grid, GridParser, Query, Solution, Solver};

use super::board::Marks;
use super::canvas::{KeyHelp, Message, Page};
use super::input::{Input, direction};
use super::next::Next;
use super::session::Session;
use super::stopwatch::{Stopwatch, countdown};
use super::theme::{FAINT, STRONG};
use super::{pasted, words};
use crate::input::grid_file::{Contents, Loaded};

/// Typing must not lag, even on a grid of blanks.
const PREVIEW_TIME: Duration = Duration::from_millis(60);

const BONUS_KEYS: [(char, Bonus); 4] = [
    ('1', Bonus::DoubleLetter),
    ('2', Bonus::TripleLetter),
    ('3', Bonus::DoubleWord),
    ('4', Bonus::TripleWord),
];

const KEYS: &[KeyHelp] = &[
    ("1", "DL"),
    ("2", "TL"),
    ("3", "DW"),
    ("4", "TW"),
    ("Enter", "solve"),
    ("Backspace", "erase"),
    ("←↑↓→", "move"),
    ("Esc", "quit"),
    ("<", "take out"),
    ("Delete", "clear"),
    ("?", "blank"),
    (".", "hole"),
    ("[QU]", "several letters"),
    ("+ -", "size"),
];

pub struct EditorPage<'a> {
    pub editor: &'a mut Editor,
    pub parser: &'a GridParser,
    pub solver: &'a mut dyn Solver,
    pub query: &'a Query,
    /// A countdown from this time, which the first key starts.
    pub clock: Option<(&'a mut Stopwatch, Duration)>,
    /// The grid that Enter goes back to while every cell is empty.
    pub way_back: Option<Grid>,
    pub message: Message,
}

/// Puts a grid in the editor, and says why it needs a look, if it does.
pub fn load(editor: &mut Editor, Loaded { grid, doubts }: Loaded) -> Message {
    editor.load_with_doubts(grid, &doubts);
    match doubts.first() {
        Some(Doubt::Unsure(_)) => Message::Plain(
            "Compare the cells marked ! with the picture. Type over any that is wrong.".into(),
        ),
        Some(doubt) => Message::Plain(doubt.to_string()),
        None => Message::None,
    }
}

/// Whether a burst has only what is typed for a grid's letters and bonuses, and perhaps Enter.
fn could_be_typing(burst: &str) -> bool {
    burst.trim_end_matches('\r').chars().all(char::is_alphanumeric)
}

impl EditorPage<'_> {
    pub fn run(mut self, session: &mut Session) -> Result<Next> {
        let mut query = self.query.clone();
        query.timeout = Some(PREVIEW_TIME);
        query.detail = Detail::Words;
        let mut preview: Option<(Grid, Option<Solution>)> = None;
        loop {
            let grid = self.editor.grid();
            preview.take_if(|(solved, _)| solved != grid);
            let (_, solution) =
                preview.get_or_insert_with(|| (grid.clone(), self.solver.solve(grid, &query).ok()));
            self.draw(session, solution.as_ref())?;

            let tick = self.clock.as_ref().and_then(|(stopwatch, time)| stopwatch.next_tick(*time));
            let outcome = match session.next(tick)? {
                Input::Redraw
                | Input::Hiding
                | Input::Release
                | Input::Drag(_)
                | Input::Scroll(_) => continue,
                Input::Screenshot(Ok(scan)) => return Ok(Next::Picture(scan)),
                Input::Screenshot(Err(error)) => {
                    self.message = error.into();
                    continue;
                }
                Input::Key(KeyCode::Esc) => return Ok(Next::Quit),
                Input::Key(KeyCode::Enter) => match self.finish() {
                    Ok(grid) => return Ok(Next::Follow(grid)),
                    Err(error) => Err(error.into()),
                },
                Input::Key(key) => self.press(key),
                Input::Paste(text) => match pasted::load(self.parser, &text) {
                    Ok(Contents::Picture(scan)) => return Ok(Next::Picture(scan)),
                    Ok(Contents::Text(loaded)) => Ok(load(self.editor, loaded)),
                    Err(error) => Err(error),
                },
                Input::Burst(text) => match pasted::load(self.parser, &text) {
                    Ok(Contents::Picture(scan)) => return Ok(Next::Picture(scan)),
                    Ok(Contents::Text(loaded)) => Ok(load(self.editor, loaded)),
                    Err(_) if could_be_typing(&text) => {
                        session.type_out(&text);
                        continue;
                    }
                    Err(error) => Err(error),
                },
                Input::Press(position) => {
                    self.editor.move_to(position);
                    Ok(Message::None)
                }
            };
            self.message = outcome.unwrap_or_else(Message::from);
            if let Some((stopwatch, _)) = &mut self.clock {
                stopwatch.run();
            }
        }
    }

    fn finish(&mut self) -> ruzzle::Result<Grid> {
        let is_empty = self.editor.empty_cells() == self.editor.grid().cells().len();
        match &self.way_back {
            Some(grid) if is_empty => Ok(grid.clone()),
            _ => self.editor.finish(),
        }
    }

    fn press(&mut self, key: KeyCode) -> Result<Message> {
        let editor = &mut *self.editor;
        let cells = editor.grid().cells().len();
        match key {
            KeyCode::Char(character) if editor.open_tile().is_some() => {
                editor.type_character(character)?
            }
            KeyCode::Char(digit @ '0'..='9') if editor.is_typing_a_value() => {
                editor.type_character(digit)?
            }
            KeyCode::Char('+') => editor.resize(1)?,
            KeyCode::Char('-') => editor.resize(-1)?,
            KeyCode::Char('<') => editor.remove_tile()?,
            KeyCode::Char(character) => match BONUS_KEYS.iter().find(|&&(key, _)| key == character)
            {
                Some(&(_, bonus)) => editor.toggle_bonus(bonus)?,
                None => editor.type_character(character)?,
            },
            KeyCode::Backspace => editor.backspace(),
            KeyCode::Tab => editor.move_to_unsure(),
            KeyCode::Delete => editor.clear(),
            _ => {
                if let Some((down, right)) = direction(key) {
                    editor.move_by(down, right);
                }
            }
        }
        let size = editor.grid().size();
        if editor.grid().cells().len() > cells && key != KeyCode::Char('+') {
            return Ok(Message::Plain(format!(
                "That letter makes the grid {size}. Backspace takes it back."
            )));
        }
        Ok(Message::None)
    }

    fn draw(&self, session: &mut Session, solution: Option<&Solution>) -> Result<bool> {
        let editor = &*self.editor;
        let grid = self.editor.grid();
        let theme = session.theme;
        let sums = solution
            .filter(|solution| solution.word_count() > 0)
            .map(|solution| totals(solution.word_count(), Some(solution.total_score())));
        let clock = self
            .clock
            .as_ref()
            .map(|(stopwatch, time)| countdown(time.saturating_sub(stopwatch.elapsed()), theme));
        let unsure = editor.unsure();
        let title = match (editor.empty_cells(), unsure.len() as u64) {
            (0, 0) => "Press Enter to solve".into(),
            (0, count) => format!("Check {}", counted(count, "unsure cell", "unsure cells")),
            _ => format!("Type the {} grid, or paste it", grid.size()),
        };
        let mut keys = KEYS.to_vec();
        if !unsure.is_empty() {
            keys.insert(0, ("Tab", "next unsure"));
        }
        let status = Line::from_iter(sums.map(Span::raw).into_iter().chain(clock));
        let page = Page { title, status, size: grid.size(), message: &self.message, keys: &keys };

        let mut placeholders = Vec::from_iter(editor.cursor().zip(editor.open_tile()));
        for at in editor.snapshot().empty {
            placeholders.push((at, if editor.cursor() == Some(at) { "_" } else { "·" }));
        }
        let shows_values = grid.cells().any(|cell| cell.has_own_value());
        let marks = Marks {
            cursor: editor.focus(),
            placeholders,
            unsure,
            shows_values,
            ..Marks::default()
        };
        let lexicon = self.solver.dictionary().lexicon();
        session.draw(page, |canvas| {
            canvas.board(grid, &marks);
            let (width, height) = canvas.panel_size();
            let mut lines = vec![Line::styled("Best words so far", STRONG)];
            let best = solution.into_iter().flat_map(Solution::words).take(height - 1);
            lines.extend(best.map(|word| {
                words::row(words::label(word.text(), &lexicon), grouped(word.score()), width)
            }));
            match solution.map(|solution| solution.words().next()) {
                Some(Some(best)) => canvas.banner(best.text(), FAINT),
                Some(None) => lines.push(Line::styled("They appear as you type.", FAINT)),
                None => lines.push(Line::styled("They come after Enter.", FAINT)),
            }
            canvas.panel(lines);
        })
    }
}
