//! Serves `www` to this machine only. Watch is served as soon as it is built, and Code is built
//! meanwhile.

use crate::code;
use crate::wasm::{Mode, WATCH};
use anyhow::{Result, anyhow};
use axum::Router;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::map_request;
use tokio::net::TcpListener;
use tokio::sync::SetOnce;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

/// Set once the build of Code is over, whether or not it succeeded.
static CODE_IS_BUILT: SetOnce<()> = SetOnce::const_new();

/// Without a port, takes 8000 or else any free one.
pub fn serve(port: Option<u16>, mode: Mode) -> Result<()> {
    WATCH.build(mode)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = match port {
            Some(port) => listen(port).await?,
            None => match listen(8000).await {
                Ok(listener) => listener,
                Err(_) => listen(0).await?,
            },
        };
        let address = format!("http://{}/", listener.local_addr()?);
        println!("Sand Tornado is at {address}  (Ctrl-C stops it)");
        std::thread::spawn(move || build_code(mode, &address));
        Ok(axum::serve(listener, site()).await?)
    })
}

fn build_code(mode: Mode, address: &str) {
    eprintln!("Watch works now. Code is being built, and will open once that is done.");
    match code::build(mode) {
        Ok(()) => eprintln!("The build is done. Sand Tornado is at {address}"),
        Err(error) => eprintln!("warning: Code could not be built: {error:#}"),
    }
    let _ = CODE_IS_BUILT.set(());
}

/// A browser remembers that a module was missing, so a request for one of Code's must wait for it.
async fn wait_for_code(request: Request) -> Request {
    let built_file = request.uri().path().strip_prefix("/pkg/");
    if built_file.is_some_and(|name| !name.starts_with(WATCH.name)) {
        CODE_IS_BUILT.wait().await;
    }
    request
}

async fn listen(port: u16) -> Result<TcpListener> {
    let bound = TcpListener::bind(("127.0.0.1", port)).await;
    bound.map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
}

/// The browser is told to ask for each file again, so that a reload shows an edit.
fn site() -> Router {
    let no_cache = HeaderValue::from_static("no-cache");
    Router::new()
        .fallback_service(ServeDir::new("www"))
        .layer(map_request(wait_for_code))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_cache))
}
