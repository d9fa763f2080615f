//! A file of the pieces that are done: a line of JSON for the question, and then one for each piece.
//!
//! Each piece's line has a checksum of the question and of itself. So a line that is torn, changed
//! or from another question is passed over, and its piece is not done.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::MOST_CELLS;
use super::alphabet::MOST_BUCKETS;
use super::outcome::{Piece, Proof, Question, VERSION};
use crate::error::{Cause, Error, Result};
use crate::lock;

const START: &[u8] = br#"{"ruzzle_proof":"#;
const LONGEST_QUESTION: u64 = 1024;
/// The lock of a run that has just been killed goes within this time.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    piece: Piece,
    checksum: u32,
}

/// A journal that this process alone adds to.
pub struct Journal {
    path: PathBuf,
    file: File,
    /// What it is about, unless it is new.
    pub question: Option<Question>,
}

impl Journal {
    /// Opens or makes one. A file that is not a journal is an error, and is left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let file = lock::open(path, Some(LOCK_TIMEOUT))?;
            Ok(Self { path: path.into(), question: read_question(&file)?, file })
        };
        in_file(path, open())
    }

    /// Gives the proof the pieces that the journal has, and makes it ready for more.
    pub(super) fn resume(&mut self, proof: &mut Proof) -> Result<()> {
        let mut resume = || {
            let Some(question) = &self.question else {
                self.file.set_len(0)?;
                return Ok(self.file.write_all(&to_line(&proof.question))?);
            };
            question.check_is(&proof.question)?;
            let is_torn = read_pieces(&self.file, proof)?;
            Ok(self.file.write_all(if is_torn { b"\n" } else { b"" })?)
        };
        let outcome = resume();
        in_file(&self.path, outcome)
    }

    /// Gives the piece back once it is written.
    pub(super) fn add(&mut self, piece: Piece, question: &Question) -> Result<Piece> {
        let line = Line { checksum: checksum(&piece, question), piece };
        in_file(&self.path, self.file.write_all(&to_line(&line)).map_err(Error::from))?;
        Ok(line.piece)
    }
}

/// The proof that these journals make together. It fails unless they are of one question, and have
/// every piece.
pub fn merge(paths: &[PathBuf]) -> Result<Proof> {
    let mut merged = None;
    for path in paths {
        let mut add = || {
            let file = lock::open_to_read(path)?;
            let question = read_question(&file)?.ok_or_else(|| {
                Error::input(Cause::Damaged, "this journal is empty; run its shard again")
            })?;
            let proof = merged.get_or_insert_with(|| Proof::new(question.clone()));
            question.check_is(&proof.question)?;
            read_pieces(&file, proof)
        };
        in_file(path, add())?;
    }
    let proof =
        merged.ok_or_else(|| Error::input(Cause::InvalidValue, "there is no journal to merge"))?;
    if !proof.is_complete() {
        let message = format!(
            "these journals have only {} of the {} pieces; name every shard's journal, and run again any shard that did not end",
            proof.pieces_done(),
            proof.question.pieces
        );
        return Err(Error::input(Cause::Damaged, message));
    }
    Ok(proof)
}

/// Returns `None` for a file that is empty, or was cut off within its first line.
fn read_question(file: &File) -> Result<Option<Question>> {
    let mut line = Vec::new();
    BufReader::new(file.take(LONGEST_QUESTION)).read_until(b'\n', &mut line)?;
    let is_cut_off = !line.ends_with(b"\n") && (line.len() as u64) < LONGEST_QUESTION;
    if is_cut_off && line.iter().zip(START).all(|(a, b)| a == b) {
        return Ok(None);
    }
    let possible_pieces = 1..=MOST_BUCKETS.pow(MOST_CELLS as u32);
    match serde_json::from_slice::<Question>(&line) {
        Ok(question) if question.version > VERSION => Err(Error::input(
            Cause::NewerFormat,
            "this journal is from a newer version of ruzzle; use that one",
        )),
        Ok(question) if possible_pieces.contains(&question.pieces) => Ok(Some(question)),
        _ => Err(Error::input(
            Cause::Malformed,
            "this is not the journal of a proof; name another file",
        )),
    }
}

/// Tells whether the last line is torn.
fn read_pieces(mut file: &File, proof: &mut Proof) -> Result<bool> {
    file.rewind()?;
    let mut reader = BufReader::new(file);
    let mut bytes = Vec::new();
    let mut is_torn = false;
    while reader.read_until(b'\n', &mut bytes)? > 0 {
        if let Ok(line) = serde_json::from_slice::<Line>(&bytes)
            && line.checksum == checksum(&line.piece, &proof.question)
        {
            proof.add(line.piece)?;
        }
        is_torn = !bytes.ends_with(b"\n");
        bytes.clear();
    }
    Ok(is_torn)
}

fn checksum(piece: &Piece, question: &Question) -> u32 {
    crc32fast::hash(&to_line(&(question, piece)))
}

fn to_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("these types are plain data");
    line.push(b'\n');
    line
}

fn in_file<T>(path: &Path, outcome: Result<T>) -> Result<T> {
    outcome.map_err(|error| error.at(path.display()))
}
