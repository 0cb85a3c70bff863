//! What the cluster holds, and what reconciles keep for each other.

mod census;
mod config_finalizer;
mod configs;
mod held_secrets;
mod kinds;
mod objects;
mod search;
mod secret_history;
mod secrets;
mod tally;
mod usages;
mod volatiles;

pub use self::{
    config_finalizer::config_api,
    configs::{Config, Configs},
    held_secrets::{Count, HeldSecrets},
    kinds::{ActiveKinds, Unreadable, UnreadableKinds},
    objects::{Objects, Stored},
    secret_history::SecretHistory,
    secrets::{CachedSecret, ConfigMaps, Secrets},
    tally::Tally,
    usages::Usages,
    volatiles::{Kept, Volatiles},
};
