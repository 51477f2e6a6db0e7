//! Text that was misread before it was saved.

use encoding_rs::{MACINTOSH, WINDOWS_1252};

use super::*;

fn as_post(text: &str) -> Loaded {
    read(serde_json::json!({ "text": text, "author": text }).to_string())
}

#[test]
fn each_misreading_is_undone_and_noted() {
    let windows = |text: &str| WINDOWS_1252.decode(text.as_bytes()).0.into_owned();
    let latin = |text: &str| text.bytes().map(char::from).collect::<String>();
    let mac = |text: &str| MACINTOSH.decode(text.as_bytes()).0.into_owned();
    let python = |text: &str| format!("b'{}'", text.as_bytes().escape_ascii());
    for text in ["I don’t love it", "so “good” 😅", "a café, voilà", "love it ❤️", "정말 좋아요 😍"]
    {
        for garbled in
            [windows(text), latin(text), mac(text), python(text), windows(&windows(text))]
        {
            let loaded = as_post(&garbled);
            assert_eq!(
                (texts(&loaded), column(&loaded, "author")),
                (vec![text], vec![text]),
                "{garbled}"
            );
            assert!(loaded.receipts[0].notes[0].contains("repaired: 1."));
        }
    }
    assert_eq!(texts(&as_post("the café isnâ€™t good")), ["the café isn’t good"]);
    assert_eq!(texts(&as_post("b\"it's fine\"")), ["it's fine"]);
}

#[test]
fn sound_text_is_left_as_it_is() {
    #[rustfmt::skip]
    let texts_as_written = [
        "NESCAFÉ® is fine", "“a café…”", "„Spaß“ ist gut", "“IRMÃ” é ótima", "ação e reação", "2√π",
        "b'cause it's 'fine'", "C:\\x64\\new", "Ärger über Öl", "정말 좋아요", "déjà\u{A0}» vu", "¡Sí!¿Qué?",
    ];
    for text in texts_as_written {
        let loaded = as_post(text);
        assert_eq!(texts(&loaded), [text]);
        assert!(loaded.receipts[0].notes.is_empty(), "{text}");
    }
}

#[test]
fn what_befell_a_text_after_it_was_garbled_is_undone_too() {
    for garbled in [
        "It isna\u{302}€™t good",
        r"b’It isn\xe2\x80\x99t good’",
        r"b“It isn\xe2\x80\x99t good”",
        r"b'It isn\xe2\x80\x99t good",
        r"b'It isn\xe2\x80\x99t good\xf0\x9f\x9",
    ] {
        assert_eq!(texts(&as_post(garbled)), ["It isn’t good"], "{garbled}");
    }
    for sound in ["b’cause it’s ‘fine’", "b'cause \\x is no escape"] {
        assert_eq!(texts(&as_post(sound)), [sound]);
    }
}
