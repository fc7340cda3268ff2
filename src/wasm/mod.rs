//! The JavaScript boundary. `Simulator` is public API; the other exports serve the page and may
//! change, so the npm package leaves them out.

#[allow(dead_code, reason = "each of the two modules uses only some of it")]
pub(crate) mod convert;
#[cfg(feature = "page")]
mod gif;
#[cfg(feature = "page")]
mod grids;
#[cfg(feature = "page")]
mod input;
#[cfg(feature = "page")]
mod limits;
#[cfg(feature = "page")]
mod painter;
#[cfg(feature = "page")]
mod run;
mod sentence;
#[cfg(feature = "page")]
mod simulator;

/// Without this, a panic reaches JavaScript only as "RuntimeError: unreachable".
#[cfg(feature = "panic-hook")]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    // Chrome and Node keep ten frames of a stack, and the panic's own machinery fills those.
    if cfg!(debug_assertions) {
        js_sys::Error::set_stack_trace_limit(&50.into());
    }
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}
