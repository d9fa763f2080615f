//! Makes a grid of a picture, in the language and under the rules that it shows or the user names.

use anyhow::Result;
use ruzzle::internal::host::choices::Choices;
use ruzzle::internal::host::notes;
use ruzzle::internal::{Answers, Scan};
use ruzzle::{Cause, Language};

use super::grid_file::Loaded;
use crate::options::Context;

/// What a picture does not tell.
pub struct Question {
    pub text: &'static str,
    /// From the likeliest.
    pub choices: Vec<String>,
    /// Which pictures a remembered answer would hold for.
    pub scope: String,
}

pub struct Reply {
    /// Which of the choices.
    pub index: usize,
    pub is_to_remember: bool,
}

/// Gives `None` if the user does not answer, or cannot be asked.
pub type Ask<'a> = &'a mut dyn FnMut(&Question) -> Result<Option<Reply>>;

/// Switches the context to the picture's language and rules. Also returns the notes about those.
pub fn load(scan: &Scan, context: &mut Context, ask: Ask) -> Result<(Loaded, Vec<String>)> {
    let mut preferences = context.preferences.clone();
    preferences.answers = Choices::read().pictures;
    let mut notes = Vec::new();
    let settled = loop {
        let error = match scan.settle(&preferences) {
            Ok(settled) => break settled,
            Err(error) => error,
        };
        let cause = error.exact_cause();
        let Some(question) = question_about(cause) else { return Err(error.into()) };
        let Some(reply) = ask(&question)? else { return Err(error.into()) };
        record(&mut preferences.answers, cause, reply.index);
        if reply.is_to_remember {
            let saved = Choices::edit(|choices| record(&mut choices.pictures, cause, reply.index));
            notes.extend(saved.err().map(|error| error.to_string()));
        }
    };
    notes.extend(settled.notes);
    let told = notes::about_rules(&context.query.rules, context.language());
    *context = context.switched(Some(&settled.language), Some(&settled.rules))?;
    let about_rules = notes::about_rules(&settled.rules, &settled.language);
    notes.extend(about_rules.into_iter().filter(|note| !told.contains(note)));
    Ok((scan.read(&context.parser())?.into(), notes))
}

fn question_about(cause: &Cause) -> Option<Question> {
    match cause {
        Cause::UnknownGame { choices } => Some(Question {
            text: "Which game is this picture of?",
            choices: choices.clone(),
            scope: "pictures of no known game".into(),
        }),
        Cause::UnknownLanguage { game, choices } => {
            let languages = choices.iter().flat_map(|code| Language::builtin(code));
            Some(Question {
                text: "Which language is this picture in?",
                choices: languages.map(|language| language.name().into()).collect(),
                scope: format!("{game} pictures that do not tell"),
            })
        }
        _ => None,
    }
}

fn record(answers: &mut Answers, cause: &Cause, index: usize) {
    match cause {
        Cause::UnknownGame { choices } => answers.rules = Some(choices[index].clone()),
        Cause::UnknownLanguage { game, choices } => {
            answers.languages.insert(game.clone(), choices[index].clone());
        }
        _ => {}
    }
}
