//! The rules of `docs/wiring.md` that need no cluster.

mod catalog;
mod exports;
mod generated;
mod restore;
mod templates;
mod values;

use azure_native_catalog::Kind;

fn kind(name: &str) -> &'static Kind {
    azure_native_kinds::find(&name.to_owned().try_into().unwrap()).unwrap()
}
