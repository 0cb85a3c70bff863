//! Nothing is lost, orphaned or resurrected, whatever Azure or the cluster does.
//!
//! Each test checks that its fault was met. The simulator's own tests show what each does to a naive client.

mod chaos;
mod children;
mod creation;
mod deletion;
mod errors;
mod holds;
mod identity;
mod isolation;
mod lab;
mod ownership;
mod pools;
mod sdk;
mod stale_cache;
mod text;
mod watch_proxy;
mod writes;
