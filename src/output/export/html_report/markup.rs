//! A page that is built from plain text, so that users' words cannot become markup.

use html_escape::encode_text;

use crate::base::view::{Sentiment, Tally};

#[derive(Default)]
pub struct Page(pub String);

pub enum Cell {
    Text(String),
    Bar(Tally),
}

impl<T: ToString> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::Text(text.to_string())
    }
}

impl Page {
    /// `tag` is a name, with attributes if any.
    pub fn element(&mut self, tag: &'static str, content: impl FnOnce(&mut Self)) {
        self.0.extend(["<", tag, ">"]);
        content(self);
        self.0.extend(["</", tag.split(' ').next().unwrap_or(tag), ">"]);
    }

    pub fn words(&mut self, text: &str) {
        self.0 += &encode_text(text);
    }

    pub fn text(&mut self, tag: &'static str, text: &str) {
        self.element(tag, |page| page.words(text));
    }

    pub fn note(&mut self, text: &str) {
        self.text("p class=note", text);
    }

    pub fn section(&mut self, title: &str, content: impl FnOnce(&mut Self)) {
        self.element("section", |page| {
            page.text("h2", title);
            content(page);
        });
        self.0.push('\n');
    }

    /// A part that opens when it is asked for.
    pub fn folded<T>(&mut self, title: &str, content: impl FnOnce(&mut Self) -> T) -> T {
        self.0 += "<details>";
        self.text("summary", title);
        let outcome = content(self);
        self.0 += "</details>\n";
        outcome
    }

    /// Each row is its heading and its cells.
    pub fn table(&mut self, head: &[&str], rows: impl IntoIterator<Item = (String, Vec<Cell>)>) {
        // A table that scrolls must be within the keyboard's reach.
        self.0 += "<div class=scroll tabindex=0><table><thead><tr>";
        head.iter().for_each(|title| self.text("th scope=col", title));
        self.0 += "</tr></thead><tbody>\n";
        for (heading, cells) in rows {
            self.element("tr", |page| {
                page.text("th scope=row", &heading);
                for cell in cells {
                    match cell {
                        Cell::Text(text) => page.text("td", &text),
                        Cell::Bar(tally) => page.element("td", |page| page.bar(tally)),
                    }
                }
            });
            self.0.push('\n');
        }
        self.0 += "</tbody></table></div>";
    }

    fn bar(&mut self, tally: Tally) {
        self.element("div class=bar", |page| {
            for verdict in [Sentiment::Positive, Sentiment::Neutral, Sentiment::Negative] {
                let (name, count) = (verdict.name(), tally.of(verdict));
                page.0 += &format!("<span class={name} style=flex:{count}></span>");
            }
        });
    }
}
