//! Sentences with their trees, read from CoNLL-U.

use crate::language::english::syntax::{Case, Dependency, Tag, parser::MOST_TOKENS};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub written: String,
    pub tag: Tag,
    /// The root is its own head.
    pub head: usize,
    pub dependency: Dependency,
    /// No space parts it from the token before.
    pub touches: bool,
    /// It is a later part of a contraction, such as "n't".
    pub contracted: bool,
}

impl Token {
    /// As the engine's tokenizer would give it.
    pub fn form(&self) -> String {
        let form = self.written.to_lowercase().replace(['’', '‘'], "'");
        let is_hidden_link = form.strip_prefix("url").is_some_and(|n| n.parse::<u32>().is_ok());
        match form.split_at_checked(1) {
            _ if is_hidden_link || form.starts_with("www.") || form.contains("://") => {
                "http://".into()
            }
            Some(("@", name)) if name.contains(char::is_alphanumeric) => "@user".into(),
            Some(("#", words)) if words.contains(char::is_alphabetic) => words.into(),
            _ => form,
        }
    }

    pub fn case(&self) -> Case {
        if self.written.starts_with('@') { Case::Lower } else { Case::of(&self.written) }
    }
}

pub(super) type Sentence = Vec<Token>;

#[derive(Debug, thiserror::Error)]
#[error("line {0} of a treebank is not CoNLL-U")]
pub struct BadTreebank(usize);

/// A treebank's sentences, but for any too long to parse.
pub struct Treebank(pub(super) Vec<Sentence>);

impl Treebank {
    pub fn read(conllu: &str) -> Result<Self, BadTreebank> {
        let mut sentences = Vec::new();
        let mut sentence = Sentence::new();
        let mut touches = false;
        let mut contraction = 0..0;
        for (number, line) in (1..).zip(conllu.lines().chain([""])) {
            if line.is_empty() {
                if sentence.iter().any(|token| token.head >= sentence.len()) {
                    return Err(BadTreebank(number));
                }
                sentences.push(std::mem::take(&mut sentence));
                (touches, contraction) = (false, 0..0);
                continue;
            }
            if line.starts_with('#') {
                continue;
            }
            let fields: Vec<_> = line.split('\t').collect();
            let [id, written, _, tag, detailed_tag, _, head, relation, _, notes] = fields[..]
            else {
                return Err(BadTreebank(number));
            };
            let position = |field: &str| field.parse::<usize>().map_err(|_| BadTreebank(number));
            if let Some((first, last)) = id.split_once('-') {
                contraction = position(first)?..position(last)?;
            } else if !id.contains('.') {
                let dependency = dependency_named(relation);
                let is_participle = matches!(detailed_tag, "VBN" | "VBG");
                sentence.push(Token {
                    written: written.into(),
                    tag: match tag_named(tag) {
                        _ if is_participle && dependency == Dependency::Adjectival => {
                            Tag::Adjective
                        }
                        tag => tag,
                    },
                    head: position(head)?.checked_sub(1).unwrap_or(sentence.len()),
                    dependency,
                    touches,
                    contracted: contraction.contains(&sentence.len()),
                });
                touches = notes.contains("SpaceAfter=No");
            }
        }
        sentences.retain(|sentence| (1..=MOST_TOKENS).contains(&sentence.len()));
        Ok(Self(sentences))
    }
}

fn tag_named(name: &str) -> Tag {
    let names = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB";
    names.split(' ').position(|known| known == name).map_or(Tag::Other, |at| Tag::PREDICTED[at])
}

fn dependency_named(name: &str) -> Dependency {
    match name.split_once(':').map_or(name, |(general, _)| general) {
        "root" => Dependency::Root,
        "nsubj" | "csubj" => Dependency::Subject,
        "obj" | "iobj" => Dependency::Object,
        "obl" | "nmod" => Dependency::Oblique,
        "amod" => Dependency::Adjectival,
        "advmod" => Dependency::Adverbial,
        "conj" => Dependency::Conjunct,
        "xcomp" | "ccomp" => Dependency::Complement,
        "advcl" | "acl" | "parataxis" => Dependency::Clause,
        "compound" | "flat" | "fixed" => Dependency::Compound,
        "det" | "case" | "mark" | "aux" | "cop" | "cc" => Dependency::Function,
        _ => Dependency::Other,
    }
}
