//! Reads the word lists in `data`: a key, a tab and items on each line.

/// The value of an opinion graded 0 to 4 in the lists.
const GRADES: [f32; 5] = [0.0, 0.3, 0.6, 0.85, 1.0];

pub(crate) fn graded(grade: f32) -> f32 {
    GRADES[grade.abs() as usize].copysign(grade)
}

pub(crate) fn lines(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with("# ") && *line != "#")
}

/// Each item, with what stands before the tab on its line.
pub(crate) fn items(
    list: &'static str,
    separator: char,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    lines(list).flat_map(move |line| {
        let (key, items) = line.split_once('\t').unwrap_or(("", line));
        items
            .split(separator)
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(move |item| (key, item))
    })
}

/// Each item of a list whose lines start with a number.
pub(crate) fn valued(
    list: &'static str,
    separator: char,
) -> impl Iterator<Item = (f32, &'static str)> {
    items(list, separator)
        .map(|(value, item)| (value.parse().expect("a list's lines start with a number"), item))
}
