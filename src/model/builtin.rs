//! The bytes of the dictionaries and lexicons that the feature `builtin` embeds.

/// The form in which a language's words are embedded.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "builtin"), allow(dead_code))]
pub(crate) enum Words {
    /// A whole compiled dictionary, which is ready at once.
    Dictionary(&'static [u8]),
    /// Only a dictionary's word set, which is a fraction of its size. The rest is made from it.
    Set(&'static [u8]),
}

#[cfg(feature = "builtin")]
#[repr(C, align(64))]
struct CacheAligned<Bytes: ?Sized>(Bytes);
#[cfg(feature = "builtin")]
static ITALIAN: &CacheAligned<[u8]> = &CacheAligned(*include_bytes!("../../dictionaries/it.dict"));
#[cfg(feature = "builtin")]
static ENGLISH: &CacheAligned<[u8]> = &CacheAligned(*include_bytes!("../../dictionaries/en.dict"));

#[cfg(feature = "builtin")]
macro_rules! embed {
    ($code:literal, $words:expr) => {
        ($code, $words, include_bytes!(concat!("../../dictionaries/", $code, ".lexicon")))
    };
    ($code:literal) => {
        embed!($code, Words::Set(include_bytes!(concat!("../../dictionaries/", $code, ".set"))))
    };
}

/// Each language's code, words and lexicon.
#[cfg(feature = "builtin")]
static FILES: &[(&str, Words, &[u8])] = &[
    embed!("it", Words::Dictionary(&ITALIAN.0)),
    embed!("en", Words::Dictionary(&ENGLISH.0)),
    embed!("de"),
    embed!("es"),
    embed!("fr"),
    embed!("nl"),
    embed!("pt"),
];
#[cfg(not(feature = "builtin"))]
static FILES: &[(&str, Words, &[u8])] = &[];

pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(code, _, _)| code)
}

pub(crate) fn words(code: &str) -> Option<Words> {
    FILES.iter().find(|&&(known, _, _)| known == code).map(|&(_, words, _)| words)
}

pub(crate) fn lexicon(code: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|&&(known, _, _)| known == code).map(|&(_, _, lexicon)| lexicon)
}
