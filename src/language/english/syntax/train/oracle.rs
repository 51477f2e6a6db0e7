//! Which moves lose least of the right tree, even after earlier mistakes (Goldberg and Nivre 2013).

use crate::language::english::syntax::parser::{Attachment, NONE, Parser};

/// For each of `Move::ALL`, how many right links it would put out of reach.
pub(super) fn costs(parser: &Parser, right: &[Attachment]) -> [usize; 3] {
    // The root's head counts as a word after the last.
    let head = |at: u8| match right.get(usize::from(at)) {
        Some(link) if link.head != at => link.head,
        _ => NONE,
    };
    let (mut stack, next) = parser.configuration();
    let Some(top) = stack.next() else { return [0; 3] };
    let below = stack.next();

    let deeper = below.into_iter().chain(stack);
    let shift = usize::from(head(top) == next)
        + deeper
            .map(|at| usize::from(head(at) == next) + usize::from(head(next) == at))
            .sum::<usize>();
    let orphans = (next..right.len() as u8).filter(|&at| head(at) == top).count();
    let left = orphans + usize::from(head(top) > next || Some(head(top)) == below);
    [shift, left, orphans + usize::from(head(top) >= next)]
}
