//! Posts in other languages, told by their words, their company and their file. All are invented.

use sentiloom::view::Reason;
use sentiloom::{Settings, Study};

use crate::ingest::read;

fn unjudged(file: &str) -> Vec<String> {
    let mut study = Study::from(read(file));
    study.analyze(Settings::default(), &mut |_| ()).unwrap();
    let result = study.result().unwrap();
    let corpus = result.corpus();
    let foreign =
        corpus.posts().filter(|&it| result.verdict(it).reason == Some(Reason::UnsupportedLanguage));
    foreign.map(|post| corpus.text(post).to_owned()).collect()
}

const ENGLISH: &str =
    "The room was lovely\nWe hated the cold soup\nSuper!\nGreat value\nNot worth it\n";

#[test]
fn short_foreign_posts_stand_out_among_english_ones() {
    let foreign = [
        "Simple et facile",
        "Das war nicht gut",
        "muito bom",
        "Ottimo, molto utile",
        "sangat bagus",
    ];
    assert_eq!(unjudged(&format!("text\n{}{}", ENGLISH.repeat(2), foreign.join("\n"))), foreign);
}

#[test]
fn tickers_figures_and_names_stay_english() {
    let headlines = "text\n$QZX $VRNQ $ELO - Vornex, Qualtis upgraded at BNP\n\
        Zentiq EPS beats by $0.04, misses on revenue\nLos Alamos Banca de Ahorros cuts dividend\n\
        $DE $ET $MIT Q3 FFO 0.31 vs 0.29 est\nXylotek Aktiengesellschaft Non-GAAP EPS of -$1.20\n";
    assert_eq!(unjudged(headlines), [""; 0]);
}

#[test]
fn a_doubtful_post_goes_with_the_rest_of_its_file() {
    let german = "Das Zimmer war leider nicht sauber\nIch habe mich sehr wohl gefühlt\n\
        Wir kommen auf jeden Fall wieder\nDer Kaffee ist einfach schlecht\nSuper!\nHotel top\nWar okay";
    let file = format!("text\n{german}\nThe room was lovely and the staff were kind");
    assert_eq!(unjudged(&file), german.lines().collect::<Vec<_>>());
}

#[test]
fn the_files_own_language_decides_what_the_words_leave_open() {
    let file = "lang,text\nde,Super Hotel\nen,Super hotel!\nund,Top\ntl,What a wonderful evening\nfr,Impossible\n";
    assert_eq!(unjudged(file), ["Super Hotel", "Impossible"]);
}

#[test]
fn words_that_no_list_has_are_told_by_their_letters() {
    let foreign = [
        "Servizio scadente, camere rumorose",
        "pelayanannya mengecewakan sekali",
        "Verschrikkelijk slechte bediening",
    ];
    let english = "Dissapointing resturant, awfull servise\nsooo glitchy n craptastic\n".to_owned()
        + &ENGLISH.repeat(4);
    assert_eq!(unjudged(&format!("text\n{english}\"{}\"", foreign.join("\"\n\""))), foreign);
}
