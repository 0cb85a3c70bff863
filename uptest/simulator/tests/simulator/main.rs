//! What a client that knows no better meets. The provider's safety tests rest on these traps being real.

mod client;
mod faults;
mod gateway;
mod lists;
mod operations;
mod resources;
mod services;
mod versions;
