//! Every handle is read as one word, and so is every address, but for those that the user rules on.

use super::Tokens;
use super::targets::Documents;
use crate::base::Corpus;
use crate::base::settings::Correction;
use crate::language::{Role, Sense};

fn stands_for_many(role: Role) -> bool {
    matches!(role, Role::Handle | Role::Url)
}

impl Tokens {
    /// The normal form of what a user typed, in which a handle or an address stays itself.
    pub fn form_of(&self, text: &str) -> Option<String> {
        let (code, phrase) = self.read_entry(text, Sense::opinion(0.0))?;
        let (language, mut form) = (&self.languages[code], phrase.normal_form);
        language.split(text, &mut |word, span, _| {
            if stands_for_many(language.describe(word).role) {
                form = form.replacen(word, &span.of(text).to_lowercase(), 1);
            }
        });
        Some(form)
    }

    /// Makes a word of its own of each that `corrections` hold, and of no other. Returns whether that
    /// changed any token.
    pub fn single_out(
        &mut self,
        corrections: &[Correction],
        documents: &Documents,
        corpus: &Corpus,
    ) -> bool {
        let forms = corrections.iter().flat_map(|correction| correction.form().split(' '));
        let wanted: Vec<&str> = forms.filter(|form| form.contains(['@', '.'])).collect();
        if wanted.is_empty() && self.singled_out.is_empty() {
            return false;
        }
        let mut has_changed = false;
        for document in self.documents() {
            if self.language_code(document).is_none() {
                continue;
            }
            for token in self.rows.row_mut(document) {
                if !stands_for_many(self.vocabulary[token.word].role) {
                    continue;
                }
                let singled = self.singled_out.iter().find(|[own, _]| *own == token.word);
                let common = singled.map_or(token.word, |&[_, common]| common);
                let written = token.span().of(documents.text(document, corpus));
                let Some(form) = wanted.iter().find(|it| it.eq_ignore_ascii_case(written)) else {
                    has_changed |= std::mem::replace(&mut token.word, common) != common;
                    continue;
                };
                let own = self.vocabulary.add_like(common, form, &self.languages);
                has_changed |= std::mem::replace(&mut token.word, own) != own;
                if token.word.index() == self.is_name.len() {
                    self.is_name.push(false);
                    self.singled_out.push([token.word, common]);
                }
            }
        }
        if has_changed {
            self.parses = self.rows.blank();
        }
        has_changed
    }
}
