//! Text that a spreadsheet would take for a formula.

/// Whether a spreadsheet would run `text` as a formula, unless an apostrophe comes before it. Text
/// that only looks guarded gets one more, so that `unguard` is exact.
pub(crate) fn needs_guard(text: &str) -> bool {
    let start = text.trim_start_matches('\'');
    (start.trim_start().starts_with(['=', '+', '-', '@']) || start.starts_with(['\t', '\r']))
        && !is_decimal(start)
}

/// A cell of one of our CSV files without the apostrophe that kept it from being a formula.
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Whether `text` is a plain decimal number, which a spreadsheet cannot take for a formula.
pub(crate) fn is_decimal(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    [whole, fraction]
        .iter()
        .all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit()))
}
