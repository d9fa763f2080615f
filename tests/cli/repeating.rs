//! The command that a report says will repeat it.

use serde_json::Value;

use crate::support::Sandbox;

const LIST: &str = "casa\ncaso\ncero\nera\nora\nre\nero\nrose\n";
const FORMATS: [&str; 6] = ["text", "json", "csv", "markdown", "latex", "svg"];

fn command_in(report: &str, format: &str) -> String {
    let command = match format {
        "json" => {
            return serde_json::from_str::<Value>(report).unwrap()["command"]
                .as_str()
                .unwrap()
                .into();
        }
        "csv" => {
            let mut table = csv::Reader::from_reader(report.as_bytes());
            let column =
                table.headers().unwrap().iter().position(|name| name == "command").unwrap();
            return table.records().next().unwrap().unwrap()[column].into();
        }
        _ => report.split_once("To repeat it:").unwrap().1.trim_start(),
    };
    command.lines().next().unwrap().trim_end_matches("</desc>").into()
}

/// The grids and the counts in the CSV of a command, which do not vary from run to run.
fn counts(sandbox: &Sandbox, command: &str) -> Vec<Vec<String>> {
    let csv = sandbox.shell(command).text();
    let mut table = csv::Reader::from_reader(csv.as_bytes());
    let before_the_times = table.headers().unwrap().iter().position(|name| name == "runs").unwrap();
    table
        .records()
        .map(|row| row.unwrap().iter().take(before_the_times).map(String::from).collect())
        .collect()
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn it_needs_only_the_same_list() {
    let mut own = Sandbox::new();
    std::fs::create_dir(own.path("private")).unwrap();
    own.write("private/my list.txt", LIST);
    own.write("private/grid.txt", "cas\nero");
    own.set("RUZZLE_DICT", own.path("private/my list.txt").to_str().unwrap());
    own.set("RUZZLE_RULES", "boggle");
    let empty = Sandbox::new();
    empty.write("my list.txt", LIST);

    for start in ["compare --file private/grid.txt", "experiment --sizes 2x3 --grids 2"] {
        for format in FORMATS {
            let report = own
                .run(&format!("{start} --algorithm bfs,dfs-trie --runs 1 --format {format}"))
                .text();
            assert!(!report.contains("private"), "{report}");
            let command = command_in(&report, format);
            assert!(command_in(&empty.shell(&command).text(), format).contains("--rules boggle"));

            let as_csv = command.replace(&format!("--format {format}"), "--format csv");
            let seed = as_csv.find(" --seed").map_or("", |at| &as_csv[at..]);
            let first =
                format!("ruzzle {start} --algorithm bfs,dfs-trie --runs 1 --format csv{seed}");
            assert_eq!(counts(&empty, &as_csv), counts(&own, &first));
        }
    }
}

#[test]
fn it_names_an_installed_default_and_tells_of_corrections() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --lang es --install es").text();
    sandbox.run("dict reject casa --lang es").text();
    for format in FORMATS {
        let report =
            sandbox.run(&format!("compare re/ma --lang es --runs 1 --format {format}")).text();
        let end =
            "--dict es --lang es --rules ruzzle # leaves out the 1 correction that applied here";
        assert!(command_in(&report, format).ends_with(end), "{report}");
    }
}
