//! Accepting connections, and closing those that do nothing, so that they shut no request out.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, yield_now};
use tokio::time::{sleep, timeout};

/// For the head of a request, and then for its body.
pub const LONGEST_IDLE: Duration = Duration::from_secs(10);
/// Well within the 256 files that some systems let a process open.
const MOST_IDLE: usize = 100;

/// Each request has its connection as an extension. One is idle unless it has a running job.
#[derive(Clone)]
pub struct Connection(Arc<Mutex<Activity>>);

struct Activity {
    last: Instant,
    jobs: usize,
}

/// Keeps a connection open until it is dropped.
pub struct Busy(Connection);

impl Connection {
    fn activity(&self) -> MutexGuard<'_, Activity> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts its idle time again.
    pub fn touch(&self) {
        self.activity().last = Instant::now();
    }

    pub fn busy(&self) -> Busy {
        self.activity().jobs += 1;
        Busy(self.clone())
    }

    fn idle_since(&self) -> Option<Instant> {
        let activity = self.activity();
        (activity.jobs == 0).then_some(activity.last)
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.touch();
        self.0.activity().jobs -= 1;
    }
}

pub async fn serve(listener: TcpListener, router: Router, longest_idle: Duration) {
    let mut open: Vec<(Connection, JoinHandle<()>)> = Vec::new();
    loop {
        let accepted = timeout(longest_idle / 10, listener.accept()).await;
        open.retain(|(_, task)| !task.is_finished());
        let idle = open.iter().filter_map(|(it, task)| Some((it.idle_since()?, task)));
        let mut idle = Vec::from_iter(idle);
        idle.sort_by_key(|&(since, _)| since);
        let surplus = match accepted {
            // Most likely, the process may open no more files.
            Ok(Err(_)) => idle.len().div_ceil(2),
            _ => idle.len().saturating_sub(MOST_IDLE - 1),
        };
        let expired = idle.partition_point(|(since, _)| since.elapsed() > longest_idle);
        idle[..surplus.max(expired)].iter().for_each(|(_, task)| task.abort());
        match accepted {
            Ok(Ok((stream, _))) => open.push(start(stream, &router)),
            Ok(Err(_)) => sleep(Duration::from_millis(10)).await,
            Err(_) => {}
        }
        // A request that has arrived is read before a crowd behind it can make it the oldest.
        yield_now().await;
    }
}

fn start(stream: TcpStream, router: &Router) -> (Connection, JoinHandle<()>) {
    // Without this, each small answer would wait 40 ms for an acknowledgement.
    let _ = stream.set_nodelay(true);
    let connection = Connection(Arc::new(Mutex::new(Activity { last: Instant::now(), jobs: 0 })));
    let (own, routes) = (connection.clone(), TowerToHyperService::new(router.clone()));
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        own.touch();
        request.extensions_mut().insert(own.clone());
        routes.call(request)
    });
    let served = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
    (connection, tokio::spawn(async { drop(served.await) }))
}
