//! A solver that shares nothing with the library: strings, no trie, and the scores written out.

use std::cmp::Reverse;

pub type Path = Vec<(usize, usize)>;
/// A word with the score and cells of each of its paths, best first.
pub type Found = (String, Vec<(u64, Path)>);

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// What is in a tile's brackets, `?` or `.`, and what follows it, such as `:DL`, `=12:DL` or nothing.
    pub rows: Vec<Vec<(&'static str, &'static str)>>,
}

impl Puzzle {
    pub fn text(&self) -> String {
        let tile = |&(tile, bonus): &(&str, &str)| match tile {
            "." => tile.to_owned(),
            "?" => format!("?{bonus}"),
            _ => format!("[{tile}]{bonus}"),
        };
        self.rows
            .iter()
            .map(|row| row.iter().map(tile).collect::<Vec<_>>().join(" ") + "/")
            .collect()
    }

    pub fn solve(
        &self,
        words: &[String],
        rules: &str,
        keeps: impl Fn(&str, &Path) -> bool,
    ) -> Vec<Found> {
        let mut found = Vec::new();
        for word in words {
            let mut paths = Vec::new();
            self.trace(word, &mut Vec::new(), &mut paths);
            paths.retain(|path| keeps(word, path));
            let mut paths: Vec<_> =
                paths.into_iter().map(|path| (self.score(word, &path, rules), path)).collect();
            paths.sort_by_key(|(score, path)| (Reverse(*score), path.clone()));
            if !paths.is_empty() {
                found.push((word.clone(), paths));
            }
        }
        found.sort_by_key(|(word, paths)| (Reverse(paths[0].0), word.clone()));
        found.dedup();
        found
    }

    fn trace(&self, rest: &str, path: &mut Path, paths: &mut Vec<Path>) {
        if rest.is_empty() {
            return paths.push(path.clone());
        }
        for (row, cells) in self.rows.iter().enumerate() {
            for (col, &(tile, _)) in cells.iter().enumerate() {
                let touches =
                    path.last().is_none_or(|&(r, c)| r.abs_diff(row) <= 1 && c.abs_diff(col) <= 1);
                if touches
                    && !path.contains(&(row, col))
                    && let Some(after) = after_tile(rest, tile, path.is_empty())
                {
                    path.push((row, col));
                    self.trace(after, path, paths);
                    path.pop();
                }
            }
        }
    }

    fn score(&self, word: &str, path: &Path, rules: &str) -> u64 {
        let length = word.len() as u64;
        match rules {
            "boggle" | "big-boggle" | "paroliere" => {
                return [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len().min(8)];
            }
            "squaredle" => return length,
            "word-hunt" if length > 6 => return 1400 + 400 * (length - 6),
            "word-hunt" => return [0, 0, 0, 100, 400, 800, 1400][word.len()],
            _ => {}
        }
        let values = [("?", 0), ("AEIO", 1), ("CRST", 2), ("LMNU", 3), ("GHZ", 8), ("JQWX", 10)];
        let values = if rules == "odd" {
            &[("?", 0), ("AZ", 7), ("E", 0), ("R", 2), ("U", 3), ("Q", 10)]
        } else {
            &values
        };
        let value = |letter| values.iter().find(|(letters, _)| letters.contains(letter)).unwrap().1;
        let (mut sum, mut factor) = (0, 1);
        for &(row, col) in path {
            let (tile, bonus) = self.rows[row][col];
            let sum_of = |letters: &str| letters.trim_matches('-').chars().map(value).sum::<u64>();
            let (own_value, bonus) = bonus.split_at(bonus.find(':').unwrap_or(bonus.len()));
            let tile = match own_value.strip_prefix('=') {
                Some(digits) => digits.parse().unwrap(),
                None if rules == "wordament" && tile.contains('/') => 20,
                None if rules == "wordament" && tile.contains('-') => 12,
                None => tile.split('/').map(sum_of).max().unwrap(),
            };
            match bonus {
                ":DL" => sum += 2 * tile,
                ":TL" => sum += 3 * tile,
                ":DW" => (sum, factor) = (sum + tile, factor * 2),
                ":TW" => (sum, factor) = (sum + tile, factor * 3),
                _ => sum += tile,
            }
        }
        let product = sum * factor;
        match rules {
            "word-blitz" => product + [0, 1, 3, 4, 6, 9, 11, 14, 17, 19, 22][word.len()],
            "wordament" => product * [2, 2, 2, 2, 2, 3, 4, 4, 5][word.len().min(8)] / 2,
            "odd" => product * (333 + 401 * (length - 1)) / 1000,
            _ => product + 5 * length.saturating_sub(4),
        }
    }
}

/// What is left of `rest` if the tile can spell its start.
fn after_tile<'a>(rest: &'a str, tile: &str, is_first: bool) -> Option<&'a str> {
    match (tile.strip_prefix('-'), tile.strip_suffix('-')) {
        _ if tile == "?" => Some(&rest[1..]),
        (Some(ending), _) => (rest == ending).then_some(""),
        (_, Some(start)) => rest.strip_prefix(start).filter(|_| is_first),
        _ => tile.split('/').find_map(|letters| rest.strip_prefix(letters)),
    }
}
