//! Adds files to the work in hand. A file that is of no use changes nothing.

mod pick;
mod updates;

use sentiloom::Settings;
use sentiloom::settings::{Reading, Targets};
use sentiloom::view::{Coder, Grouping, Receipt};
use sentiloom_protocol::{FindSettings, Load, NamedBlob, Overview};

pub use pick::{take_picked, use_drop};

use crate::accuracy::is_sample;
use crate::app::App;
use crate::results::Tab;
use crate::state::{Activity, Inputs};

const BUSY: &str = "Sentiloom was busy, so nothing was added. Drop the file again when it is done.";

impl App {
    /// Adds posts, lexicons, a project or a settings file.
    pub fn add_files(&self, added: Vec<NamedBlob>) {
        let state = self.now();
        if added.is_empty() {
            return;
        }
        if state.activity.is_some() || state.question.is_some() {
            return self.update(|state| state.error = Some(BUSY.to_owned()));
        }
        if state.has_posts() && added.iter().any(|file| file.name.ends_with(".sentiloom")) {
            return self
                .fail("A project opens by itself. Press “New analysis”, then drop it again.");
        }
        self.begin(Activity::Reading(0.0));
        self.spawn(async |app| _ = app.add(added).await);
    }

    async fn add(&self, added: Vec<NamedBlob>) -> Option<()> {
        let mut added = pick::copied(added).await;
        // Unless the user has cancelled.
        self.now().activity?;
        let brought = self.call(FindSettings(added.clone())).await?;
        let brought = match brought {
            Some((index, settings)) => {
                Some(self.accept_settings(settings, &added.remove(index).name).await?)
            }
            None => None,
        };
        let state = self.now();
        let (mut files, mut names) = (state.chosen_files().to_vec(), Vec::new());
        for file in added {
            names.extend(self.place(file, &mut files).await?);
        }
        if names.is_empty() && brought.is_none() && state.overview.is_some() {
            self.fail("This work already has that file, so nothing was added.");
            return None;
        }

        let settings = brought.clone().unwrap_or_else(|| state.chosen().clone());
        let inputs = self.read(files, settings).await?;
        let is_added = |receipt: &&Receipt| names.contains(&receipt.file);
        let receipts = || inputs.overview.receipts.iter().filter(is_added);
        if brought.is_some() {
            self.take_up(inputs);
        } else if state.summary.is_some() && receipts().all(is_sample) {
            self.next_engine().stop();
            for file in inputs.files.iter().filter(|file| names.contains(&file.name)) {
                self.load_labels(file.clone(), Coder::First).await?;
            }
        } else if state.has_posts() && !receipts().any(Receipt::is_of_use) {
            return self.turn_away(&inputs, receipts().next()?).await;
        } else {
            self.fit_and_take_up(self.without_superseded(inputs, names).await?).await;
        }
        Some(())
    }

    /// Reads other files, or the same in another way.
    pub fn change_files(&self, files: Vec<NamedBlob>, reading: Reading) {
        self.spawn(async |app| {
            let state = app.now();
            if files.is_empty() && state.summary.is_none() {
                let loss = "Your corrections, rules, themes and labels go with the last file. To \
                            keep them, add the new file before you remove this one.";
                if !has_handiwork(state.chosen())
                    || app.confirm("Start afresh?", loss, "Start afresh").await
                {
                    app.start_over();
                }
            } else if let Some(inputs) =
                app.read(files, Settings { reading, ..state.chosen().clone() }).await
            {
                app.fit_and_take_up(inputs).await;
            }
        });
    }

    async fn fit_and_take_up(&self, mut inputs: Inputs) {
        let before = self.now();
        let is_first = !before.has_posts() && before.summary.is_none();
        let project = inputs.overview.settings.clone().filter(|_| is_first);
        // A damaged project stops at its receipt, so that the user sees what is missing.
        let is_whole = inputs.overview.receipts.iter().all(|receipt| receipt.problem.is_none());
        let goes_on = project.is_some() && is_whole;
        let is_untouched = is_first && before.chosen().targets == Targets::default();
        inputs.settings = project
            .unwrap_or_else(|| fitted((*inputs.settings).clone(), &inputs.overview, is_untouched))
            .into();
        self.take_up(inputs);
        if goes_on {
            self.analyze().await;
        }
    }

    fn take_up(&self, inputs: Inputs) {
        self.update(|state| state.choose(inputs));
        if self.now().summary.is_some() {
            self.navigate(|view| view.tab = Tab::Setup);
        }
    }

    /// Says why a file was not added.
    async fn turn_away(&self, inputs: &Inputs, receipt: &Receipt) -> Option<()> {
        let mut problem = receipt.problem.clone();
        if problem.is_none() {
            // Among other files it was passed over by its name. Read alone, it shows what it is.
            let files = inputs.files.iter().filter(|it| it.name == receipt.file).cloned().collect();
            let alone = self.next_engine().call(Load { files, reading: Reading::default() });
            problem = self.answer(alone).await?.receipts.into_iter().find_map(|it| it.problem);
        }
        self.next_engine().stop();
        let cause = problem.map_or_else(|| receipt.notes.join(" "), |problem| problem.message);
        self.fail(format!("{} was not added. {cause}", receipt.file));
        None
    }

    /// The settings of a file, with the user's labels. Asks first if they lack some of the user's work.
    async fn accept_settings(&self, mut new: Settings, name: &str) -> Option<Settings> {
        let state = self.now();
        let own = state.chosen();
        let is_kept = own.corrections.iter().all(|it| new.corrections.contains(it))
            && own.rules.iter().all(|it| new.rules.contains(it))
            && (own.findings.themes.is_none() || own.findings.themes == new.findings.themes);
        let loss = format!("Those of {name} would replace your corrections, rules and themes.");
        // Labels are of posts, not settings of a run, and take long to make again.
        for coder in [Coder::First, Coder::Second] {
            new.findings
                .sample
                .labels_of_mut(coder)
                .extend(own.findings.sample.labels_of(coder).clone());
        }
        (is_kept || self.confirm("Replace your settings?", &loss, "Replace").await).then_some(new)
    }
}

fn has_handiwork(Settings { corrections, rules, findings, .. }: &Settings) -> bool {
    !(corrections.is_empty() && rules.is_empty() && findings.sample.labels.is_empty())
        || findings.themes.is_some()
}

/// Takes the suggested target column, unless the user has chosen targets that still hold.
fn fitted(mut settings: Settings, overview: &Overview, is_untouched: bool) -> Settings {
    if overview.posts == 0 {
        return settings;
    }
    let is_gone = |name: &String| !overview.columns.iter().any(|it| it.eq_ignore_ascii_case(name));
    if is_untouched || matches!(&settings.targets, Targets::Column(name) if is_gone(name)) {
        settings.targets =
            overview.suggested_column.clone().map(Targets::Column).unwrap_or_default();
    }
    settings.findings.answers.take_if(|it| it.labels.iter().chain(&it.expressions).any(is_gone));
    if matches!(&settings.findings.compare, Grouping::Column(name) if is_gone(name)) {
        settings.findings.compare = Grouping::default();
    }
    settings
}
