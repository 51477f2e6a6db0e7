use std::{fs::File, io::read_to_string, path::Path};

use flate2::read::GzDecoder;

use super::{treebank::Sentence, *};
use crate::language::english::syntax::ENGLISH;

/// Two invented sentences.
const SAMPLE: &str = "\
# text = I don't like well-worn plots.
1 I _ PRON PRP _ 4 nsubj _ _
2-3 don't _ _ _ _ _ _ _ _
2 do _ AUX VBP _ 4 aux _ _
3 n't _ PART RB _ 4 advmod _ _
4 like _ VERB VB _ 0 root _ _
5 well _ ADV RB _ 7 advmod _ SpaceAfter=No
6 - _ PUNCT HYPH _ 5 punct _ SpaceAfter=No
7 worn _ VERB VBN _ 8 amod _ _
8 plots _ NOUN NNS _ 4 obj _ SpaceAfter=No
9 . _ PUNCT . _ 4 punct _ _

1-2 There's _ _ _ _ _ _ _ _
1 There _ PRON EX _ 2 expl _ _
2 's _ VERB VBZ _ 0 root _ _
3 hope _ NOUN NN _ 2 nsubj:outer _ _
";

fn sample() -> Treebank {
    Treebank::read(&SAMPLE.replace(' ', "\t")).unwrap()
}

fn show(sentence: &Sentence) -> String {
    let attachments =
        sentence.iter().map(|t| format!("{}<{}", t.written, sentence[t.head].written));
    attachments.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_participle_that_modifies_a_noun_is_an_adjective() {
    assert_eq!(sample().0[0][6].tag, Tag::Adjective);
}

#[test]
fn a_bad_line_is_named() {
    let error = Treebank::read("# comment\n1\tshort\n").err().unwrap();
    assert_eq!(error.to_string(), "line 2 of a treebank is not CoNLL-U");
}

#[test]
fn a_whole_contraction_stands_where_its_higher_part_stood() {
    let bare: Vec<_> = sample().0.into_iter().map(rewrite::bare).collect();
    assert_eq!(show(&bare[0]), "i<like dont<like like<like well<worn worn<plots plots<like");
    assert_eq!(show(&bare[1]), "theres<theres hope<theres");
    assert_eq!((bare[0][1].tag, bare[1][0].tag), (Tag::Auxiliary, Tag::Verb));
}

#[test]
fn the_oracle_rebuilds_every_rewritten_tree() {
    let (forms, examples) = draw_examples(&[(); 20].map(|()| sample()), &mut Random(3));
    let vocabulary = vec![Profile::default(); forms.len()];
    let mut parser = Parser::default();
    for example in examples {
        let mut built = 0;
        parser.start(&example.words(&vocabulary), &example.tags);
        while let Some(allowed) = parser.allowed() {
            let costs = oracle::costs(&parser, &example.attachments);
            let free = (0..costs.len()).find(|&m| allowed[m] && costs[m] == 0).unwrap();
            parser.apply(Move::ALL[free], |dependent, head, _| {
                built += usize::from(example.attachments[usize::from(dependent)].head == head);
                Dependency::Other
            });
        }
        assert_eq!(built + 1, example.attachments.len());
    }
}

#[test]
fn training_learns_its_examples_and_repeats_exactly() {
    let lists = WordLists { spellings: "plots\n".into(), ..WordLists::default() };
    let [first, second] = [(); 2].map(|()| train(&[(); 8].map(|()| sample()), &lists));
    assert_eq!(first.accuracy(&sample())[0].heads(), 100.0);
    assert!(first.files() == second.files());
}

#[test]
#[ignore = "needs ../shared"]
fn the_shipped_parser_meets_its_figures() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/treebanks");
    for (name, least) in [("en_ewt-test", 82.0), ("en_tweebank-test", 70.0)] {
        let file = File::open(folder.join(format!("{name}.conllu.gz"))).expect(name);
        let treebank = Treebank::read(&read_to_string(GzDecoder::new(file)).unwrap()).unwrap();
        let heads = Accuracy::of(&ENGLISH, &treebank.0).heads();
        assert!(heads >= least, "{name}: {heads}");
    }
}
