//! `schema`, checked by Python's `jsonschema`.

use serde_json::{Value, json};

use crate::json::answers;
use crate::support::{Ran, Sandbox};

/// Reads `[schema, answers]`, and prints each answer's errors as a list.
const VALIDATE: &str = "import json, sys
from jsonschema import Draft202012Validator as Validator
schema, answers = json.load(sys.stdin)
Validator.check_schema(schema)
print(json.dumps([[e.message for e in Validator(schema).iter_errors(a)] for a in answers]))";

fn errors(sandbox: &Sandbox, schema: &Value, answers: &[Value]) -> Vec<Vec<String>> {
    let input = json!([schema, answers]).to_string();
    let ran = Ran::of(sandbox.command("python3").args(["-c", VALIDATE]), input.as_bytes());
    serde_json::from_value(ran.json()).unwrap()
}

/// A schema allows keys that it does not name, since later releases may add some. This forbids
/// them, in the answer and in each object inside it.
fn close(schema: &mut Value) {
    let inner = |key: &str| matches!(key, "$defs" | "properties" | "anyOf");
    for (key, value) in schema.as_object_mut().into_iter().flatten().filter(|(key, _)| inner(key)) {
        match value {
            Value::Object(named) => named.values_mut().for_each(close),
            Value::Array(choices) if key == "anyOf" => {
                for choice in choices {
                    close(choice);
                    // The keys beside the choices count too, so the parent does the closing.
                    choice.as_object_mut().unwrap().remove("unevaluatedProperties");
                }
            }
            _ => {}
        }
    }
    if schema.get("properties").or(schema.get("anyOf")).is_some() {
        schema["unevaluatedProperties"] = json!(false);
    }
}

/// Checks that `output` fits the command's schema, and that spoiled copies of it do not.
pub fn assert_fits(sandbox: &Sandbox, command: &str, output: &str) {
    let mut schema = sandbox.run(&format!("schema {command}")).json();
    let answers: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut spoiled = vec![json!({"schema": 1})];
    for answer in &answers {
        for key in answer.as_object().unwrap().keys().filter(|&key| key != "id") {
            spoiled.push(answer.clone());
            let may_be_null = matches!(key.as_str(), "best_word" | "optimal" | "game");
            spoiled.last_mut().unwrap()[key] = if may_be_null { json!([]) } else { Value::Null };
        }
    }
    assert!(
        spoiled.len() > 1 && !errors(sandbox, &schema, &spoiled).contains(&vec![]),
        "{command}"
    );
    close(&mut schema);
    assert_eq!(errors(sandbox, &schema, &answers).concat(), [""; 0], "{command}");
}

#[test]
#[ignore = "needs Python's jsonschema"]
fn each_commands_output_fits_its_schema() {
    let sandbox = Sandbox::with_list();
    for (_, call, output) in answers(&sandbox) {
        let words = if call.starts_with("dict") { 2 } else { 1 };
        assert_fits(&sandbox, &call.split(' ').take(words).collect::<Vec<_>>().join(" "), &output);
    }
    let experiment =
        sandbox.run("experiment --sizes 2x2,5x5 --grids 1 --dict small.txt --runs 1 --json");
    assert_fits(&sandbox, "experiment", &experiment.text());
    for (command, grids) in
        [("compare", "re/ma"), ("experiment", "--sizes 2x2"), ("trace", "re/ma")]
    {
        let for_the_best =
            sandbox.run(&format!("{command} {grids} --dict small.txt --goal best --json"));
        assert_fits(&sandbox, command, &for_the_best.text());
    }
    std::fs::create_dir_all(sandbox.path("data")).unwrap();
    sandbox.write("data/history.jsonl", include_str!("../fixtures/format-1/history.jsonl"));
    assert_fits(&sandbox, "play", &sandbox.run("play --history --json").text());
    assert_fits(
        &sandbox,
        "explain",
        &sandbox.run("explain certo cas/ero/mit --rules wordament --json").ends_with(0).stdout,
    );
    let too_short = sandbox.run("explain a re/ --json").ends_with(1);
    assert_fits(&sandbox, "explain", &too_short.stdout);
    assert_fits(&sandbox, "batch", &sandbox.feed("batch --no-scores", "re/").text());
    let messages = sandbox.run("solve r2le/ --rules boggle --through 5,5 --error-format json");
    assert_fits(&sandbox, "error", &messages.ends_with(2).stderr);
}

#[test]
fn each_command_with_json_has_a_schema() {
    let sandbox = Sandbox::new();
    let manual = sandbox.run("man").text();
    let sections = manual.split(".SS \"ruzzle ").skip(1);
    let commands: Vec<_> = sections
        .map(|help| (help.split('"').next().unwrap(), help.contains(r"\-\-json")))
        .collect();
    assert!(commands.contains(&("dict info", true)) && commands.contains(&("man", false)));
    for (command, has_json) in commands {
        let ran = sandbox.run(&format!("schema {command}"));
        match has_json {
            true => assert_eq!(ran.json()["properties"]["schema"]["const"], 1, "{command}"),
            false => ran.fails(2, &["no schema", "dict info"]),
        }
    }
}

#[test]
#[ignore = "needs Python's jsonschema"]
fn requests_and_their_answers_fit_their_schemas() {
    let sandbox = Sandbox::new();
    let good = [
        json!({"id": 1, "grid": ["cas", ["e", "r", "o"]], "options": {"words": true, "top": null, "lang": "it"}}),
        json!({"command": "solve", "grid": "cas ero mit", "options": {"dl": [[0, 1]], "sort": "length"}}),
        json!({"command": "explain", "grid": "cas ero mit", "word": "certosa"}),
        json!({"command": "review", "grid": "cas ero mit", "players": {"anna": ["caro"]}}),
        json!({"command": "generate", "options": {"round": 3, "contains": ["torta"]}}),
        json!({"command": "lookup", "words": ["casa"], "options": {"details": true}}),
    ];
    let bad = [
        json!({"command": "explain", "grid": "re/"}),
        json!({"grid": "re/", "options": {"seed": 1}}),
        json!({"command": "generate", "options": {"round": 4}}),
        json!({"command": "play"}),
    ];
    let schema = sandbox.run("schema request").json();
    assert_eq!(errors(&sandbox, &schema, &good).concat(), [""; 0]);
    assert!(!errors(&sandbox, &schema, &bad).contains(&vec![]));

    let lines = good.map(|request| request.to_string()).join("\n");
    let answers = sandbox.feed("batch", lines).ends_with(0).json_lines();
    assert_eq!(errors(&sandbox, &sandbox.run("schema batch").json(), &answers).concat(), [""; 0]);
}
