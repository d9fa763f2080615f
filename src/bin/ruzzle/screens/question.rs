//! The page that asks what a picture does not tell.

use anyhow::Result;
use ruzzle::internal::Scan;

use super::canvas::Message;
use super::menu::{Column, Menu};
use super::session::Session;
use crate::input::grid_file::Loaded;
use crate::input::picture::{self, Question, Reply};
use crate::options::Context;

/// [`picture::load`], with its questions on the screen. The inner error is one to show and go on from.
pub fn load_picture(
    scan: &Scan,
    context: &mut Context,
    session: &mut Session,
) -> Result<Result<(Loaded, Vec<String>)>> {
    // The setting in use is not yet that of the picture.
    let setting = session.setting.take();
    let mut screen_error = None;
    let outcome = picture::load(scan, context, &mut |question| {
        Ok(ask(question, session).unwrap_or_else(|error| {
            screen_error = Some(error);
            None
        }))
    });
    session.setting = setting;
    screen_error.map_or(Ok(outcome), Err)
}

fn ask(question: &Question, session: &mut Session) -> Result<Option<Reply>> {
    let mut columns = [
        Column { heading: "Answer", items: question.choices.clone(), chosen: 0 },
        Column { heading: "Remember it", items: vec!["no".into(), "yes".into()], chosen: 0 },
    ];
    let message = Message::Plain(format!("A remembered answer holds for {}.", question.scope));
    let is_confirmed =
        Menu { title: question.text, message, columns: &mut columns }.run(session)?;
    let [answer, remember] = columns.map(|column| column.chosen);
    Ok(is_confirmed.then_some(Reply { index: answer, is_to_remember: remember == 1 }))
}
