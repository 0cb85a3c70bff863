//! Calls to the API server. Nothing here knows a cache.

mod client;
mod events;
mod gate;
mod lease;
mod watch;

pub use self::{
    client::{Cluster, Error, FIELD_MANAGER, Intent, Precondition, patch_params, post_params},
    events::Events,
    lease::{Election, Leadership, LeaseOptions},
    watch::{Mirror, Named, Payload, follow},
};
