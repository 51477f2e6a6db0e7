//! Cuts cleaned text into morphemes, with lindera and mecab-ko-dic.

use std::collections::BTreeMap;
use std::sync::Arc;

use lindera_dictionary::builder::character_definition::CharacterDefinitionBuilderOptions;
use lindera_dictionary::dictionary::connection_cost_matrix::ConnectionCostMatrix;
use lindera_dictionary::dictionary::metadata::Metadata;
use lindera_dictionary::dictionary::prefix_dictionary::PrefixDictionary;
use lindera_dictionary::dictionary::unknown_dictionary::parse_unk;
use lindera_dictionary::dictionary::{Dictionary, schema::Schema};
use lindera_dictionary::mode::Mode;
use lindera_dictionary::space_penalty::{SpacePenaltyConfig, SpacePenaltyRule, SpacePenaltyTable};
use lindera_dictionary::viterbi::{
    Lattice, LatticeOptions, LexType, TokenOffset, WordEntry, WordId,
};
use lindera_dictionary::whitespace::WhitespaceClassifier;

use super::grammar::Pos;
use super::hangul;
use super::pack::Pack;
use super::words::Words;

/// MeCab's `char.def`, for the characters that cleaned text holds.
const CHARACTERS: &str = "DEFAULT 0 1 0\nSPACE 0 1 0\nSYMBOL 1 1 0\nNUMERIC 1 1 0\nALPHA 1 1 0\n\
    HANGUL 0 1 2\n0x0020 SPACE\n0x0021..0x002F SYMBOL\n0x0030..0x0039 NUMERIC\n0x003F SYMBOL\n\
    0x0061..0x007A ALPHA\n0xAC00..0xD7A3 HANGUL\n";
/// What mecab-ko-dic's `dicrc` charges for a space before a morpheme that should have none.
const SPACE_PENALTIES: [(&[&str], i32); 2] = [
    (&["EC", "EF", "EP", "ETM", "ETN", "VCP", "XSA", "XSN", "XSV"], 3000),
    (&["JC", "JKB", "JKC", "JKG", "JKO", "JKQ", "JKS", "JKV", "JX"], 6000),
];
/// An added noun connects as these do: one with a final consonant, and one without.
const MODEL_NOUNS: [&str; 2] = ["명작", "영화"];
/// About that of a common noun.
const ADDED_COST: i16 = 2500;
/// The dictionary holds so many names of people that, at their own cost, they swallow other words.
const PERSON_SURCHARGE: i16 = 1500;
/// Opinions are commoner in posts than in its books and news, where 아까워 loses to 아까 and 워.
const POLAR_DISCOUNT: i16 = 1000;

/// One morpheme of a dictionary entry.
pub(super) struct Morpheme {
    /// Empty where it is the entry's surface.
    pub form: Box<str>,
    pub pos: Pos,
}

/// What many entries share. Lindera is given a class's number as the id of each of its entries.
struct Class {
    left: u16,
    right: u16,
    morphemes: Vec<Morpheme>,
}

pub(super) struct Analyser {
    dictionary: Dictionary,
    classes: Vec<Class>,
    unknown: [Morpheme; 1],
    penalties: SpacePenaltyTable,
    spaces: WhitespaceClassifier,
}

/// Memory that one thread reuses from post to post.
#[derive(Default)]
pub(super) struct Workspace {
    lattice: Lattice,
    path: Vec<TokenOffset>,
}

impl Class {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let (left, right) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let morpheme = |(form, tag): (&str, &str)| Morpheme {
            form: form.chars().map(hangul::typed).collect(),
            pos: Pos::of_tag(tag),
        };
        let mut morphemes: Vec<_> =
            fields.filter_map(|field| field.split_once('/')).map(morpheme).collect();
        // Some adverbs are listed as forms of a dialect word: 물론 of 몰론.
        if let [only @ Morpheme { pos: Pos::Adverb, .. }] = &mut morphemes[..] {
            only.form = "".into();
        }
        Some(Self { left, right, morphemes })
    }

    fn is(&self, pos: Pos) -> bool {
        matches!(&self.morphemes[..], [only] if only.pos == pos)
    }
}

impl Analyser {
    /// Listed nouns are added where the dictionary lacks them. `None` if `packed` is not a dictionary.
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let pack = Pack::open(packed)?;
        let classes: Vec<Class> =
            pack.classes()?.lines().map(Class::parse).collect::<Option<_>>()?;
        let characters = CharacterDefinitionBuilderOptions::default()
            .builder()
            .build_from_str(CHARACTERS)
            .ok()?;
        let fields = ["surface", "left_context_id", "right_context_id", "cost", "part_of_speech"];
        let dictionary_schema = Schema::new(fields.map(String::from).to_vec());
        let dictionary = Dictionary {
            prefix_dictionary: Arc::new(trie(&pack, &classes)?),
            connection_cost_matrix: Arc::new(ConnectionCostMatrix::load(pack.matrix()?).ok()?),
            unknown_dictionary: Arc::new(
                parse_unk(characters.categories(), pack.unknown_words()?, None).ok()?,
            ),
            character_definition: Arc::new(characters),
            metadata: Arc::new(Metadata { dictionary_schema, ..Metadata::default() }),
        };
        let rules = SPACE_PENALTIES.map(|(tags, cost)| SpacePenaltyRule::new(tags.to_vec(), cost));
        let rules = SpacePenaltyConfig::new(rules.to_vec());
        Some(Self {
            penalties: SpacePenaltyTable::build(&rules, &dictionary, None).ok()?,
            spaces: WhitespaceClassifier::new(&dictionary.character_definition)?,
            unknown: [Morpheme { form: "".into(), pos: Pos::Unknown }],
            dictionary,
            classes,
        })
    }

    /// The likeliest dictionary entries for `text`, each with its range of bytes.
    pub fn analyse<'a>(
        &'a self,
        text: &str,
        workspace: &'a mut Workspace,
    ) -> impl Iterator<Item = (usize, usize, &'a [Morpheme])> + use<'a> {
        let mut options = LatticeOptions::new(&Mode::Normal);
        options.space_penalty = Some(&self.penalties);
        options.skip_whitespace = Some(&self.spaces);
        workspace.lattice.set_text_with_options(
            &self.dictionary.prefix_dictionary,
            &None,
            &self.dictionary.character_definition,
            &self.dictionary.unknown_dictionary,
            &self.dictionary.connection_cost_matrix,
            text,
            &options,
        );
        workspace.lattice.tokens_offset_into(&mut workspace.path);
        workspace.path.iter().map(|&(start, end, word)| match word.is_unknown() {
            true => (start, end, &self.unknown[..]),
            false => (start, end, &self.classes[word.id() as usize].morphemes[..]),
        })
    }
}

fn trie(pack: &Pack, classes: &[Class]) -> Option<PrefixDictionary> {
    let entry = |number: usize, cost| {
        let Class { left, right, .. } = classes[number];
        let cost = if classes[number].is(Pos::Person) {
            PERSON_SURCHARGE.saturating_add(cost)
        } else {
            cost
        };
        WordEntry::new(WordId::new(LexType::System, number as u32), cost, left, right)
    };
    let class = |entry: &WordEntry| entry.word_id().id() as usize;
    let mut sorted: Vec<(String, Vec<WordEntry>)> = Vec::new();
    let mut form = String::new();
    pack.entries(|surface, class, cost| {
        let is_polar = classes[class].morphemes.first().is_some_and(|first| {
            form.clear();
            form.push_str(if first.form.is_empty() { surface } else { &first.form });
            let is_long = form.chars().nth(1).is_some();
            form.extend(first.pos.is_predicate().then_some('다'));
            is_long && first.pos != Pos::Person && Words::built_in().is_polar(&form)
        });
        let entry = entry(class, cost.saturating_sub(if is_polar { POLAR_DISCOUNT } else { 0 }));
        match sorted.last_mut() {
            Some((last, entries)) if last == surface => entries.push(entry),
            _ => sorted.push((surface.to_owned(), vec![entry])),
        }
    });
    let mut words = BTreeMap::from_iter(sorted);
    let is_noun = |entry: &&WordEntry| classes[class(entry)].is(Pos::Noun);
    let [closed, open] = MODEL_NOUNS.map(|model| words.get(model)?.iter().find(is_noun).map(class));
    for noun in Words::nouns() {
        let entries = words.entry(noun.to_owned()).or_default();
        let is_word = |entry: &WordEntry| {
            [closed, open].contains(&Some(class(entry)))
                || [Pos::Adverb, Pos::Interjection].iter().any(|&pos| classes[class(entry)].is(pos))
        };
        if !entries.iter().any(is_word) {
            let is_closed = noun.chars().next_back().and_then(hangul::final_of).is_some();
            entries.push(entry(if is_closed { closed? } else { open? }, ADDED_COST));
        }
    }

    let (trie, starts) = PrefixDictionary::serialize_trie(&words).ok()?;
    let mut values = Vec::new();
    for entry in words.values().flatten() {
        values.extend(entry.word_id().id().to_le_bytes());
        values.extend(entry.word_cost().to_le_bytes());
        values.extend((entry.left_id() as u16).to_le_bytes());
        values.extend((entry.right_id() as u16).to_le_bytes());
    }
    // Lindera reads only a class's first tag, for the space penalty.
    let (mut tag_starts, mut tags) = (Vec::new(), Vec::new());
    for line in pack.classes()?.lines() {
        let tag = line.split(['/', ' ']).nth(3)?;
        tag_starts.extend((tags.len() as u32).to_le_bytes());
        tags.extend((tag.len() as u32).to_le_bytes());
        tags.extend(tag.bytes());
    }
    PrefixDictionary::load(trie, starts, values, tag_starts, tags).ok()
}
