//! Management locks.

use azure_native_catalog::ArmId;

use crate::{Refusal, store::Store, types};

const LOCK: &str = "microsoft.authorization/locks";

/// A lock of either level keeps its scope, all that is below it, and all that would take the lock along.
pub fn check_deletion(store: &Store, id: &ArmId) -> Result<(), Refusal> {
    let covers = |scope: &ArmId| scope == id || scope.contains(id) || id.contains(scope);
    let mut scopes = store.of_type(LOCK, "", None).filter_map(|lock| lock.id.parent());
    match scopes.find(covers).filter(|_| types::of(id).name != LOCK) {
        Some(scope) => {
            Err(Refusal::new(409, "ScopeLocked", format!("{id} cannot be deleted while {scope} is locked.")))
        }
        None => Ok(()),
    }
}
