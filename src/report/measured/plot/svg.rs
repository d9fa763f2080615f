//! Draws a figure as SVG.

use std::io::{self, Write};
use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::{Across, Figure, Layout, Line, Plot, Style};
use crate::report::html::escaped;
use crate::report::number::with_thin_spaces;
use crate::report::origin::Origin;

type Result<T> = std::result::Result<T, DrawingAreaErrorKind<io::Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Axis, Axis>>;

const WIDTH: u32 = 960;
const PLOT_HEIGHT: u32 = 300;
const HEAD_HEIGHT: u32 = 80;
const FOOT_HEIGHT: u32 = 30;
const MARGIN: i32 = 16;
const FONT: &str = "sans-serif";
const GRID_LINES: RGBColor = RGBColor(225, 225, 225);

pub fn write(out: &mut dyn Write, figure: &Figure, origin: &Origin) -> io::Result<()> {
    let mut svg = String::new();
    draw(&mut svg, figure).map_err(io::Error::other)?;
    // The command is not drawn, so that the picture can go into a report as it is.
    let (root, contents) = svg.split_once('\n').unwrap_or((&svg, ""));
    let about = format!("{} To repeat it: {}", origin.machine(), origin.command);
    write!(out, "{root}\n<desc>{}</desc>\n{contents}", escaped(&about))
}

fn draw(svg: &mut String, figure: &Figure) -> Result<()> {
    let rows = Vec::from_iter(figure.panels.iter().flat_map(|panel| panel.chunks(2)));
    let foot = HEAD_HEIGHT + rows.len() as u32 * PLOT_HEIGHT;
    let root = SVGBackend::with_string(svg, (WIDTH, foot + FOOT_HEIGHT)).into_drawing_area();
    root.fill(&WHITE)?;
    draw_fitted(&root, &figure.title, 14, 19.0, FontStyle::Bold)?;
    draw_legend(&root, &figure.styles)?;
    for (plots, row) in rows.into_iter().zip(0..) {
        let area = root.clone().shrink((0, HEAD_HEIGHT + row * PLOT_HEIGHT), (WIDTH, PLOT_HEIGHT));
        for (plot, area) in plots.iter().zip(area.split_evenly((1, plots.len()))) {
            match &plot.layout {
                Layout::Dots(dots) => draw_dots(&root, &area, plot, dots)?,
                Layout::Lines(across, lines) => draw_lines(&root, &area, plot, across, lines)?,
            }
        }
    }
    draw_fitted(&root, &figure.method, foot as i32 + 6, 15.0, FontStyle::Normal)?;
    root.present()
}

/// Draws one line of text, in a smaller size if it would not fit.
fn draw_fitted(root: &Area, text: &str, top: i32, size: f64, style: FontStyle) -> Result<()> {
    /// The average width of a character, as a share of the size that plotters takes.
    const CHARACTER_WIDTH: f64 = 0.48;
    let room = f64::from(WIDTH as i32 - 2 * MARGIN);
    let size = size.min(room / (CHARACTER_WIDTH * text.chars().count() as f64));
    root.draw(&Text::new(
        with_thin_spaces(text),
        (MARGIN, top),
        (FONT, size).into_font().style(style),
    ))
}

fn draw_legend(root: &Area, styles: &[Style]) -> Result<()> {
    const LETTER_WIDTH: i32 = 7;
    const LINE_HEIGHT: i32 = 18;
    let mut x = MARGIN;
    let mut y = 48;
    for &style in styles {
        let width = 62 + LETTER_WIDTH * style.search.name().chars().count() as i32;
        if x + width > WIDTH as i32 {
            x = MARGIN;
            y += LINE_HEIGHT;
        }
        draw_line(root, style, vec![(x, y), (x + 40, y)])?;
        draw_marker(root, style, (x + 20, y))?;
        root.draw(&Text::new(style.search.name(), (x + 46, y - 6), (FONT, 15)))?;
        x += width;
    }
    Ok(())
}

fn draw_dots(root: &Area, area: &Area, plot: &Plot, dots: &[(Style, f64)]) -> Result<()> {
    let names =
        (0..).zip(dots).map(|(row, (style, _))| (-f64::from(row), style.search.to_string()));
    let rows = Axis { range: 0.4 - dots.len() as f64..0.6, ticks: names.collect() };
    let chart = draw_axes(area, plot, Axis::of_quantity(plot), rows, "")?;
    for (row, &(style, value)) in (0..).zip(dots) {
        let spot = |value: f64| chart.backend_coord(&(value.log10(), -f64::from(row)));
        let end = spot(value);
        draw_line(root, style, vec![spot(plot.range().start), end])?;
        draw_marker(root, style, end)?;
        let label = with_thin_spaces(&(plot.quantity.label)(value));
        root.draw(&Text::new(label, (end.0 + 11, end.1 - 6), (FONT, 14)))?;
    }
    Ok(())
}

fn draw_lines(
    root: &Area,
    area: &Area,
    plot: &Plot,
    across: &Across,
    lines: &[Line],
) -> Result<()> {
    let places = Axis { range: across.range.clone(), ticks: across.ticks.clone() };
    let chart = draw_axes(area, plot, places, Axis::of_quantity(plot), &across.name)?;
    let spot = |place: f64, value: f64| chart.backend_coord(&(place, value.log10()));
    for Line { style, points } in lines {
        draw_line(
            root,
            *style,
            points.iter().map(|(place, value)| spot(*place, value.median)).collect(),
        )?;
    }
    // The markers come last, so that no line covers one.
    for Line { style, points } in lines {
        for &(place, value) in points {
            root.draw(&PathElement::new(
                [spot(place, value.q1), spot(place, value.q3)],
                colour(*style),
            ))?;
            draw_marker(root, *style, spot(place, value.median))?;
        }
    }
    Ok(())
}

fn draw_axes<'a, 'b>(
    area: &'a Area<'b>,
    plot: &Plot,
    across: Axis,
    upward: Axis,
    name_across: &str,
) -> Result<Chart<'a, 'b>> {
    let longest_label =
        upward.ticks.iter().map(|(_, label)| label.chars().count() as u32).fold(11, u32::max);
    let mut chart = ChartBuilder::on(area)
        .caption(plot.quantity.name, (FONT, 18))
        .margin(8)
        .margin_right(56)
        .x_label_area_size(46)
        .y_label_area_size(10 + 7 * longest_label)
        .build_cartesian_2d(across, upward)?;
    let mut mesh = chart.configure_mesh();
    mesh.light_line_style(TRANSPARENT)
        .bold_line_style(GRID_LINES)
        .label_style((FONT, 15))
        .x_desc(name_across)
        .draw()?;
    Ok(chart)
}

fn colour(style: Style) -> RGBColor {
    let [red, green, blue] = style.mark.colour;
    RGBColor(red, green, blue)
}

fn draw_marker(root: &Area, style: Style, (x, y): (i32, i32)) -> Result<()> {
    let corners = style.mark.corners;
    let corners = Vec::from_iter(
        corners.iter().chain(&corners[..2]).map(|(right, down)| (x + right, y + down)),
    );
    root.draw(&Polygon::new(
        corners.clone(),
        if style.is_unpruned { WHITE } else { colour(style) },
    ))?;
    root.draw(&PathElement::new(corners, colour(style).stroke_width(2)))
}

fn draw_line(root: &Area, style: Style, points: Vec<(i32, i32)>) -> Result<()> {
    let stroke = colour(style).stroke_width(2);
    if style.is_unpruned {
        root.draw(&DashedPathElement::new(points, 6, 5, stroke))
    } else {
        root.draw(&PathElement::new(points, stroke))
    }
}

/// A linear axis with given labels at given places.
struct Axis {
    range: Range<f64>,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// Its places are the logarithms of the values.
    fn of_quantity(plot: &Plot) -> Self {
        let ticks = plot.ticks().into_iter().map(|(value, label)| (value.log10(), label));
        Self { range: plot.range().start.log10()..plot.range().end.log10(), ticks: ticks.collect() }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        RangedCoordf64::from(self.range.clone()).map(value, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.iter().map(|&(place, _)| place).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|(place, _)| place == value);
        tick.map_or(String::new(), |(_, label)| with_thin_spaces(label))
    }
}
