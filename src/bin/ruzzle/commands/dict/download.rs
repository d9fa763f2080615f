//! An HTTP request that honours the proxy variables and never waits for ever.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use ureq::Agent;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::console::terminal;

/// Enough for the list on a very slow line. It ends a download that only trickles.
const WHOLE_DOWNLOAD: Duration = Duration::from_secs(30 * 60);

/// The body at `url` and its length. `timeout` is how long the server may be silent.
pub fn open(url: &str, timeout: Option<Duration>) -> Result<(impl Read + use<>, Option<u64>)> {
    let timeout = timeout.map(|timeout| timeout.min(WHOLE_DOWNLOAD));
    // It lacks post-quantum key exchange, which a public file with a known checksum does not need.
    // The other provider is a far larger C build.
    #[allow(deprecated)]
    let ring = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(trusted_roots())
        .unversioned_rustls_crypto_provider(Arc::new(ring))
        .build();
    let agent: Agent = Agent::config_builder()
        .tls_config(tls)
        .user_agent(concat!("ruzzle/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(timeout)
        .timeout_connect(timeout)
        .timeout_recv_response(timeout)
        .timeout_per_read(timeout)
        .timeout_per_write(timeout)
        .timeout_global(timeout.and(Some(WHOLE_DOWNLOAD)))
        .build()
        .into();
    let response = agent.get(url).call().map_err(|error| io::Error::other(explain(&error)))?;
    let length = response.body().content_length();
    Ok((response.into_body().into_reader(), length))
}

fn explain(error: &ureq::Error) -> String {
    match error {
        ureq::Error::StatusCode(status) => format!("the server answered with HTTP status {status}"),
        ureq::Error::Timeout(_) => {
            "timed out waiting for the server (--timeout sets how long)".into()
        }
        _ if error.to_string().contains("certificate") => {
            format!("{error} (behind a company's proxy, name its certificate in SSL_CERT_FILE)")
        }
        _ => format!("{error} (check the connection, and HTTPS_PROXY if you need a proxy)"),
    }
}

/// The system's certificates, or those of `SSL_CERT_FILE` and `SSL_CERT_DIR`, and Mozilla's for a
/// system that has none.
fn trusted_roots() -> RootCerts {
    let native = rustls_native_certs::load_native_certs();
    for error in &native.errors {
        terminal::note(format_args!("left out some certificates: {error}"));
    }
    let all = native.certs.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    all.map(|der| Certificate::from_der(der).to_owned()).into()
}
