//! Play through nginx with TLS, set up as `docs/server.md` says.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::json;

use crate::harness::*;

const MAKE_CERTIFICATE: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
    -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost \
    -addext basicConstraints=critical,CA:FALSE -keyout key.pem -out certificate.pem";

fn configuration(listen: &str, server: &str) -> String {
    let manual = fs::read_to_string("docs/server.md").unwrap();
    let location = manual.split_once("```nginx").unwrap().1.split_once("```").unwrap().0;
    let location = location.replace("127.0.0.1:8080", server);
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let folders = folders.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {folders} server {{
             listen {listen} ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem;
             {location}
         }} }}"
    )
}

#[test]
fn a_game_is_played_through_nginx_with_tls() {
    if Command::new("nginx").arg("-v").output().is_err() {
        assert!(std::env::var_os("MANCALA_REQUIRE_NGINX").is_none(), "nginx is not installed");
        eprintln!("skipped: nginx is not installed");
        return;
    }
    let server = Server::start(&["--trust-forwarded", "--sockets-per-address", "2"]);
    let folder = tempfile::tempdir().unwrap();
    let mut openssl = Command::new("openssl");
    let made = openssl.args(MAKE_CERTIFICATE.split(' ')).current_dir(&folder).output().unwrap();
    assert!(made.status.success(), "{made:?}");
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    fs::write(folder.path().join("nginx.conf"), configuration(&address, &server.address)).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()).stdin(Stdio::null());
    let _nginx = Running(nginx.spawn().unwrap());
    eventually(|| TcpStream::connect(&address).ok());

    let mut roots = RootCertStore::empty();
    roots
        .add(CertificateDer::from_pem_file(folder.path().join("certificate.pem")).unwrap())
        .unwrap();
    #[allow(deprecated, reason = "ring is the only provider that is built")]
    let tls = Arc::new(ClientConfig::builder().with_root_certificates(roots).with_no_client_auth());
    let connect = |claimed| {
        let session = ClientConnection::new(tls.clone(), "localhost".try_into().unwrap()).unwrap();
        Client::over(StreamOwned::new(session, stream(&address)), "wss://localhost/play", claimed)
    };
    let mut players = ["192.0.2.1", "192.0.2.2"].map(|claimed| connect(claimed).unwrap());
    // The proxy's word counts, and not the client's.
    assert!(connect("192.0.2.3").is_none());

    let made = players[0].ask(create(json!({})));
    assert_eq!(players[1].ask(json!({ "type": "join", "game": made["game"] }))["seat"], 2);
    players[0].send(mv(1, "1"));
    players[1].state_where(|state| state["moves"] == json!(["1"]));
    players[1].send(json!({ "type": "resign" }));
    for player in &mut players {
        assert_eq!(player.state_where(|state| state["result"] == "1")["moves"], json!(["1"]));
    }
}
