//! Loads labels, and asks before any are replaced or stop counting.

use sentiloom::view::{Coder, LabelsRead, Receipt, counted};
use sentiloom_protocol::{NamedBlob, ReadLabels};

use crate::app::App;
use crate::results::Tab;

/// Whether a file that was dropped is a table of the sample, and not more posts.
pub fn is_sample(receipt: &Receipt) -> bool {
    let has = |name| receipt.columns.all.iter().any(|it| it.eq_ignore_ascii_case(name));
    has("key") && has("label") && (has("target") || receipt.columns.all.len() == 2)
}

impl App {
    pub async fn load_labels(&self, file: NamedBlob, mut coder: Coder) -> Option<()> {
        let name = file.name.clone();
        let LabelsRead { mut labels, notes } = self.call(ReadLabels(file)).await?;
        let state = self.now();
        let own = state.settings.findings.sample.labels_of(coder);
        let differing =
            labels.iter().filter(|&(key, new)| own.get(key).is_some_and(|it| it != new));
        if let differing @ 1.. = differing.count() as u32 {
            let text = format!(
                "{name} differs from the labels given so far on {}.",
                counted(differing, "post")
            );
            let choices = ["Keep the earlier ones", "Replace them", "Load as a second coder"];
            let offered = if coder == Coder::First { &choices[..] } else { &choices[..2] };
            match self.ask("Replace your labels?", &text, offered).await? {
                0 => labels.retain(|key, _| !own.contains_key(key)),
                1 => {}
                _ => coder = Coder::Second,
            }
        }
        let loaded = format!("Loaded {} from {name}.", counted(labels.len() as u32, "label"));
        self.change_findings(|it| it.sample.labels_of_mut(coder).extend(labels));
        self.navigate(|view| view.tab = Tab::Accuracy);
        self.update(|state| {
            (state.activity, state.note) = (None, Some([&[loaded], &notes[..]].concat().join(" ")));
        });
        Some(())
    }

    /// Whether to analyze the draft, although the labels are of the result's targets and rows.
    pub async fn may_leave_labels(&self) -> bool {
        let state = self.now();
        let (labels, chosen) = (state.settings.findings.sample.labels.len(), state.chosen());
        let has_same_rows = state.chosen_files().starts_with(&state.files)
            && chosen.reading == state.settings.reading;
        if labels == 0 || has_same_rows && chosen.targets == state.settings.targets {
            return true;
        }
        let text = format!(
            "You have given {}, each on one row and one target. A label whose row or target \
             changes stops counting. It is kept, and counts again if you change back.",
            counted(labels as u32, "label")
        );
        self.confirm("Set your labels aside?", &text, "Analyze").await
    }
}
