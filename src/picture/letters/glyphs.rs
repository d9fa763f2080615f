//! Divides the ink of one cell into letters, and names them.

use crate::picture::guess::{Guess, LIKELY};
use std::ops::RangeInclusive;

use crate::picture::network::{LETTERS, NOTHING};
use crate::picture::raster::blobs::Blobs;
use crate::picture::raster::plane::{Bounds, Plane};

/// A tile's text is centred. Text that is further to one side is a value or a badge.
const MAX_OFF_CENTRE: f32 = 0.45 * CAP;
/// A glyph further above or below the middle belongs to another line.
const MAX_OFF_LINE: f32 = 0.35 * CAP;
/// This leaves room for a Q's tail or an accent. A taller blob is part of the tile.
const MAX_GLYPH_HEIGHT: f32 = 1.7 * CAP;
/// Letters that are closer than this belong to one tile's text, such as `QU`.
const MAX_LETTER_GAP: f32 = 0.36 * CAP;
/// How far above its letter an accent may be.
const MAX_ACCENT_GAP: f32 = 0.25 * CAP;
/// A taller mark above a letter is a digit, not an accent.
const MAX_ACCENT_HEIGHT: f32 = 0.32 * CAP;
/// How far an accent may be to one side of its letter's middle.
const MAX_ACCENT_OFFSET: f32 = 0.16 * CAP;
/// A narrower blob cannot be two letters that touch.
const MIN_WIDTH_OF_TWO: f32 = 0.7 * CAP;
/// A cut is given up unless the piece on its left reads at least this well.
const MIN_CONFIDENCE_TO_CUT: f32 = 0.3;
/// A capital's height in the ink that is given here. Every other length is a share of it.
pub(crate) const CAP: f32 = 32.0;

/// A lower blob is an accent, a dash or a tile's value.
const LOWEST_LETTER: f32 = 0.42 * CAP;
const MOST_GLYPHS: usize = 5;
/// Letters that had to be cut apart are never quite as sure.
const AFTER_A_CUT: f32 = 0.95;

/// What is written on a tile, such as `A`, `QU`, `U/M` or `DE-`.
pub(crate) struct TileText {
    pub text: Guess<String>,
    /// The height of the tallest letter, as a multiple of the cap height.
    pub height: f32,
    /// Whether other letters stand close by, as in a line of text.
    pub is_crowded: bool,
}

/// Blobs that make one character.
struct Glyph {
    blobs: Vec<usize>,
    bounds: Bounds,
}

/// Reads the line through the middle of `ink`, from the pixels that reach `threshold`.
pub(crate) fn read(ink: &Plane<u8>, threshold: u8) -> Option<TileText> {
    let blobs = Blobs::find(ink, threshold);
    let [x, y] = ink.bounds().centre();
    let mut tall = Vec::new();
    let mut small = Vec::new();
    for (blob, &bounds) in blobs.bounds.iter().enumerate() {
        // What reaches the edge belongs to a border or to a neighbour.
        if !ink.bounds().grown(-1).contains(bounds) {
            continue;
        }
        let glyph = Glyph { blobs: vec![blob], bounds };
        if bounds.height() > LOWEST_LETTER {
            tall.push(glyph);
        } else {
            small.push(glyph);
        }
    }
    let mut line = middle_line(tall, [x, y]);
    let whole = line.iter().map(|glyph| glyph.bounds).reduce(Bounds::union)?;
    let dash = small.iter().map(|glyph| glyph.bounds).find(|&blob| is_dash(blob, whole));
    let with_dash = dash.map_or(whole, |dash| dash.union(whole));
    let off_centre = (with_dash.centre()[0] - x).abs();
    if off_centre > MAX_OFF_CENTRE {
        return None;
    }
    // Several letters reach under the tile's value, which would pass for an accent.
    let may_have_accent = line.len() == 1;
    for glyph in line.iter_mut() {
        glyph.gather(&small, may_have_accent);
    }
    let height = line.iter().map(|glyph| glyph.bounds.height()).fold(0.0, f32::max) / CAP;

    let read_glyph = |glyph: &Glyph| read_ink(&blobs.cut_out(ink, &glyph.blobs, glyph.bounds), 2);
    let mut text = line.iter().take(MOST_GLYPHS).map(read_glyph).reduce(joined)?;
    if line.len() > 1 {
        // A thin stroke may have faded, and left an H as two bars.
        let as_one = read_ink(&ink.part(whole), 0);
        text = text.or(as_one);
    }
    match dash {
        Some(dash) if dash.left < whole.left => text.value.insert(0, '-'),
        Some(_) => text.value.push('-'),
        None => {}
    }
    if !is_a_tile(&text.value) {
        text.confidence = 0.0;
    }
    let is_crowded = blobs.bounds.iter().any(|blob| {
        blob.gap(whole) > 0.0
            && blob.width() > 0.2 * CAP
            && (0.65 * CAP..1.35 * CAP).contains(&blob.height())
            && (blob.centre()[1] - y).abs() < 0.25 * CAP
    });
    Some(TileText { text, height, is_crowded })
}

/// The glyph nearest to the middle, and those that follow on from it, from the left.
fn middle_line(mut glyphs: Vec<Glyph>, [x, y]: [f32; 2]) -> Vec<Glyph> {
    glyphs.retain(|Glyph { bounds, .. }| {
        (bounds.centre()[1] - y).abs() < MAX_OFF_LINE && bounds.height() < MAX_GLYPH_HEIGHT
    });
    let all = Vec::from_iter(glyphs.iter().map(|glyph| glyph.bounds));
    let is_a_border = |outer: Bounds| {
        outer.height() > 1.15 * CAP && all.iter().any(|&inner| outer.grown(-1).contains(inner))
    };
    glyphs.retain(|glyph| !is_a_border(glyph.bounds));
    glyphs.sort_by_key(|glyph| glyph.bounds.left + glyph.bounds.right);
    let mut words: Vec<Vec<Glyph>> = Vec::new();
    for glyph in glyphs {
        let follows = |word: &&mut Vec<Glyph>| {
            word.iter().any(|before| before.bounds.gap(glyph.bounds) < MAX_LETTER_GAP)
        };
        match words.last_mut().filter(follows) {
            Some(word) => word.push(glyph),
            None => words.push(vec![glyph]),
        }
    }
    let middle = Bounds::around([x, y], 1.0, 1.0);
    let distance =
        |word: &Vec<Glyph>| word.iter().map(|glyph| glyph.bounds.gap(middle) as i32).min();
    words.into_iter().min_by_key(distance).unwrap_or_default()
}

fn is_dash(blob: Bounds, word: Bounds) -> bool {
    blob.width() > (1.25 * blob.height()).max(0.14 * CAP)
        && (-0.1 * CAP..0.35 * CAP).contains(&blob.gap(word))
        && (blob.centre()[1] - word.centre()[1]).abs() < 0.22 * word.height()
}

impl Glyph {
    /// Takes in its accent, and any piece that has broken off it.
    fn gather(&mut self, small: &[Self], may_have_accent: bool) {
        let body = self.bounds;
        let may_be_accent = |piece: &&Self| {
            let Bounds { top, bottom, .. } = piece.bounds;
            let is_above = top < body.top && (body.top - bottom) as f32 <= MAX_ACCENT_GAP;
            is_above && piece.bounds.height() < MAX_ACCENT_HEIGHT && piece.bounds.gap(body) < 0.0
        };
        let mut accent = Vec::from_iter(small.iter().filter(may_be_accent));
        // A tile's value may be just as near, but it is off to one side.
        let is_centred =
            |accent: Bounds| (accent.centre()[0] - body.centre()[0]).abs() < MAX_ACCENT_OFFSET;
        let whole_accent = accent.iter().map(|piece| piece.bounds).reduce(Bounds::union);
        if !may_have_accent || !whole_accent.is_some_and(is_centred) {
            accent.clear();
        }
        // The dot of a question mark lies under its hook.
        let reach = Bounds { bottom: body.bottom.max(body.top + CAP as i32), ..body }.grown(2);
        let broken_off = small.iter().filter(|piece| reach.contains(piece.bounds));
        for piece in accent.into_iter().chain(broken_off) {
            self.blobs.extend(&piece.blobs);
            self.bounds = self.bounds.union(piece.bounds);
        }
    }
}

/// Reads one letter or, if it is none, several that touch, with at most so many cuts.
fn read_ink(ink: &Plane<u8>, cuts: usize) -> Guess<String> {
    let letters = LETTERS.chances(ink).filter(|&(label, _)| label != NOTHING);
    let (label, confidence) = letters.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let whole = Guess { value: label.to_owned(), confidence };
    let is_solid = || 4 * ink.values.iter().filter(|&&ink| ink > 0).count() > 3 * ink.values.len();
    if cuts == 0 || whole.confidence > LIKELY || (ink.width as f32) < MIN_WIDTH_OF_TWO || is_solid()
    {
        return whole;
    }
    let cut = |x: i32| {
        let left = trimmed(ink, Bounds { right: x, ..ink.bounds() })?;
        let right = trimmed(ink, Bounds { left: x, ..ink.bounds() })?;
        let first = read_ink(&left, 0);
        if first.confidence <= MIN_CONFIDENCE_TO_CUT {
            return None;
        }
        let both = joined(first, read_ink(&right, cuts - 1));
        Some(Guess { confidence: both.confidence * AFTER_A_CUT, ..both })
    };
    let mut readings = Vec::from_iter(narrow_places(ink).into_iter().filter_map(cut));
    readings.push(whole);
    Guess::reconcile(readings, String::eq).expect("the whole is one reading")
}

/// The few columns with the least ink, some way apart.
fn narrow_places(ink: &Plane<u8>) -> Vec<i32> {
    let Bounds { right, bottom, .. } = ink.bounds();
    let apart = (0.2 * CAP) as i32;
    let mut columns = Vec::new();
    for x in apart..right - apart {
        let amount: u32 = (0..bottom).map(|y| u32::from(ink.at(x, y))).sum();
        columns.push((x, amount));
    }
    columns.sort_by_key(|&(_, amount)| amount);
    let mut places: Vec<i32> = Vec::new();
    for (x, _) in columns {
        if places.len() < 5 && places.iter().all(|place| (place - x).abs() >= apart / 2) {
            places.push(x);
        }
    }
    places
}

/// The largest blob within `bounds`, without the scraps of its neighbour that a cut leaves.
fn trimmed(ink: &Plane<u8>, bounds: Bounds) -> Option<Plane<u8>> {
    let part = ink.part(bounds);
    let blobs = Blobs::find(&part, 1);
    let (blob, &bounds) =
        blobs.bounds.iter().enumerate().max_by_key(|(_, b)| (b.width() * b.height()) as u32)?;
    if bounds.height() <= LOWEST_LETTER {
        return None;
    }
    Some(blobs.cut_out(&part, &[blob], bounds))
}

fn joined(left: Guess<String>, right: Guess<String>) -> Guess<String> {
    Guess { value: left.value + &right.value, confidence: left.confidence * right.confidence }
}

/// Whether a game could write this on a tile.
fn is_a_tile(text: &str) -> bool {
    let has_letters = |text: &str, counts: RangeInclusive<usize>| {
        counts.contains(&text.chars().count()) && text.chars().all(char::is_alphabetic)
    };
    match text.split_once('/') {
        Some((first, second)) => has_letters(first, 1..=1) && has_letters(second, 1..=1),
        None => text == "?" || has_letters(text.trim_matches('-'), 1..=4),
    }
}
