//! Results on public word lists, which are not part of the project. `RUZZLE_REFERENCE` names the
//! folder that holds them; `CONTRIBUTING.md` lists its files.

use std::io::Read;
use std::path::PathBuf;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use ruzzle::internal::Kernel;
use ruzzle::{Algorithm, Detail, Dictionary, Grid, Position, Query, Rules};
use serde_json::{Value, json};

use crate::fetch::{response, serve};
use crate::schema::assert_fits;
use crate::support::{GRID, PROGRAM, Ran, Sandbox};

pub fn path(name: &str) -> PathBuf {
    let folder =
        std::env::var_os("RUZZLE_REFERENCE").expect("set RUZZLE_REFERENCE to the reference folder");
    std::path::absolute(folder).unwrap().join(name)
}

fn unpacked(name: &str) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(path(name)).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text
}

fn with_lists() -> Sandbox {
    let sandbox = Sandbox::new();
    let install = |command: &str, list: &str| {
        let mut program = sandbox.command(&PROGRAM);
        Ran::of(program.args(command.split(' ')).arg(path(list)), b"").text();
    };
    install("dict fetch it-661k --from", "it-661k.txt.gz");
    install("dict fetch enable2k --from", "enable2k.txt.gz");
    sandbox
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn published_results_hold() {
    let sandbox = with_lists();
    let solve = |arguments: &str| sandbox.run(&format!("solve --json {arguments}")).json();
    let report = solve("abcd efgh ilmn opqr");
    assert_eq!(json!([report["word_count"], report["total_score"]]), json!([79, 669]));
    let trace = sandbox.run(&format!("trace {GRID} --json")).ends_with(0).json_lines();
    let count = |event: &str| trace.iter().filter(|line| line["event"] == event).count();
    assert_eq!((count("visit"), &trace[trace.len() - 1]["word_count"]), (213, &json!(79)));
    let elzzur = solve("Ztl T Edw Edl / I N R I / Itw Adw M U / A Ctl A Z");
    let best = &elzzur["words"][0];
    assert_eq!(
        json!([elzzur["word_count"], elzzur["total_score"], best["word"], best["score"]]),
        json!([364, 20_034, "MACINEREI", 265])
    );
    for (grid, score) in [("streaedlp", 545), ("pers late sind", 1651), ("perslatgsineters", 3625)]
    {
        assert_eq!(solve(&format!("{grid} --dict enable2k --rules boggle"))["total_score"], score);
    }
    assert_eq!(
        Dictionary::open(sandbox.path("data/it-661k.dict")).unwrap().next_letters("ABAC"),
        ['A', 'H', 'O']
    );
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn every_case_matches_on_every_kernel() {
    let (mut sandbox, cases) = (with_lists(), unpacked("cases.jsonl.gz"));
    assert_eq!(cases.lines().count(), 31);
    for kernel in Kernel::supported() {
        sandbox.set("RUZZLE_KERNEL", kernel.name());
        for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let [grid, dictionary, rules] =
                ["grid", "dictionary", "rules"].map(|key| case[key].as_str().unwrap());
            let solved = sandbox
                .run(&format!("solve {grid} --dict {dictionary} --rules {rules} --json"))
                .json();
            for key in ["grid", "language", "word_count", "total_score", "words"] {
                assert!(solved[key] == case[key], "{key} of {grid} on {kernel}");
            }
        }
    }
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE and Python's jsonschema"]
fn the_fetched_list_is_whole_and_becomes_the_default() {
    let (sandbox, list) = (Sandbox::new(), unpacked("it-661k.txt.gz"));
    let address = serve(response(list.len(), list.as_bytes()), false);
    let fetched = sandbox.run(&format!("dict fetch it-661k --json --from {address}")).json();
    assert_eq!(fetched, sandbox.run("dict info --json").json());
    assert_fits(&sandbox, "dict fetch", &fetched.to_string());
    assert_eq!(sandbox.run(&format!("solve {GRID} --json")).json()["word_count"], 79);
    let mut expected: Vec<String> = list.lines().map(str::to_uppercase).collect();
    expected.sort();
    assert_eq!(expected.len(), 661_563);
    assert!(sandbox.run("dict words").text().lines().eq(&expected));
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn all_eight_algorithms_find_the_reports_words() {
    let report = with_lists().run("compare --runs 1 --timeout 0 --json").json();
    let results = report["results"].as_array().unwrap();
    assert_eq!(results.iter().filter(|result| result["word_count"] == 79).count(), 8);
    assert_eq!(
        json!([report["agree"], results[0]["paths_visited"], results[1]["paths_visited"]]),
        json!([true, 12_029_640, 12_029_640])
    );
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn nine_blanks_are_answered_within_the_default_timeout() {
    let solved = with_lists().run("solve ???/???/??? --top 1 --json").json();
    let fitting =
        unpacked("it-661k.txt.gz").lines().filter(|word| (2..=9).contains(&word.len())).count();
    assert_eq!(solved["word_count"], fitting);
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn optimize_reaches_the_proven_optima() {
    let sandbox = with_lists();
    for (size, iterations, optimum) in
        [("3x3", 200_000, 545), ("3x4", 500_000, 1651), ("4x4", 2_000_000, 3625)]
    {
        let command = format!(
            "optimize --dict enable2k --rules boggle --size {size} --iterations {iterations} --seed 1 --json"
        );
        assert_eq!(sandbox.run(&command).json()["total_score"], optimum);
    }
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn the_examples_on_the_full_list_print_what_the_docs_show() {
    assert!(crate::docs::run_examples("console reference", with_lists) > 2);
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn every_kernel_agrees_with_dfs_trie_on_20_000_mixed_grids() {
    let sandbox = with_lists();
    let dictionaries = ["it-661k", "enable2k"]
        .map(|name| Dictionary::open(sandbox.path(&format!("data/{name}.dict"))).unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for round in 0..1_000 {
        let dictionary = &dictionaries[round % 2];
        let mut query = Query::new(
            Rules::builtin(["ruzzle", "ruzzle", "boggle", "big-boggle", "word-hunt"][round % 5])
                .unwrap(),
        );
        let (rows, cols) =
            if below(3) == 0 { (4, 4) } else { (1 + below(5) + below(5), 1 + below(5) + below(7)) };
        query.max_length = (below(4) == 0).then(|| 3 + below(8));
        query.through =
            (below(4) == 0).then(|| Position::new(below(rows) as u16, below(cols) as u16));
        let mut cell = || {
            let tile = match below(1000) {
                0..3 => "?",
                3..60 => [".", "[QU]", "[ER]", "[ING]", "[U/M]", "[DE-]", "[-ER]"][below(7)],
                _ => &"AAABCCDEEEFGHIIIJKLLMNNOOOPQRRSSTTUVWXYZ"[below(40)..][..1],
            };
            let bonus = [":DL", ":TL", ":DW", ":TW"].get(below(20)).filter(|_| tile != ".");
            format!("{tile}{} ", bonus.unwrap_or(&""))
        };
        let mut text = || {
            (0..rows)
                .map(|_| (0..cols).map(|_| cell()).collect::<String>() + "/")
                .collect::<String>()
        };
        let grids: Vec<Grid> = (0..20)
            .map(|_| Grid::parse(&text(), dictionary.language(), &query.rules).unwrap())
            .collect();

        let totals = |solutions: &[ruzzle::Result<ruzzle::Solution>]| -> Vec<_> {
            solutions
                .iter()
                .map(|solution| {
                    solution.as_ref().map(|s| (s.word_count(), s.total_score())).unwrap()
                })
                .collect()
        };
        let expected = Algorithm::DfsTrie.solver(dictionary).unwrap().solve_many(&grids, &query);
        for kernel in Kernel::supported() {
            let mut solver = kernel.solver(dictionary).unwrap();
            query.detail = Detail::Words;
            assert!(solver.solve_many(&grids, &query) == expected, "{kernel} on {grids:?}");
            query.detail = Detail::Totals;
            assert_eq!(
                totals(&solver.solve_many(&grids, &query)),
                totals(&expected),
                "{kernel} on {grids:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn fetching_spares_a_dictionary_of_the_users_own_under_that_name() {
    let sandbox = Sandbox::with_list();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.run("dict compile small.txt -o data/it-661k.dict").text();
    std::fs::copy(path("it-661k.txt.gz"), sandbox.path("list.gz")).unwrap();
    sandbox.run("dict fetch it-661k --from list.gz").fails(2, &["7 words", "--force"]);
    sandbox.run("dict fetch it-661k --from list.gz --force").text();
}
