//! Typing a grid, and following its words.

use proptest::prelude::*;
use ruzzle::game::{Editor, Queue};
use ruzzle::{Algorithm, Bonus, Position, Query, Rules, Size};

use crate::support::{assert_fails_with, compile, grid, italian, seeded};

/// `<` is Backspace, `!` a triple word, `~` takes a tile out, `^` and `(` go up and left, and `+`
/// and `-` resize.
fn press(editor: &mut Editor, keys: &str) -> ruzzle::Result<()> {
    keys.chars().try_for_each(|key| {
        match key {
            '<' => editor.backspace(),
            '^' => editor.move_by(-1, 0),
            '(' => editor.move_by(0, -1),
            '!' => editor.toggle_bonus(Bonus::TripleWord)?,
            '~' => editor.remove_tile()?,
            '+' => editor.resize(1)?,
            '-' => editor.resize(-1)?,
            _ => editor.type_character(key)?,
        }
        Ok(())
    })
}

fn typed(size: Option<Size>, keys: &str) -> ruzzle::Result<String> {
    let mut editor = Editor::new(size, &italian(), &Rules::default());
    press(&mut editor, keys)?;
    Ok(editor.finish()?.to_string())
}

#[test]
fn keys_fill_and_mend_a_grid() {
    let two = Size::new(2, 2).ok();
    for (keys, expected) in [
        ("rè/m a!", "R E/M A:TW"),
        ("rx!<ema", "R E/M A"),
        ("rx!ma^e", "R E:TW/M A"),
        ("rema((!", "R E/M:TW A"),
        ("rxma(((<e", "R E/M A"),
        ("[ix<n]?.a!!", "[IN] ?/. A"),
    ] {
        assert_eq!(typed(two, keys).unwrap(), expected, "{keys}");
    }
    for (keys, fix) in [
        ("re", "2 cells"),
        ("!", "tile first"),
        ("r9", "not a letter"),
        (".!", "hole"),
        ("remax", "last cell"),
        ("rem[a", "]"),
        ("+", "2x2"),
    ] {
        assert_fails_with(typed(two, keys), &[fix]);
    }
}

#[test]
fn a_grid_grows_so_that_no_tile_is_dropped() {
    let letters = "abcdefghilmnopqrstuvzabcd";
    assert_eq!(typed(None, letters).unwrap(), grid(letters).to_string());
    assert_eq!(
        typed(None, &format!("{}xx<<", &letters[..16])).unwrap(),
        grid(&letters[..16]).to_string()
    );
    assert_eq!(typed(None, "cas!eromit-").unwrap(), "C A S:TW/E R O/M I T");
    assert_fails_with(typed(None, "caseromito-"), &["3x3", "erase"]);
}

#[test]
fn after_a_bonus_or_a_mended_tile_typing_goes_on_at_the_first_empty_cell() {
    for (keys, expected) in [
        ("case(!(!romit", "C A S:TW/E:TW R O/M I T"),
        ("cxse(((aromit", "C A S/E R O/M I T"),
        ("cxse(((a!romit", "C A:TW S/E R O/M I T"),
        ("cxse(((y<aromit", "C A S/E R O/M I T"),
    ] {
        assert_eq!(typed(Size::new(3, 3).ok(), keys).unwrap(), expected, "{keys}");
    }
}

#[test]
fn a_tile_too_many_is_taken_out_and_the_rest_move_back() {
    assert_eq!(typed(Size::new(3, 3).ok(), "caxs!eromi^^~t").unwrap(), "C A S:TW/E R O/M I T");
    let seventeen = "xabcdefghilmnopqr";
    let to_the_first = "(".repeat(17);
    assert_eq!(
        typed(None, &format!("{seventeen}{to_the_first}~")).unwrap(),
        grid(&seventeen[1..]).to_string()
    );
    assert_fails_with(typed(None, "~"), &["first go to the tile"]);
}

#[test]
fn a_size_that_was_chosen_is_not_outgrown() {
    let mut editor = Editor::new(None, &italian(), &Rules::default());
    press(&mut editor, "remax").unwrap();
    editor.resize_to(Size::new(2, 2).unwrap()).unwrap();
    assert_fails_with(editor.type_character('x'), &["last cell"]);
    assert_eq!(editor.finish().unwrap(), grid("re/ma"));
}

#[test]
fn a_mended_grid_is_the_same_board_and_another_is_not() {
    let board = grid("abcd efgh ilmn opqr");
    assert!(board.is_same_board(&grid("a3wbcd efgh ilmn zzzz")));
    assert!(!board.is_same_board(&grid("abcd efgh ilmz zzzz")));
    assert!(!board.is_same_board(&grid("abcdefgh/ilmnopqr")));
}

#[test]
fn a_paste_replaces_the_grid_unless_it_is_none() {
    let mut editor = Editor::new(None, &italian(), &Rules::default());
    assert_eq!(editor.paste("Monday\rc;a;s\re;r;o\rm;i;t").unwrap().len(), 1);
    assert_fails_with(editor.paste("ab9"), &["9"]);
    assert_eq!(editor.finish().unwrap(), grid("cas/ero/mit"));
}

#[test]
fn a_queue_counts_only_the_words_that_are_taken() {
    let mut solver = Algorithm::Fast.solver(&compile("zero caso cero era re")).unwrap();
    let (mut queue, mut query, grid) = (Queue::default(), Query::default(), grid("cas/ero/z.."));
    let state = |queue: &Queue| {
        (Vec::from_iter(queue.waiting().map(|word| &word.text[..])).join(" "), queue.points())
    };
    queue.fill(solver.solve(&grid, &query).unwrap(), ruzzle::Order::Family);
    queue.take();
    queue.skip();
    assert_eq!(queue.reject().unwrap().text, "CERO");
    assert_eq!(state(&queue), ("ERA RE".into(), 12));

    query.through = Some(Position::new(0, 1));
    queue.fill(solver.solve(&grid, &query).unwrap(), ruzzle::Order::Family);
    (0..3).for_each(|_| queue.back());
    assert_eq!(state(&queue), ("ZERO CASO ERA".into(), 0));
    assert_eq!(queue.undo_rejection().unwrap().text, "CERO");
    assert!(queue.undo_rejection().is_none());
}

#[test]
fn a_queue_goes_on_from_its_bookmark() {
    // Without CASERO, its family is worth less than ZERO's.
    let mut solver = Algorithm::Fast.solver(&compile("casero cas zero era re")).unwrap();
    let solution = solver.solve(&grid("cas/.re/zeo"), &Query::default()).unwrap();
    let mut queue = Queue::default();
    queue.fill(solution, ruzzle::Order::Family);
    let mut resumed = queue.clone();
    queue.take();
    resumed.resume(&queue.bookmark()).unwrap();
    assert_eq!(resumed.waiting().next().unwrap().text, "CAS");

    queue.skip();
    queue.reject();
    resumed.resume(&queue.bookmark()).unwrap();
    resumed.rescore(&grid("cas/.re/zeo"), solver.dictionary(), &Query::default()).unwrap();
    // Rejections are for the corrections to keep.
    queue.undo_rejection();
    for is_taken in [true, true, false] {
        assert!(resumed.waiting().eq(queue.waiting()));
        assert_eq!((resumed.points(), resumed.points() > 0), (queue.points(), is_taken));
        queue.back();
        resumed.back();
    }
    assert_fails_with(resumed.resume("[1]"), &["damaged"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn after_any_keys_the_grid_can_be_finished(keys in r"[ab.<<^(!~+\[\]9-]{0,80}") {
        let mut editor = Editor::new(None, &italian(), &Rules::default());
        keys.split_inclusive(|_| true).chain(["]"]).for_each(|key| drop(press(&mut editor, key)));
        for _ in 0..editor.empty_cells() {
            assert!(editor.finish().is_err());
            editor.type_character('z').unwrap();
        }
        let finished = editor.finish().unwrap();
        assert_eq!(grid(&finished.to_string()), finished);
    }
}

#[test]
fn text_with_bonuses_can_stop_anywhere() {
    let (italian, rules) = (italian(), Rules::default());
    let text = "z3lte:DWe\u{300}2l [qu]nri i3wa2wmu ac3l.?";
    let typed = |text: &str| {
        let mut editor = Editor::new(None, &italian, &rules);
        editor.type_text(text).map(|()| editor)
    };
    assert!(text.char_indices().all(|(end, _)| typed(&text[..end]).is_ok()));
    assert_eq!(typed(text).unwrap().finish(), Ok(grid(text)));
    assert_eq!(typed("za2l3").unwrap().chosen_tile(), Some(Position::new(0, 1)));
    assert!(typed("z3x").unwrap_err().to_string().contains("not a bonus"));
}

#[test]
fn a_snapshot_brings_back_a_grid_that_is_partly_typed() {
    let new_editor = || Editor::new(None, &italian(), &Rules::default());
    let mut typed = new_editor();
    typed.type_text("c3las.e").unwrap();
    let mut snapshot = typed.snapshot();
    snapshot.empty.push(Position::new(9, 9));

    let mut restored = new_editor();
    restored.restore(snapshot);
    assert_eq!(restored.snapshot(), typed.snapshot());
    assert_eq!(restored.cursor(), Some(Position::new(1, 1)));
}

#[test]
fn a_replaced_tile_loses_its_old_bonus_and_its_doubt() {
    let mut editor = Editor::new(None, &italian(), &Rules::default());
    let at = Position::new(0, 1);
    editor.load_with_doubts(
        grid("C A:DW/S E"),
        &[ruzzle::internal::Doubt::Unsure(vec![(at, "A:DW".into())])],
    );
    assert!(editor.replace(at, "9").is_err());
    assert_eq!(editor.grid().to_string(), "C A:DW/S E");
    editor.replace(at, "O").unwrap();
    assert_eq!(editor.grid().to_string(), "C O/S E");
    assert_eq!(editor.unsure(), []);
}

#[test]
fn passed_words_are_scored_on_the_grid_as_it_is_now() {
    let dictionary = compile("caso re");
    let query = Query::default();
    let mut solver = Algorithm::Fast.solver(&dictionary).unwrap();
    let mut queue = Queue::default();
    queue.fill(solver.solve(&grid("cas:tw/ero"), &query).unwrap(), ruzzle::Order::Score);
    queue.take();
    let bookmark = queue.bookmark();
    for (mended, points) in [("cas/ero", 6), ("sas/ero", 0), ("cas:dw/ero", 12), ("ero/cas", 6)] {
        queue.rescore(&grid(mended), &dictionary, &query).unwrap();
        assert_eq!((queue.points(), queue.bookmark()), (points, bookmark.clone()), "{mended}");
    }
    queue.back();
    assert_eq!(queue.waiting().next().unwrap().path[0], Position::new(1, 0));

    queue.take();
    queue.rescore(&grid("cas/ero"), &compile("re"), &query).unwrap();
    queue.back();
    assert_eq!((queue.taken().count(), queue.waiting().len()), (0, 1));
}

#[test]
fn a_bookmark_of_the_first_format_loses_its_stale_score() {
    let mut queue = Queue::default();
    queue.resume(r#"[["RE",99,[[0,0],[0,1]],true]]"#).unwrap();
    queue.rescore(&grid("re/"), &compile("re"), &Query::default()).unwrap();
    assert_eq!(queue.points(), 3);
}

#[test]
fn under_boggle_the_u_of_qu_may_be_typed() {
    for (rules, keys, expected) in [
        ("boggle", "quabc", "[QU] A/B C"),
        ("boggle", "qabc", "[QU] A/B C"),
        ("boggle", "quuab", "[QU] U/A B"),
        ("ruzzle", "quab", "Q U/A B"),
    ] {
        let mut editor =
            Editor::new(Size::new(2, 2).ok(), &italian(), &Rules::builtin(rules).unwrap());
        editor.type_text(keys).unwrap();
        assert_eq!(editor.finish().unwrap().to_string(), expected);
    }
}

#[test]
fn a_skipped_letter_can_be_inserted() {
    let mut editor = Editor::new(Size::new(2, 2).ok(), &italian(), &Rules::default());
    editor.type_text("ac3wd").unwrap();
    editor.move_to(Position::new(0, 1));
    editor.insert_cell().unwrap();
    editor.type_text("b").unwrap();
    assert_eq!(editor.finish().unwrap().to_string(), "A B/C:TW D");
    assert_fails_with(editor.insert_cell(), &["take out a tile"]);
}

#[test]
fn a_mend_keeps_the_bonuses_but_another_board_does_not() {
    let mut editor = Editor::new(None, &italian(), &Rules::default());
    editor.load(grid("c:dl a s/e r o/m i t:tw"));
    editor.move_to(Position::new(0, 0));
    editor.type_text("bu2w").unwrap();
    assert_eq!(editor.grid().to_string(), "B:DL U:DW S/E R O/M I T:TW");
    editor.type_text("z").unwrap();
    assert_eq!(editor.grid().to_string(), "B U:DW Z/E R O/M I T");
}
