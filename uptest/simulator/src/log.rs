//! What was asked of the simulator, and what existed when.

use std::{fmt, sync::Arc, time::Instant};

use http::Method;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A GET of one resource.
    Read,
    List,
    /// A GET of an operation's status.
    Poll,
    /// A PUT or a PATCH.
    Write,
    Delete,
    /// A POST.
    Action,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub method: Method,
    pub class: Class,
    /// The decoded path; for a poll, the ID of the resource that the operation changes.
    pub target: String,
    /// The path and the query, as sent.
    pub url: String,
    pub body: Option<Value>,
    pub if_match: Option<String>,
    /// Zero where no answer was given.
    pub status: u16,
    /// The error's code.
    pub code: Option<String>,
    pub at: Instant,
}

impl Request {
    /// A PUT, a PATCH or a DELETE, whether or not it was refused.
    pub fn is_write(&self) -> bool {
        matches!(self.class, Class::Write | Class::Delete)
    }

    pub fn is_to(&self, id: &str) -> bool {
        self.target.eq_ignore_ascii_case(id)
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let poll = if self.class == Class::Poll { "the operation on " } else { "" };
        write!(f, "{} {poll}{} -> {}", self.method, self.target, self.status)?;
        self.code.iter().try_for_each(|code| write!(f, " {code}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub reads: u64,
    pub lists: u64,
    pub polls: u64,
    pub writes: u64,
    pub deletes: u64,
    pub actions: u64,
    /// Those of the above that a token bucket refused.
    pub throttled: u64,
}

impl Counts {
    pub(crate) fn count(&mut self, class: Class, throttled: bool) {
        *match class {
            Class::Read => &mut self.reads,
            Class::List => &mut self.lists,
            Class::Poll => &mut self.polls,
            Class::Write => &mut self.writes,
            Class::Delete => &mut self.deletes,
            Class::Action => &mut self.actions,
        } += 1;
        self.throttled += u64::from(throttled);
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            reads: self.reads + other.reads,
            lists: self.lists + other.lists,
            polls: self.polls + other.polls,
            writes: self.writes + other.writes,
            deletes: self.deletes + other.deletes,
            actions: self.actions + other.actions,
            throttled: self.throttled + other.throttled,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Created,
    /// The body changed. A write that changes nothing leaves no event.
    Updated,
    Deleted,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub id: String,
    pub event: Event,
    /// The resource after the change, or before its deletion, without its state and inline children.
    pub body: Arc<Value>,
    pub at: Instant,
}

/// Whether `id` is `scope` or below it. The empty scope holds everything.
pub fn is_within(scope: &str, id: &str) -> bool {
    id.split_at_checked(scope.len()).is_some_and(|(head, rest)| {
        head.eq_ignore_ascii_case(scope) && (rest.is_empty() || rest.starts_with('/'))
    })
}
