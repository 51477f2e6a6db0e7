//! The steps of the main job.

use std::collections::BTreeMap;
use std::rc::Rc;

use sentiloom::Settings;
use sentiloom::settings::{Reading, Targets};
use sentiloom::view::{Grouping, Progress, Stage};
use sentiloom_protocol::{Analyze, FindSettings, Load, NamedBlob};

use crate::app::App;
use crate::intake::copied;
use crate::results::Tab;
use crate::saved::is_kept_as_given;
use crate::state::{Activity, State, View};

impl App {
    /// Reads `files` in place of the current ones, and keeps `settings` as they are given.
    pub async fn load(&self, files: Vec<NamedBlob>, settings: Settings) -> Option<()> {
        self.begin(Activity::Reading(0.0));
        let load = Load { files: files.clone(), reading: settings.reading.clone() };
        let overview = self.engine().load(load).await.map_err(|why| self.report(why)).ok()?;
        self.update(|state| {
            if *state.files != files {
                (state.demo, state.edits, state.trials) = Default::default();
            }
            (state.files, state.settings) = (Rc::new(files), Rc::new(settings));
            (state.overview, state.activity) = (Some(Rc::new(overview)), None);
            state.revision += 1;
        });
        Some(())
    }

    /// Adds posts, lexicons, a project or a settings file to the work in hand.
    pub fn add_files(&self, mut added: Vec<NamedBlob>) {
        if added.is_empty() || self.now().activity.is_some() {
            return;
        }
        if self.now().awaits_labels() {
            return self.load_labels(added.swap_remove(0));
        }
        if self.now().has_posts() && added.iter().any(|file| file.name.ends_with(".sentiloom")) {
            return self
                .fail("A project opens by itself. Press “New analysis”, then drop it again.");
        }
        self.update(|state| state.activity = Some(Activity::Reading(0.0)));
        self.spawn(async |app| {
            if is_kept_as_given(&added) {
                for file in &mut added {
                    // Where this fails, the file's receipt will say why.
                    *file = copied(file).await.unwrap_or_else(|_| file.clone());
                }
                // Cancelled.
                if app.now().activity.is_none() {
                    return;
                }
            }
            let Some(found) = app.call(FindSettings(added.clone())).await else { return };
            let state = app.now();
            match found {
                None => {
                    app.change_files(joined(&state.files, added), state.chosen().reading.clone())
                }
                Some((index, mut settings)) => {
                    let name = added.remove(index).name;
                    let question =
                        format!("Replace your corrections, rules and themes with those of {name}?");
                    if !may_replace(state.chosen(), &settings, &question) {
                        return app.update(|state| state.activity = None);
                    }
                    // Labels are of posts, not settings of a run, and take long to make again.
                    let labels = &state.chosen().findings.sample.labels;
                    settings.findings.sample.labels.extend(labels.clone());
                    app.update(|state| state.edits = Default::default());
                    app.load(joined(&state.files, added), settings).await;
                }
            }
        });
    }

    pub fn change_files(&self, files: Vec<NamedBlob>, reading: Reading) {
        if files.is_empty() {
            let question = "Start afresh, without your corrections, rules and themes? To keep them, \
                            add the new file before you remove this one.";
            if may_replace(self.now().chosen(), &Settings::default(), question) {
                self.start_over();
            }
            return;
        }
        self.spawn(async |app| {
            let before = app.now();
            let had_posts = before.has_posts();
            let is_untouched = !had_posts && before.chosen().targets == Targets::default();
            if app.load(files, Settings { reading, ..before.chosen().clone() }).await.is_none() {
                return;
            }
            let overview = app.now().overview.clone().filter(|_| !had_posts);
            // A damaged project stops at its receipt, so that the user sees what is missing.
            let is_whole =
                overview.iter().flat_map(|it| &it.receipts).all(|it| it.problem.is_none());
            let saved = overview.and_then(|overview| overview.settings.clone());
            let goes_on = saved.is_some() && is_whole;
            app.update(|state| {
                state.view = View::default();
                match saved {
                    Some(settings) => state.settings = Rc::new(settings),
                    None => fit_to_columns(state, is_untouched),
                }
            });
            if goes_on {
                app.analyze().await;
            }
        });
    }

    /// Changes the settings of the next analysis.
    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        self.update(|state| {
            let settings = match state.summary {
                Some(_) => state.draft.get_or_insert_with(|| state.settings.clone()),
                None => &mut state.settings,
            };
            change(Rc::make_mut(settings));
        });
    }

    pub async fn analyze(&self) -> Option<()> {
        let starting = Activity::Analyzing(Progress { stage: Stage::Tokens, done: 0.0 });
        self.begin(starting);
        self.provide_korean().await?;
        self.begin(starting);
        let summary = self.call(Analyze((*self.now().settings).clone())).await?;
        self.update(|state| {
            (state.summary, state.activity) = (Some(Rc::new(summary)), None);
            state.revision += 1;
            if state.view.tab == Tab::Setup {
                state.view = View::default();
            }
        });
        Some(())
    }

    pub fn cancel(&self) {
        self.engine().stop();
        self.update(|state| {
            state.drop_result();
            state.activity = None;
        });
    }

    pub fn start_over(&self) {
        self.engine().reset();
        self.update(|state| {
            *state = State { dark: state.dark, revision: state.revision + 1, ..State::default() };
        });
    }

    pub fn begin(&self, activity: Activity) {
        self.update(|state| {
            state.drop_result();
            (state.error, state.activity) = (None, Some(activity));
        });
    }
}

/// Asks first, if the new settings lack some of the user's work.
fn may_replace(own: &Settings, new: &Settings, question: &str) -> bool {
    let is_kept = own.corrections.iter().all(|it| new.corrections.contains(it))
        && own.rules.iter().all(|it| new.rules.contains(it))
        && (own.findings.themes.is_none() || own.findings.themes == new.findings.themes);
    is_kept || gloo::utils::window().confirm_with_message(question) == Ok(true)
}

/// Takes the suggested target column, unless the user has chosen targets that still hold.
fn fit_to_columns(state: &mut State, is_untouched: bool) {
    let Some(overview) = state.overview.as_ref().filter(|it| it.posts > 0) else { return };
    let is_gone = |name: &String| !overview.columns.iter().any(|it| it.eq_ignore_ascii_case(name));
    let settings = Rc::make_mut(&mut state.settings);
    if is_untouched || matches!(&settings.targets, Targets::Column(name) if is_gone(name)) {
        settings.targets =
            overview.suggested_column.clone().map(Targets::Column).unwrap_or_default();
    }
    settings.findings.answers.take_if(|it| it.labels.iter().chain(&it.expressions).any(is_gone));
    if matches!(&settings.findings.compare, Grouping::Column(name) if is_gone(name)) {
        settings.findings.compare = Grouping::default();
    }
}

/// A file that comes twice is read once. Another file of the same name gets a number.
fn joined(files: &[NamedBlob], added: Vec<NamedBlob>) -> Vec<NamedBlob> {
    let stamp = |file: &NamedBlob| {
        let modified = js_sys::Reflect::get(&file.blob, &"lastModified".into());
        modified.ok().and_then(|time| time.as_f64()).map(|time| (time, file.blob.size()))
    };
    let mut files = files.to_vec();
    let mut stamps: BTreeMap<_, _> = files.iter().map(|it| (it.name.clone(), stamp(it))).collect();
    for mut file in added {
        let (name, own) = (file.name.clone(), stamp(&file));
        let mut number = 1;
        while stamps.get(&file.name).is_some_and(|other| own.is_none() || *other != own) {
            number += 1;
            file.name = format!("{name} ({number})");
        }
        if stamps.insert(file.name.clone(), own).is_none() {
            files.push(file);
        }
    }
    files
}
