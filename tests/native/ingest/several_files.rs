//! Folders, and files of different formats at once.

use sentiloom::Corpus;
use sentiloom::view::Content;

use super::*;

const FILES: [(&str, &[u8]); 7] = [
    ("study/.DS_Store", b"\0\0\0\x01Bud1"),
    ("study/README.txt", b"What this folder holds"),
    ("study/a.csv", b"Film,user,tweet\nHugo,ana,good film\n"),
    ("study/b.bin", b"\0\x01\x02\x03\x04"),
    ("study/c.jsonl", br#"{"film":"Drive","author":"bo","body":"bad film"}"#),
    ("study/d.txt", b"dull film"),
    ("study/words.csv", b"word,score\ndull,-1\n"),
];

#[test]
fn files_share_one_corpus_and_a_bad_one_costs_nothing() {
    let zip = formats::zip(&FILES);
    for loaded in [read_all(&FILES, &Reading::default()), read(zip)] {
        assert_eq!(texts(&loaded), ["good film", "bad film", "dull film"]);
        assert_eq!(ids(&loaded), ["1", "2", "3"]);
        assert_eq!(each(&loaded, Corpus::author), [Some("ana"), Some("bo"), None]);
        assert_eq!(
            each(&loaded, |c, post| c.column("film").unwrap().get(post)),
            ["Hugo", "Drive", ""]
        );
        assert!(loaded.corpus.file(PostId(1)).ends_with("study/c.jsonl"));
        assert_eq!(loaded.receipts.last().unwrap().content, Content::Lexicon);
        assert_eq!(loaded.receipts.iter().filter(|receipt| receipt.problem.is_some()).count(), 1);
    }
}

#[test]
fn the_part_of_a_zip_that_was_of_use_gives_the_same_posts_under_the_same_hash() {
    let inner = formats::zip(&[("e.txt", b"fine film")]);
    let zip = formats::zip(&[&FILES[..], &[("more.zip", &inner)]].concat());
    let (whole, mut part) = (read(&zip), Vec::new());
    let receipts: Vec<_> = whole.receipts.iter().collect();
    ingest::copy_members_of_use(std::io::Cursor::new(&zip), &receipts, &mut part).unwrap();

    let holds = |name: &str| part.windows(name.len()).any(|bytes| bytes == name.as_bytes());
    assert!(holds("a.csv") && !holds("b.bin") && !holds("README"));
    let part = read(part);
    assert_eq!((texts(&part), ids(&part)), (texts(&whole), ids(&whole)));
    assert_eq!(part.lexicon_report(), whole.lexicon_report());
    let stamp = |loaded: &Loaded| (loaded.receipts[0].bytes, loaded.receipts[0].sha256.clone());
    assert_eq!(stamp(&part), stamp(&whole));
}

#[test]
fn a_chosen_column_must_be_in_some_file() {
    let with = |name: &str| Reading { text_column: Some(name.into()), ..Reading::default() };
    assert_eq!(read_all(&FILES, &with("tweet")).require_posts(), Ok(()));
    let error = read_all(&FILES, &with("twete")).require_posts().unwrap_err();
    assert!(error.to_string().contains("no column \"twete\""));
}

#[test]
fn a_receipt_has_the_hash_of_the_bytes() {
    let receipt = &read("abc").receipts[0];
    assert_eq!(receipt.bytes, 3);
    assert_eq!(receipt.sha256, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

#[test]
fn packed_files_joined_end_to_end_are_all_read() {
    assert_eq!(read([formats::gzip(b"good\n"), formats::gzip(b"bad\n")].concat()).corpus.len(), 2);
    let (frame, skippable) = (fixture("posts/reddit.zst"), b"\x50\x2A\x4D\x18\x01\0\0\0x".to_vec());
    assert_eq!(read([skippable, frame.clone(), frame].concat()).corpus.len(), 4);
}

#[test]
fn a_file_that_comes_twice_is_pointed_out() {
    let loaded = read_all(&[("a.txt", b"fine film"), ("b.txt", b"fine film")], &Reading::default());
    assert!(loaded.receipts[0].notes.is_empty());
    assert!(loaded.receipts[1].notes[0].contains("a copy of a.txt"));
}

fn workbook(sheets: &[(&str, &[[&str; 2]])]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.write_row_matrix(0, 0, rows.iter().copied()).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn choices_belong_to_a_file() {
    let inns = |text| {
        workbook(&[
            ("Inns", &[["id", "text"], ["1", text]]),
            ("Diners", &[["note", "text"], ["warm pie", "cold soup"]]),
        ])
    };
    let (first, second) = (inns("fine bed"), inns("loud bar"));
    let words = workbook(&[("Words", &[["word", "score"], ["warm", "1"], ["cold", "-1"]])]);
    let files = [("in/a.xlsx", &first[..]), ("in/b.xlsx", &second), ("words.xlsx", &words)];
    let diners = Reading { sheet: Some("Diners".into()), ..Reading::default() };

    let all = read_all(&files, &diners);
    assert_eq!((texts(&all), all.lexicons.len()), (vec!["cold soup"; 2], 1));

    let own = Reading { text_column: Some("note".into()), ..diners };
    let one = Reading { files: [("b.xlsx".into(), own.clone())].into(), ..Reading::default() };
    assert_eq!(texts(&read_all(&files, &one)), ["fine bed", "warm pie"]);
    let mistyped = Reading { files: [("c.xlsx".into(), own)].into(), ..Reading::default() };
    let notes = read_all(&files, &mistyped).receipts[0].notes.concat();
    assert!(notes.contains("\"c.xlsx\" were not used"), "{notes}");

    let absent = Reading { sheet: Some("Bars".into()), ..Reading::default() };
    assert!(
        read_all(&files, &absent).require_posts().unwrap_err().to_string().contains("no sheet")
    );
}

#[test]
fn an_encoding_for_all_files_spares_those_in_utf_8() {
    let files: [(&str, &[u8]); 2] = [("a.txt", b"caf\x8E"), ("b.txt", "café 한".as_bytes())];
    let reading = Reading { encoding: Some("macintosh".into()), ..Reading::default() };
    assert_eq!(texts(&read_all(&files, &reading)), ["café", "café 한"]);
}
