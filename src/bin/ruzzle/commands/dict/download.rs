//! An HTTP request that honours the proxy variables and never waits for ever.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use ureq::Agent;
use ureq::tls::TlsConfig;

/// Enough for the list on a very slow line. It ends a download that only trickles.
const WHOLE_DOWNLOAD: Duration = Duration::from_secs(30 * 60);

/// The body at `url` and its length. `patience` is how long the server may be silent.
pub fn open(url: &str, patience: Option<Duration>) -> Result<(impl Read + use<>, Option<u64>)> {
    let patience = patience.map(|patience| patience.min(WHOLE_DOWNLOAD));
    // It lacks post-quantum key exchange, which a public file with a known checksum does not need.
    // The other provider is a far larger C build.
    #[allow(deprecated)]
    let ring = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(ring)).build();
    let agent: Agent = Agent::config_builder()
        .tls_config(tls)
        .user_agent(concat!("ruzzle/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(patience)
        .timeout_connect(patience)
        .timeout_recv_response(patience)
        .timeout_per_read(patience)
        .timeout_per_write(patience)
        .timeout_global(patience.and(Some(WHOLE_DOWNLOAD)))
        .build()
        .into();
    let response = agent.get(url).call().map_err(|error| {
        io::Error::other(match error {
            ureq::Error::StatusCode(status) => {
                format!("the server answered with HTTP status {status}")
            }
            ureq::Error::Timeout(_) => {
                "timed out waiting for the server (--timeout sets how long)".to_owned()
            }
            other => format!("{other} (check the connection, and HTTPS_PROXY if you need a proxy)"),
        })
    })?;
    let length = response.body().content_length();
    Ok((response.into_body().into_reader(), length))
}
