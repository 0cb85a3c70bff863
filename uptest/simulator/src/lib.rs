//! A simulator of Azure Resource Manager and of Entra's token endpoint, over HTTPS on loopback.
//!
//! It serves every kind in the catalog, and shares no comparing or merging code with the provider.
//! `docs/simulator.md` says what it models.

mod accept;
mod action;
mod entra;
mod fault;
mod gateway;
mod generate;
mod json;
mod log;
mod operation;
mod padding;
mod read;
mod reply;
mod route;
mod server;
mod services;
mod settings;
mod simulator;
mod store;
mod subscription;
mod throttle;
mod types;
mod versions;
mod write;

pub use entra::{CLIENT_ID, CLIENT_SECRET, Principal, TENANT_ID};
pub use fault::{Fault, Injection, Requests};
pub use generate::SECRET_MARKER;
pub use log::{Change, Class, Counts, Event, Request};
pub use reply::Refusal;
pub use settings::{Lists, Polling, Settings};
pub use simulator::{SUBSCRIPTION_ID, Simulator};
