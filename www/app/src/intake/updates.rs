//! A file that is, by its name or by its posts, a newer version of one that the work has.

use sentiloom_protocol::{FindSuperseded, NamedBlob};
use wasm_bindgen::JsCast;
use web_sys::File;

use crate::app::App;
use crate::state::Inputs;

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
            let why = format!(
                "This work already has {}, and {} may be a newer version of it.",
                files[at].name, file.name
            );
            if self.should_replace(&why).await? {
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

    /// Offers to leave out the files whose posts the `added` ones hold again. The next worker has
    /// just read `inputs`.
    pub(super) async fn without_superseded(
        &self,
        inputs: Inputs,
        added: Vec<String>,
    ) -> Option<Inputs> {
        if !self.now().has_posts() {
            return Some(inputs);
        }
        // The user has already been asked about these.
        let alike: Vec<String> = added.iter().map(|name| uncounted(name)).collect();
        let mut earlier = self.answer(self.next_engine().call(FindSuperseded(added))).await?;
        earlier.retain(|name| {
            !alike.contains(&uncounted(name)) && inputs.files.iter().any(|it| it.name == *name)
        });
        if earlier.is_empty() {
            return Some(inputs);
        }
        let why = format!("What you added holds the posts of {} again.", earlier.join(", "));
        match self.should_replace(&why).await {
            Some(true) => {
                let others = inputs.files.iter().filter(|file| !earlier.contains(&file.name));
                self.read(others.cloned().collect(), (*inputs.settings).clone()).await
            }
            Some(false) => Some(inputs),
            None => {
                self.next_engine().stop();
                None
            }
        }
    }

    async fn should_replace(&self, why: &str) -> Option<bool> {
        let text = format!(
            "{why} With both, the same posts would count twice. Your corrections, rules and themes stay either way."
        );
        Some(self.ask("Replace the earlier file?", &text, &["Replace", "Keep both"]).await? == 0)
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
