//! Figures in words.

pub use sentiloom::view::{counted, grouped, percent};

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a true minus sign, and no sign on what rounds to zero.
pub fn signed(value: f32) -> String {
    let sign = match value {
        ..=-0.005 => "−",
        0.005.. => "+",
        _ => "",
    };
    format!("{sign}{:.2}", value.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_rightly_at_their_edges() {
        assert_eq!([counted(1, "entry"), counted(1200, "entry")], ["1 entry", "1,200 entries"]);
        assert_eq!([percent(0, 0), percent(1, 999), percent(998, 999)], ["0%", "<1%", ">99%"]);
        assert_eq!([signed(-0.001), signed(-0.5), signed(1.0)], ["0.00", "−0.50", "+1.00"]);
    }
}
