//! Cuts cleaned text into morphemes, with lindera and mecab-ko-dic.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use lindera_dictionary::builder::character_definition::CharacterDefinitionBuilderOptions;
use lindera_dictionary::dictionary::connection_cost_matrix::ConnectionCostMatrix;
use lindera_dictionary::dictionary::metadata::Metadata;
use lindera_dictionary::dictionary::prefix_dictionary::PrefixDictionary;
use lindera_dictionary::dictionary::unknown_dictionary::parse_unk;
use lindera_dictionary::dictionary::{Dictionary, schema::Schema};
use lindera_dictionary::mode::Mode;
use lindera_dictionary::space_penalty::{SpacePenaltyConfig, SpacePenaltyRule, SpacePenaltyTable};
use lindera_dictionary::viterbi::{Lattice, LatticeOptions, TokenOffset};
use lindera_dictionary::whitespace::WhitespaceClassifier;

use super::entries::{Entries, Morpheme};
use super::grammar::Pos;
use super::pack::Pack;

/// MeCab's `char.def`, for the characters that cleaned text holds.
const CHARACTERS: &str = "DEFAULT 0 1 0\nSPACE 0 1 0\nSYMBOL 1 1 0\nNUMERIC 1 1 0\nALPHA 1 1 0\n\
    HANGUL 0 1 2\n0x0020 SPACE\n0x0021..0x002F SYMBOL\n0x0030..0x0039 NUMERIC\n0x003F SYMBOL\n\
    0x0061..0x007A ALPHA\n0xAC00..0xD7A3 HANGUL\n";
/// What mecab-ko-dic's `dicrc` charges for a space before a morpheme that should have none.
const SPACE_PENALTIES: [(&[&str], i32); 2] = [
    (&["EC", "EF", "EP", "ETM", "ETN", "VCP", "XSA", "XSN", "XSV"], 3000),
    (&["JC", "JKB", "JKC", "JKG", "JKO", "JKQ", "JKS", "JKV", "JX"], 6000),
];
/// The trie of all entries takes about a second to build. The first so many bytes of text get small
/// tries of their own instead, so that a few Korean posts among English ones cost little.
const BYTES_WITHOUT_TRIE: usize = 30_000;

pub(super) struct Analyser {
    /// With no entries.
    dictionary: Dictionary,
    entries: Entries,
    whole_trie: OnceLock<PrefixDictionary>,
    bytes_read: AtomicUsize,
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

impl Analyser {
    /// `None` if `packed` is not a dictionary.
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let pack = Pack::open(packed)?;
        let entries = Entries::unpack(&pack)?;
        let characters = CharacterDefinitionBuilderOptions::default()
            .builder()
            .build_from_str(CHARACTERS)
            .ok()?;
        let fields = ["surface", "left_context_id", "right_context_id", "cost", "part_of_speech"];
        let dictionary_schema = Schema::new(fields.map(String::from).to_vec());
        let dictionary = Dictionary {
            prefix_dictionary: Arc::new(entries.trie_for("")?),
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
            entries,
            whole_trie: OnceLock::new(),
            bytes_read: AtomicUsize::new(0),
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
        let is_early = self.whole_trie.get().is_none()
            && self.bytes_read.fetch_add(text.len(), Ordering::Relaxed) < BYTES_WITHOUT_TRIE;
        let own_trie = is_early.then(|| self.entries.trie_for(text)).flatten();
        let whole = || self.entries.whole_trie().expect("the pack passed its checksum");
        workspace.lattice.set_text_with_options(
            own_trie.as_ref().unwrap_or_else(|| self.whole_trie.get_or_init(whole)),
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
            false => (start, end, &self.entries.classes[word.id() as usize].morphemes[..]),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_cut_the_same_by_its_own_trie_and_the_whole_one() {
        let analyser =
            Analyser::unpack(include_bytes!("../../../data/korean/mecab-ko-dic.pack")).unwrap();
        let texts =
            ["국물이 아까워서 다 마셨는데꿀잼이었다.", "김철수 씨는 뷁쒫 1점도 안 줬어요?", "a"];
        let cut = |text: &str| -> Vec<_> {
            let entry =
                |(start, end, morphemes): (_, _, &[Morpheme])| (start, end, morphemes.as_ptr());
            analyser.analyse(text, &mut Workspace::default()).map(entry).collect()
        };
        let early = texts.map(cut);
        assert!(analyser.whole_trie.get().is_none() && early[0].len() > 8);
        analyser.bytes_read.store(BYTES_WITHOUT_TRIE, Ordering::Relaxed);
        assert_eq!(texts.map(cut), early);
        assert!(analyser.whole_trie.get().is_some());
    }
}
