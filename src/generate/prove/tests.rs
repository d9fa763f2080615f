//! Compares proofs with trying every grid, on alphabets that are small enough for that.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::Path;

use super::terms::Encoding;
use super::worker::build_tree_of;
use super::*;
use crate::dictionary::{Dictionary, WordList};
use crate::generate::Objective;
use crate::generate::symmetry::upright;
use crate::model::grid::{Grid, Notation, Size};
use crate::model::language::{Language, Letter};
use crate::model::rules::Rules;
use crate::random::Random;
use crate::search::{Detail, Kernel, Lanes, OnLanes, Query};

const AMPLE_MEMORY: usize = 20_000_000;

struct Case {
    prover: Prover,
    expected: BTreeSet<Found>,
}

fn random_words(alphabet: &str, longest: usize, random: &mut Random) -> Vec<String> {
    let letters = Vec::from_iter(alphabet.chars());
    let word = |_| {
        let word =
            String::from_iter((0..2 + random.below(longest - 1)).map(|_| random.choose(&letters)));
        word.replace('Q', random.choose(&["Q", "QU"]))
    };
    (0..100).map(word).collect()
}

/// The letters get random values.
fn compile(alphabet: &str, words: &[String], random: &mut Random) -> Dictionary {
    let values =
        String::from_iter(alphabet.chars().map(|it| format!("'{it}' = {}\n", 1 + random.below(9))));
    let file = format!("code = 'xx'\nname = 'X'\nalphabet = '{alphabet}'\n[values]\n{values}");
    let mut list = WordList::new(&Language::from_toml(&file).unwrap());
    list.add_words(words).unwrap();
    list.compile().unwrap()
}

fn every_grid(dictionary: &Dictionary, query: &Query, size: Size) -> Vec<(Grid, usize, u64)> {
    let notation = Notation::new(dictionary.language(), &query.rules);
    let base = dictionary.language().letter_count();
    let grid = |number: usize| {
        let tile = |cell| notation.bare((number / base.pow(cell as u32) % base) as Letter);
        Grid::new(size, (0..size.cells()).map(tile).collect(), &notation)
    };
    let grids = Vec::from_iter((0..base.pow(size.cells() as u32)).map(grid));
    let query = Query { detail: Detail::Totals, ..query.clone() };
    let solutions = Kernel::best().solver(dictionary).unwrap().solve_many(&grids, &query);
    let solved = grids.into_iter().zip(solutions.into_iter().map(Result::unwrap));
    solved.map(|(grid, solution)| (grid, solution.word_count(), solution.total_score())).collect()
}

fn case(alphabet: &str, size: &str, rules: Rules, random: &mut Random) -> Case {
    let size: Size = size.parse().unwrap();
    let words = random_words(alphabet, size.cells().min(6), random);
    case_of(&compile(alphabet, &words, random), size, rules, random)
}

/// The score to reach is some grid's own, so a bound that is too low by one loses that grid.
fn case_of(dictionary: &Dictionary, size: Size, rules: Rules, random: &mut Random) -> Case {
    let mut query =
        Query::new(if random.below(4) == 0 { rules.without_diagonals() } else { rules });
    query.min_length = random.choose(&[None, None, Some(2)]);
    query.max_length = random.choose(&[None, None, Some(4)]);
    let objective = random.choose(Objective::ALL);

    let grids = every_grid(dictionary, &query, size);
    let reached = |&(_, words, score): &(Grid, usize, u64)| objective.fitness(words, score).0;
    let mut counts = Vec::from_iter(grids.iter().map(reached));
    counts.sort_unstable();
    let at_least = counts[counts.len() - 1 - random.below(counts.len().min(200))];
    let found = |(grid, word_count, total_score): (Grid, _, _)| Found {
        grid: upright(&grid).text(),
        word_count,
        total_score,
    };
    let bucket_count = if size.cells() < 9 { random.choose(&[2, 3]) } else { 2 };
    Case {
        prover: Prover::with_buckets(bucket_count, dictionary, &query, size, objective, at_least)
            .unwrap(),
        expected: grids.into_iter().filter(|grid| reached(grid) >= at_least).map(found).collect(),
    }
}

impl Case {
    fn run(
        &self,
        kernel: Kernel,
        bytes: usize,
        share: Share,
        journal: Option<&Path>,
    ) -> crate::Result<Proof> {
        let journal = journal.map(Journal::open).transpose()?;
        let means = Means { threads: NonZero::<usize>::MIN, bytes, share, journal };
        self.prover.run(kernel, means, &mut |_| ControlFlow::Continue(()))
    }

    fn journal(&self, share: Share, path: &Path) -> crate::Result<Proof> {
        self.run(Kernel::best(), AMPLE_MEMORY, share, Some(path))
    }

    #[track_caller]
    fn check(&self, proof: &Proof) {
        let mut grids = proof.grids();
        grids.sort();
        assert!(proof.is_complete());
        assert_eq!(grids, Vec::from_iter(&self.expected), "{:?}", proof.question);
    }

    fn check_on(&self, kernel: Kernel) {
        self.check(&self.run(kernel, AMPLE_MEMORY, Share::Whole, None).unwrap());
    }

    fn check_each_kernel(&self) {
        Kernel::supported().for_each(|kernel| self.check_on(kernel));
    }
}

fn small_case(seed: u64) -> Case {
    case("AEST", "2x3", Rules::default(), &mut Random::new(seed, 0))
}

#[test]
fn a_proof_lists_what_trying_every_grid_does() {
    let random = &mut Random::new(1, 0);
    let kernels = Vec::from_iter(Kernel::supported());
    for rules in Rules::builtin_names() {
        for (alphabet, size) in
            [("AEIQRSTU", "2x2"), ("AQSTU", "2x3"), ("AT", "3x3"), ("AEST", "5x1")]
        {
            case(alphabet, size, Rules::builtin(rules).unwrap(), random)
                .check_on(random.choose(&kernels));
        }
    }
}

#[test]
fn the_largest_grid_and_the_longest_alphabet_are_proved_too() {
    let random = &mut Random::new(2, 0);
    // No word has both letters, so they share a bucket, and one class has all the grids.
    let dictionary = compile("AT", &["AA", "AAA", "TT", "TTTT"].map(String::from), random);
    case_of(&dictionary, "2x8".parse().unwrap(), Rules::default(), random).check_on(Kernel::best());
    let long = String::from_iter(('A'..='Z').chain('А'..='Я'));
    for _ in 0..4 {
        case(&long, "1x2", Rules::default(), random).check_each_kernel();
    }
}

#[test]
fn scores_that_are_scaled_down_lose_no_grid() {
    let random = &mut Random::new(3, 0);
    let file = "name = 'huge'\nmin_length = 2\nletter_values = false\n[points]\n2 = 7\n3 = 999983\n5 = 1000000\n";
    for _ in 0..8 {
        case("AEST", "2x3", Rules::read(file.as_bytes()).unwrap(), random).check_each_kernel();
    }
}

#[test]
fn classes_that_are_split_to_fit_lose_no_grid() {
    for (seed, bytes) in [1, 3_000, 10_000, 30_000].into_iter().enumerate() {
        let case = small_case(seed as u64);
        case.check(&case.run(Kernel::best(), bytes, Share::Whole, None).unwrap());
    }
}

/// Checks that keys of either width give the same tree.
impl OnLanes for &Prover {
    type Output = ();

    fn run<L: Lanes>(self, lanes: L) {
        let mut narrow = vec![0_u128; 100_000];
        let mut wide = narrow.clone();
        let clock = &mut self.query.start_clock().unwrap();
        for class in (0..self.question.pieces).map(|piece| self.class(piece)) {
            let encoding = Encoding::new(&class, &self.alphabet, self.patterns.tag_bits());
            let trees = [
                build_tree_of::<u64>(
                    lanes,
                    self,
                    &class,
                    &encoding,
                    bytemuck::cast_slice_mut(&mut narrow),
                    clock,
                ),
                build_tree_of::<u128>(
                    lanes,
                    self,
                    &class,
                    &encoding,
                    bytemuck::cast_slice_mut(&mut wide),
                    clock,
                ),
            ];
            let [narrow, wide] = trees
                .map(|tree| tree.ok().map(|tree| tree.bounds[..=tree.root() as usize].to_vec()));
            assert!(narrow.is_some() && narrow == wide);
        }
    }
}

#[test]
fn wide_keys_give_the_same_tree() {
    Kernel::best()
        .run(&case("AEST", "2x4", Rules::default(), &mut Random::new(4, 0)).prover)
        .unwrap();
}

#[test]
fn the_journals_of_all_the_shards_make_the_proof_and_fewer_do_not() {
    let folder = tempfile::tempdir().unwrap();
    for count in 2..5 {
        let case = small_case(count as u64);
        let paths =
            Vec::from_iter((0..count).map(|index| folder.path().join(format!("{index}-{count}"))));
        for (index, path) in paths.iter().enumerate() {
            let shard = Share::Shard { index, count: NonZero::new(count).unwrap() };
            assert!(!case.journal(shard, path).unwrap().is_complete());
        }
        case.check(&merge(&[&paths[..], &paths[..1]].concat()).unwrap());
        assert!(merge(&paths[1..]).unwrap_err().to_string().contains("have only"));
    }
}

#[test]
fn a_journal_that_is_cut_or_changed_anywhere_is_not_complete_and_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [folder.path().join("journal")];
    let case = small_case(5);
    case.journal(Share::Whole, &paths[0]).unwrap();
    let whole = std::fs::read(&paths[0]).unwrap();
    let first_piece = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let random = &mut Random::new(5, 0);
    for _ in 0..30 {
        let mut changed = whole.clone();
        changed[first_piece + random.below(whole.len() - first_piece)] ^= 1;
        for bytes in
            [&whole[..random.below(whole.len() - 1)], &whole[..random.below(first_piece)], &changed]
        {
            std::fs::write(&paths[0], bytes).unwrap();
            assert!(merge(&paths).is_err());
            case.check(&case.journal(Share::Whole, &paths[0]).unwrap());
            case.check(&merge(&paths).unwrap());
        }
    }
}

#[test]
fn the_pieces_of_another_question_never_count() {
    let folder = tempfile::tempdir().unwrap();
    let [own, foreign] = ["own", "foreign"].map(|name| folder.path().join(name));
    let case = small_case(6);
    case.journal(Share::Sample(NonZero::<usize>::MIN), &own).unwrap();
    small_case(7).journal(Share::Whole, &foreign).unwrap();
    let theirs = std::fs::read(&foreign).unwrap();
    for outcome in [case.journal(Share::Whole, &foreign), merge(&[own.clone(), foreign.clone()])] {
        assert!(outcome.unwrap_err().to_string().contains("this journal is for"));
    }
    assert_eq!(std::fs::read(&foreign).unwrap(), theirs);

    std::fs::write(&own, [std::fs::read(&own).unwrap(), theirs].concat()).unwrap();
    assert!(merge(std::slice::from_ref(&own)).is_err());
    case.check(&case.journal(Share::Whole, &own).unwrap());
}
