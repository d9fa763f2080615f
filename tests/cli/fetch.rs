//! `dict fetch`, against servers of the tests' own on loopback. None tries the real address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;

use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::support::Sandbox;

/// Answers one request, and returns its own address. One that `stalls` then says nothing more.
pub fn serve(response: Vec<u8>, stalls: bool) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        answer(listener.accept().unwrap().0, &response, stalls);
    });
    address
}

fn answer(mut stream: impl Read + Write, response: &[u8], stalls: bool) {
    let request = BufReader::new(&mut stream).lines().map_while(Result::ok);
    request.take_while(|line| !line.is_empty()).for_each(drop);
    let _ = stream.write_all(response).and_then(|()| stream.flush());
    if stalls {
        let _ = stream.read_to_end(&mut Vec::new());
    }
}

/// Answers over TLS, and returns its own address and its new certificate.
fn serve_https(response: Vec<u8>) -> (String, String) {
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    #[allow(deprecated)]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let builder =
        ServerConfig::builder_with_provider(ring).with_safe_default_protocol_versions().unwrap();
    let key = PrivateKeyDer::Pkcs8(own.signing_key.serialize_der().into());
    let config = Arc::new(
        builder.with_no_client_auth().with_single_cert(vec![own.cert.der().clone()], key).unwrap(),
    );
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            let connection = ServerConnection::new(config.clone()).unwrap();
            answer(StreamOwned::new(connection, stream.unwrap()), &response, false);
        }
    });
    (address, own.cert.pem())
}

pub fn response(length: usize, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n").as_bytes(), body].concat()
}

#[test]
fn a_failed_download_says_why_and_installs_nothing() {
    let sandbox = Sandbox::new();
    for (response, stalls, cause) in [
        (response(5, b"casa\n"), false, "SHA-256"),
        (b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".to_vec(), false, "404"),
        (response(500, b"casa\n"), false, "broke off"),
        (Vec::new(), true, "timed out"),
        (response(500, b"casa\n"), true, "timeout"),
        (response(9 << 20, &vec![b'a'; 9 << 20]), false, "over the limit"),
    ] {
        let timeout = if stalls { "0.3" } else { "60" };
        let command =
            format!("dict fetch it-661k --timeout {timeout} --from {}", serve(response, stalls));
        sandbox.run(&command).fails(2, &[cause, "by hand", "--from FILE"]);
        assert!(!sandbox.path("data").exists());
    }
}

#[test]
fn https_trusts_the_certificates_that_the_environment_names() {
    let (mut sandbox, (address, certificate)) =
        (Sandbox::new(), serve_https(response(5, b"casa\n")));
    sandbox.write("trusted.pem", "");
    sandbox.set("SSL_CERT_FILE", "trusted.pem");
    let command = format!("dict fetch it-661k --from {address}");
    sandbox.run(&command).fails(2, &["certificate", "SSL_CERT_FILE"]);
    sandbox.write("trusted.pem", certificate);
    // The checksum is of the five bytes, so they came through.
    sandbox.run(&command).fails(2, &["SHA-256 checksum is"]);
}

#[test]
fn a_file_is_checked_like_a_download() {
    Sandbox::with_list()
        .run("dict fetch it-661k --from small.txt")
        .fails(2, &["SHA-256", "dict compile"]);
}

#[test]
fn the_first_proxy_variable_serves_any_address() {
    let mut sandbox = Sandbox::new();
    let refusal = b"HTTP/1.1 418 Teapot\r\nContent-Length: 0\r\n\r\n";
    sandbox.set("https_proxy", &serve(refusal.to_vec(), false));
    sandbox.set("http_proxy", &serve(response(0, b""), false));
    let command = format!("dict fetch it-661k --from {}", serve(response(0, b""), false));
    sandbox.run(&command).fails(2, &["418"]);
    sandbox.set("no_proxy", "127.0.0.1");
    sandbox.run(&command).fails(2, &["SHA-256"]);
}
