//! One resource in Azure. It has no ETag, so nothing but the lifecycle protects it.

use crate::{Action, Observed};

/// The index of an object.
pub type Who = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sent {
    pub by: Who,
    pub action: Action,
    /// The one declared value.
    pub value: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Azure {
    /// The resource's value, while it exists.
    pub value: Option<u8>,
    pub has_failed: bool,
    pub running: Option<Sent>,
    /// Whose last operation failed.
    pub failures: [bool; 2],
    /// A write that its sender has given up on, and whether a tick has passed since.
    pub delayed: Option<(Sent, bool)>,
    /// What a cache may still show, until the next tick.
    pub just_deleted: Option<u8>,
}

impl Azure {
    pub fn observed(&self) -> Observed {
        match (self.value, self.running) {
            (None, _) => Observed::Absent,
            (_, Some(Sent { action: Action::Delete, .. })) => Observed::Busy("Deleting".into()),
            (_, Some(_)) => Observed::Busy("Updating".into()),
            _ if self.has_failed => Observed::Failed("Failed".into()),
            _ => Observed::Settled,
        }
    }

    /// As in ARM, an update of what is not there creates it.
    pub fn start(&mut self, sent: Sent) {
        (self.running, self.failures[sent.by]) = (Some(sent), false);
        if sent.action != Action::Delete {
            (self.value, self.just_deleted) = (self.value.or(Some(sent.value)), None);
        }
    }

    pub fn finish(&mut self, fails: bool) {
        let Some(Sent { by, action, value }) = self.running.take() else { return };
        (self.failures[by], self.has_failed) = (fails, fails && self.value.is_some());
        match action {
            _ if fails => {}
            Action::Delete => self.just_deleted = self.value.take().or(self.just_deleted),
            Action::Create | Action::Update => self.value = Some(value),
        }
    }
}
