//! `-h`: one screen, with what most users need. `--help` has it all.

use clap::Command;
use clap::builder::StyledStr;

/// The arguments or subcommands that each command shows. One that is not here shows all of its own.
const ESSENTIALS: &[(&str, &str)] = &[
    ("ruzzle", "solve live play read explain review compare batch generate puzzle dict"),
    ("solve", "typed file lang rules common top draw json"),
    ("live", "typed file seconds watch lang rules common"),
    ("play", "history level seconds rounds seed common lang rules"),
    ("read", "image lang json"),
    ("explain", "word typed file lang rules json"),
    ("review", "typed found player keep_shared lang rules all json"),
    ("compare", "typed algorithm goal max_length by_depth format"),
    ("trace", "typed algorithm goal steps format"),
    ("experiment", "sizes grids algorithm seed format"),
    ("batch", "file lang rules words top format"),
    ("generate", "count size seed round min_words contains lang json"),
    ("puzzle", "theme theme_file cover count size lang title format"),
    ("optimize", "objective size dice top seconds seed json"),
    ("prove", "size at_least objective journal sample dict rules json"),
    ("dict", "compile fetch list info words lookup remove accept reject forget corrections"),
    ("compile", "lists output install exclude column lang"),
];

const SELDOM_NEEDED: &str = "color error_format encoding help";

/// The help of the command that these arguments name. `program` must be built.
pub fn render(program: &Command, arguments: &[String]) -> StyledStr {
    let mut command = program;
    for argument in arguments.iter().take_while(|&argument| argument != "-h") {
        command = command.find_subcommand(argument).unwrap_or(command);
    }
    let essentials = ESSENTIALS.iter().find(|(name, _)| *name == command.get_name());
    let is_hidden = |name: &str| match essentials {
        Some((_, shown)) => !shown.split(' ').any(|shown| shown == name),
        None => SELDOM_NEEDED.split(' ').any(|hidden| hidden == name),
    };

    let examples = command.get_after_help().map(StyledStr::to_string).unwrap_or_default();
    let example =
        examples.lines().map(str::trim).find(|line| line.contains("ruzzle ")).unwrap_or_default();
    let name = command.get_bin_name().unwrap_or_default();
    let rest = if command.has_subcommands() { "command" } else { "option" };
    let mut short = command
        .clone()
        .after_help(format!("Example: {example}\n`{name} --help` lists every {rest}."))
        .mut_subcommands(|subcommand| {
            let hides = is_hidden(subcommand.get_name());
            subcommand.hide(hides)
        })
        .mut_args(|argument| {
            let hides = is_hidden(argument.get_id().as_str());
            let help = argument.get_help().map(StyledStr::to_string).unwrap_or_default();
            argument.hide(hides).help(first_clause(&help).to_owned()).help_heading(None)
        });
    short.render_help()
}

fn first_clause(mut help: &str) -> &str {
    for end in [". ", "; ", " [default"] {
        if let Some((before, _)) = help.split_once(end) {
            help = before;
        }
    }
    help
}
