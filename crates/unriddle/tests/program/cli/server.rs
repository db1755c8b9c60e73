//! The connections and the guard of `unriddle serve`.

use std::time::Duration;

use axum::http::header::{HOST, ORIGIN};
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use tokio::net::TcpListener;
use unriddle::cli::serve::connections::{LONGEST_IDLE, serve};
use unriddle::cli::serve::guard::foreign_header;
use unriddle::cli::serve::jobs::{Jobs, Limits};
use unriddle::cli::serve::routes::router;

const HEAD: &str = "POST /api/jobs HTTP/1.1\r\nHost: localhost\r\n";
const UNFINISHED: [&str; 4] = [
    "",
    HEAD,
    "POST /api/jobs HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    "GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n",
];
const PATIENCE: Duration = Duration::from_secs(120);

fn server(longest_idle: Duration) -> SocketAddr {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
    let address = listener.local_addr().unwrap();
    let jobs = Jobs::new(Limits { time: PATIENCE, memory: 1 << 28, threads: 1, tables: None });
    std::thread::spawn(move || runtime.block_on(serve(listener, router(jobs), longest_idle)));
    address
}

fn sending(address: SocketAddr, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

fn queens(address: SocketAddr, size: u32) -> BufReader<TcpStream> {
    let body = format!(r#"{{"family":"queens","verb":"count","arguments":["{size}"]}}"#);
    BufReader::new(sending(address, &format!("{HEAD}Content-Length: {}\r\n\r\n{body}", body.len())))
}

fn tells(stream: &mut BufReader<TcpStream>, words: &str) -> bool {
    stream.lines().any(|line| line.unwrap().contains(words))
}

fn is_closed(mut stream: &TcpStream) -> bool {
    let ended = stream.read_to_end(&mut Vec::new());
    ended.err().is_none_or(|cause| cause.kind() == ErrorKind::ConnectionReset)
}

#[test]
fn idle_connections_are_closed_by_number_and_by_time_and_a_running_job_is_not() {
    for (longest_idle, crowd, closed) in [(PATIENCE * 9, 320, 200), (LONGEST_IDLE / 10, 4, 4)] {
        let address = server(longest_idle);
        let mut long = queens(address, 25);
        assert!(tells(&mut long, r#"{"job":1}"#));
        let crowd = Vec::from_iter((0..crowd).map(|at| sending(address, UNFINISHED[at % 4])));
        assert!(tells(&mut queens(address, 6), r#""count":"4""#));
        assert!(crowd[..closed].iter().all(is_closed));
        let _stop = sending(address, "DELETE /api/jobs/1 HTTP/1.1\r\nHost: localhost\r\n\r\n");
        assert!(tells(&mut long, r#""limit":"interrupt""#));
    }
}

fn refused(hosts: &[&str], origins: &[&str]) -> Option<&'static str> {
    let hosts = hosts.iter().map(|host| (HOST, host.parse().unwrap()));
    let origins = origins.iter().map(|origin| (ORIGIN, origin.parse().unwrap()));
    foreign_header(&hosts.chain(origins).collect())
}

#[test]
fn only_this_computer_is_a_host() {
    for host in ["127.0.0.1:8642", "LocalHost:9", "localhost", "[::1]:80", "[::1]"] {
        assert_eq!(refused(&[host], &[]), None);
        assert_eq!(refused(&[host], &[&format!("http://{host}")]), None);
    }
    let foreign = ["", "site.test:8642", "localhost.site.test", "localhost:1@site.test"];
    for host in foreign {
        assert_eq!(refused(&[host], &[&format!("http://{host}")]), Some("Host"), "{host}");
    }
    assert_eq!(refused(&[], &[]), Some("Host"));
    assert_eq!(refused(&["localhost", "site.test"], &[]), Some("Host"));
}

#[test]
fn only_the_page_is_an_origin() {
    let own = "http://localhost:8642";
    for origin in ["null", "", "http://site.test", "http://localhost:8643", "http://localhost"] {
        assert_eq!(refused(&["localhost:8642"], &[origin]), Some("Origin"), "{origin}");
        assert_eq!(refused(&["localhost:8642"], &[own, origin]), Some("Origin"), "{origin}");
    }
}
