//! How Chromium is started, by the tests and by the benchmark.

use std::fs;

/// With no window, and no traffic of its own.
pub fn arguments() -> Vec<&'static str> {
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update",
    ];
    // Its sandbox does not run as root.
    if fs::read_to_string("/proc/self/status").is_ok_and(|status| status.contains("\nUid:\t0\t")) {
        arguments.push("--no-sandbox");
    }
    arguments
}
