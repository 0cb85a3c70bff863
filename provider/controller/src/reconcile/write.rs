//! Sends a write, and follows the pending one.

use azure_native_arm::{self as arm, Progress};
use azure_native_catalog::ArmId;
use azure_native_lifecycle::{self as lifecycle, Action, Finished, Flow, Follow, Outcome, Request, Wait};

use super::{Reconciler, observe::Read};
use crate::coordination::{WriteLock, now};

/// A write that has just ended, and the read that shows its result.
pub struct ReadBack {
    pub finished: Finished,
    pub read: Read,
}

impl Reconciler<'_> {
    /// `None` if `read` may be older than the last holder's write, and has to be made again.
    pub(super) fn lock_family(&self, id: &ArmId, read: &Read, action: Action) -> Flow<Option<WriteLock>> {
        match self.context.write_locks.lock_family(id, &self.object.key) {
            Ok(lock) => Ok(lock.follows(read.epoch).then_some(lock)),
            Err(holder) if holder == self.object.key => Err(Outcome::Pending(std::time::Duration::ZERO)),
            Err(holder) => {
                Err(Wait::WriteLock { action, holder: holder.to_string(), family: id.family() }.into())
            }
        }
    }

    /// `Ok` if the write has ended at once. `id` is the object's own, also for a write to one of its children.
    pub(super) async fn send(&mut self, id: &ArmId, request: Request<'_>, lock: WriteLock) -> Flow<ReadBack> {
        let session = self.session().await?;
        let versions = self.secrets.as_ref().map(|secrets| secrets.versions.clone()).unwrap_or_default();
        let begun = self.lifecycle.begin(id, request, versions, now())?;
        let intent = match self.object.store_intent(&mut self.lifecycle).await {
            Ok(intent) => intent,
            Err(error) => {
                self.lifecycle.roll_back(begun);
                return Err(error.into());
            }
        };
        if !self.context.leadership.is_current() {
            return Err(Outcome::NotLeader);
        }
        let answer = session.write(intent, lock, request.write).await;
        let version = &request.write.api_version;
        // ARM can say that a resource is absent without looking at the version.
        let is_unknown_version = answer.as_ref().is_err_and(|error| self.is_unknown_version(version, error));
        let answer = self.redacted_answer(answer).await;
        let answered = self.lifecycle.on_answer(begun, answer, now());
        if is_unknown_version {
            return Err(Outcome::Pending(self.lifecycle.next_recheck()));
        }
        answered?;
        self.record_notices();
        self.read_back(id).await
    }

    /// `Ok` once no write is under way.
    pub(super) async fn follow_write(&mut self) -> Flow<Option<ReadBack>> {
        loop {
            match self.lifecycle.follow(now())? {
                Follow::Nothing => return Ok(None),
                Follow::Poll(operation) => {
                    let answer = self.session().await?.poll(&operation).await;
                    let answer = self.redacted_answer(answer).await;
                    self.lifecycle.on_poll(answer, now())?;
                }
                Follow::ReadBack(id) => return self.read_back(&id).await.map(Some),
            }
        }
    }

    async fn read_back(&mut self, id: &ArmId) -> Flow<ReadBack> {
        let read = self.read(id).await?;
        Ok(ReadBack { finished: self.lifecycle.on_read_back(id, &read.observed, now())?, read })
    }

    async fn redacted_answer(&mut self, answer: Result<Progress, arm::Error>) -> lifecycle::Answer {
        match answer {
            Ok(Progress::Succeeded) => Ok(lifecycle::Progress::Succeeded),
            Ok(Progress::Running { operation, retry_after }) => {
                Ok(lifecycle::Progress::Running { operation, retry_after })
            }
            Ok(Progress::Failed(error)) => Ok(lifecycle::Progress::Failed(self.redacted(error).await)),
            Ok(Progress::Lost) => Ok(lifecycle::Progress::Lost),
            Err(error) => Err(self.redacted(error).await),
        }
    }
}
