//! Changes how one file is read.

use sentiloom::settings::Reading;
use sentiloom::view::Receipt;

use crate::app::App;

/// What the user has chosen for a file.
pub fn of_file(reading: &Reading, receipt: &Receipt) -> Reading {
    let own = reading.key_of(&receipt.name()).or(reading.key_of(&receipt.file));
    let own = own.map(|key| reading.files[key].clone()).unwrap_or_default();
    // Settings from the command line may choose for all files. Each keeps what it made of that.
    let used = |chosen: &Option<String>, used: &Option<String>| {
        chosen.clone().filter(String::is_empty).or(chosen.as_ref().and(used.clone()))
    };
    let columns = &receipt.columns;
    let mut general = Reading {
        separate_texts: reading.separate_texts,
        id_column: used(&reading.id_column, &columns.id),
        source_column: used(&reading.source_column, &columns.source),
        time_column: used(&reading.time_column, &columns.time),
        author_column: used(&reading.author_column, &columns.author),
        rating_column: used(&reading.rating_column, &columns.rating),
        sheet: used(&reading.sheet, &receipt.sheet),
        encoding: used(
            &reading.encoding,
            &Some(receipt.encoding.to_lowercase()).filter(|it| !it.is_empty()),
        ),
        date_order: reading.date_order,
        as_version: reading.as_version,
        ..Reading::default()
    };
    let is_chosen = reading.text_column.is_some();
    general.set_text_columns(columns.texts().filter(|_| is_chosen).cloned());
    own.over(&general)
}

/// The choices for `receipts`, each under its file's name.
pub fn by_file<'a>(reading: &Reading, receipts: impl Iterator<Item = &'a Receipt>) -> Reading {
    let files = receipts.map(|receipt| (receipt.name(), of_file(reading, receipt)));
    let files = files.filter(|(_, own)| *own != Reading::default()).collect();
    Reading { files, ..Reading::default() }
}

/// Reads all files again, after `change` to the choices for those that are named.
pub fn change(app: &App, names: &[String], change: impl Fn(&mut Reading)) {
    let state = app.now();
    let Some(overview) = state.chosen_overview() else { return };
    let mut reading = by_file(&state.chosen().reading, overview.receipts.iter());
    for name in names {
        change(reading.files.entry(name.clone()).or_default());
    }
    reading.files.retain(|_, own| *own != Reading::default());
    app.change_files(state.chosen_files().to_vec(), reading);
}
