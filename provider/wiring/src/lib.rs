//! Values into a manifest from elsewhere, and out of a resource into Secrets and ConfigMaps. There is no I/O here.
//!
//! [`Values`] resolves `spec.valuesFrom`, and lays the results into `forProvider`. [`Exporter`] gives the keys of
//! the connection secret and of the ConfigMap. `docs/wiring.md` has the rules.

mod circles;
mod exports;
mod names;
mod passwords;
mod tags;
mod target;
pub mod template;
mod values;

pub use crate::{
    circles::{Circle, Holder, Link, Links, links},
    exports::{Declared, Details, Exporter, Exports},
    names::{NameQuery, is_found_by_name, take_names},
    passwords::{generated_keys, names_secret_key, password},
    tags::add_default_tags,
    values::{Sources, Unresolved, Values, Why, config_map_names, secret_names},
};
