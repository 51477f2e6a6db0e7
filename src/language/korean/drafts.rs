//! Builds tokens from morphemes: attaches particles, endings and suffixes, joins what is one
//! listed word, and replaces people and titles.

use super::grammar::{self, Bond, Ending, Pos};
use super::words::{self, Lists};
use crate::base::view::Span;
use crate::language::{Emit, Flags};

const PERSON: &str = "PNAME";
const TITLE: &str = "TITLE";
const TITLE_BRACKETS: [(&str, &str); 5] =
    [("<", ">"), ("《", "》"), ("〈", "〉"), ("「", "」"), ("『", "』")];
/// In syllables. A shorter one is as often another word, and stays a proper noun.
const SHORTEST_NAME: usize = 3;
/// In tokens.
const LONGEST_TITLE: usize = 8;
/// These go on from a final ending, which then ends no sentence: 재밌다 싶다.
const AFTER_FINAL: [&str; 8] = ["하다", "싶다", "보다", "생각", "치다", "말다", "느끼다", "못하다"];

#[derive(Clone, Copy)]
struct Draft {
    /// Where its form starts in `Drafts::forms`; it runs to the start of the next.
    form: usize,
    span: Span,
    flags: Flags,
    pos: Pos,
    ending: Ending,
    /// Or needs none to end a sentence.
    has_tense: bool,
}

#[derive(Default)]
pub(super) struct Drafts {
    list: Vec<Draft>,
    forms: String,
}

impl Drafts {
    pub fn clear(&mut self) {
        self.list.clear();
        self.forms.clear();
    }

    fn form(&self, at: usize) -> &str {
        let end = self.list.get(at + 1).map_or(self.forms.len(), |next| next.form);
        &self.forms[self.list[at].form..end]
    }

    pub fn add(&mut self, form: &str, pos: Pos, span: Span, flags: Flags) {
        let host = self.list.last().copied().filter(|last| last.pos != Pos::Mark);
        let is_bare_noun = |host: Draft| host.pos.is_nominal() && host.ending == Ending::default();
        match (pos, host) {
            _ if form.ends_with("커녕") => self.start("커녕", Pos::Adverb, span, flags),
            _ if flags.contains(Flags::STARTS_SENTENCE) && pos as u8 <= Pos::Mark as u8 => {
                self.start(form, pos, span, flags);
            }
            (Pos::Verb | Pos::Auxiliary | Pos::Adjective, Some(host))
                if form == "하" && is_bare_noun(host) =>
            {
                self.derive(form, if pos == Pos::Adjective { pos } else { Pos::Verb }, span);
            }
            // 따뜻해지다 and 지루해하다 say no more than their stems.
            (Pos::Auxiliary, Some(host))
                if matches!(form, "지" | "하") && host.ending.form() == "어" =>
            {
                self.attach(form, pos, span)
            }
            (Pos::VerbSuffix, Some(_)) => self.derive(form, Pos::Verb, span),
            (Pos::AdjectiveSuffix, Some(_)) => self.derive(form, Pos::Adjective, span),
            (Pos::VerbSuffix | Pos::AdjectiveSuffix, None) => {
                self.start(form, Pos::Verb, span, flags)
            }
            (Pos::NounSuffix, None) => self.start(form, Pos::Noun, span, flags),
            // A stem with no letter of its own is part of a contraction: the 하 of 봐야겠다.
            _ if span.start == span.end || pos == Pos::Copula || pos as u8 > Pos::Mark as u8 => {
                self.attach(form, pos, span);
            }
            _ => self.start(form, pos, span, flags),
        }
    }

    fn start(&mut self, form: &str, pos: Pos, span: Span, mut flags: Flags) {
        let joined = self
            .list
            .last()
            .is_some_and(|last| last.span.end == span.start && last.pos != Pos::Mark);
        flags.set(Flags::JOINED, joined && pos != Pos::Mark);
        let mut draft = Draft {
            form: self.forms.len(),
            span,
            flags,
            pos,
            ending: Ending::default(),
            has_tense: false,
        };
        match (form, pos) {
            ("안", Pos::Noun)
                if self.list.last().is_some_and(|last| last.ending.bond() == Bond::Possessive) =>
            {
                self.forms.push_str("안(內)");
            }
            // 후회할 뻔했다 is "nearly regretted", and has nothing to do with 뻔하다, "predictable".
            ("뻔하", _) if self.list.last().is_some_and(|last| last.ending.form() == "ㄹ") => {
                self.forms.push('뻔')
            }
            ("하나", Pos::Conjunction) => self.forms.push_str("허나"),
            (_, Pos::Adverb) if form.ends_with("없이") => {
                self.forms.extend([form.trim_end_matches('이'), "다"]);
                draft.pos = Pos::Adjective;
                draft.ending = Ending::of(Pos::Ending, "게").unwrap_or_default();
            }
            _ => self.forms.extend([form, if pos.is_predicate() { "다" } else { "" }]),
        }
        self.list.push(draft);
        self.standardise();
        self.join_with_previous();
        self.close_title();
    }

    fn standardise(&mut self) {
        let start = self.list[self.list.len() - 1].form;
        self.forms.truncate(start + words::root(&self.forms[start..]).len());
        if let Some(standard) = Lists::built_in().synonym(&self.forms[start..]) {
            self.forms.replace_range(start.., standard);
        }
    }

    /// Makes a predicate of the last token: 지루 and 하, 실망 and 스럽.
    fn derive(&mut self, suffix: &str, pos: Pos, span: Span) {
        let Some(host) = self.list.last_mut() else { return };
        if host.ending != Ending::default()
            || host.pos == Pos::Bound
            || host.pos.is_predicate()
            || self.forms[host.form..] == *"안"
        {
            return self.start(suffix, pos, span, Flags::empty());
        }
        host.span.end = span.end;
        (host.pos, host.has_tense) = (pos, true);
        self.forms.extend([suffix, "다"]);
        self.standardise();
        self.join_with_previous();
    }

    fn attach(&mut self, form: &str, pos: Pos, span: Span) {
        let Some(host) = self.list.last_mut().filter(|last| last.pos != Pos::Mark) else { return };
        host.span.end = span.end;
        match pos {
            Pos::NounSuffix if form != "들" && form != "님" && host.pos == Pos::Noun => {
                let length = self.forms.len();
                self.forms.push_str(form);
                if form != "적" && !Lists::built_in().is_polar(&self.forms[host.form..]) {
                    self.forms.truncate(length);
                }
            }
            Pos::Copula
                if !host.pos.is_predicate()
                    && !matches!(host.pos, Pos::Person | Pos::ProperNoun) =>
            {
                host.pos = Pos::Copula;
            }
            Pos::Prefinal => host.has_tense = true,
            Pos::Ending | Pos::AdnominalEnding => {
                // A verb needs a tense to end a sentence, so 보다 잤다 has 다가.
                let is_cut_short = form == "다" && host.pos == Pos::Verb && !host.has_tense;
                let form = if is_cut_short { "다가" } else { form };
                host.ending = Ending::of(pos, form).unwrap_or(host.ending);
            }
            // The first particle gives the case, and one after an ending only adds stress.
            Pos::Particle if matches!(host.ending.form(), "" | "음") || form == "밖에" => {
                host.ending = Ending::of(pos, form).unwrap_or_default();
            }
            _ => {}
        }
    }

    /// 빡 and 치다, 10 and 점, or 어이가 and 없다 are one word.
    fn join_with_previous(&mut self) {
        let [.., before, last] = self.list[..] else { return };
        if last.flags.contains(Flags::STARTS_SENTENCE)
            || matches!(before.pos, Pos::Mark | Pos::Bound)
            || last.pos == Pos::Mark
        {
            return;
        }
        let words = Lists::built_in();
        let (first, second) = self.forms[before.form..].split_at(last.form - before.form);
        let is_listed = || {
            let whole = words::root(&self.forms[before.form..]);
            words.is_polar(whole) || words.has_role(whole)
        };
        let is_whole = match before.ending.bond() {
            Bond::Bare if before.pos == Pos::Numeral => {
                second == "점" && first.len() <= "9.5".len()
            }
            Bond::Bare if before.pos == Pos::Prefix && last.flags.contains(Flags::JOINED) => true,
            Bond::Bare => {
                (last.flags.contains(Flags::JOINED) || last.pos.is_predicate()) && is_listed()
            }
            Bond::Subject | Bond::Topic => {
                matches!(second, "있다" | "없다" | "나다") && is_listed()
            }
            // In 감동도 재미도 없다, the 없다 must stay free to reach both.
            Bond::Also => {
                matches!(second, "있다" | "없다")
                    && (second == "있다" || !words.is_polar(first))
                    && is_listed()
            }
            _ => false,
        };
        if is_whole {
            let pos = if last.pos.is_nominal() { Pos::Noun } else { last.pos };
            let span = Span { start: before.span.start, end: last.span.end };
            self.list.truncate(self.list.len() - 2);
            self.list.push(Draft { span, pos, ending: last.ending, ..before });
        }
    }

    fn close_title(&mut self) {
        let last = self.list.len() - 1;
        let Some((opening, _)) =
            TITLE_BRACKETS.iter().find(|(_, closing)| *closing == self.form(last))
        else {
            return;
        };
        let mut inside = last.saturating_sub(LONGEST_TITLE + 1)..last.saturating_sub(1);
        let Some(first) = inside.rfind(|&at| self.form(at) == *opening) else { return };
        // A face such as >_< holds no word.
        if self.list[first..].iter().any(|draft| draft.pos != Pos::Mark) {
            self.list[first].span.end = self.list[last].span.end;
            self.list[first].pos = Pos::ProperNoun;
            self.forms.replace_range(self.list[first].form.., TITLE);
            self.list.truncate(first + 1);
        }
    }

    pub fn emit(&self, emit: &mut Emit<'_>) {
        let words = Lists::built_in();
        let mut ended = false;
        for (at, draft) in self.list.iter().enumerate() {
            let (mut form, mut pos, mut flags) = (self.form(at), draft.pos, draft.flags);
            // The dictionary knows so many people that slang and typing errors often spell one.
            if matches!(pos, Pos::Person | Pos::ProperNoun) && words.is_polar(form) {
                pos = Pos::Noun;
            } else if pos == Pos::Person
                && form.chars().count() >= SHORTEST_NAME
                && !words.has_role(form)
            {
                form = PERSON;
            }
            if pos != Pos::Mark {
                // Reviews often leave out full stops, but a final ending says as much.
                if ended
                    && pos != Pos::Auxiliary
                    && pos != Pos::Bound
                    && !AFTER_FINAL.contains(&form)
                {
                    flags |= Flags::STARTS_SENTENCE;
                }
                ended = draft.ending.bond() == Bond::Final && pos.is_predicate();
            }
            emit(form, draft.span, flags | grammar::as_flags(pos, draft.ending));
        }
    }
}
