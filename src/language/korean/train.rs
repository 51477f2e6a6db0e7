//! Trains the parser on KLUE's trees, read with the engine's own morphemes.

use std::ops::Range;

use super::parser::Tree;
use super::{Korean, KoreanDictionary};
use crate::language::Language;
use crate::language::syntax::perceptron::{Random, Trainer, Weights};

const ROWS: usize = 1 << 18;
const MARGIN: i32 = 200;
const PASSES: usize = 20;
/// One review sentence in this many is held out.
const HELD_OUT: usize = 5;

/// A trained parser, and how it does on the held-out review sentences.
pub struct TrainedParser {
    pub weights: Vec<u8>,
    pub sentences: usize,
    /// Written words, as KLUE counts them.
    pub words: usize,
    pub attached_rightly: usize,
}

struct Sentence {
    is_review: bool,

    /// By written word; the last is its own.
    heads: Vec<usize>,
    tree: Tree,
    /// By word of `tree`: the written words that it lies in.
    places: Vec<Range<usize>>,
}

impl Sentence {
    /// From a comment with the sentence's id, and a line for each written word.
    fn read(block: &str, korean: &Korean) -> Option<Self> {
        let (mut text, mut ends, mut heads) = (String::new(), Vec::new(), Vec::new());
        for line in block.lines().filter(|line| !line.starts_with("##")) {
            let [_, form, _, _, head, _] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            text.extend([form, " "]);
            ends.push(text.len() as u32);
            heads.push(head.parse::<usize>().ok()?.checked_sub(1).unwrap_or(heads.len()));
        }
        let mut tokens = Vec::new();
        korean.split(&text, &mut |form, span, flags| tokens.push((form.to_owned(), span, flags)));
        let mut tree = Tree::default();
        tree.read(tokens.iter().map(|(form, _, flags)| (form.as_str(), *flags)));
        let written = |byte: u32| ends.partition_point(|&end| end <= byte);
        let spans = tree.0.iter().map(|word| tokens[word.token].1);
        let places: Vec<_> = spans.map(|span| written(span.start)..written(span.end) + 1).collect();
        (!places.is_empty()).then(|| Self {
            is_review: block.contains("_airbnb"),
            heads,
            tree,
            places,
        })
    }

    /// The next word if it is in the same written word, else the last in the written head.
    fn right_head(&self, word: usize) -> usize {
        let written = self.places[word].end - 1;
        if self.places[word + 1].start == written {
            return word + 1;
        }
        (self.places.partition_point(|place| place.start <= self.heads[written]) - 1).max(word + 1)
    }

    fn teach(&self, trainer: &mut Trainer<1>) {
        let mut tree = self.tree.clone();
        for word in (0..tree.0.len() - 1).rev() {
            let right = self.right_head(word);
            let scored = |(rank, head)| {
                let features = tree.features(word, head, rank);
                (head, trainer.scores(&features)[0], features)
            };
            let (good, bad): (Vec<_>, Vec<_>) =
                tree.choices(word).enumerate().map(scored).partition(|choice| choice.0 == right);
            trainer.tick();
            if let (Some(good), Some(bad)) =
                (good.first(), bad.iter().max_by_key(|choice| choice.1))
                && good.1 - bad.1 <= MARGIN
            {
                trainer.nudge(&good.2, 0, 1);
                trainer.nudge(&bad.2, 0, -1);
            }
            tree.attach(word, right);
        }
    }

    /// A written word takes the head of its last word, or the next written word if it ends none.
    fn attached_rightly(&self, weights: Weights<'_, 1>) -> usize {
        let mut tree = self.tree.clone();
        tree.parse(weights);
        let last = self.heads.len() - 1;
        let mut heads: Vec<usize> = (0..=last).map(|written| last.min(written + 1)).collect();
        for (word, place) in tree.0.iter().zip(&self.places) {
            heads[place.end - 1] = self.places[word.head].end - 1;
        }
        heads.iter().zip(&self.heads).filter(|(found, right)| found == right).count()
    }
}

/// `treebank` is KLUE-DP as tab-separated text. `None` if it holds no sentence.
pub fn train_parser(treebank: &str) -> Option<TrainedParser> {
    let korean = KoreanDictionary::default().language()?;
    let sentences = treebank.split("\n\n").filter_map(|block| Sentence::read(block, &korean));
    let mut reviews = 0;
    let (held_out, mut training): (Vec<_>, Vec<_>) = sentences.partition(|sentence| {
        reviews += usize::from(sentence.is_review);
        sentence.is_review && reviews % HELD_OUT == 0
    });
    let (mut trainer, mut random) = (Trainer::new(ROWS, MARGIN), Random(1));
    for _ in 0..PASSES {
        random.shuffle(&mut training);
        training.iter().for_each(|sentence| sentence.teach(&mut trainer));
    }
    let weights = trainer.finish();
    let rightly = held_out.iter().map(|sentence| sentence.attached_rightly(Weights::new(&weights)));
    (!held_out.is_empty()).then(|| TrainedParser {
        sentences: held_out.len(),
        words: held_out.iter().map(|sentence| sentence.heads.len()).sum(),
        attached_rightly: rightly.sum(),
        weights: weights.clone(),
    })
}
