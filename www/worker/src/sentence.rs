//! Judges a sentence that the user types.

use sentiloom::settings::Targets;
use sentiloom::view::PostId;
use sentiloom::{Corpus, Model};
use sentiloom_protocol::{PostRow, TrySentence};

use crate::session::{Answer, Session, no_analysis};
use crate::{excerpt, posts};

const TARGET: &str = "target";

pub fn judge(session: &mut Session, TrySentence { text, target }: TrySentence) -> Answer<PostRow> {
    let analysis = session.analysis.as_ref().ok_or_else(no_analysis)?;
    let model = session.model.get_or_insert_with(|| Model::of(analysis));
    let corpus = Corpus::from_texts([text]).with_column(TARGET, [target]);
    let targets = Targets::Column(TARGET.to_owned());
    let judged = model.classify(&corpus, &targets, &session.resources, &mut |_| ())?;
    let post = PostId(0);
    Ok(posts::row(&corpus, &judged, post, &judged.verdict(post), &[], excerpt::LONG))
}
