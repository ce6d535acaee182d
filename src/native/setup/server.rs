//! Connects the setup page to the HTTP server. Every request passes the access checks in [`Gate`].

use std::sync::Arc;

use crate::native::http::{App, Reply};
use crate::web::Request;
use crate::web::setup::SetupApp;
use crate::web::setup::gate::Gate;

pub struct SetupServer {
    pub gate: Gate,
    pub app: SetupApp,
}

impl App for SetupServer {
    fn most_body_bytes(&self, head: &http::request::Parts) -> usize {
        self.gate.most_body_bytes(head)
    }

    /// Nearly every answer reads the config, lays a kit out or draws a page.
    fn is_slow(&self, _: &Request) -> bool {
        true
    }

    fn reply(self: Arc<Self>, request: &Request) -> Reply {
        Reply::Whole(self.gate.pass(request, &self.app))
    }
}
