pub mod evidence;
pub mod explain;
pub mod judge;
pub mod locate;
pub mod model;
pub mod source;
#[cfg(all(js, feature = "hunt"))]
mod wasm;
pub mod words;
