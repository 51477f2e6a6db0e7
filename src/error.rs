//! Why an analysis cannot run. Each message names the cause and the next step.

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("There are no posts to analyze. Choose a file that holds some text.")]
    NoPosts,
}
