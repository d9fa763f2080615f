//! Prints a JSON Schema of all that the module takes and gives, for `types.js`.

#[allow(dead_code, reason = "only its types are wanted")]
#[path = "../engine/views.rs"]
mod views;

use ruzzle::answer;
use ruzzle::internal::{Command, Group, OPTIONS};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

fn main() {
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    generator.subschema_for::<answer::Solve>();
    generator.subschema_for::<answer::Explain>();
    generator.subschema_for::<answer::Review>();
    generator.subschema_for::<answer::Generate>();
    generator.subschema_for::<answer::DictLookup>();
    generator.subschema_for::<answer::Read>();
    generator.subschema_for::<answer::Totals>();
    generator.subschema_for::<answer::WordColumns>();
    generator.subschema_for::<answer::Message>();
    generator.subschema_for::<views::Draft>();
    generator.subschema_for::<views::Following>();
    generator.subschema_for::<views::MatchPlan>();
    generator.subschema_for::<ruzzle::internal::game::Action>();
    generator.subschema_for::<views::Trace>();
    generator.subschema_for::<views::Round>();
    generator.subschema_for::<views::RoundReview>();
    generator.subschema_for::<views::Progress>();
    generator.subschema_for::<views::History>();
    generator.subschema_for::<views::Inspection>();

    let mut definitions = generator.take_definitions(true);
    // JavaScript makes no puzzles.
    for &command in Command::NAMED.iter().filter(|&&command| command != Command::Puzzle) {
        let name = format!("{command:?}Options");
        definitions.insert(name, options_of(command));
    }
    definitions.insert("TotalsOptions".into(), options_of(Command::Totals));
    definitions.insert("WordsOptions".into(), options_of(Command::Words));
    println!("{}", Value::Object(definitions));
}

/// The dictionary is not among them, since it is chosen when the solver is made.
fn options_of(command: Command) -> Value {
    let mut properties = Map::new();
    for option in OPTIONS {
        if option.is_for(command) && option.group != Group::Dictionary {
            let mut schema = option.form.schema();
            schema["description"] = option.help.into();
            properties.insert(option.name.into(), schema);
        }
    }
    json!({"type": "object", "properties": properties})
}
