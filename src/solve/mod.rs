//! Finds the polarities that agree best with the networks.

pub mod lbfgsb;
mod objective;
mod polarities;

pub(crate) use polarities::Polarities;
