//! Scripts rely on these keys. A snapshot may gain one, and must never lose or rename one.

use crate::support::{BOARD, Sandbox};

/// Puts `0.0` for each timing, the only numbers with a fraction, and leaves out the CPU's name.
fn without_timings(json: &str) -> String {
    let json = match json.split_once(r#""cpu":""#) {
        Some((before, name)) => format!(r#"{before}"cpu":"{}"#, &name[name.find('"').unwrap()..]),
        None => json.to_owned(),
    };
    let steady = |piece: &str| match piece.split_at(piece.trim_end_matches([',', '}', ']']).len()) {
        (number, end) if number.parse::<f64>().is_ok() && number.contains(['.', 'e']) => {
            format!("0.0{end}")
        }
        _ => piece.to_owned(),
    };
    json.split_inclusive([':', ',', '}', '[']).map(steady).collect()
}

/// Each snapshot's name, its command, and the status that the command ends with.
const CALLS: [(&str, &str, i32); 30] = [
    ("dict_compile", "dict compile small.txt --install small", 0),
    ("dict_info", "dict info small", 0),
    ("dict_list", "dict list", 0),
    ("dict_words", "dict words small --prefix cas", 0),
    ("dict_lookup", "dict lookup casa mai --dict small", 1),
    ("solve", "solve e2lra/ --dict small", 0),
    ("solve_all_paths", "solve ere/ --dict small --all-paths", 0),
    ("solve_no_scores", "solve ere/ --dict small --all-paths --no-scores", 0),
    ("solve_details", "solve era/ --dict small --details", 0),
    ("dict_lookup_details", "dict lookup città ciantre --dict small --details", 1),
    ("read", "read board.png", 0),
    ("review", "review cas/ero --dict small --found small.txt --min-length 3", 0),
    ("explain_valid", "explain era era/ --dict small", 0),
    ("explain_invalid", "explain ora era/ --dict small", 1),
    ("compare", "compare era/ --dict small --algorithm bfs --runs 1", 0),
    (
        "compare_by_depth",
        "compare eraeraeraeraeraeraeraerae --dict small --algorithm bfs,dfs-trie,fast --runs 1 --by-depth",
        0,
    ),
    ("trace", "trace rez/ --dict small --algorithm iddfs-trie --steps 5", 0),
    ("batch", "batch --dict small", 2),
    ("batch_words", "batch --dict small --words", 2),
    ("generate", "generate --count 2 --seed 1 --dice paroliere", 0),
    ("optimize", "optimize --size 2x2 --iterations 2000 --seed 1 --dict small", 0),
    ("optimize_top", "optimize --size 2x2 --iterations 2000 --seed 1 --dict small --top 2", 0),
    ("prove", "prove --size 1x3 --dict small", 0),
    ("prove_sample", "prove --size 1x3 --dict small --at-least 99 --sample 2", 0),
    ("puzzle", "puzzle --theme re --size 1x2 --seed 1 --dict small", 0),
    ("dict_accept", "dict accept er", 0),
    ("solve_corrected", "solve er/", 0),
    ("dict_info_corrected", "dict info", 0),
    ("dict_corrections", "dict corrections", 0),
    ("dict_remove", "dict remove small", 0),
];

const BATCH: &str = r#"re/
9
{"id": [7], "grid": "re/", "options": {"words": true}}
{"id": null, "grid": "9"}"#;

/// Runs each form of each command's JSON, and gives its name, command and output.
pub fn answers(sandbox: &Sandbox) -> [(&'static str, &'static str, String); 30] {
    sandbox.write("board.png", BOARD);
    CALLS.map(|(name, command, status)| {
        (name, command, sandbox.feed(&format!("{command} --json"), BATCH).ends_with(status).stdout)
    })
}

#[test]
fn each_command_keeps_its_keys() {
    for (name, command, output) in answers(&Sandbox::with_list()) {
        insta::assert_snapshot!(name, without_timings(&output), command);
    }
}
