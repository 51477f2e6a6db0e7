//! Adds up one post, so that what a reader is shown comes to its sum.

use super::thresholds::Side;
use crate::base::view::{EntryId, Label, Mention, Polarity, Span};
use crate::language::{Token, span_of};
use crate::stages::candidates::Use;

/// What refines a sum keeps this far from a threshold.
const CLEARANCE: f32 = 1e-4;
/// And it comes to less than this, however long the post.
const MOST_REFINED: f32 = 1.5;
/// Less than this says nothing outright.
const FAINT: f32 = 0.05;

pub(super) struct Ledger<'a> {
    post: &'a [Token],
    /// This post's start at `first`. Until `close`, each contribution is what it decides.
    mentions: &'a mut Vec<Mention>,
    first: usize,
    /// What words outside every mention decide.
    unnamed: Vec<(Use, f32)>,
    /// What refines the sum: by mention, and then outside them.
    refining: Vec<f32>,
    /// Blame, and praise, as far as the post says them outright.
    sides: [Side; 2],
}

impl<'a> Ledger<'a> {
    pub fn new(
        post: &'a [Token],
        mentions: &'a mut Vec<Mention>,
        own: impl Iterator<Item = Mention>,
    ) -> Self {
        let first = mentions.len();
        mentions.extend(own);
        let refining = vec![0.0; mentions.len() - first + 1];
        Self { post, mentions, first, unnamed: Vec::new(), refining, sides: Default::default() }
    }

    /// The first mention that `span` overlaps, or else the place for one.
    fn place(&self, span: Span) -> Result<usize, usize> {
        let own = &self.mentions[self.first..];
        let next = own.partition_point(|mention| mention.span.end <= span.start);
        if own.get(next).is_some_and(|it| it.span.start < span.end) { Ok(next) } else { Err(next) }
    }

    fn span(&self, usage: Use) -> Span {
        span_of(&self.post[usage.range()])
    }

    /// Decides by something that the post says outright.
    pub fn state(&mut self, usage: Use, amount: f32) {
        if amount.abs() >= FAINT {
            self.sides[usize::from(amount > 0.0)].backing = 1.0;
        }
        self.decide(usage, amount);
    }

    /// The same for an opinion of this `value`.
    pub fn opine(&mut self, usage: Use, amount: f32, value: f32) {
        let side = &mut self.sides[usize::from(amount > 0.0)];
        if amount.abs() >= FAINT && !usage.negated() {
            side.opinion = side.opinion.max(value.abs());
        }
        self.state(usage, amount);
    }

    pub fn decide(&mut self, usage: Use, amount: f32) {
        match self.place(self.span(usage)) {
            Ok(place) => self.mentions[self.first + place].contribution += amount,
            Err(_) => self.unnamed.push((usage, amount)),
        }
    }

    pub fn refine(&mut self, usage: Use, amount: f32) {
        if amount != 0.0 {
            let place = self.place(self.span(usage)).unwrap_or(self.refining.len() - 1);
            self.refining[place] += amount;
        }
    }

    fn named(&self) -> f32 {
        self.mentions[self.first..].iter().map(|mention| mention.contribution).sum()
    }

    /// Where nothing is said outright, company may bear out the faint words, in full from `fully`.
    pub fn sides(&self, fully: f32) -> [Side; 2] {
        let company = self.refining.iter().sum::<f32>() / fully;
        let backed = |side: Side, by: f32| Side { backing: by.clamp(side.backing, 1.0), ..side };
        [backed(self.sides[0], -company), backed(self.sides[1], company)]
    }

    /// Of all that decides.
    pub fn sum(&self) -> f32 {
        self.unnamed.iter().fold(self.named(), |sum, &(_, amount)| sum + amount)
    }

    /// The label unless it is between the thresholds, the sum, and the part of that which no mention
    /// has. Entries from `stand_ins` on stand for nodes; with none, no faint word is named.
    pub fn close(
        mut self,
        [negative, positive]: [f32; 2],
        stand_ins: Option<usize>,
    ) -> (Option<Label>, f32, f32) {
        let decided = self.sum();
        let (label, [lowest, highest]) = match decided {
            _ if decided >= positive => (Some(Label::Positive), [positive, f32::INFINITY]),
            _ if decided <= negative => (Some(Label::Negative), [f32::NEG_INFINITY, negative]),
            _ => (None, [negative, positive]),
        };
        let refining: f32 = self.refining.iter().sum();
        let room = if refining > 0.0 { highest - decided } else { decided - lowest } - CLEARANCE;
        let kept =
            if room > 0.0 { 1.0 / (1.0 + refining.abs() / room.min(MOST_REFINED)) } else { 0.0 };
        for (mention, amount) in self.mentions[self.first..].iter_mut().zip(&self.refining) {
            mention.contribution += kept * amount;
        }
        if let (Some(_), Some(stand_ins)) = (label, stand_ins) {
            self.name_until(if decided > 0.0 { positive } else { negative }, stand_ins);
        }
        let sum = decided + kept * refining;
        (label, sum, sum - self.named())
    }

    /// Makes mentions of the weightiest other words, until the mentions alone reach `threshold`.
    fn name_until(&mut self, threshold: f32, stand_ins: usize) {
        let sign = threshold.signum();
        let mut lacking = sign * (threshold - self.named());
        if lacking <= 0.0 {
            return;
        }
        let mut unnamed = std::mem::take(&mut self.unnamed);
        unnamed.sort_by(|a, b| (sign * b.1).total_cmp(&(sign * a.1)));
        for (usage, contribution) in unnamed {
            if lacking <= 0.0 || sign * contribution <= 0.0 {
                return;
            }
            lacking -= sign * contribution;
            let (span, polarity) = (self.span(usage), Polarity::of(contribution));
            match self.place(span) {
                Ok(place) => self.mentions[self.first + place].contribution += contribution,
                Err(place) => {
                    let entry = EntryId(stand_ins as u32 + usage.node.0);
                    let mention = Mention { entry, span, polarity, contribution };
                    self.mentions.insert(self.first + place, mention);
                }
            }
        }
    }
}
