//! What is praised and blamed, as lines to read.

use sentiloom::view::{Difference, Polarity, Share, ThemeSummary, ThemeTable, counted};

/// A theme shows how so many of the largest targets differ.
const MOST_TARGETS: usize = 8;

pub fn lines(table: &ThemeTable) -> Vec<String> {
    if table.themes.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![String::new(), "Themes: what to fix first".to_owned(), table.ranking()];
    lines.extend(table.rating.map(|mean| format!("Mean rating: {}", mean.in_units(2))));
    for target in table.targets.iter().take(MOST_TARGETS) {
        lines.extend(target.rating.map(|mean| format!("  {}: {}", target.name, mean.in_units(2))));
    }
    for (rank, theme) in (1..).zip(&table.themes) {
        lines.extend([String::new(), format!("{rank}. {}", theme.theme.name)]);
        lines.extend(details(theme, table).iter().map(|line| format!("   {line}")));
    }
    lines
}

fn details(it: &ThemeSummary, table: &ThemeTable) -> Vec<String> {
    let mut lines = vec![format!("Words: {}", it.theme.words.join(", "))];
    lines.extend(it.unmet.iter().map(|word| format!("! No post holds “{word}”.")));
    let rated = it.rating.map(|mean| format!(", rated {}", mean.in_units(2))).unwrap_or_default();
    lines.push(format!("In {}{rated}", counted(it.mentioned.count, "post")));
    lines.extend(it.cost.map(|cost| {
        let (overall, each) = (cost.overall.in_units(3), cost.each.in_units(2));
        format!("Costs {overall} {} overall, and {each} in a post that blames it", table.unit())
    }));
    for (title, side) in [("Blamed", Polarity::Negative), ("Praised", Polarity::Positive)] {
        let Share { count, estimate, .. } = it.stances.of(side);
        let said = it.opinions.iter().filter(|saying| saying.polarity == side);
        let said = said.map(|saying| saying.text.as_str()).collect::<Vec<_>>().join(", ");
        let (posts, share) = (counted(*count, "post"), estimate.with_interval());
        lines.push(format!(
            "{title} in {posts}, {share}{}{said}",
            if said.is_empty() { "" } else { ": " }
        ));
    }
    lines.extend(it.quotations.iter().map(|said| {
        format!("{} “{}”", if said.polarity == Polarity::Positive { '+' } else { '−' }, said.text)
    }));
    let share = |it: &Share| {
        format!("{} {}", it.estimate.percent(), it.difference.map_or("", Difference::sign))
    };
    for (target, it) in table.targets.iter().zip(&it.targets).take(MOST_TARGETS) {
        lines.push(format!(
            "{}: blame {}, praise {}",
            target.name,
            share(&it.blame),
            share(&it.praise)
        ));
    }
    lines
}
