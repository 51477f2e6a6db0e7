//! Trains the English model. The same files always give the same bytes.

mod accuracy;
mod edit;
mod entries;
mod habits;
mod oracle;
mod rewrite;
#[cfg(test)]
mod tests;
mod treebank;

use rustc_hash::FxHashMap;

pub use {accuracy::Accuracy, entries::WordLists, treebank::Treebank};

use super::{
    Case, Dependency, Model, Parser, Profile, Tag, Tagger, Traits,
    dictionary::Dictionary,
    parser::{Attachment, Move},
    perceptron::{Feature, Random, Trainer, Weights, best},
    profile::{SpellingFeatures, describe},
};

// Chosen on the development set of EWT. More rows gain little for the download that they cost.
const PASSES: usize = 14;
const TAG_ROWS: usize = 32 << 10;
const MOVE_ROWS: usize = 384 << 10;
const DEPENDENCY_ROWS: usize = 16 << 10;
/// How many rewritings of the treebanks the dictionary counts tags over.
const COUNTED: u32 = 3;
/// The parser learns from tags as wrong as those it will meet: each of this many parts of the
/// treebanks is tagged by a tagger trained on the others.
const FOLDS: usize = 4;

/// The files of a model.
pub struct Trained {
    dictionary: Vec<u8>,
    tags: Vec<u8>,
    moves: Vec<u8>,
    dependencies: Vec<u8>,
}

impl Trained {
    pub fn files(&self) -> [(&'static str, &[u8]); 4] {
        [
            ("dictionary.bin", &self.dictionary),
            ("tags.bin", &self.tags),
            ("moves.bin", &self.moves),
            ("dependencies.bin", &self.dependencies),
        ]
    }

    fn model(&self) -> Model<'_> {
        Model {
            dictionary: Dictionary::new(&self.dictionary),
            tags: Weights::new(&self.tags),
            moves: Weights::new(&self.moves),
            dependencies: Weights::new(&self.dependencies),
        }
    }
}

struct Example {
    fold: usize,
    /// Indices into the distinct forms.
    forms: Vec<u32>,
    cases: Vec<Case>,
    tags: Vec<Tag>,
    attachments: Vec<Attachment>,
}

impl Example {
    fn words(&self, vocabulary: &[Profile]) -> Vec<Profile> {
        self.forms.iter().map(|&form| vocabulary[form as usize]).collect()
    }
}

pub fn train(treebanks: &[Treebank], lists: &WordLists) -> Trained {
    let mut random = Random(2012);
    let counted: Vec<_> = (0..COUNTED)
        .flat_map(|_| treebanks)
        .flat_map(|treebank| rewrite::at_random(&treebank.0, &mut random))
        .collect();
    let dictionary = entries::compile(lists, counted.iter(), COUNTED);

    let (forms, mut examples) = draw_examples(treebanks, &mut random);
    let spellings: Vec<_> =
        forms.iter().map(|form| describe(form, Dictionary::new(&dictionary))).collect();
    let tags = train_tagger(examples.iter(), &spellings, &mut random);

    let held_out: Vec<_> = (0..FOLDS)
        .map(|fold| {
            let others = examples[..examples.len() / 2].iter().filter(|e| e.fold != fold);
            train_tagger(others, &spellings, &mut random)
        })
        .collect();
    let mut vocabulary = Vec::new();
    let mut tagger = Tagger::default();
    for (fold, weights) in held_out.iter().enumerate() {
        let weights = Weights::new(weights);
        vocabulary = spellings.iter().map(|spelling| Profile::scored(spelling, weights)).collect();
        for example in examples.iter_mut().filter(|example| example.fold == fold) {
            example.tags =
                tagger.tag_by(weights, &example.words(&vocabulary), &example.cases).into();
        }
    }
    let (moves, dependencies) = train_parser(&examples, &vocabulary, &mut random);
    Trained { dictionary, tags, moves, dependencies }
}

/// The distinct forms, and every pass over the treebanks, each rewritten and shuffled afresh.
fn draw_examples(treebanks: &[Treebank], random: &mut Random) -> (Vec<String>, Vec<Example>) {
    let mut forms = Vec::new();
    let mut indices = FxHashMap::default();
    let mut index = |form| {
        *indices.entry(form).or_insert_with_key(|form: &String| {
            forms.push(form.clone());
            forms.len() as u32 - 1
        })
    };
    let mut examples = Vec::new();
    for _ in 0..PASSES {
        let start = examples.len();
        // Runs of sentences keep a document, and so its names, mostly within one fold.
        for (run, sentences) in treebanks.iter().flat_map(|bank| bank.0.chunks(200)).enumerate() {
            for sentence in rewrite::at_random(sentences, random) {
                let tokens = || sentence.iter();
                examples.push(Example {
                    fold: run % FOLDS,
                    forms: tokens().map(|token| index(token.form())).collect(),
                    cases: tokens().map(|token| token.case()).collect(),
                    tags: tokens().map(|token| token.tag).collect(),
                    attachments: tokens()
                        .map(|token| Attachment {
                            head: token.head as u8,
                            dependency: token.dependency,
                        })
                        .collect(),
                });
            }
        }
        random.shuffle(&mut examples[start..]);
    }
    (forms, examples)
}

/// Leaves features out at random, so that none is relied on alone.
fn thin<'a>(
    features: impl IntoIterator<Item = &'a Feature>,
    kept: &mut Vec<Feature>,
    random: &mut Random,
) {
    kept.clear();
    kept.extend(features.into_iter().filter(|_| !random.percent(15)));
}

fn train_tagger<'a>(
    examples: impl Iterator<Item = &'a Example>,
    spellings: &[(Traits, SpellingFeatures)],
    random: &mut Random,
) -> Vec<u8> {
    let mut trainer = Trainer::<{ Tag::PREDICTED.len() }>::new(TAG_ROWS, 40);
    let vocabulary: Vec<_> =
        spellings.iter().map(|&(traits, _)| Profile { traits, ..Profile::default() }).collect();
    let (mut tagger, mut kept) = (Tagger::default(), Vec::new());
    for example in examples {
        tagger.walk(&example.words(&vocabulary), &example.cases, |at, around| {
            let (_, own) = &spellings[example.forms[at] as usize];
            thin(own.iter().chain(around), &mut kept, random);
            match example.tags[at] {
                Tag::Other => Tag::Noun,
                tag => Tag::PREDICTED[trainer.learn(&kept, |_| true, |c| c == tag as usize).0],
            }
        });
    }
    trainer.finish()
}

fn train_parser(
    examples: &[Example],
    vocabulary: &[Profile],
    random: &mut Random,
) -> (Vec<u8>, Vec<u8>) {
    let mut moves = Trainer::<{ Move::ALL.len() }>::new(MOVE_ROWS, 130);
    let mut dependencies = Trainer::<{ Dependency::ALL.len() }>::new(DEPENDENCY_ROWS, 12);
    let (mut parser, mut kept) = (Parser::default(), Vec::new());
    for (seen, example) in examples.iter().enumerate() {
        parser.start(&example.words(vocabulary), &example.tags);
        while let Some(allowed) = parser.allowed() {
            let costs = oracle::costs(&parser, &example.attachments);
            let least = (0..costs.len()).filter(|&m| allowed[m]).map(|m| costs[m]).min();
            thin(&parser.move_features(), &mut kept, random);
            let (guess, right) = moves.learn(&kept, |m| allowed[m], |m| Some(costs[m]) == least);
            // Following its own mistakes teaches the parser to recover from them.
            let explores = seen > examples.len() / 10 && random.percent(90);
            let chosen = Move::ALL[if explores { guess } else { right }];
            parser.apply(chosen, |dependent, head, features| {
                let link = example.attachments[usize::from(dependent)];
                let allowed = |class| class != Dependency::Root as usize;
                Dependency::ALL[if link.head == head {
                    dependencies.learn(features, allowed, |c| c == link.dependency as usize).0
                } else {
                    best(&dependencies.scores(features), allowed)
                }]
            });
        }
    }
    (moves.finish(), dependencies.finish())
}
