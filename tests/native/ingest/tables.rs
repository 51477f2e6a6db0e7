//! Tables and text as people save them.

use sentiloom::ingest::suggest_target_column;
use sentiloom::view::SkipReason::*;

use super::*;

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    for file in [
        "id,text\n7,\"good, very good\"\n9,poor end",
        "\u{FEFF}ID,Text\r\n7,\"good, very good\"\r\n9,poor end\r\n\r\n",
        "id,text\r7,\"good, very good\"\r9,poor end\r",
        "id;text\n7;good, very good\n9;poor end\n;\n",
        "id|text\n7|good, very good\n9|poor end\n",
        "sep=^\nid^text\n7^good, very good\n9^poor end\n",
        "Reviews\n\nid,text\n7,\"good, very good\"\n\n9,poor end\n",
        "Text,\n,\nid,text\n7,\"good, very good\"\n9,poor end\n",
        "# Exported on Monday, by a tool\nid\ttext\n7\tgood, very good\n9\tpoor end\n",
        ",Tweet ID,text\n0,7.0,\"good, very good\"\n1,9.0,poor end\n",
        "\"id\",\"text\"\n\"1\",7,\"good, very good\"\n\"2\",9,\"poor end\"\n",
        "id, text ,\n7,\"good, very good\" ,\n9, poor end,\n",
        "id, text\n7, \"good, very good\"\n9, \"poor end\"\n",
        "id,text\n7,good, very good\n9,poor end\n",
        "id,text,stars\n7,good, very good,5\n9,poor end,1\n",
        "id,text\n7,\"good, very good\"\n\u{FEFF}id,text\n9,poor end\n",
        "```csv\nid,text\n7,\"good, very good\"\n9,poor end\n```\n",
        "id,What did you think?\n7,\"good, very good\"\n9,poor end\n",
        "7\tgood, very good\n9\tpoor end\n",
        "7,\"good, very good\"\n9,poor end\n",
    ] {
        let loaded = read(file);
        assert_eq!(texts(&loaded), ["good, very good", "poor end"], "{file:?}");
        assert_eq!(ids(&loaded), ["7", "9"], "{file:?}");
    }
}

#[test]
fn prose_is_not_taken_for_a_table() {
    for file in [
        "Well, it was fine\nSadly, it was not\nOh, what a film",
        "good; very good\nbad; very bad",
        "#HarbourLights was great\n# 1 film of the year\n;) loved it",
        "\"a stray quote\nanother post\nand one more\"",
        "great film\ncomment\nterrible plot",
        "[spoiler] it ends well\n{sigh} too long",
        "I paid 1,000 for this\nworth 2,000 at least",
        "good\nbad\nawful",
        "Word, that was a great film\nloved it",
        "one post, alone",
        "Review: not good, text me, comment below\nloved it",
        "10/10, would watch again\n2/10, fell asleep",
    ] {
        assert_eq!(texts(&read(file)), file.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_single_column_has_a_header_and_quotes() {
    let loaded = read("Review\n\"good, very\ngood\"\nbad, sadly\n\"\"\n");
    assert_eq!(texts(&loaded), ["good, very\ngood", "bad, sadly"]);
}

#[test]
fn an_index_beside_a_single_column_is_not_text() {
    assert_eq!(texts(&read(",text\n0,good film\n1,bad film\n")), ["good film", "bad film"]);
}

#[test]
fn a_quoted_line_break_stays_in_its_post() {
    assert_eq!(
        texts(&read("id;text\r\n1;\"fine start\r\npoor end\"\r\n")),
        ["fine start\npoor end"]
    );
    assert_eq!(texts(&read("id,text\n1,fine\rstart\n")), ["fine\rstart"]);
}

#[test]
fn a_stray_quote_swallows_no_line() {
    let expected = ["\"so it begins", "a fine film", "\"Great\" they said", "and ends\""];
    for separator in [",", "\t"] {
        let rows = expected.iter().zip(1..).map(|(text, id)| format!("{id}{separator}{text}\n"));
        let file = format!("id{separator}text\n{}", rows.collect::<String>());
        assert_eq!(texts(&read(file)), expected);
    }
    assert_eq!(texts(&read("1\t\"so it begins\n2\tand so it ends\"\n")).len(), 2);
}

#[test]
fn skipped_rows_are_counted_with_their_lines() {
    let loaded = read("Title\nid,text,n\n1,\"two\nlines\",1\n\n2,,1\n3\n4,a,b,c,d\n5,fine,1\n");
    assert_eq!(ids(&loaded), ["1", "5"]);
    let expected = [(Blank, vec![5]), (Title, vec![1]), (NoText, vec![6]), (Malformed, vec![7, 8])];
    assert_eq!(skipped(&loaded), expected);
}

#[test]
fn row_numbers_count_rows_with_no_text() {
    assert_eq!(ids(&read("film,text\nA,good\n\nB,\nC,bad\n")), ["1", "3"]);
}

#[test]
fn encodings_are_detected() {
    assert_eq!(texts(&read(b"great caf\xE9\n")), ["great café"]);
    let korean = "번호,내용\n1,정말 재미있는 영화였다\n2,똠방각하는 지루하고 시간이 아깝다\n";
    let loaded = read(encoding_rs::EUC_KR.encode(korean).0);
    assert_eq!(texts(&loaded), ["정말 재미있는 영화였다", "똠방각하는 지루하고 시간이 아깝다"]);
    let utf16 = "\u{FEFF}id\ttext\r\n1\tcafé 🙂\r\n".encode_utf16().flat_map(u16::to_be_bytes);
    assert_eq!(texts(&read(utf16.collect::<Vec<_>>())), ["café 🙂"]);
}

#[test]
fn latin_1_is_found_after_a_megabyte_of_ascii() {
    let file = [&b"a plain post\n".repeat(90_000)[..], b"great caf\xE9 here\n"].concat();
    assert_eq!(texts(&read(file)).last(), Some(&"great café here"));
}

#[test]
fn letters_stored_in_parts_are_joined() {
    assert_eq!(texts(&read("cafe\u{301} \u{1112}\u{1161}\u{11AB}")), ["café 한"]);
}

#[test]
fn a_chosen_encoding_rules() {
    let with = |label: &str| Reading { encoding: Some(label.into()), ..Reading::default() };
    assert_eq!(texts(&read_with(b"g\0o\0o\0d\0", &with("utf-16le"))), ["good"]);
    assert!(problem(&read_with("good", &with("elvish"))).contains("no encoding called"));
}

#[test]
fn other_columns_are_kept_in_their_order() {
    let loaded = read("film,text,note,id,note,\nA,good,,1,x,\n");
    let columns = loaded.corpus.all_columns();
    let cells: Vec<_> =
        columns.iter().map(|column| (column.name(), column.get(PostId(0)))).collect();
    assert_eq!(
        cells,
        [("film", "A"), ("text", "good"), ("note", ""), ("id", "1"), ("note (5)", "x")]
    );
}

#[test]
fn a_chosen_column_rules() {
    let file = "key,text,reply\n1,good film,thank you\n";
    let with = |name: &str| Reading { text_column: Some(name.into()), ..Reading::default() };
    assert_eq!(texts(&read_with(file, &with("Reply"))), ["thank you"]);
    assert_eq!(texts(&read_with(file, &with("3"))), ["thank you"]);
    assert!(problem(&read_with(file, &with("body"))).ends_with("Choose one of: key, text, reply."));
}

#[test]
fn a_suggested_target_column_is_named_by_the_texts_and_is_no_label() {
    let rows = "TheGrey,good,saw the grey: good\nHugo,bad,#hugo is bad\n".repeat(5);
    assert_eq!(suggest_target_column(&read(format!("a,b,text\n{rows}")).corpus), Some("a"));
    let rows = "Paris,good,the grey was good\nOslo,bad,hugo is bad\n".repeat(5);
    assert_eq!(suggest_target_column(&read(format!("a,target,text\n{rows}")).corpus), None);
}

#[test]
fn a_column_of_things_reviewed_is_suggested_though_no_text_names_them() {
    let suggested = |name: &str, values: usize| {
        let rows =
            (0..200).map(|row| format!("{},Elm {},quick and easy\n", row % values, row % values));
        let loaded = read(format!("bank_id,{name},text\n{}", rows.collect::<String>()));
        suggest_target_column(&loaded.corpus).map(str::to_owned)
    };
    assert_eq!(suggested("Bank name", 3).as_deref(), Some("Bank name"));
    // One bank needs no targets, and a company for each post is its author's.
    assert_eq!(
        [suggested("bank", 1), suggested("company", 100), suggested("device", 3)],
        [None, None, None]
    );
}

#[test]
fn a_survey_may_name_a_column_by_its_question() {
    let answers = ["the crew was very kind", "our seats were far too narrow"];
    let rows = |first: &str| answers.map(|answer| format!("{first},{answer}\n")).concat();
    for file in [
        format!("Timestamp,How was your trip today?\n{}", rows("2024/01/31 1:30:00 PM GMT-5")),
        format!("Survey,\nMade on,2024-01-31\n,\nID,What they said\n{}", rows("7")),
        format!(
            "StartDate,Q1\nStart Date,How was it?\n{}\n{}",
            r#""{""ImportId"":""startDate""}","{""ImportId"":""QID1""}""#,
            rows("2024-01-31 10:00:00")
        ),
    ] {
        assert_eq!(texts(&read(&file)), answers, "{file}");
    }
    let by_airline = read(format!("Airline,How was your trip today?\n{}", rows("Acme").repeat(6)));
    assert_eq!(texts(&by_airline), answers.repeat(6));
}

#[test]
fn a_short_first_post_is_no_header() {
    let loaded = read("ann,Great phone\nbob,Terrible service and rude staff\ncy,The food was okay");
    assert_eq!(texts(&loaded)[0], "Great phone");
}

#[test]
fn one_column_is_unquoted_if_a_program_quoted_it() {
    let loaded = read("\"Fine crew.\nBut the food, \"\"really\"\".\"\nNice seats\n");
    assert_eq!(texts(&loaded), ["Fine crew.\nBut the food, \"really\".", "Nice seats"]);
    let typed = ["\"Fine, I guess\"", "Nice seats, bad food"];
    assert_eq!(texts(&read(typed.join("\n"))), typed);
}

#[test]
fn the_owners_reply_is_not_the_post() {
    for header in ["review,response", "Review Content,Company Response", "Guest review,Reply"] {
        let file = format!("id,{header}\n1,the bed was hard,thank you very much for the words\n");
        assert_eq!(texts(&read(file)), ["the bed was hard"], "{header}");
    }
    let survey = read("question,response\nhow was it,the bed was far too hard\n");
    assert_eq!(texts(&survey), ["the bed was far too hard"]);
}

#[test]
fn a_hidden_sheet_is_passed_over_and_merged_cells_count_for_each_row() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_column(0, 0, ["text", "a stale post"]).unwrap().set_hidden(true);
    let sheet = workbook.add_worksheet().set_active(true);
    sheet.write_row(0, 0, ["inn", "text"]).unwrap();
    sheet.write_column(1, 1, ["a fine bed", "a cold room", "a loud bar"]).unwrap();
    sheet.merge_range(1, 0, 2, 0, "Elm", &Default::default()).unwrap();
    let loaded = read(workbook.save_to_buffer().unwrap());
    let inns = each(&loaded, |corpus, post| corpus.column("inn").unwrap().get(post));
    assert_eq!(inns, ["Elm", "Elm", ""]);
}
