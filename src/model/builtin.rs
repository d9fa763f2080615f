//! The bytes of the Italian and English dictionaries and lexicons, which the feature `builtin` embeds.

#[cfg(feature = "builtin")]
#[repr(C, align(64))]
struct CacheAligned<Bytes: ?Sized>(Bytes);
#[cfg(feature = "builtin")]
static ITALIAN: &CacheAligned<[u8]> = &CacheAligned(*include_bytes!("../../dictionaries/it.dict"));
#[cfg(feature = "builtin")]
static ENGLISH: &CacheAligned<[u8]> = &CacheAligned(*include_bytes!("../../dictionaries/en.dict"));

pub(crate) fn dictionary(code: &str) -> Option<&'static [u8]> {
    match code {
        #[cfg(feature = "builtin")]
        "it" => Some(&ITALIAN.0),
        #[cfg(feature = "builtin")]
        "en" => Some(&ENGLISH.0),
        _ => None,
    }
}

pub(crate) fn lexicon(code: &str) -> Option<&'static [u8]> {
    match code {
        #[cfg(feature = "builtin")]
        "it" => Some(include_bytes!("../../dictionaries/it.lexicon")),
        #[cfg(feature = "builtin")]
        "en" => Some(include_bytes!("../../dictionaries/en.lexicon")),
        _ => None,
    }
}
