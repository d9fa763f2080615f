//! The search tree for Graphviz. Labels need no escapes: they have only tiles, numbers and our words.

use std::io::{self, Write};

use crate::search::trace::Trace;
use crate::search::trace::tree::{Node, Tree};

use crate::report::number::points;

const STYLES: &str = r#"  rankdir=LR; labelloc=t; fontname="Helvetica"; nodesep=0.08; ranksep=0.35;
  node [shape=box, style=rounded, fontname="Helvetica", fontsize=11, height=0.25, margin="0.08,0.03"];
  edge [arrowsize=0.5];"#;
const WORD: &str = r##", style="rounded,filled,bold", fillcolor="#bfe8d3", peripheries=2"##;
const PRUNED: &str = r##", style="rounded,dashed", color="#b34700", fontcolor="#b34700""##;
const WAITING: &str = r#", style="rounded,dotted", fontcolor=gray40"#;

pub fn write(out: &mut dyn Write, trace: &Trace, tree: &Tree) -> io::Result<()> {
    let cut = if tree.end.complete {
        String::new()
    } else {
        format!(", the first {} steps", tree.steps.len())
    };
    let key = "Each path starts with the number of its first visit. A word has a double outline, a pruned step a dashed one, and a path that still waits a dotted one.";
    writeln!(
        out,
        "digraph search {{\n  label=\"{} on {}{cut}\\n{key}\";",
        trace.search().name(),
        trace.grid()
    )?;
    writeln!(out, "{STYLES}\n  start [shape=point];")?;
    let mut priorities = vec![None; tree.nodes.len()];
    for wait in &tree.waits {
        priorities[wait.node] = wait.priority;
    }
    for (id, Node { parent, cell, text, first_visit, visits, is_pruned, words, .. }) in
        tree.nodes.iter().enumerate()
    {
        let mut label = format!("{text} {cell}");
        if let Some(number) = first_visit {
            label = format!("{number}. {label}");
        }
        if let Some(priority) = priorities[id] {
            label += &format!(", {} {priority}", if tree.has_costs { "cost" } else { "priority" });
        }
        if *visits > 1 {
            label += &format!(", {visits} visits");
        }
        label.extend(words.iter().map(|(word, score)| format!("\\n{word}: {}", points(*score))));
        let (node_style, edge_style) = match visits {
            _ if *is_pruned => (PRUNED, r##" [style=dashed, color="#b34700", arrowhead=tee]"##),
            0 => (WAITING, " [style=dotted]"),
            _ => (if words.is_empty() { "" } else { WORD }, ""),
        };
        let parent = parent.map_or("start".into(), |parent| format!("n{parent}"));
        writeln!(out, "  n{id} [label=\"{label}\"{node_style}]; {parent} -> n{id}{edge_style};")?;
    }
    writeln!(out, "}}")
}
