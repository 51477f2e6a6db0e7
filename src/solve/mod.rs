//! Finds the polarities that agree best with the networks.

pub mod lbfgsb;
