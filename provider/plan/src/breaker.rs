//! The fourth layer: a path that is being fought over is corrected once a window.

use std::time::Duration;

use azure_native_catalog::FieldPath;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Situation, digest::Digest, tree::Node};

const CORRECTIONS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Window {
    now: i64,
    seconds: i64,
}

impl Window {
    pub fn of(situation: &Situation) -> Self {
        let length = situation.poll.saturating_mul(6).max(Duration::from_secs(3600));
        Self { now: situation.now.as_second(), seconds: length.as_secs().try_into().unwrap_or(i64::MAX) }
    }

    fn contains(self, time: i64) -> bool {
        self.now.saturating_sub(time) < self.seconds
    }
}

/// The recent corrections of one path. It lapses by the clock alone, so that nothing is written at rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Corrections {
    pub declared: Digest,
    /// Unix times in seconds.
    at: Vec<i64>,
    /// Drift has been seen and left standing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
}

impl Corrections {
    pub fn new(declared: Digest) -> Self {
        Self { declared, at: Vec::new(), held: false }
    }

    /// The path and declaration that a correction of `node` counts against. What others add counts against
    /// its holder, or a rival could escape by using new names.
    pub fn subject<'n>(node: &'n Node, holder: &'n Node) -> (&'n FieldPath, Digest) {
        let subject = if node.declared.is_none() && !holder.path.0.is_empty() { holder } else { node };
        (&subject.path, subject.declared_digest())
    }

    fn is_recent(&self, window: Window) -> bool {
        self.at.last().is_some_and(|last| window.contains(*last))
    }

    pub fn has_lapsed(&self, window: Window) -> bool {
        !self.held && !self.is_recent(window)
    }

    pub fn forbids_correction(&self, window: Window) -> bool {
        self.at.len() >= CORRECTIONS && self.is_recent(window)
    }

    pub fn next_correction(&self, window: Window) -> Timestamp {
        let next = self.at.last().map_or(window.now, |last| last.saturating_add(window.seconds));
        Timestamp::from_second(next).unwrap_or(Timestamp::MAX)
    }

    pub fn count_correction(&mut self, window: Window) {
        self.at.retain(|time| window.contains(*time));
        // Once held, it takes a quiet window to earn three corrections again.
        let count = if std::mem::take(&mut self.held) { CORRECTIONS } else { self.at.len() + 1 };
        self.at.resize(count, window.now);
    }
}
