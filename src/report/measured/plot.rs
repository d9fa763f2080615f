//! Time and memory on log axes, as SVG.
//!
//! A colour and a shape both tell the traversal, and a dashed line and a hollow shape both say that
//! there is no trie. So a plot reads in grey, and with any colour vision.

use std::ops::Range;

use crate::compare::summary::{Figures, Quartiles, Summary};
use crate::compare::{Comparison, Measurement};
use crate::model::grid::Size;
use crate::search::{Algorithm, Search};
use plotters::coord::Shift;
use plotters::coord::combinators::WithKeyPoints;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::coord::types::RangedCoordf64;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::sheet::Sheet;
use crate::report::number::{bytes, duration, grouped};
use crate::report::origin::Origin;

type Result<T> = std::result::Result<T, DrawingAreaErrorKind<std::io::Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const WIDTH: u32 = 960;
const PANEL_HEIGHT: u32 = 330;
const HEAD_HEIGHT: u32 = 76;
const LINE_HEIGHT: u32 = 17;
const NOTE_CHARACTERS: usize = 135;
/// How much of the axis across one label takes.
const LABEL_SHARE: f64 = 0.1;
const FONT: &str = "sans-serif";
const GRID_LINES: RGBColor = RGBColor(225, 225, 225);

/// What is plotted upward.
struct Quantity {
    name: &'static str,
    over_grids: fn(&Figures) -> Quartiles,
    on_one: fn(&Measurement) -> f64,
    label: fn(f64) -> String,
    /// A log axis has no 0, and a clock may be too coarse to see a run.
    least: f64,
}

const QUANTITIES: [Quantity; 2] = [
    Quantity {
        name: "Time",
        over_grids: |figures| figures.seconds,
        on_one: |measured| measured.seconds.median,
        label: duration,
        least: 1e-7,
    },
    Quantity {
        name: "Peak memory",
        over_grids: |figures| figures.peak_bytes,
        on_one: |measured| measured.effort.peak_bytes() as f64,
        label: bytes,
        least: 1.0,
    },
];

impl Quantity {
    /// Whole powers of ten around the values.
    fn range(&self, values: impl Iterator<Item = f64> + Clone) -> Range<f64> {
        let low = values.clone().reduce(f64::min).unwrap_or(0.0);
        let high = values.fold(0.0, f64::max);
        let low = low.max(self.least).log10().floor();
        let high = high.max(self.least).log10().floor() + 1.0;
        10_f64.powf(low)..10_f64.powf(high)
    }

    /// `10 ms` in place of `10.0 ms`.
    fn tick(&self, value: f64) -> String {
        (self.label)(value).replace(".00 ", " ").replace(".0 ", " ")
    }
}

/// How one search is drawn.
#[derive(Clone, Copy)]
struct LineStyle<'a> {
    search: &'a Search,
    colour: RGBColor,
    corners: &'static [(i32, i32)],
    is_unpruned: bool,
}

/// Okabe and Ito's colours, and the corners of a marker.
type Mark = (RGBColor, &'static [(i32, i32)]);

const SQUARE: Mark = (RGBColor(213, 94, 0), &[(-4, -4), (4, -4), (4, 4), (-4, 4)]);
const TRIANGLE: Mark = (RGBColor(0, 114, 178), &[(0, -6), (6, 4), (-6, 4)]);
const DIAMOND: Mark = (RGBColor(0, 158, 115), &[(0, -6), (5, 0), (0, 6), (-5, 0)]);
const WEDGE: Mark = (RGBColor(204, 121, 167), &[(0, 6), (6, -4), (-6, -4)]);
const STAR: Mark = (BLACK, &[(0, -7), (2, -2), (7, 0), (2, 2), (0, 7), (-2, 2), (-7, 0), (-2, -2)]);
const RIGHT_ARROW: Mark = (RGBColor(230, 159, 0), &[(6, 0), (-4, 6), (-4, -6)]);
const LEFT_ARROW: Mark = (RGBColor(86, 180, 233), &[(-6, 0), (4, 6), (4, -6)]);
/// Searches from another crate take these in turn.
const SPARE_MARKS: [Mark; 3] = [
    (RGBColor(136, 34, 85), &[(-6, 0), (-3, -5), (3, -5), (6, 0), (3, 5), (-3, 5)]),
    (RGBColor(51, 34, 136), &[(-5, -5), (5, -5), (-5, 5), (5, 5)]),
    (RGBColor(153, 153, 51), &[(-2, -7), (2, -7), (2, 7), (-2, 7)]),
];

/// One for each different search, in order.
fn styles<'a>(searches: impl Iterator<Item = &'a Search>) -> Vec<LineStyle<'a>> {
    let mut styles = Vec::<LineStyle>::new();
    let mut spares_taken = 0;
    for search in searches {
        if styles.iter().any(|style| style.search == search) {
            continue;
        }
        let (colour, corners) = match search.algorithm() {
            Some(Algorithm::Bfs | Algorithm::BfsTrie) => SQUARE,
            Some(Algorithm::Dfs | Algorithm::DfsTrie) => TRIANGLE,
            Some(Algorithm::Iddfs | Algorithm::IddfsTrie) => DIAMOND,
            Some(Algorithm::PerWord) => WEDGE,
            Some(Algorithm::Fast) => STAR,
            Some(Algorithm::AStar) => RIGHT_ARROW,
            Some(Algorithm::Greedy) => LEFT_ARROW,
            None => {
                spares_taken += 1;
                SPARE_MARKS[(spares_taken - 1) % SPARE_MARKS.len()]
            }
        };
        let is_unpruned = !search.has_trie() && search.algorithm() != Some(Algorithm::PerWord);
        styles.push(LineStyle { search, colour, corners, is_unpruned });
    }
    styles
}

fn draw_marker(root: &Area, style: LineStyle, (x, y): (i32, i32)) -> Result<()> {
    let LineStyle { colour, corners, .. } = style;
    let corners = Vec::from_iter(
        corners.iter().chain(&corners[..2]).map(|(right, down)| (x + right, y + down)),
    );
    root.draw(&Polygon::new(corners.clone(), if style.is_unpruned { WHITE } else { colour }))?;
    root.draw(&PathElement::new(corners, colour.stroke_width(2)))
}

fn draw_line(root: &Area, style: LineStyle, points: Vec<(i32, i32)>) -> Result<()> {
    let stroke = style.colour.stroke_width(2);
    if style.is_unpruned {
        root.draw(&DashedPathElement::new(points, 6, 5, stroke))?;
    } else {
        root.draw(&PathElement::new(points, stroke))?;
    }
    Ok(())
}

/// The title, the plots and the notes. `draw` gets the whole picture, and the plots' part of it.
fn page(
    sheet: &Sheet,
    notes: &[String],
    origin: &Origin,
    rows: u32,
    draw: impl FnOnce(&Area, &Area) -> Result<()>,
) -> Result<String> {
    let about_origin = [origin.machine(), format!("To repeat it: {}", origin.command)];
    let lines = Vec::from_iter(notes.iter().chain(&about_origin).flat_map(|note| wrapped(note)));
    let foot = HEAD_HEIGHT + rows * PANEL_HEIGHT;
    let mut svg = String::new();
    let root =
        SVGBackend::with_string(&mut svg, (WIDTH, foot + LINE_HEIGHT * (lines.len() as u32 + 1)))
            .into_drawing_area();
    root.fill(&WHITE)?;
    let title = format!("{}. {}.", sheet.title, origin.setting);
    root.draw(&Text::new(title, (16, 14), (FONT, 19).into_font().style(FontStyle::Bold)))?;
    draw(&root, &root.clone().shrink((0, HEAD_HEIGHT), (WIDTH, rows * PANEL_HEIGHT)))?;
    for (line, number) in lines.iter().zip(0..) {
        root.draw(&Text::new(
            line.as_str(),
            (16, (foot + 6 + number * LINE_HEIGHT) as i32),
            (FONT, 15),
        ))?;
    }
    root.present()?;
    drop(root);
    Ok(svg)
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < NOTE_CHARACTERS => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// A marker for each algorithm, beside its name.
pub fn of_comparison(comparison: &Comparison, sheet: &Sheet, origin: &Origin) -> Result<String> {
    let mut finished = Vec::from_iter(comparison.finished());
    let styles = styles(finished.iter().map(|&(search, _)| search));
    finished.reverse();
    page(sheet, &sheet.notes, origin, 1, |root, plots| {
        for (area, quantity) in plots.split_evenly((1, 2)).iter().zip(&QUANTITIES) {
            let values = finished
                .iter()
                .map(|(_, measured)| (quantity.on_one)(measured).max(quantity.least));
            let range = quantity.range(values.clone());
            let rows = (-0.6..finished.len() as f64 - 0.4)
                .with_key_points(Vec::from_iter((0..finished.len()).map(|row| row as f64)));
            let mut chart = builder(area, quantity.name)
                .build_cartesian_2d(range.clone().log_scale(), Ticks(rows))?;
            let name = |row: &f64| finished[*row as usize].0.to_string();
            let mut mesh = chart.configure_mesh();
            mesh.max_light_lines(0).bold_line_style(GRID_LINES).label_style((FONT, 15));
            mesh.x_labels(5)
                .x_label_formatter(&|value| quantity.tick(*value))
                .y_label_formatter(&name)
                .draw()?;
            for ((&(search, _), value), row) in finished.iter().zip(values).zip(0..) {
                let Some(&style) = styles.iter().find(|style| style.search == search) else {
                    continue;
                };
                let [start, end] =
                    [range.start, value].map(|value| chart.backend_coord(&(value, f64::from(row))));
                draw_line(root, style, vec![start, end])?;
                draw_marker(root, style, end)?;
                root.draw(&Text::new(
                    (quantity.label)(value),
                    (end.0 + 11, end.1 - 6),
                    (FONT, 14),
                ))?;
            }
        }
        Ok(())
    })
}

/// What is plotted across: each summary with its place, and the labels of those places.
struct Across<'a> {
    name: String,
    points: Vec<(f64, &'a Summary)>,
    label: fn(&Summary) -> String,
}

/// A row of plots against the grids' size with the largest dictionary, and one against the
/// dictionary's size if there were several.
pub fn of_experiment(summaries: &[Summary], sheet: &Sheet, origin: &Origin) -> Result<String> {
    let cells = |size: Size| size.rows() * size.cols();
    let largest = summaries.iter().map(|summary| summary.dictionary_words).max().unwrap_or(0);
    let by_size = summaries.iter().filter(|summary| summary.dictionary_words == largest);
    let mut rows = vec![Across {
        name: format!("Grid size, with {} words", grouped(largest as u64)),
        points: by_size.map(|summary| (cells(summary.size) as f64, summary)).collect(),
        label: |summary| summary.size.to_string(),
    }];
    let mut notes = vec!["A marker is a median over the grids, and its bar spans the quartiles. Both axes are logarithmic.".to_owned()];
    // The largest of the sizes on which the most searches finished.
    let finished_on = |size| {
        summaries.iter().filter(|other| other.size == size && other.figures.is_some()).count()
    };
    match summaries
        .iter()
        .map(|summary| summary.size)
        .max_by_key(|&size| (finished_on(size), cells(size)))
    {
        Some(size) if summaries.iter().any(|summary| summary.dictionary_words != largest) => rows
            .push(Across {
                name: format!("Words in the dictionary, on {size} grids"),
                points: (summaries.iter().filter(|summary| summary.size == size))
                    .map(|summary| (summary.dictionary_words.max(1) as f64, summary))
                    .collect(),
                label: |summary| grouped(summary.dictionary_words as u64),
            }),
        _ => notes.push("--dict-words adds plots against the size of the dictionary.".into()),
    }
    notes.extend_from_slice(&sheet.notes);

    let styles = styles(summaries.iter().map(|summary| &summary.search));
    page(sheet, &notes, origin, rows.len() as u32, |root, plots| {
        draw_legend(root, &styles)?;
        let panels = rows
            .iter()
            .flat_map(|across| QUANTITIES.iter().map(move |quantity| (across, quantity)));
        let areas = plots.split_evenly((rows.len(), 2));
        for (area, (across, quantity)) in areas.iter().zip(panels) {
            draw_panel(root, area, across, quantity, &styles)?;
        }
        Ok(())
    })
}

fn draw_legend(root: &Area, styles: &[LineStyle]) -> Result<()> {
    const LETTER_WIDTH: i32 = 7;
    let mut x = 20;
    let mut y = 48;
    for &style in styles {
        let width = 62 + LETTER_WIDTH * style.search.name().chars().count() as i32;
        if x + width > WIDTH as i32 {
            x = 20;
            y += LINE_HEIGHT as i32;
        }
        draw_line(root, style, vec![(x, y), (x + 40, y)])?;
        draw_marker(root, style, (x + 20, y))?;
        root.draw(&Text::new(style.search.name(), (x + 46, y - 6), (FONT, 15)))?;
        x += width;
    }
    Ok(())
}

fn draw_panel(
    root: &Area,
    area: &Area,
    across: &Across,
    quantity: &Quantity,
    styles: &[LineStyle],
) -> Result<()> {
    let spread = |summary: &Summary| {
        let Quartiles { q1, median, q3, .. } = (quantity.over_grids)(&summary.figures?);
        Some([q1, median, q3].map(|value| value.max(quantity.least)))
    };
    // The axis across is linear in the logarithm, so that its ticks can be just where the points are.
    let mut places = Vec::from_iter(across.points.iter().map(|(place, _)| place.log10()));
    places.sort_by(f64::total_cmp);
    places.dedup();
    let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return Ok(()) };
    let margin = ((last - first) * 0.06).max(0.02);
    // A label that would run into the one before is left out.
    places.dedup_by(|place, before| *place - *before < (last - first) * LABEL_SHARE);
    let upward =
        quantity.range(across.points.iter().filter_map(|(_, summary)| spread(summary)).flatten());
    let ticks = Ticks((first - margin..last + margin).with_key_points(places));
    let mut chart = builder(area, quantity.name).build_cartesian_2d(ticks, upward.log_scale())?;
    let label = |at: &f64| {
        across
            .points
            .iter()
            .find(|(place, _)| place.log10() == *at)
            .map_or(String::new(), |(_, summary)| (across.label)(summary))
    };
    let mut mesh = chart.configure_mesh();
    mesh.max_light_lines(0)
        .bold_line_style(GRID_LINES)
        .label_style((FONT, 15))
        .x_desc(&across.name);
    mesh.x_label_formatter(&label).y_label_formatter(&|value| quantity.tick(*value)).draw()?;

    for &style in styles {
        let own = across.points.iter().filter(|(_, summary)| summary.search == *style.search);
        let mut bars = Vec::from_iter(own.filter_map(|(place, summary)| {
            Some(spread(summary)?.map(|value| chart.backend_coord(&(place.log10(), value))))
        }));
        bars.sort();
        draw_line(root, style, bars.iter().map(|&[_, median, _]| median).collect())?;
        for [q1, median, q3] in bars {
            root.draw(&PathElement::new([q1, q3], style.colour))?;
            draw_marker(root, style, median)?;
        }
    }
    Ok(())
}

fn builder<'a, 'b>(area: &'a Area<'b>, title: &str) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder
        .caption(title, (FONT, 18))
        .margin(8)
        .margin_right(44)
        .x_label_area_size(46)
        .y_label_area_size(76);
    builder
}

/// An axis with ticks at given places. plotters' own lacks only this formatter.
struct Ticks(WithKeyPoints<RangedCoordf64>);

impl Ranged for Ticks {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        self.0.map(value, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        self.0.key_points(hint)
    }

    fn range(&self) -> Range<f64> {
        self.0.range()
    }
}
