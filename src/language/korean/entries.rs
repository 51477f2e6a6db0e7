//! The dictionary's entries, with our own nouns and costs, and the tries that lindera reads them from.

use std::collections::BTreeMap;

use compact_str::CompactString;
use lindera_dictionary::dictionary::prefix_dictionary::PrefixDictionary;
use lindera_dictionary::viterbi::{LexType, WordEntry, WordId};

use super::grammar::Pos;
use super::hangul;
use super::pack::Pack;
use super::words::Lists;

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
pub(super) struct Class {
    left: u16,
    right: u16,
    pub morphemes: Vec<Morpheme>,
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

struct Entry {
    surface: CompactString,
    class: u16,
    cost: i16,
    /// Its cost is ours, and is not adjusted.
    is_added: bool,
}

pub(super) struct Entries {
    /// By surface.
    list: Vec<Entry>,
    pub classes: Vec<Class>,
    /// Each class's first tag, as lindera stores it: it reads no other, for the space penalty.
    tag_starts: Vec<u8>,
    tags: Vec<u8>,
}

impl Entries {
    /// Listed nouns are added where the dictionary lacks them.
    pub fn unpack(pack: &Pack) -> Option<Self> {
        let (mut classes, mut tag_starts, mut tags) = (Vec::new(), Vec::new(), Vec::new());
        for line in pack.classes()?.lines() {
            classes.push(Class::parse(line)?);
            let tag = line.split(['/', ' ']).nth(3)?;
            tag_starts.extend((tags.len() as u32).to_le_bytes());
            tags.extend((tag.len() as u32).to_le_bytes());
            tags.extend(tag.bytes());
        }
        let mut list = Vec::new();
        pack.entries(|surface, class, cost| {
            list.push(Entry { surface: surface.into(), class, cost, is_added: false });
        });
        let mut entries = Self { list, classes, tag_starts, tags };
        let nouns = entries.lacking_nouns()?;
        entries.list.extend(nouns.into_values());
        entries.list.sort_by(|a, b| a.surface.cmp(&b.surface));
        Some(entries)
    }

    fn class(&self, entry: &Entry) -> &Class {
        &self.classes[usize::from(entry.class)]
    }

    fn from(&self, surface: &str) -> &[Entry] {
        &self.list[self.list.partition_point(|entry| entry.surface.as_str() < surface)..]
    }

    fn of(&self, surface: &str) -> impl Iterator<Item = &Entry> {
        self.from(surface).iter().take_while(move |entry| entry.surface == surface)
    }

    fn lacking_nouns(&self) -> Option<BTreeMap<&'static str, Entry>> {
        let [closed, open] = MODEL_NOUNS
            .map(|model| Some(self.of(model).find(|it| self.class(it).is(Pos::Noun))?.class));
        let (closed, open) = (closed?, open?);
        let is_word = |entry: &Entry| {
            [closed, open].contains(&entry.class)
                || [Pos::Adverb, Pos::Interjection].iter().any(|&pos| self.class(entry).is(pos))
        };
        let added = |noun: &'static str| {
            let is_closed = noun.chars().next_back().and_then(hangul::final_of).is_some();
            let class = if is_closed { closed } else { open };
            (noun, Entry { surface: noun.into(), class, cost: ADDED_COST, is_added: true })
        };
        Some(Lists::nouns().filter(|noun| !self.of(noun).any(is_word)).map(added).collect())
    }

    fn cost(&self, entry: &Entry) -> i16 {
        let class = self.class(entry);
        let is_polar = |first: &Morpheme| {
            let mut form = if first.form.is_empty() {
                entry.surface.clone()
            } else {
                first.form.as_ref().into()
            };
            let is_long = form.chars().nth(1).is_some();
            form.extend(first.pos.is_predicate().then_some('다'));
            is_long && first.pos != Pos::Person && Lists::built_in().is_polar(&form)
        };
        entry.cost.saturating_add(match class.morphemes.first() {
            _ if entry.is_added => 0,
            _ if class.is(Pos::Person) => PERSON_SURCHARGE,
            Some(first) if is_polar(first) => -POLAR_DISCOUNT,
            _ => 0,
        })
    }

    pub fn whole_trie(&self) -> Option<PrefixDictionary> {
        self.trie(self.list.iter())
    }

    /// A trie of only the entries that `text` holds, which cuts it as the whole one would.
    pub fn trie_for(&self, text: &str) -> Option<PrefixDictionary> {
        let mut parts = Vec::new();
        for rest in text.char_indices().map(|(start, _)| &text[start..]) {
            let starts = rest.char_indices().map(|(at, letter)| &rest[..at + letter.len_utf8()]);
            let goes_on = |part: &&str| {
                self.from(part).first().is_some_and(|it| it.surface.starts_with(*part))
            };
            parts.extend(starts.take_while(goes_on));
        }
        parts.sort_unstable();
        parts.dedup();
        self.trie(parts.into_iter().flat_map(|part| self.of(part)))
    }

    /// `entries` are in the order of their surfaces.
    fn trie<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Option<PrefixDictionary> {
        let (mut words, mut values) = (Vec::<(String, Vec<WordEntry>)>::new(), Vec::new());
        for entry in entries {
            let (&Class { left, right, .. }, cost) = (self.class(entry), self.cost(entry));
            values.extend(u32::from(entry.class).to_le_bytes());
            values.extend([cost as u16, left, right].into_iter().flat_map(u16::to_le_bytes));
            let id = WordId::new(LexType::System, entry.class.into());
            let word = WordEntry::new(id, cost, left, right);
            match words.last_mut() {
                Some((last, same)) if *last == entry.surface => same.push(word),
                _ => words.push((entry.surface.to_string(), vec![word])),
            }
        }
        let (trie, starts) = PrefixDictionary::serialize_trie(&words.into_iter().collect()).ok()?;
        PrefixDictionary::load(trie, starts, values, self.tag_starts.clone(), self.tags.clone())
            .ok()
    }
}
