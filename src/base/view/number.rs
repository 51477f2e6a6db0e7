//! Figures as people read them.

/// `14640` as "14,640".
pub fn grouped(count: u32) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// "1 post", "1,200 posts" or "2 entries".
pub fn counted(count: u32, noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{} {stem}ies", grouped(count)),
        None => format!("{} {noun}s", grouped(count)),
    }
}

/// Never rounds some to none, or most to all.
pub fn percent(part: u32, whole: u32) -> String {
    match (100.0 * f64::from(part) / f64::from(whole.max(1))).round() as u32 {
        0 if part > 0 => "<1%".to_owned(),
        100 if part < whole => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}
