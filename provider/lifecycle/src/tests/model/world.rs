//! Two objects that name one resource, and what must always hold of them.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use azure_native_contract::{ManagedStatus, Ready, Reason};
use jiff::Timestamp;

use super::azure::{Azure, Sent, Who};
use crate::{tests::rig::*, *};

/// One tick outlasts the grace period, and two the time in which a write can land.
const TICK: u64 = 45;

/// Of the second object's identity, as against the first's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    SameIdentity,
    OtherIdentity,
    None,
}

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub rival: Rights,
    /// Whether a write is an operation, or ends with its answer.
    pub has_operations: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub value: u8,
    pub created_at: Timestamp,
    pub deleting: bool,
    pub has_finalizer: bool,
    pub status: ManagedStatus,
    /// The status, decoded.
    state: State,
    pub volatile: Volatile,
    /// When it got a false 404, if it has had no true answer since.
    pub denied_at: Option<u64>,
    /// It owned the resource when a restore took its status, and nobody has since.
    lost_its_pin: bool,
    /// Azure has accepted its deletion.
    has_deleted: bool,
}

impl Object {
    pub fn is_restored(&self) -> bool {
        self.state.notes.restored
    }
}

#[derive(Clone, Debug)]
pub struct World {
    pub setting: Setting,
    pub seconds: u64,
    pub azure: Azure,
    pub objects: [Option<Object>; 2],
    /// The rule that a write broke.
    broken: Option<&'static str>,
}

impl World {
    pub fn new(setting: Setting) -> Self {
        let mut world =
            Self { setting, seconds: 0, azure: Azure::default(), objects: [None, None], broken: None };
        world.apply(0);
        world
    }

    pub fn now(&self) -> Now {
        at(self.seconds)
    }

    pub fn object(&self, who: Who) -> &Object {
        self.objects[who].as_ref().unwrap()
    }

    pub fn rights(&self, who: Who) -> Rights {
        if who == 0 { Rights::SameIdentity } else { self.setting.rival }
    }

    pub fn peer(&self, who: Who) -> Peer {
        let Object { created_at, deleting, state, .. } = self.object(who);
        Peer {
            created_at: *created_at,
            binding: state.binding().clone(),
            deleting: *deleting,
            writing: state.pending().is_some_and(|it| it.phase != Phase::Ended)
                || state.notes.unanswered.is_some(),
            has_read: state.at_provider().is_some(),
            shares_identity: self.setting.rival == Rights::SameIdentity,
            ..peer(["first", "second"][who])
        }
    }

    pub fn rival_of(&self, who: Who) -> Option<Peer> {
        self.objects[1 - who].as_ref().map(|_| self.peer(1 - who))
    }

    pub fn apply(&mut self, who: Who) {
        self.objects[who] =
            Some(Object { value: 10 * who as u8, created_at: self.now().wall, ..Object::default() });
    }

    pub fn delete(&mut self, who: Who) {
        self.objects[who].take_if(|object| !object.has_finalizer);
        self.objects[who].iter_mut().for_each(|object| object.deleting = true);
    }

    /// In a new cluster, from a backup that has the finalizer and no status.
    pub fn restore(&mut self, who: Who) {
        let Object { value, has_finalizer, lost_its_pin, .. } = *self.object(who);
        let (lost_its_pin, created_at) = (lost_its_pin || self.owns(who), self.now().wall);
        self.objects[who] =
            Some(Object { value, has_finalizer, lost_its_pin, created_at, ..Object::default() });
        self.crash();
    }

    pub fn crash(&mut self) {
        self.objects.iter_mut().flatten().for_each(|object| object.volatile = Volatile::default());
    }

    pub fn tick(&mut self) {
        (self.seconds, self.azure.just_deleted) = (self.seconds + TICK, None);
        self.azure.delayed.iter_mut().for_each(|(_, is_old)| *is_old = true);
    }

    pub fn store(&mut self, who: Who, status: ManagedStatus) {
        if status.pinned_id.is_some() {
            self.objects.iter_mut().flatten().for_each(|object| object.lost_its_pin = false);
        }
        let object = self.objects[who].as_mut().unwrap();
        (object.state, object.status) = (State::decode(&status, None).unwrap(), status);
    }

    /// Whether a read may give a false 404. The lifecycle assumes that those do not go on for the whole grace
    /// period, and believes one where the object has no reason to expect the resource.
    pub fn may_be_denied(&self, who: Who) -> bool {
        let object = self.object(who);
        let is_adoption = object.state.binding().id().is_none() && !object.lost_its_pin && !self.is_owned();
        self.azure.value.is_some() && !is_adoption && object.denied_at.is_none_or(|at| at == self.seconds)
    }

    pub fn owns(&self, who: Who) -> bool {
        self.objects[who].as_ref().is_some_and(|object| object.state.binding().owned().is_some())
    }

    fn is_owned(&self) -> bool {
        self.owns(0) || self.owns(1)
    }

    fn require(&mut self, holds: bool, rule: &'static str) {
        self.broken = self.broken.or((!holds).then_some(rule));
    }

    pub fn check_sending(&mut self, Sent { by, action, .. }: Sent) {
        let may_exist = self.azure.value.is_some()
            || self.azure.delayed.is_some_and(|(it, _)| it.action == Action::Create);
        self.require(action != Action::Create || !may_exist, "nothing is created twice");
        self.require(action == Action::Delete || !self.object(by).deleting, "a deleted object only deletes");
        self.require(self.owns(by), "the pin is stored before a write is sent");
    }

    /// Whether Azure accepts it.
    pub fn land(&mut self, sent: Sent) -> bool {
        if self.azure.running.is_some() {
            return false;
        }
        let other = 1 - sent.by;
        if sent.action == Action::Delete {
            let is_wanted = self.owns(other) && !self.object(other).deleting && self.azure.value.is_some();
            self.require(!is_wanted, "nothing is deleted that another object owns");
            self.objects[sent.by].iter_mut().for_each(|object| object.has_deleted = true);
        } else {
            let is_late = self.objects[sent.by].as_ref().is_none_or(|object| object.has_deleted);
            self.require(!is_late || self.azure.value.is_some(), "nothing is created after its deletion");
        }
        self.azure.start(sent);
        if !self.setting.has_operations {
            self.azure.finish(false);
        }
        true
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let objects = || self.objects.iter().flatten();
        let stays = |who| self.owns(who) && !self.object(who).deleting;
        if self.azure.value.is_some() && !self.is_owned() && !objects().any(|object| object.lost_its_pin) {
            Err("no finalizer or pin goes while an owned resource exists")
        } else if stays(0) && stays(1) {
            Err("a resource has one owner")
        } else if self.setting.rival == Rights::None
            && self.rival_of(0).is_some_and(|it| it.binding.id().is_some())
        {
            Err("an identity without rights gains no hold")
        } else {
            self.broken.map_or(Ok(()), Err)
        }
    }

    /// Of all that decides what happens next. Times count as ages, and the counters that only lengthen a wait
    /// are left out.
    pub fn fingerprint(&self) -> u64 {
        let (mut hasher, now) = (DefaultHasher::new(), self.now());
        let age = |since| now.age(since).as_secs().min(2 * TICK);
        let has_ticked = |since: Option<Duration>| since.map(|since| since < now.monotonic);
        self.azure.hash(&mut hasher);
        for object in &self.objects {
            object.is_some().hash(&mut hasher);
            let Some(object @ Object { state, volatile, status, .. }) = object else { continue };
            let pending = state.pending().map(|it| {
                let detail = match &it.phase {
                    Phase::Unknown { on_success } => Some((on_success.is_some(), age(it.since))),
                    Phase::Running { .. } => None,
                    Phase::Ended => Some((false, age(it.since).min(TICK))),
                };
                (it.action, std::mem::discriminant(&it.phase), detail)
            });
            let notes = &state.notes;
            (object.value, object.deleting, object.has_finalizer, object.lost_its_pin, object.has_deleted)
                .hash(&mut hasher);
            (std::mem::discriminant(state.binding()), state.at_provider().is_some(), pending)
                .hash(&mut hasher);
            (notes.restored, notes.operation_failed, notes.unanswered.map(|it| (it.action, age(it.since))))
                .hash(&mut hasher);
            (status.conditions.is_empty(), Ready::of(&status.conditions).is_some(), volatile.is_new)
                .hash(&mut hasher);
            let denied_at = object.denied_at.map(secs);
            [denied_at, volatile.waits.absent_since, volatile.waits.deleting_since]
                .map(has_ticked)
                .hash(&mut hasher);
            volatile.polls.due.is_some_and(|due| due > now.monotonic).hash(&mut hasher);
        }
        if let [Some(first), Some(second)] = &self.objects {
            (first.created_at > second.created_at).hash(&mut hasher);
        }
        hasher.finish()
    }
}
