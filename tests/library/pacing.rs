//! The order of the words against the clock.
#![cfg(feature = "builtin")]

use ruzzle::game::Queue;
use ruzzle::{Dictionary, Order, Query, Solution, Word};

use crate::support::{compile, solve};

const ROUND_3: &str = "z3lte2we2l inri i3wa2wmu ac3laz";

fn sorted(solution: &Solution, order: Order) -> Solution {
    let mut sorted = solution.clone();
    sorted.sort(order);
    sorted
}

fn texts(solution: &Solution) -> Vec<&str> {
    solution.words().map(|word| word.text()).collect()
}

/// A player who is slower at reading than the order supposes.
fn points_in_a_minute(solution: &Solution) -> u64 {
    let mut seconds = 0.0;
    let mut points = 0;
    let mut previous: Option<Word> = None;
    for word in solution.words() {
        let before = previous.map_or(&[][..], |word| word.path());
        let shared = word.path().iter().zip(before).take_while(|(one, other)| one == other).count();
        seconds += 1.0 + 0.1 * word.path().len() as f64 + 0.3 * (word.path().len() - shared) as f64;
        if seconds <= 60.0 {
            points += word.score();
        }
        previous = Some(word);
    }
    points
}

#[test]
fn a_word_that_starts_as_the_last_did_comes_before_a_slightly_better_one() {
    let dictionary = compile("casero mitor mitore");
    let solution = solve(&dictionary, "c3wasero/m3witore", &Query::default()).unwrap();
    assert_eq!(texts(&solution), ["MITORE", "CASERO", "MITOR"]);
    assert_eq!(texts(&sorted(&solution, Order::Pace)), ["MITORE", "MITOR", "CASERO"]);
}

#[test]
fn pace_banks_more_than_score_or_family_and_keeps_every_word() {
    let italian = Dictionary::builtin("it").unwrap();
    let solution = solve(&italian, ROUND_3, &Query::default()).unwrap();
    let paced = sorted(&solution, Order::Pace);
    for other in [Order::Score, Order::Family] {
        let other = sorted(&solution, other);
        assert!(points_in_a_minute(&paced) > points_in_a_minute(&other));
        assert_eq!(sorted(&other, Order::Pace), paced);
    }
    assert_eq!(sorted(&paced, Order::Score), solution);

    let mut queue = Queue::default();
    queue.fill(solution, Order::Pace);
    let mut expected = texts(&paced);
    assert_eq!(Vec::from_iter(queue.waiting().map(|word| &word.text)), expected);
    let fifth = expected.remove(4);
    expected.insert(0, fifth);
    queue.bring_forward(fifth);
    assert_eq!(Vec::from_iter(queue.waiting().map(|word| &word.text)), expected);
}
