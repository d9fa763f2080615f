//! The bytes of the Italian and English dictionaries and lexicons. The feature `builtin` embeds
//! them. A program without it, such as a web page, may supply each language when it is wanted.

use std::sync::OnceLock;

static SUPPLIED: [(&str, OnceLock<Files>); 2] = [("it", OnceLock::new()), ("en", OnceLock::new())];

struct Files {
    dictionary: Vec<u8>,
    lexicon: Vec<u8>,
}

fn slot(code: &str) -> Option<&'static OnceLock<Files>> {
    SUPPLIED.iter().find(|(known, _)| *known == code).map(|(_, files)| files)
}

/// The first files that are supplied for a language stay.
pub(crate) fn supply(code: &str, dictionary: Vec<u8>, lexicon: Vec<u8>) {
    if let Some(slot) = slot(code) {
        slot.get_or_init(|| Files { dictionary, lexicon });
    }
}

#[cfg(feature = "builtin")]
#[repr(C, align(64))]
struct CacheAligned<Bytes: ?Sized>(Bytes);
#[cfg(feature = "builtin")]
static ITALIAN: &CacheAligned<[u8]> = &CacheAligned(*include_bytes!("../dictionaries/it.dict"));
#[cfg(feature = "builtin")]
static ENGLISH: &CacheAligned<[u8]> = &CacheAligned(*include_bytes!("../dictionaries/en.dict"));

pub(crate) fn dictionary(code: &str) -> Option<&'static [u8]> {
    match code {
        #[cfg(feature = "builtin")]
        "it" => Some(&ITALIAN.0),
        #[cfg(feature = "builtin")]
        "en" => Some(&ENGLISH.0),
        _ => Some(&slot(code)?.get()?.dictionary),
    }
}

pub(crate) fn lexicon(code: &str) -> Option<&'static [u8]> {
    match code {
        #[cfg(feature = "builtin")]
        "it" => Some(include_bytes!("../dictionaries/it.lexicon")),
        #[cfg(feature = "builtin")]
        "en" => Some(include_bytes!("../dictionaries/en.lexicon")),
        _ => Some(&slot(code)?.get()?.lexicon),
    }
}
