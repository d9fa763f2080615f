use std::error::Error as _;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ruzzle::{Dictionary, Error, ErrorKind, ListOptions, Rules, WordList};

use crate::support::italian;

fn io_kind(error: &Error) -> Option<io::ErrorKind> {
    Some(error.source()?.downcast_ref::<io::Error>()?.kind())
}

#[test]
fn an_error_keeps_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let missing = Dictionary::open(folder.path().join("missing")).unwrap_err();
    assert_eq!((missing.kind(), io_kind(&missing)), (ErrorKind::Io, Some(io::ErrorKind::NotFound)));

    let cut_gzip = WordList::new(&italian()).read(&b"\x1f\x8b"[..], &ListOptions::default());
    assert_eq!(io_kind(&cut_gzip.unwrap_err().clone()), Some(io::ErrorKind::UnexpectedEof));
    assert!(Rules::read(&b"name ="[..]).unwrap_err().source().is_some());
    assert!(Rules::builtin("chess").unwrap_err().source().is_none());
}

#[test]
fn errors_cross_threads_and_compare_by_kind_and_message() {
    fn shareable<T: Send + Sync + UnwindSafe + RefUnwindSafe>(value: T) -> T {
        value
    }
    let error = |text: &str| shareable(Error::from(io::Error::other(text)));
    assert_eq!(error("full"), error("full"));
    assert_ne!(error("full"), error("gone"));
}
