//! Where a file goes when the work already has one of its name.

use sentiloom_protocol::NamedBlob;
use wasm_bindgen::JsCast;
use web_sys::File;

use crate::app::App;

impl App {
    /// Puts `file` among `files`, and returns its name there unless it was there already. The outer
    /// `None` means that the user has cancelled.
    pub(super) async fn place(
        &self,
        mut file: NamedBlob,
        files: &mut Vec<NamedBlob>,
    ) -> Option<Option<String>> {
        if files.iter().any(|other| other.name == file.name && is_unchanged(other, &file)) {
            return Some(None);
        }
        let state = self.now();
        // Files that come together are meant to be read together.
        let is_earlier = |other: &NamedBlob| {
            state.chosen_files().contains(other) && uncounted(&other.name) == uncounted(&file.name)
        };
        if let Some(at) = files.iter().position(is_earlier) {
            let text = format!(
                "This work already has {}. If {} is a newer version of it, keeping both would count \
                 the same posts twice. Your corrections, rules and themes stay either way.",
                files[at].name, file.name
            );
            if self.ask("Replace the earlier file?", &text, &["Replace", "Keep both"]).await? == 0 {
                files.remove(at);
                file.name = unused(&file.name, files);
                files.insert(at, file);
                return Some(Some(files[at].name.clone()));
            }
        }
        file.name = unused(&file.name, files);
        files.push(file.clone());
        Some(Some(file.name))
    }
}

fn is_unchanged(a: &NamedBlob, b: &NamedBlob) -> bool {
    let modified = |file: &NamedBlob| file.blob.dyn_ref().map(File::last_modified);
    a.blob.size() == b.blob.size() && modified(a).is_some() && modified(a) == modified(b)
}

fn unused(name: &str, files: &[NamedBlob]) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| files.iter().all(|file| file.name != *name)).unwrap_or_default()
}

/// A name without the number that a browser gives to a second download: `reviews (1).csv`.
fn uncounted(name: &str) -> String {
    let without = || {
        let (stem, rest) = name.rsplit_once('(')?;
        let (number, ending) = rest.split_once(')')?;
        number.parse::<u8>().ok().map(|_| format!("{}{ending}", stem.trim_end()))
    };
    without().unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::uncounted;

    #[test]
    fn a_second_download_has_the_name_of_the_first() {
        for name in ["reviews.csv", "reviews (1).csv", "reviews(12).csv", "reviews.csv (2)"] {
            assert_eq!(uncounted(name), "reviews.csv");
        }
        assert_eq!(uncounted("reviews (2024).csv"), "reviews (2024).csv");
    }
}
