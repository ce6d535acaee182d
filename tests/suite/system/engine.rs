//! Starts a browser's WebDriver. The browser finds the scorer's name at one port on loopback, and
//! looks up no name at all.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::phone::Kind;
use super::quiet_chromium;
use crate::support::eventually;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    /// WebKitGTK, the nearest thing to an iPhone. Its window is about 450 pixels wide at the least.
    WebKit,
    /// Always light, and with scripts. Its window is at least as wide as WebKit's.
    Firefox,
}

pub struct Driver {
    pub port: String,
    /// What to ask of it for a session.
    pub capabilities: Value,
    /// Ended in this order.
    _processes: Vec<Process>,
}

struct Process {
    child: Child,
    /// A driver that is killed leaves its own and its browser's temporary files behind.
    _temporary_files: TempDir,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Process {
    fn start(command: &mut Command, package: &str) -> Self {
        let folder = TempDir::new().unwrap();
        command.env("TMPDIR", folder.path());
        let child = command.stdout(Stdio::piped()).spawn();
        Self {
            child: child.unwrap_or_else(|error| panic!("{command:?}: {error}: install {package}")),
            _temporary_files: folder,
        }
    }

    /// The rest of the first line that it prints with these words in it.
    fn says_after(&mut self, words: &str) -> String {
        let mut lines = BufReader::new(self.child.stdout.take().unwrap()).lines();
        loop {
            let line = lines.next().expect("the program starts").unwrap();
            if let Some((_, rest)) = line.split_once(words) {
                // It would block once nobody read what it says.
                std::thread::spawn(move || lines.map_while(Result::ok).count());
                return rest.to_owned();
            }
        }
    }
}

impl Engine {
    pub fn start(self, site_port: &str, kind: Kind) -> Driver {
        match self {
            Self::Chromium => start_chromium(site_port, kind),
            Self::WebKit => start_webkit(site_port, kind),
            Self::Firefox => start_firefox(site_port),
        }
    }
}

fn start_chromium(site_port: &str, kind: Kind) -> Driver {
    let mut driver = Process::start(
        Command::new("chromedriver").arg("--port=0"),
        "chromium and chromium-driver",
    );
    let port = driver.says_after("successfully on port ");
    Driver {
        port: port.trim_end_matches('.').to_owned(),
        capabilities: json!({"goog:chromeOptions": chromium_options(site_port, kind)}),
        _processes: vec![driver],
    }
}

fn chromium_options(site_port: &str, kind: Kind) -> Value {
    const DARK: u8 = 0;
    const LIGHT: u8 = 1;
    const ALLOWED: u8 = 1;
    const BLOCKED: u8 = 2;
    // The setup page answers only to loopback's own address.
    let names = format!(
        "--host-resolver-rules=MAP sankaskepp.local:8642 127.0.0.1:{site_port}, MAP * ~NOTFOUND, \
        EXCLUDE 127.0.0.1"
    );
    let scheme = if kind == Kind::Dark { DARK } else { LIGHT };
    let scheme = format!("--blink-settings=preferredColorScheme={scheme}");
    let mut arguments = quiet_chromium::arguments();
    arguments.extend([names.as_str(), &scheme]);
    let (width, height) = kind.screen();
    let mut screen = if matches!(kind, Kind::Television | Kind::Laptop) {
        json!({"width": width, "height": height, "pixelRatio": 1, "mobile": false})
    } else {
        json!({"width": width, "height": height, "pixelRatio": 2})
    };
    let has_scripts = kind != Kind::WithoutScript;
    // An emulated tap waits for a timer in the page, which never fires without scripts.
    screen["touch"] = json!(has_scripts && kind != Kind::Laptop);
    let scripts = if has_scripts { ALLOWED } else { BLOCKED };
    json!({
        "args": arguments,
        "mobileEmulation": {"deviceMetrics": screen},
        "prefs": {"profile.managed_default_content_settings.javascript": scripts},
    })
}

fn start_webkit(site_port: &str, kind: Kind) -> Driver {
    let screen = "-displayfd 1 -nolisten tcp -screen 0 1920x1200x24";
    let mut command = Command::new("Xvfb");
    // It complains of every display that it finds taken.
    command.args(screen.split(' ')).stderr(Stdio::null());
    let mut display = Process::start(&mut command, "xvfb");
    let display_number = display.says_after("");

    // This driver cannot pick a port and say which.
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let free = free.unwrap();
    let mut command = Command::new("WebKitWebDriver");
    command
        .arg(format!("--port={}", free.port()))
        .env("DISPLAY", format!(":{display_number}"))
        // With no graphics card, this saves much of the processor's time.
        .env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    if kind == Kind::Dark {
        command.env("GTK_THEME", "Adwaita:dark");
    }
    let driver = Process::start(&mut command, "webkit2gtk-driver");
    eventually("WebKit's driver", || TcpStream::connect(free).is_ok());

    let scripts = format!("--enable-javascript-markup={}", kind != Kind::WithoutScript);
    // It has no table of names, but any HTTP server can stand as its proxy.
    let site = format!("127.0.0.1:{site_port}");
    Driver {
        port: free.port().to_string(),
        capabilities: json!({
            "webkitgtk:browserOptions": {"binary": mini_browser(), "args": ["--automation", scripts]},
            "proxy": {"proxyType": "manual", "httpProxy": site, "sslProxy": site},
        }),
        _processes: vec![driver, display],
    }
}

fn start_firefox(site_port: &str) -> Driver {
    let mut command = Command::new("geckodriver");
    command.args(["--port=0", "--websocket-port=0"]);
    command.stderr(Stdio::null());
    let mut driver = Process::start(&mut command, "firefox-esr, and conda-forge's geckodriver");
    let port = driver.says_after("Listening on 127.0.0.1:");
    let site = format!("127.0.0.1:{site_port}");
    Driver {
        port,
        capabilities: json!({
            "moz:firefoxOptions": {
                "args": ["-headless"],
                "prefs": {"network.dns.disabled": true, "network.proxy.failover_direct": false},
            },
            "proxy": {"proxyType": "manual", "httpProxy": site, "sslProxy": site},
        }),
        _processes: vec![driver],
    }
}

/// Its folder is named after the processor.
fn mini_browser() -> PathBuf {
    let folders = std::fs::read_dir("/usr/lib").unwrap().map(Result::unwrap);
    folders
        .map(|folder| folder.path().join("webkit2gtk-4.1/MiniBrowser"))
        .find(|path| path.exists())
        .expect("install webkit2gtk-driver")
}
