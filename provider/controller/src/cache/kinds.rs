//! The installed kinds, and those whose objects cannot be listed, as after an upgrade to a package that lacks them.

use std::{collections::BTreeSet, sync::Arc};

use parking_lot::Mutex;

use crate::model::KindId;

/// Those that have a CRD.
pub type ActiveKinds = Mutex<BTreeSet<KindId>>;

#[derive(Clone, Default)]
pub struct UnreadableKinds(Arc<Mutex<Vec<KindId>>>);

/// The kind counts as unreadable until this is dropped.
pub struct Unreadable(UnreadableKinds, KindId);

impl UnreadableKinds {
    pub fn mark(&self, kind: KindId) -> Unreadable {
        self.0.lock().push(kind);
        Unreadable(self.clone(), kind)
    }

    /// The names of the CRDs of those that pass `test`.
    pub fn crds(&self, test: impl Fn(KindId) -> bool) -> Vec<String> {
        let kinds: BTreeSet<_> = self.0.lock().iter().copied().collect();
        kinds.into_iter().filter(|kind| test(*kind)).map(|kind| kind.entry().crd_name()).collect()
    }
}

impl Drop for Unreadable {
    fn drop(&mut self) {
        let mut kinds = self.0.0.lock();
        if let Some(position) = kinds.iter().position(|kind| *kind == self.1) {
            kinds.swap_remove(position);
        }
    }
}
