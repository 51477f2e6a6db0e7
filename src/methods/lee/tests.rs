//! The examples of Lee et al.

use super::chains::{Chain, Normaliser, expand};
use crate::base::DocumentId;
use crate::reading::Tokens;

#[test]
fn figure_1_expands_to_the_ten_expressions_of_table_2() {
    let tokens = Tokens::of_texts(&["뻔한 내용이라고 생각하고 보지 않는다면 후회할 뻔 했어요"]);
    let mut sentence = tokens.of(DocumentId(0)).to_vec();
    assert_eq!(sentence.len(), 8);
    for ((word, token), head) in (1..).zip(&mut sentence).zip([2, 3, 5, 5, 6, 7, 8, 8]) {
        token.head = head - word;
    }
    let mut found: Vec<String> = Vec::new();
    expand(&sentence, 5, &|_| true, &mut |chain| {
        found.push(chain.tokens(5).map(|at| (at + 1).to_string()).collect())
    });
    let mut table = ["67", "56", "678", "456", "356", "567", "5678", "4567", "3567", "2356"];
    found.sort();
    table.sort_unstable();
    assert_eq!(found, table);
}

#[test]
fn surface_forms_have_the_normal_forms_of_table_3() {
    let table = [
        ("후회할 뻔", "후회"),
        ("않는다면 후회할", "NEG 후회"),
        ("보지 않는다면 후회할", "보다 NEG 후회"),
        ("생각하고 않는다면 후회할", "생각 NEG 후회"),
        ("않는다면 후회할 뻔", "NEG 후회"),
        ("않는다면 후회할 뻔 했어요", "NEG 후회"),
        ("보지 않는다면 후회할 뻔", "보다 NEG 후회"),
        ("후회할 뻔 했어요", "후회"),
        ("생각하고 않는다면 후회할 뻔", "생각 NEG 후회"),
        ("내용이라고 생각하고 않는다면 후회할", "내용 생각 NEG 후회"),
        ("보지 않는다면 후회할지도", "보다 NEG 후회"),
        ("보지 않았다면 후회 할", "보다 NEG 후회"),
        ("보지 않는다면 후회 할", "보다 NEG 후회"),
        ("후회할 것", "후회"),
    ];
    for (surface, normal_form) in table {
        let tokens = Tokens::of_texts(&[surface]);
        let post = tokens.of(DocumentId(0));
        let seed = post
            .iter()
            .position(|token| tokens.vocabulary.form(token.word) == "후회")
            .expect(surface);
        let chain =
            (0..post.len()).try_fold(Chain::SEED, |chain, at| chain.with(at, seed)).expect(surface);
        assert_eq!(
            Normaliser::new(&tokens).normal_form(post, seed, chain),
            normal_form,
            "{surface}"
        );
    }
}
