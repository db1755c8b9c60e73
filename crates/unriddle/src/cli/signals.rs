//! Ctrl-C and SIGTERM: the first stops the job cleanly, and the second ends the process.

use std::time::{Duration, Instant};

use crate::{Interrupter, Status};

/// `timeout` signals both the process and its group, which must count as one request to stop.
const ECHO: Duration = Duration::from_millis(50);

pub fn install(interrupter: Interrupter) {
    let mut first = None;
    listen(move || {
        interrupter.interrupt();
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(Status::Stopped.exit_code().into());
        }
    });
}

/// Makes a write past `ulimit -f` fail like one to a full disk, in place of ending the process.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Not through `ctrlc`, whose way to catch SIGTERM takes SIGHUP too, and so defeats `nohup`.
#[cfg(unix)]
pub fn listen(mut handler: impl FnMut() + Send + 'static) {
    use signal_hook::consts::{SIGINT, SIGTERM};

    // Registered on the thread, so that if it cannot start the signals still end the process.
    let _ = std::thread::Builder::new().spawn(move || {
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) {
            signals.forever().for_each(|_| handler());
        }
    });
}

#[cfg(not(unix))]
pub fn listen(handler: impl FnMut() + Send + 'static) {
    let _ = ctrlc::set_handler(handler);
}
