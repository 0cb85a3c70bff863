//! What the cluster holds, and what reconciles keep for each other.

mod census;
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
    configs::{Config, Configs},
    held_secrets::HeldSecrets,
    kinds::{ActiveKinds, Unreadable, UnreadableKinds},
    objects::{Objects, Stored},
    secret_history::SecretHistory,
    secrets::{CachedSecret, ConfigMaps, Secrets},
    tally::Tally,
    usages::Usages,
    volatiles::{Kept, Volatiles},
};
