//! `ruzzle schema`

use anyhow::{Result, bail};
use ruzzle::answer;
use schemars::generate::SchemaSettings;
use schemars::transform::RestrictFormats;
use schemars::{Schema, SchemaGenerator};
use serde_json::Value;

use crate::console::status::Status;
use crate::console::terminal;

type Describe = fn(SchemaGenerator) -> Schema;

const ANSWERS: [(&str, Describe); 26] = [
    ("solve", SchemaGenerator::into_root_schema_for::<answer::Solve>),
    ("read", SchemaGenerator::into_root_schema_for::<answer::Read>),
    ("explain", SchemaGenerator::into_root_schema_for::<answer::Explain>),
    ("review", SchemaGenerator::into_root_schema_for::<answer::Review>),
    ("compare", SchemaGenerator::into_root_schema_for::<answer::Compare>),
    ("trace", SchemaGenerator::into_root_schema_for::<answer::Trace>),
    ("experiment", SchemaGenerator::into_root_schema_for::<answer::Experiment>),
    ("batch", batch_line),
    ("play", SchemaGenerator::into_root_schema_for::<answer::History>),
    ("generate", SchemaGenerator::into_root_schema_for::<answer::Generate>),
    ("puzzle", SchemaGenerator::into_root_schema_for::<answer::Puzzle>),
    ("optimize", SchemaGenerator::into_root_schema_for::<answer::Optimize>),
    ("prove", SchemaGenerator::into_root_schema_for::<answer::Prove>),
    ("dict compile", SchemaGenerator::into_root_schema_for::<answer::DictCompile>),
    ("dict fetch", SchemaGenerator::into_root_schema_for::<answer::DictInfo>),
    ("dict list", SchemaGenerator::into_root_schema_for::<answer::DictList>),
    ("dict info", SchemaGenerator::into_root_schema_for::<answer::DictInfo>),
    ("dict words", SchemaGenerator::into_root_schema_for::<answer::DictWords>),
    ("dict lookup", SchemaGenerator::into_root_schema_for::<answer::DictLookup>),
    ("dict remove", SchemaGenerator::into_root_schema_for::<answer::DictRemove>),
    ("dict accept", SchemaGenerator::into_root_schema_for::<answer::DictCorrections>),
    ("dict reject", SchemaGenerator::into_root_schema_for::<answer::DictCorrections>),
    ("dict forget", SchemaGenerator::into_root_schema_for::<answer::DictCorrections>),
    ("dict corrections", SchemaGenerator::into_root_schema_for::<answer::DictCorrections>),
    ("request", SchemaGenerator::into_root_schema_for::<answer::Request>),
    ("error", SchemaGenerator::into_root_schema_for::<answer::Message>),
];

/// A record, or the answer of a command that a request named.
fn batch_line(mut generator: SchemaGenerator) -> Schema {
    let answers = [
        generator.subschema_for::<answer::Solve>(),
        generator.subschema_for::<answer::Explain>(),
        generator.subschema_for::<answer::Review>(),
        generator.subschema_for::<answer::Generate>(),
        generator.subschema_for::<answer::Puzzle>(),
        generator.subschema_for::<answer::DictLookup>(),
    ];
    let mut schema = generator.into_root_schema_for::<answer::Batch>();
    if let Some(Value::Array(forms)) = schema.get_mut("anyOf") {
        forms.extend(answers.map(Schema::to_value));
    }
    schema
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle schema solve\n  ruzzle schema dict info")]
pub struct Args {
    /// A command that prints JSON, `error` for the lines of --error-format json, or `request` for
    /// those that `batch` reads
    #[arg(value_name = "COMMAND", required = true)]
    command: Vec<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let command = args.command.join(" ");
    let Some((_, describe)) = ANSWERS.iter().find(|(name, _)| *name == command) else {
        bail!(
            "`{command}` has no schema; choose from {}",
            ANSWERS.map(|(name, _)| name).join(", ")
        );
    };
    // Strict validators refuse formats such as `uint64`, which the standard does not have.
    let settings =
        SchemaSettings::draft2020_12().for_serialize().with_transform(RestrictFormats::default());
    let schema = describe(settings.into_generator());
    terminal::print_data(|out| writeln!(out, "{}", serde_json::to_string_pretty(&schema)?))?;
    Ok(Status::Success)
}
