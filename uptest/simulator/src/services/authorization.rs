//! Role assignments.

use azure_native_catalog::ArmId;
use serde_json::Value;
use uuid::Uuid;

use crate::{Refusal, json, store::Resource};

pub const ROLE_ASSIGNMENT: &str = "microsoft.authorization/roleassignments";

pub fn check(id: &ArmId, old: Option<&Value>, body: &Value) -> Result<(), Refusal> {
    if Uuid::try_parse(id.name()).is_err() {
        return Err(Refusal::new(400, "InvalidRoleAssignmentId", "A role assignment's name must be a GUID."));
    }
    if old.is_some_and(|old| principal_and_role(old) != principal_and_role(body)) {
        let message = "A role assignment's principal and role cannot be changed.";
        return Err(Refusal::new(400, "RoleAssignmentUpdateNotPermitted", message));
    }
    Ok(())
}

/// Who may do what, and where.
pub fn grant(assignment: &Resource) -> String {
    let scope = assignment.id.parent().map(String::from).unwrap_or_default();
    format!("{} {scope}", principal_and_role(&assignment.body))
}

fn principal_and_role(body: &Value) -> String {
    let role = json::text(body, "/properties/roleDefinitionId").rsplit('/').next().unwrap_or_default();
    format!("{} {role}", json::text(body, "/properties/principalId")).to_ascii_lowercase()
}
