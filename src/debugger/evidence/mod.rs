pub mod dump;
pub mod steps;
pub mod trace;
