//! Charts as drawings, which the page, its image exports, the command line and the HTML report share.

mod lines;
mod scatter;
mod sheet;

pub use lines::{LineChart, line_colour};
pub use scatter::Scatter;
