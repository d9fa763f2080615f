//! Accents, commonness and lemmas, and the searches that use them.
#![cfg(feature = "builtin")]

use std::cmp::Reverse;

use proptest::prelude::*;
use ruzzle::Commonness::{Common, Rare, Uncommon};
use ruzzle::generate::{Generator, Recipe};
use ruzzle::{Algorithm, Detail, Dictionary, Grid, Language, Lexicon, Order, Query};

use crate::support::{
    assert_fails_with, compile, compile_in, grid, italian, kernels, seeded, solve,
};

fn common_only() -> Query {
    let mut query = Query::default();
    query.common = true;
    query
}

#[test]
fn italian_words_have_their_spelling_commonness_and_lemma() {
    let lexicon = Lexicon::of(&italian());
    for (word, spelling, commonness, lemma) in [
        ("casa", "CASA", Common, Some("CASA")),
        ("treni", "TRENI", Common, Some("TRENO")),
        ("CITTA", "CITTÀ", Common, Some("CITTÀ")),
        ("perchè", "PERCHÉ", Common, None),
        ("sono", "SONO", Common, Some("ESSERE")),
        ("mai", "MAI", Common, None),
        ("macinerei", "MACINEREI", Uncommon, Some("MACINARE")),
        ("macinera", "MACINERÀ", Uncommon, Some("MACINARE")),
        ("acineti", "ACINETI", Rare, None),
        ("ciantre", "CIANTRE", Rare, None),
        ("casa\tc", "CASA\tC", Rare, None),
    ] {
        let usage = lexicon.usage(word);
        assert_eq!(
            (&usage.spelling[..], usage.commonness, usage.lemma.as_deref()),
            (spelling, Some(commonness), lemma)
        );
    }
}

#[test]
fn names_foreign_words_abbreviations_and_slurs_are_not_common() {
    for (code, everyday, others, offensive) in [
        (
            "it",
            "treno pizza maiale scopo",
            "martini flip hm cd nient",
            "stronzo troie negri zingari",
        ),
        ("en", "cat house walked trap", "john didn hm qi", "shit bitches whores"),
    ] {
        let lexicon = Lexicon::of(&Language::builtin(code).unwrap());
        for (words, expected) in
            [(everyday, (true, false)), (others, (false, false)), (offensive, (false, true))]
        {
            for usage in words.split(' ').map(|word| lexicon.usage(word)) {
                assert_eq!(
                    (usage.commonness == Some(Common), usage.is_offensive),
                    expected,
                    "{usage:?}"
                );
            }
        }
    }
}

#[test]
fn a_language_with_no_frequencies_has_no_common_words() {
    let latin = crate::support::latin();
    assert_eq!(Lexicon::of(&latin).usage("haus").commonness, None);
    let grid = Grid::parse("ha/us", &latin, &common_only().rules).unwrap();
    for algorithm in [Algorithm::Fast, Algorithm::Dfs] {
        let mut solver = algorithm.solver(&compile_in(&latin, "haus")).unwrap();
        assert_fails_with(solver.solve(&grid, &common_only()), &["frequencies", "Latin"]);
    }
}

#[test]
fn families_stay_together_with_the_richest_first() {
    let mut solver = Algorithm::Fast.solver(&compile("zero caso casi casotti re cero")).unwrap();
    let mut solution = solver.solve(&grid("casi/erot/z.it"), &Query::default()).unwrap();
    solution.sort(Order::Family);
    let words = Vec::from_iter(solution.words().map(|word| word.text()));
    assert_eq!(words, ["CASOTTI", "CASI", "CASO", "ZERO", "CERO", "RE"]);
    assert!(!solution.words().is_sorted_by_key(|word| Reverse(word.score())));
}

#[test]
fn a_grid_can_be_made_with_many_common_words() {
    let (dictionary, mut recipe) = (Dictionary::builtin("it").unwrap(), Recipe::default());
    let mut solver = Algorithm::Fast.solver(&dictionary).unwrap();
    recipe.min_common_words = Some(110);
    let generator = Generator::new(&dictionary, &Query::default(), &recipe).unwrap();
    for index in 0..3 {
        let grid = generator.grid(&mut *solver, 1, index).unwrap();
        assert!(solver.solve(&grid, &common_only()).unwrap().word_count() >= 110);
    }
    insta::assert_snapshot!(generator.grid(&mut *solver, 1, 0).unwrap());
    recipe.max_words = Some(100);
    assert_fails_with(Generator::new(&dictionary, &Query::default(), &recipe), &["110", "100"]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn common_words_are_those_of_a_dictionary_of_just_them(text in "re([aeiorstcn](2l|3w)?){13}[a?]") {
        let (dictionary, lexicon, grid) = (Dictionary::builtin("it").unwrap(), Lexicon::of(&italian()), grid(&text));
        let all = Algorithm::Fast.solver(&dictionary).unwrap().solve(&grid, &Query::default()).unwrap();
        let common = all.words().map(|word| word.text()).filter(|word| lexicon.usage(word).commonness == Some(Common));
        let mut only_common = Algorithm::DfsTrie.solver(&compile(&Vec::from_iter(common).join(" "))).unwrap();
        for detail in [Detail::Totals, Detail::Words] {
            let (mut query, mut sifted) = (Query::default(), common_only());
            (query.detail, sifted.detail) = (detail, detail);
            let expected = only_common.solve(&grid, &query).unwrap();
            assert!(expected.word_count() < all.word_count());
            for (name, mut solver) in kernels(&dictionary) {
                assert_eq!(solver.solve(&grid, &sifted).unwrap(), expected, "{name}");
            }
        }
    }
}

#[test]
fn a_damaged_lexicon_is_refused() {
    let lexicon = include_bytes!("../../dictionaries/en.lexicon");
    let error = Lexicon::from_bytes(&Language::builtin("en").unwrap(), lexicon[..9999].into());
    assert_eq!(error.unwrap_err().kind(), ruzzle::ErrorKind::Dictionary);
}

#[test]
fn a_lexicon_can_be_passed_in_for_a_language_that_has_none() {
    let latin = crate::support::latin();
    let dictionary = compile_in(&latin, "casa afelio");
    let mut query = Query::default();
    query.common = true;
    assert!(solve(&dictionary, "casa/", &query).is_err());

    let bytes = include_bytes!("../../dictionaries/it.lexicon").to_vec();
    assert!(Lexicon::from_bytes(&latin, bytes[..1000].to_vec()).is_err());
    let dictionary = dictionary.with_lexicon(Lexicon::from_bytes(&latin, bytes).unwrap()).unwrap();
    assert_eq!(solve(&dictionary, "casafelio/", &query).unwrap().word_count(), 1);
}

#[test]
fn every_built_in_language_has_accents_commonness_and_offensive_words() {
    for (code, everyday, offensive) in [
        ("de", "FRÜHSTÜCK", "SCHEISSE"),
        ("es", "MAÑANA", "MIERDA"),
        ("es", "CANCIÓN", "PUTAS"),
        ("fr", "PRÉFÈRE", "MERDE"),
        ("nl", "IDEEËN", "KLOOTZAK"),
        ("pt", "CORAÇÃO", "CARALHO"),
    ] {
        let dictionary = Dictionary::builtin(code).unwrap();
        assert!(dictionary.contains(everyday), "{everyday}");
        let usage = dictionary.lexicon().usage(&dictionary.language().fold(everyday).unwrap());
        assert_eq!(usage.spelling, everyday);
        assert_eq!(usage.commonness, Some(ruzzle::Commonness::Common), "{everyday}");
        assert!(dictionary.lexicon().usage(offensive).is_offensive, "{offensive}");
    }
}

#[test]
fn a_built_in_word_set_compiles_as_its_words_do() {
    let portuguese = Dictionary::builtin("pt").unwrap();
    let mut list = ruzzle::WordList::new(portuguese.language());
    list.add_dictionary(&portuguese).unwrap();
    assert_eq!(list.compile().unwrap().checksum(), portuguese.checksum());
}
