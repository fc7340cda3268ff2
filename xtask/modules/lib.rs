//! Links `sand-tornado` into a wasm module, whose exports are chosen by the features in Cargo.toml.
//!
//! The page has two modules, and each is a package of its own. Built straight from the one crate,
//! they would have the same file name, and building either would undo the other.

use sand_tornado as _;
