//! A grid as large as its room allows, with a path on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size as Room};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};
use ruzzle::internal::report::drawing::{arrow, letters};
use ruzzle::{Cell, Grid, Position, Size};

use super::font;
use super::theme::{FAINT, STRONG, Theme};

/// The sizes of a tile, from the largest. Each looks about square.
const TILES: [Room; 5] =
    [Room::new(15, 7), Room::new(11, 5), Room::new(9, 5), Room::new(7, 3), Room::new(5, 2)];
/// The room between tiles, where the arrows go.
const GAP: Room = Room::new(3, 1);
/// A lower tile has no room for an outline, or for its value.
pub const FULL_TILE_HEIGHT: u16 = 3;

/// What to show on a grid.
#[derive(Default)]
pub struct Marks<'a> {
    pub path: &'a [Position],
    /// Whether the tiles off the path fade, so that it stands out.
    pub fades: bool,
    pub shows_values: bool,
    /// The cell that keys act on.
    pub cursor: Option<Position>,
    /// Text in place of a cell's letters, for one that has none yet.
    pub placeholders: Vec<(Position, &'a str)>,
    /// The cells of a picture that may have been misread.
    pub unsure: Vec<Position>,
}

/// Where the tiles are on the screen.
#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    pub tile: Room,
}

impl Board {
    /// The largest board that fits, at the top left of the screen.
    pub fn fitting(size: Size, room: Room) -> Option<Self> {
        let mut boards = TILES.into_iter().map(|tile| Self::with_tile(size, tile));
        boards.find(|board| board.area.width <= room.width && board.area.height <= room.height)
    }

    pub fn smallest(size: Size) -> Self {
        Self::with_tile(size, TILES[TILES.len() - 1])
    }

    fn with_tile(size: Size, tile: Room) -> Self {
        let extent =
            |count: usize, tile: u16, gap: u16| (count as u16).saturating_mul(tile + gap) - gap;
        let width = extent(size.cols(), tile.width, GAP.width);
        let height = extent(size.rows(), tile.height, GAP.height);
        Self { area: Rect { x: 0, y: 0, width, height }, tile }
    }

    fn tile_area(&self, at: Position) -> Rect {
        let x = self.area.x + at.col() as u16 * (self.tile.width + GAP.width);
        let y = self.area.y + at.row() as u16 * (self.tile.height + GAP.height);
        Rect::new(x, y, self.tile.width, self.tile.height)
    }

    /// The tile at a spot of the screen. The gaps belong to none, so that a diagonal can be dragged.
    pub fn tile_at(&self, x: u16, y: u16) -> Option<Position> {
        let row = y.checked_sub(self.area.y)? / (self.tile.height + GAP.height);
        let position =
            Position::new(row, x.checked_sub(self.area.x)? / (self.tile.width + GAP.width));
        let spot = (x, y).into();
        let is_on_tile = self.area.contains(spot) && self.tile_area(position).contains(spot);
        is_on_tile.then_some(position)
    }

    pub fn draw(&self, grid: &Grid, marks: &Marks, theme: Theme, buffer: &mut Buffer) {
        for cell in grid.cells() {
            self.draw_tile(&cell, marks, theme, buffer);
        }
        for step in marks.path.windows(2) {
            self.draw_step(step[0], step[1], marks.path, theme.lit(), buffer);
        }
    }

    fn draw_tile(&self, cell: &Cell, marks: &Marks, theme: Theme, buffer: &mut Buffer) {
        let at = cell.position();
        let area = self.tile_area(cell.position());
        let step = marks.path.iter().position(|&on_path| on_path == at);
        let placeholder =
            marks.placeholders.iter().find(|&&(empty, _)| empty == at).map(|&(_, text)| text);
        let is_faint = marks.fades || cell.is_hole();
        let is_unsure = marks.unsure.contains(&at);
        let fill = match step {
            Some(0) => Some(theme.start()),
            Some(_) => Some(theme.lit()),
            None if marks.cursor == Some(at) => Some(theme.lit()),
            None if is_unsure => theme.unsure_tile(),
            None if is_faint => None,
            None => theme.tile(),
        };
        match fill {
            Some(fill) => buffer.set_style(area, fill),
            None if area.height < FULL_TILE_HEIGHT || (cell.is_hole() && placeholder.is_none()) => {
            }
            None => Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(FAINT)
                .render(area, buffer),
        }

        let text = match placeholder {
            Some(text) => String::from(text),
            None => letters(cell),
        };
        let may_be_large = area.height >= font::HEIGHT + 2 && placeholder.is_none();
        let large = if may_be_large { font::large(&text, area.width - 2) } else { None };
        let style = match (fill.is_none() && is_faint, &large) {
            (true, _) => FAINT,
            (false, None) => STRONG,
            (false, Some(_)) => Style::new(),
        };
        let text = large.unwrap_or_else(|| Text::from(text));
        let above = (area.height + 1 - text.height() as u16) / 2;
        text.style(style).centered().render(
            Rect { y: area.y + above, height: area.height - above, ..area }
                .intersection(letter_room(area)),
            buffer,
        );

        let has_foot = area.height >= FULL_TILE_HEIGHT;
        let label = match step {
            Some(0) if !has_foot => "▶".into(),
            None if is_unsure => "!".into(),
            _ => step.map(|step| (step + 1).to_string()).unwrap_or_default(),
        };
        Span::raw(label).render(area, buffer);
        if let Some(bonus) = cell.bonus() {
            let badge = if area.width > 9 { format!(" {bonus} ") } else { bonus.to_string() };
            Line::from(Span::styled(badge, theme.bonus(bonus)))
                .right_aligned()
                .render(area, buffer);
        }
        let bottom = Rect { y: area.bottom() - 1, height: 1, ..area };
        if has_foot && step == Some(0) {
            Line::styled("START", STRONG).centered().render(bottom, buffer);
        } else if has_foot && is_unsure {
            Line::styled("CHECK", STRONG).centered().render(bottom, buffer);
        } else if has_foot && marks.shows_values && !cell.is_hole() {
            Line::from(cell.value().to_string()).right_aligned().render(bottom, buffer);
        }
        if marks.cursor == Some(at) && step.is_some() {
            Span::raw("◆").render(bottom, buffer);
        }
    }

    /// A bridge over the gap between two tiles, with an arrow on it.
    fn draw_step(
        &self,
        from: Position,
        to: Position,
        path: &[Position],
        lit: Style,
        buffer: &mut Buffer,
    ) {
        let corner = self.tile_area(Position::new(
            from.row().min(to.row()) as u16,
            from.col().min(to.col()) as u16,
        ));
        let x = if from.col() == to.col() {
            corner.x + (corner.width - GAP.width) / 2
        } else {
            corner.right()
        };
        let y = if from.row() == to.row() { corner.y + corner.height / 2 } else { corner.bottom() };
        let own = arrow(from, to);
        let bold = lit.patch(STRONG);
        if from.row() == to.row() || from.col() == to.col() {
            let arrows =
                if corner.height > FULL_TILE_HEIGHT { own.repeat(3) } else { format!(" {own} ") };
            buffer.set_string(x, y, arrows, bold);
            return;
        }
        let others = [
            Position::new(from.row() as u16, to.col() as u16),
            Position::new(to.row() as u16, from.col() as u16),
        ];
        if let Some(crossing) =
            path.windows(2).find(|step| step.iter().all(|end| others.contains(end)))
        {
            let mut arrows = [own, arrow(crossing[0], crossing[1])];
            // The arrow that points left goes on the left.
            arrows.rotate_left(usize::from(to.col() > from.col()));
            buffer.set_string(x, y, arrows.join(" "), bold);
            return;
        }
        // Half blocks make the bridge slant as the step does.
        let falls_to_the_right = (to.row() > from.row()) == (to.col() > from.col());
        let (left, right) = if falls_to_the_right { ("▀", "▄") } else { ("▄", "▀") };
        let edge = lit.bg.map_or(Style::new(), |colour| Style::new().fg(colour));
        let bridge = Line::from_iter([
            Span::styled(left, edge),
            Span::styled(own, bold),
            Span::styled(right, edge),
        ]);
        buffer.set_line(x, y, &bridge, GAP.width);
    }
}

/// A tile less its outline, so that the letters' style leaves that alone.
fn letter_room(tile: Rect) -> Rect {
    let margin = u16::from(tile.height >= FULL_TILE_HEIGHT);
    tile.inner(Margin::new(margin, margin))
}
