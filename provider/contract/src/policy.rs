//! Management policies.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub enum ManagementPolicy {
    Observe,
    Create,
    Update,
    Delete,
    LateInitialize,
    #[serde(rename = "*")]
    All,
}

impl ManagementPolicy {
    pub fn all() -> Vec<Self> {
        vec![Self::All]
    }
}

/// What a supported set of policies allows. Without `observe`, the resource is paused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    pub observe: bool,
    pub create: bool,
    pub update: bool,
    pub delete: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("spec.managementPolicies is not a set that Crossplane supports: {0}")]
pub struct UnsupportedPolicies(&'static str);

impl Permissions {
    pub fn of(policies: &[ManagementPolicy]) -> Result<Self, UnsupportedPolicies> {
        use ManagementPolicy::{All, Create, Delete, LateInitialize, Observe, Update};
        let set: BTreeSet<_> = policies.iter().collect();
        let has = |policy| set.contains(&policy) || set.contains(&All);
        if set.contains(&All) && set.len() > 1 {
            Err(UnsupportedPolicies("`*` must stand alone"))
        } else if !set.is_empty() && !has(Observe) {
            Err(UnsupportedPolicies("add `Observe`"))
        } else if has(Delete) && !has(Create) && (has(Update) || has(LateInitialize)) {
            Err(UnsupportedPolicies("`Delete` with `Update` or `LateInitialize` also needs `Create`"))
        } else {
            Ok(Self { observe: has(Observe), create: has(Create), update: has(Update), delete: has(Delete) })
        }
    }

    /// Whether it can change Azure at all. One that cannot is an observer, and owns nothing.
    pub fn writes(self) -> bool {
        self.create || self.update || self.delete
    }

    /// Unlike one that is paused, which may come to write again.
    pub fn only_observes(self) -> bool {
        self.observe && !self.writes()
    }
}

#[cfg(test)]
mod tests {
    use super::{ManagementPolicy::*, *};

    #[test]
    fn exactly_crossplanes_fifteen_sets_are_supported() {
        let each =
            [(Observe, 'O'), (Create, 'C'), (Update, 'U'), (Delete, 'D'), (LateInitialize, 'L'), (All, '*')];
        let supported: BTreeSet<String> = (0..64)
            .map(|bits| {
                (0..6).filter(|at| bits >> at & 1 == 1).map(|at| each[at]).unzip::<_, _, Vec<_>, String>()
            })
            .filter_map(|(policies, letters)| Permissions::of(&policies).is_ok().then_some(letters))
            .collect();
        let expected = ",*,O,OC,OU,OD,OL,OCU,OCD,OCL,OUL,OCUD,OCUL,OCDL,OCUDL";
        assert_eq!(supported, expected.split(',').map(String::from).collect());
    }
}
