//! Serves `www` to this machine only.

use anyhow::{Result, anyhow};
use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

/// Without a port, takes 8000 or else any free one.
pub fn serve(port: Option<u16>) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = match port {
            Some(port) => listen(port).await?,
            None => match listen(8000).await {
                Ok(listener) => listener,
                Err(_) => listen(0).await?,
            },
        };
        println!("Sand Tornado is at http://{}/  (Ctrl-C stops it)", listener.local_addr()?);
        Ok(axum::serve(listener, site()).await?)
    })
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
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_cache))
}
