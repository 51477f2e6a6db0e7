//! Finds the dictionary's entries that a text starts with.

use std::collections::VecDeque;

/// Nodes are numbered level by level, so that the children of each lie side by side. The root is 0.
pub(super) struct Trie<T> {
    /// By node: the letter that leads to it.
    letters: Vec<char>,
    /// By node, and one more: where its children start, and its values.
    starts: Vec<[u32; 2]>,
    values: Vec<T>,
    /// By letter: the root's child, or 0.
    first: Vec<u32>,
}

impl<T> Trie<T> {
    /// `sorted` is in the order of its keys, none of which is empty.
    pub fn new<S>(sorted: &[S], key: impl Fn(&S) -> &str, value: impl Fn(&S) -> T) -> Self {
        let (mut letters, mut starts) = (vec!['\0'], Vec::new());
        let mut values = Vec::with_capacity(sorted.len());
        // What starts with a node's letters, and their length in bytes.
        let mut waiting = VecDeque::from([(sorted, 0)]);
        while let Some((items, depth)) = waiting.pop_front() {
            starts.push([letters.len(), values.len()].map(|it| it as u32));
            let next = |item: &S| key(item)[depth..].chars().next();
            for same in items.chunk_by(|a, b| next(a) == next(b)) {
                match next(&same[0]) {
                    None => values.extend(same.iter().map(&value)),
                    Some(letter) => {
                        letters.push(letter);
                        waiting.push_back((same, depth + letter.len_utf8()));
                    }
                }
            }
        }
        starts.push([letters.len(), values.len()].map(|it| it as u32));
        let mut first = Vec::new();
        for node in 1..starts[1][0] {
            first.resize(letters[node as usize] as usize, 0);
            first.push(node);
        }
        Self { letters, starts, values, first }
    }

    /// The values of the first letter of `text`, of its first two, and so on while any key goes on.
    pub fn along<'a>(&'a self, text: &'a [char]) -> impl Iterator<Item = &'a [T]> {
        text.iter().scan(0, |node, &letter| {
            *node = self.child(*node, letter)?;
            let [start, end] = [*node, *node + 1].map(|it| self.starts[it][1] as usize);
            Some(&self.values[start..end])
        })
    }

    fn child(&self, node: usize, letter: char) -> Option<usize> {
        if node == 0 {
            return self.first.get(letter as usize).map(|&it| it as usize).filter(|&it| it != 0);
        }
        let [start, end] = [node, node + 1].map(|it| self.starts[it][0] as usize);
        Some(start + self.letters[start..end].binary_search(&letter).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_starts_a_text_is_found_by_its_length() {
        let trie = Trie::new(
            &[("가", 1), ("가", 2), ("가나다", 3), ("가라", 4), ("나", 5)],
            |it| it.0,
            |it| it.1,
        );
        let along = |text: &str| -> Vec<Vec<i32>> {
            trie.along(&Vec::from_iter(text.chars())).map(Vec::from).collect()
        };
        assert_eq!(along("가나다라"), [vec![1, 2], vec![], vec![3]]);
        assert_eq!(along("나가"), [[5]]);
        assert!(along("다").is_empty() && along("a").is_empty() && along("").is_empty());
    }
}
