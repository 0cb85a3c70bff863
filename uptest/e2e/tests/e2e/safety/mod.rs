//! Nothing is lost, orphaned or resurrected, whatever Azure or the cluster does.
//!
//! Each test checks that its fault was met. The simulator's own tests show what each does to a naive client.

mod answers;
mod behaviours;
mod chaos;
mod children;
mod creation;
mod deletion;
mod errors;
mod identity;
mod isolation;
pub mod lab;
mod namespaces;
mod ownership;
mod pools;
mod quoting;
mod restore;
mod sdk;
mod size;
mod stale_cache;
mod tenants;
mod text;
mod traps;
mod unreadable;
mod versions;
mod watch_proxy;
mod write_locks;
mod writes;
