//! Serves `www` to this machine only.

use anyhow::{Result, anyhow};
use std::path::{Component, Path};
use tiny_http::{Header, Response, Server};

/// Without a port, takes 8000 or else any free one.
pub fn serve(port: Option<&str>) -> Result<()> {
    let listen = |port: &str| {
        Server::http(format!("127.0.0.1:{port}"))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen("8000").or_else(|_| listen("0")), listen)?;
    println!("Sand Tornado is at http://{}/  (Ctrl-C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = file(request.url())
            .unwrap_or_else(|| Response::from_string("not found").with_status_code(404));
        // The browser may have gone away.
        let _ = request.respond(response);
    }
    Ok(())
}

fn file(url: &str) -> Option<Response<std::io::Cursor<Vec<u8>>>> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if name.is_empty() { "index.html" } else { name });
    if !path.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let kind = match path.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    };
    let response = Response::from_data(std::fs::read(Path::new("www").join(path)).ok()?);
    let header = |name: &str, value: &str| Header::from_bytes(name, value).ok();
    Some(
        response
            .with_header(header("Content-Type", kind)?)
            .with_header(header("Cache-Control", "no-cache")?),
    )
}
