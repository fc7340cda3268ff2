//! The debugger's exports for the page. They make a wasm module of their own, which runs in a worker.

mod output;
mod source;
