//! Prepares a scorer for serving: takes its lock, binds its port, and loads its key and scores.

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use super::http::Listener;
use super::server::{Server, ServerPlatform};
use super::{Database, Lock, key_file, network};
use crate::base::diagnostic::{Checked, Diagnostic, Message};
use crate::config::Scorer;
use crate::kit::ScorerLink;
use crate::kit::plan::Plan;
use crate::web::scorer::{Key, ScorerApp};
use crate::web::setup::workspace::{EarlierScores, Reach};

pub struct Start<'a> {
    pub key_path: &'a Path,
    pub scores_path: &'a Path,
    pub reach: Reach,
    /// The key to store if there is none yet.
    pub new_key: &'a Key,
    pub port: Port,
    pub earlier: EarlierScores,
    pub report: fn(&Diagnostic),
    /// Called with the new name of the earlier scores once they are set aside, even if the start
    /// then fails.
    pub on_set_aside: &'a dyn Fn(&Path),
}

#[derive(Clone, Copy)]
pub enum Port {
    /// The port in the printed QR code.
    Usual,
    /// Any free one, if the usual one is taken.
    UsualOrFree,
    Exactly(u16),
}

pub struct Ready {
    pub listener: Listener,
    pub server: Arc<Server>,
    /// `None` if only this computer is let in.
    pub lan_address: Option<Ipv4Addr>,
}

pub fn prepare(plan: Plan, start: &Start) -> Checked<Ready> {
    // Steps that can fail without touching the scores come first.
    let lock = Lock::take(start.scores_path)?;
    let (interface, lan_address) = match start.reach {
        Reach::Phones => (Ipv4Addr::UNSPECIFIED, Some(network::lan_address()?)),
        Reach::ThisComputer => (Ipv4Addr::LOCALHOST, None),
    };
    let usual_port = network::usual_port(&plan.scorer());
    let listener = match start.port {
        Port::Usual => Listener::bind(interface, usual_port)?,
        Port::UsualOrFree => {
            Listener::bind(interface, usual_port).or_else(|_| Listener::bind(interface, 0))?
        }
        Port::Exactly(port) => Listener::bind(interface, port)?,
    };
    if let Some(warning) = key_file::warning_if_lost(start.key_path, start.scores_path) {
        (start.report)(&warning);
    }
    let key = key_file::read_or_store(start.key_path, start.new_key)?;

    if start.earlier == EarlierScores::SetAside
        && let Some(aside) = lock.set_database_aside()?
    {
        (start.on_set_aside)(&aside);
    }
    let database = Database::open_to_write(lock)?;
    let on_change = start.earlier.on_change();
    let platform = ServerPlatform::new(start.report);
    let app = ScorerApp::open(plan, key, Box::new(database), on_change, platform.clone())?;
    Ok(app.map(|app| Ready {
        listener,
        server: Server::new(app, platform),
        lan_address,
    }))
}

pub fn moved_warning(address: Ipv4Addr) -> Diagnostic {
    let message = Message::new("address-has-changed").with("address", address.to_string());
    message.warning()
}

/// `lan_address` is `None` for this computer alone.
pub fn address(lan_address: Option<Ipv4Addr>, port: u16, path: &str) -> String {
    let host = lan_address.unwrap_or(Ipv4Addr::LOCALHOST);
    format!("http://{host}:{port}{path}")
}

/// Where the QR code leads. `key` is asked for only if the code needs it.
pub fn printed_link(
    plan: &Plan,
    lan: bool,
    key: impl FnOnce() -> Result<Key, Diagnostic>,
) -> Result<Option<ScorerLink>, Diagnostic> {
    let base = match plan.scorer() {
        scorer @ (Scorer::Off | Scorer::Link(_) | Scorer::Site(_)) => {
            return Ok(ScorerLink::without_laptop(scorer));
        }
        scorer if lan => format!(
            "http://{}:{}",
            network::lan_address()?,
            network::usual_port(&scorer)
        ),
        Scorer::Local => format!("http://{}:{}", network::HOST_NAME, network::PORT),
        Scorer::Url(url) => url,
    };
    Ok(Some(ScorerLink::Served(format!("{base}/{}", key()?))))
}
