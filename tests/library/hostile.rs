//! The fuzzers' checks, on good files with a few bytes changed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::hostile_checks::{self, DICTIONARIES};
use crate::support::{RUSSIAN, seeded};

fn damaged(originals: &'static [&'static [u8]]) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(&b" \n\t,;/[]\"#:=.?23qQlw"[..])];
    (select(originals), vec((any::<Index>(), byte, 0..3_u8), 0..4)).prop_map(|(original, edits)| {
        let mut bytes = original.to_vec();
        for (index, byte, edit) in edits {
            let at = index.index(bytes.len());
            bytes.splice(at..at + usize::from(edit > 0), (edit < 2).then_some(byte));
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn grids(bytes in damaged(&[b"c2las [qu]?. ero", b"Title\n2 2\nA;B\nCtl;Qu\n", br#"[["A","B"],"cd"]"#])) {
        hostile_checks::grid(&bytes);
    }

    #[test]
    fn word_lists(bytes in damaged(&[b"word,count\n\"aia\",1\nero 2\r\n# c\nre\xe8", b"\xff\xfea\0i\0\n\0"])) {
        hostile_checks::word_list(&bytes);
    }

    #[test]
    fn rules(bytes in damaged(&[include_bytes!("../fixtures/format-1/rules.toml")])) {
        hostile_checks::rules(&bytes);
    }

    #[test]
    fn languages(bytes in damaged(&[RUSSIAN, include_bytes!("../../data/languages/de.toml")])) {
        hostile_checks::language(&bytes);
    }

    #[test]
    fn corrections(bytes in damaged(&[b"format 1\naccept re # x\r\nreject casa\naccept ces\xf2"])) {
        hostile_checks::corrections(&bytes);
    }

    #[test]
    fn dice(bytes in damaged(&[b"AB BC\nQA [ER]B # four"])) {
        hostile_checks::dice(&bytes);
    }
}

#[cfg(feature = "screenshot")]
proptest! {
    #![proptest_config(seeded(20))]

    /// A byte more or less shifts all the pixels after it.
    #[test]
    fn pixels(bytes in damaged(&[include_bytes!("../fixtures/board.pixels")])) {
        hostile_checks::pixels(&bytes);
    }
}

#[test]
#[cfg(feature = "screenshot")]
fn the_fuzzers_first_pixels_hold_a_board() {
    assert!(hostile_checks::pixels(include_bytes!("../fixtures/board.pixels")));
}

#[test]
fn forged_dictionaries_do_no_harm() {
    for original in DICTIONARIES {
        let forge = |at: usize| {
            let mut bytes = original.to_vec();
            bytes[at] ^= [0xff, 0x01, 0x80, 0x42, 0x10][at % 5];
            hostile_checks::forged_dictionary(&bytes)
        };
        let loaded = (0..original.len()).step_by(3).filter(|&at| forge(at)).count();
        assert!(loaded > 100, "too few forgeries got past the loader to test what is behind it");
    }
}
