//! The closed classes of English words, by what they do to sentiment.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::language::{HANDLE, Role, URL};

const CLASSES: &[(Role, &str)] = &[
    (
        Role::Negator,
        "not no never none nobody nothing nowhere neither nor without hardly barely scarcely rarely seldom non noone \
         ain't aren't can't cannot couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't needn't shouldn't wasn't \
         weren't won't wouldn't",
    ),
    (Role::Contrast, "but however yet nevertheless nonetheless except"),
    (Role::Concession, "although though despite albeit whereas notwithstanding"),
    (
        Role::Connector,
        "because when whenever while since until till why how where which who whom whose whether cause",
    ),
    (Role::Comparison, "than"),
    (
        Role::Hedge,
        "if unless wish wished hope hoped hoping hopefully should should've could've would've supposed supposedly",
    ),
    (
        Role::Intensifier,
        "very so too really extremely absolutely totally completely utterly incredibly super highly truly deeply especially \
         exceptionally seriously most more such thoroughly entirely terribly awfully ridiculously insanely amazingly \
         unbelievably remarkably damn fucking freaking friggin freakin effing hella bloody definitely always much way",
    ),
    (
        Role::Downtoner,
        "slightly somewhat kinda sorta fairly mildly marginally occasionally partly almost rather quite pretty",
    ),
    (
        Role::Function,
        "a an the this that these those some any each every either both all another other others own same \
         i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself \
         we us our ours ourselves they them their theirs themselves one someone anyone everyone somebody anybody everybody \
         something anything everything what whatever there here \
         i'm i've i'll i'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's it'll it'd we're we've we'll we'd \
         they're they've they'll they'd that's there's here's what's who's let's y'all s t m d ll ve re \
         am is are was were be been being do does did have has had having will would shall can could may might must gonna \
         of to for from by with about as at in on into onto up down out off over under through between among across \
         around before after during against toward towards upon within via per and or then also just even still only \
         now again ever else already rt mt etc",
    ),
    (Role::Handle, HANDLE),
    (Role::Url, URL),
    (Role::Stop, ". ! ..."),
    (Role::Question, "?"),
    (Role::Pause, ", ; : - – — ( ) [ ] | •"),
    (Role::Quote, "\" '"),
];

static ROLES: LazyLock<FxHashMap<&str, Role>> = LazyLock::new(|| {
    CLASSES
        .iter()
        .flat_map(|&(role, words)| words.split_whitespace().map(move |word| (word, role)))
        .collect()
});

pub(super) fn role(form: &str) -> Option<Role> {
    ROLES.get(form).copied()
}

pub(super) fn is_copula(form: &str) -> bool {
    matches!(
        form,
        "is" | "are"
            | "was"
            | "were"
            | "am"
            | "be"
            | "been"
            | "being"
            | "it's"
            | "that's"
            | "i'm"
            | "you're"
            | "he's"
            | "she's"
            | "we're"
            | "they're"
            | "isn't"
            | "aren't"
            | "wasn't"
            | "weren't"
            | "ain't"
            | "looks"
            | "looked"
            | "seems"
            | "seemed"
            | "feels"
            | "felt"
            | "sounds"
            | "sounded"
            | "tastes"
            | "tasted"
    )
}

pub(super) fn is_speaker(form: &str) -> bool {
    matches!(form, "i" | "we")
}

pub(super) fn is_first_person(form: &str) -> bool {
    let pronoun = form.split_once('\'').map_or(form, |(pronoun, _)| pronoun);
    is_speaker(pronoun) || matches!(pronoun, "me" | "my" | "us" | "our")
}

pub(super) fn is_subject_pronoun(form: &str) -> bool {
    let head = &form[..form.bytes().position(|it| it == b'\'').unwrap_or(form.len())];
    matches!(head, "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there") || form == "that's"
}
