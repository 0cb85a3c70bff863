//! Generated passwords, what `valuesFrom` has left in Azure, and exports that would be empty.

use azure_native_contract::{
    EventReason, SecretKeyRef, Synced, ValueTraces, annotation::RECONCILE_REQUESTED_AT,
};

use crate::{Action, Flow, Lifecycle, Observed, Outcome, Stage, Wait};

/// A key that the manifest asks to have generated, and that its Secret lacks.
#[derive(Clone, Debug, Default)]
pub struct MissingPassword {
    pub at: SecretKeyRef,
    /// The Secret exists, and the provider did not make it.
    pub is_foreign: bool,
    /// Another object that generates the same key, and whose resource exists.
    pub used_by: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passwords {
    Ready,
    /// Read the resource, and ask again.
    NeedRead,
    /// Store a new one for each that is missing, before anything is sent.
    Generate,
}

impl Lifecycle {
    /// A new password for a resource that exists would lock its users out, so that takes a person's word.
    pub fn on_passwords(&mut self, action: Action, missing: &[MissingPassword]) -> Flow<Passwords> {
        let may_send = action == Action::Create || self.permissions().update;
        if missing.is_empty() || !may_send {
            self.state.notes.password_awaited = None;
            return Ok(Passwords::Ready);
        }
        if let Some(MissingPassword { at: SecretKeyRef { name, key }, .. }) =
            missing.iter().find(|it| it.is_foreign)
        {
            let refusal = format!(
                "the Secret {name:?} has no key {key:?}, and none is generated in a Secret that the provider did not \
                 make; add the key, or name another Secret"
            );
            return Err(Outcome::invalid(Stage::Resolve, refusal));
        }
        let Some(in_use) = missing.iter().find(|it| action != Action::Create || it.used_by.is_some()) else {
            // One 404 can be a cache's, and the creation would then change a running resource's password.
            return Ok(if self.absent_reads < 2 { Passwords::NeedRead } else { Passwords::Generate });
        };
        let request = self.object.reconcile_request.clone().unwrap_or_default();
        let noted = self.state.notes.password_awaited.get_or_insert_with(|| request.clone());
        if *noted != request && !request.is_empty() {
            return Ok(Passwords::Generate);
        }
        let SecretKeyRef { name, key } = &in_use.at;
        let user = in_use.used_by.as_ref().filter(|_| action == Action::Create);
        let user = user.map_or("the resource".to_owned(), |object| format!("the resource of {object}"));
        Err(Wait::References(vec![format!(
            "{user} exists, and the key {key:?} of the Secret {name:?} does not. Restore the Secret; or, to have a new \
             password generated and sent, change the annotation {RECONCILE_REQUESTED_AT}"
        )])
        .into())
    }

    /// To be told before each DELETE of an object that has generated passwords.
    pub fn before_deleting_with_passwords(&mut self) {
        self.state.notes.deletion_sent = true;
    }

    /// Only once the resource has gone by our own DELETE. Any other absence may be a mistake, or be undone.
    pub fn may_delete_passwords(&self, observed: Option<&Observed>) -> bool {
        self.state.notes.deletion_sent && self.permissions().delete && observed == Some(&Observed::Absent)
    }

    pub fn value_traces(&self) -> &ValueTraces {
        &self.state.notes.values
    }

    /// They are stored with the first write that could leave one, and with the first `atProvider` that hides one.
    pub fn on_value_traces(&mut self, traces: &ValueTraces) {
        self.state.notes.values.clone_from(traces);
    }

    /// Forgets all but the `remaining` ones, unless a write that could leave more may still land.
    pub fn on_values_in_sync(&mut self, remaining: ValueTraces) {
        if self.state.pending.is_none() && self.state.notes.unanswered.is_none() {
            self.state.notes.values = remaining;
        }
    }

    /// A Secret or ConfigMap that would be empty is no failure: the resource is as it should be.
    pub fn on_empty_export(&mut self, remark: Option<String>) {
        let said = self.stored_condition::<Synced>().and_then(|synced| synced.message.as_ref());
        if let Some(remark) = remark
            .as_ref()
            .filter(|it| Some(*it) != said && Some(*it) != self.volatile.freshness.remark.as_ref())
        {
            self.record_event(EventReason::CannotPublishConnectionDetails, remark);
        }
        self.volatile.freshness.remark = remark;
    }
}
