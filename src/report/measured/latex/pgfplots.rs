//! Draws a figure with pgfplots.

use std::io::{self, Write};

use super::text::typeset;
use super::{end_block, start_block};
use crate::report::measured::plot::{Across, Figure, Layout, Line, Plot, Style};

/// Two plots share a row, and the labels of their axes take the rest of it.
const AXES: &str = r"scale only axis, width=0.33\linewidth, height=3.3cm, font=\scriptsize, grid=major, grid style={black!10}, title style={font=\footnotesize, yshift=-1ex}";

pub(super) fn write(out: &mut dyn Write, figure: &Figure) -> io::Result<()> {
    for panel in figure.panels.iter().filter(|panel| !panel.is_empty()) {
        start_block(out, "figure")?;
        writeln!(out, r"\pgfplotsset{{compat=1.15}}")?;
        if panel.iter().any(|plot| matches!(plot.layout, Layout::Lines(..))) {
            write_legend(out, &figure.styles)?;
        }
        for row in panel.chunks(2) {
            for plot in row {
                writeln!(out, r"\makebox[0.5\linewidth][r]{{\begin{{tikzpicture}}[baseline]")?;
                match &plot.layout {
                    Layout::Dots(dots) => write_dots(out, plot, dots)?,
                    Layout::Lines(across, lines) => write_lines(out, plot, across, lines)?,
                }
                writeln!(out, r"\end{{axis}}\end{{tikzpicture}}}}%")?;
            }
            writeln!(out, r"\par\medskip")?;
        }
        writeln!(out, r"\caption{{{} {}}}", typeset(&figure.title), typeset(&figure.method))?;
        end_block(out)?;
    }
    Ok(())
}

fn write_legend(out: &mut dyn Write, styles: &[Style]) -> io::Result<()> {
    for &style in styles {
        let options = options(style);
        write!(out, r"\mbox{{\tikz[baseline=-0.6ex]\draw[{options}, mark indices={{2}}] ")?;
        write!(out, "plot coordinates {{(0,0) (0.35,0) (0.7,0)}};")?;
        writeln!(out, r"~\footnotesize {}}}\quad", typeset(style.search.name()))?;
    }
    writeln!(out, r"\par\smallskip")
}

fn write_dots(out: &mut dyn Write, plot: &Plot, dots: &[(Style, f64)]) -> io::Result<()> {
    let rows = Vec::from_iter(
        (0..).zip(dots).map(|(row, (style, _))| (f64::from(row), style.search.to_string())),
    );
    let limits = format!("ymin=-0.6, ymax={}, y dir=reverse", dots.len() as f64 - 0.4);
    start_axes(out, plot, 'x', &format!("{limits}, {}", ticks('y', &rows)))?;
    for (row, &(style, value)) in dots.iter().enumerate() {
        let start = plot.range().start;
        writeln!(
            out,
            r"\addplot[{}, mark indices={{2}}] coordinates {{({start:e},{row}) ({value:e},{row})}};",
            options(style)
        )?;
    }
    Ok(())
}

fn write_lines(
    out: &mut dyn Write,
    plot: &Plot,
    across: &Across,
    lines: &[Line],
) -> io::Result<()> {
    let limits = format!("xmin={:.4}, xmax={:.4}", across.range.start, across.range.end);
    let label = format!("xlabel={{{}}}", typeset(&across.name));
    start_axes(out, plot, 'y', &format!("{limits}, {label}, {}", ticks('x', &across.ticks)))?;
    for line in lines.iter().filter(|line| !line.points.is_empty()) {
        write!(out, r"\addplot[{}] coordinates {{", options(line.style))?;
        for (place, value) in &line.points {
            write!(out, " ({place:.4},{:.4e})", value.median)?;
        }
        writeln!(out, "}};")?;
        for (place, value) in line.points.iter().filter(|(_, value)| value.q1 < value.q3) {
            let ends = format!("({place:.4},{:.4e}) ({place:.4},{:.4e})", value.q1, value.q3);
            writeln!(out, r"\addplot[{}] coordinates {{{ends}}};", colour(line.style))?;
        }
    }
    Ok(())
}

/// `axis` is `x` or `y`: the one that has the plot's quantity.
fn start_axes(out: &mut dyn Write, plot: &Plot, axis: char, other_axis: &str) -> io::Result<()> {
    let range = plot.range();
    writeln!(out, r"\begin{{axis}}[{AXES}, title={{{}}},", plot.quantity.name)?;
    writeln!(
        out,
        "  {axis}mode=log, {axis}min={:e}, {axis}max={:e}, {},",
        range.start,
        range.end,
        ticks(axis, &plot.ticks())
    )?;
    writeln!(out, "  {other_axis}]")
}

fn ticks(axis: char, ticks: &[(f64, String)]) -> String {
    let places = Vec::from_iter(ticks.iter().map(|(place, _)| format!("{place:.5e}")));
    let labels = Vec::from_iter(ticks.iter().map(|(_, label)| format!("{{{}}}", typeset(label))));
    format!("{axis}tick={{{}}}, {axis}ticklabels={{{},}}", places.join(","), labels.join(","))
}

fn colour(style: Style) -> String {
    let [red, green, blue] = style.mark.colour;
    format!("color={{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

fn options(style: Style) -> String {
    let (dashes, fill) = if style.is_unpruned { ("dashed", ", fill=white") } else { ("solid", "") };
    let (shape, turn) = style.mark.in_pgf;
    format!(
        "{}, semithick, {dashes}, mark={shape}, mark options={{solid, rotate={turn}{fill}}}",
        colour(style)
    )
}
