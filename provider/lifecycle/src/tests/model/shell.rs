//! One reconcile, in the order of the controller's `reconcile` module. Each call to Azure or to the API server
//! may meet a fault.

use azure_native_plan::Plan;

use super::{
    azure::{Sent, Who},
    world::{Object, Rights, World},
};
use crate::{tests::rig::*, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Before the call.
    Crash,
    /// The object has changed under the reconcile.
    Conflict,
    Refusal,
    Stale404,
    /// A read shows what has just been deleted.
    StaleResource,
    AnswerLost,
    /// No answer comes, and the write lands later or never.
    Delayed,
    PollingUrlLost,
}

/// The faults to meet, each with the number of its call.
pub type Script = Vec<(usize, Fault)>;

pub struct Reconciled {
    pub outcome: Outcome,
    pub wrote: bool,
    /// The faults that could have come after the script's last.
    pub further_faults: Script,
}

struct Shell<'a> {
    world: &'a mut World,
    who: Who,
    lifecycle: Lifecycle,
    script: &'a Script,
    calls: usize,
    further_faults: Script,
    wrote: bool,
}

#[derive(Clone)]
struct Read {
    observed: Observed,
    value: Option<u8>,
}

/// A crash ends the reconcile as the loss of the lease does: nothing more is stored.
const CRASHED: Outcome = Outcome::NotLeader;

pub fn reconcile(world: &mut World, who: Who, script: &Script) -> Reconciled {
    let (now, object) = (world.now(), world.object(who));
    let facts = ObjectFacts {
        generation: object.value.into(),
        created_at: object.created_at,
        deleting: object.deleting,
        has_finalizer: object.has_finalizer,
        ..facts()
    };
    let lifecycle = Lifecycle::new(facts, object.status.clone(), None, object.volatile.clone(), TIMING, now);
    let mut shell =
        Shell { world, who, lifecycle, script, calls: 0, further_faults: Vec::new(), wrote: false };
    let outcome = shell.run().err().unwrap_or(Outcome::AtRest);
    let stored = if shell.lifecycle.report(&outcome, now).store { shell.store() } else { Ok(()) };
    let Shell { world, lifecycle, further_faults, wrote, .. } = shell;
    if let Some(object) = &mut world.objects[who] {
        object.volatile = lifecycle.volatile;
    }
    if outcome == CRASHED || stored == Err(CRASHED) {
        world.crash();
    }
    Reconciled { outcome, wrote, further_faults }
}

impl Shell<'_> {
    fn object(&mut self) -> &mut Object {
        self.world.objects[self.who].as_mut().unwrap()
    }

    fn call(&mut self, possible: &[Fault]) -> Option<Fault> {
        self.calls += 1;
        if self.script.last().is_none_or(|(last, _)| *last < self.calls) {
            self.further_faults.extend(possible.iter().map(|fault| (self.calls, *fault)));
        }
        self.script.iter().find(|(call, _)| *call == self.calls).map(|(_, fault)| *fault)
    }

    fn call_api_server(&mut self) -> Flow {
        match self.call(&[Fault::Crash, Fault::Conflict]) {
            Some(Fault::Crash) => Err(CRASHED),
            Some(_) => Err(Outcome::Stale),
            None => Ok(()),
        }
    }

    fn store(&mut self) -> Flow {
        if let Some(status) = self.lifecycle.changed_status(self.world.now()) {
            self.call_api_server()?;
            self.lifecycle.on_stored(status.clone());
            self.world.store(self.who, status);
        }
        Ok(())
    }

    fn run(&mut self) -> Flow {
        let followed = self.follow();
        let read_back = followed.clone().ok().flatten();
        match self.lifecycle.route(followed.map(drop))? {
            Route::Converge => self.converge(read_back),
            Route::Delete => self.delete(read_back),
        }
    }

    fn read(&mut self) -> Flow<Read> {
        let mut possible = vec![Fault::Refusal];
        possible.extend(self.world.may_be_denied(self.who).then_some(Fault::Stale404));
        possible.extend(self.world.azure.just_deleted.map(|_| Fault::StaleResource));
        let fault = if self.world.rights(self.who) == Rights::None {
            Some(Fault::Refusal)
        } else {
            self.call(&possible)
        };
        let azure = &self.world.azure;
        let (observed, value) = match fault {
            Some(Fault::Stale404) => (Observed::Absent, None),
            Some(Fault::StaleResource) => (Observed::Settled, azure.just_deleted),
            Some(_) => return Err(self.lifecycle.on_azure_error(Stage::Observe, error(ErrorKind::Refused))),
            None => (azure.observed(), azure.value),
        };
        self.object().denied_at = (fault == Some(Fault::Stale404)).then_some(self.world.seconds);
        self.lifecycle.on_read(value.map(|_| shown()));
        Ok(Read { observed, value })
    }

    fn read_back(&mut self) -> Flow<(Finished, Read)> {
        let read = self.read()?;
        Ok((self.lifecycle.on_read_back(&ID, &read.observed, self.world.now())?, read))
    }

    fn progress(&self) -> Progress {
        match self.world.azure.running {
            Some(sent) if sent.by == self.who => running(None),
            _ if self.world.azure.failures[self.who] => Progress::Failed(error(ErrorKind::Refused)),
            _ => Progress::Succeeded,
        }
    }

    fn follow(&mut self) -> Flow<Option<(Finished, Read)>> {
        let now = self.world.now();
        loop {
            match self.lifecycle.follow(now)? {
                Follow::Nothing => return Ok(None),
                Follow::Poll(_) => {
                    let progress =
                        self.call(&[Fault::PollingUrlLost]).map_or(self.progress(), |_| Progress::Lost);
                    self.lifecycle.on_poll(Ok(progress), now)?;
                }
                Follow::ReadBack(_) => return self.read_back().map(Some),
            }
        }
    }

    fn send(&mut self, request: Request) -> Flow<(Finished, Read)> {
        let now = self.world.now();
        let begun = self.lifecycle.begin(&ID, request, String::new(), now)?;
        if let Err(outcome) = self.store() {
            self.lifecycle.roll_back(begun);
            return Err(outcome);
        }
        let sent = Sent { by: self.who, action: request.action, value: self.object().value };
        let mut possible = vec![Fault::Crash, Fault::Refusal, Fault::AnswerLost];
        possible.extend(self.world.azure.delayed.is_none().then_some(Fault::Delayed));
        let fault = self.call(&possible);
        self.wrote = true;
        self.world.check_sending(sent);
        let answer = match fault {
            Some(Fault::Crash) => return Err(CRASHED),
            Some(Fault::Refusal) => Err(ErrorKind::Refused),
            Some(Fault::Delayed) => {
                self.world.azure.delayed = Some((sent, false));
                Err(ErrorKind::Unanswered)
            }
            _ => match (self.world.land(sent), fault) {
                (_, Some(_)) => Err(ErrorKind::Unanswered),
                (true, None) => Ok(self.progress()),
                (false, None) => Err(ErrorKind::Busy),
            },
        };
        self.lifecycle.on_answer(begun, answer.map_err(error), now)?;
        self.read_back()
    }

    fn claim(&self) -> ClaimResult {
        let others = Vec::from_iter(self.world.rival_of(self.who).filter(|it| it.binding.id().is_some()));
        arbitrate(&self.world.peer(self.who), &others).0.map_or(ClaimResult::Granted, ClaimResult::OwnedBy)
    }

    fn converge(&mut self, read_back: Option<(Finished, Read)>) -> Flow {
        let (now, (mut finished, mut unused)) = (self.world.now(), read_back.unzip());
        self.lifecycle.on_identity(&ID)?;
        if !self.object().has_finalizer {
            self.call_api_server()?;
            self.object().has_finalizer = true;
        }
        let claim = self.claim();
        if self.lifecycle.on_claim(&ID, &claim, None)? == Ownership::NeedRead {
            let read = unused.insert(self.read()?);
            self.lifecycle.on_claim(&ID, &claim, Some(&read.observed))?;
        }
        loop {
            let Read { observed, value } = unused.take().map_or_else(|| self.read(), Ok)?;
            let action = self.lifecycle.on_observed(&ID, &observed, finished, now)?;
            self.lifecycle.require_references(action, References::default())?;
            let plan = match observed {
                Observed::Absent => Plan { writes: vec![put("value")], ..Plan::default() },
                Observed::Settled if value == Some(self.object().value) => in_sync(),
                _ => drifted("value"),
            };
            match self.lifecycle.on_plan(action, &observed, &plan, &Removals::default(), finished, now)? {
                Converge::Rest(verdict) => return verdict,
                Converge::Send(request) => (finished, unused) = Some(self.send(request)?).unzip(),
            }
        }
    }

    fn delete(&mut self, read_back: Option<(Finished, Read)>) -> Flow {
        let (finished, observed) = read_back.map(|(finished, read)| (finished, read.observed)).unzip();
        let mut facts = DeleteFacts { finished, observed, ..DeleteFacts::default() };
        loop {
            match self.lifecycle.delete(&facts, self.world.now())? {
                Delete::NeedIdentity => facts.identity = Some(Identity::Named(ID.clone())),
                Delete::NeedClaim(_) => facts.claim = Some(self.claim()),
                Delete::NeedRead(_) => facts.observed = Some(self.read()?.observed),
                Delete::NeedNeighbours { with_unbound, .. } => {
                    let rival =
                        self.world.rival_of(self.who).filter(|it| with_unbound || it.binding.id().is_some());
                    facts.neighbours =
                        Some(Neighbours { namesakes: Vec::from_iter(rival), ..Neighbours::default() });
                }
                Delete::NeedContents(_) => facts.contents = Some(Vec::new()),
                Delete::Send(_) => {
                    let (finished, read) =
                        self.send(Request { action: Action::Delete, write: &put("value") })?;
                    (facts.finished, facts.observed, facts.neighbours) =
                        (Some(finished), Some(read.observed), None);
                }
                Delete::RemoveFinalizer(_) => {
                    self.call_api_server()?;
                    self.world.objects[self.who] = None;
                    return Err(Outcome::Released);
                }
            }
        }
    }
}
