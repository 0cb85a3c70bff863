//! Who may act, and when.

mod admission;
mod dependents;
mod large;
mod ownership;
mod queue;
mod schedule;
mod wakeups;
mod write_locks;

pub use self::{
    admission::Admission,
    dependents::{Dependency, Dependents},
    large::{LargeTurns, Turn, is_much_work},
    ownership::Claims,
    queue::{Queue, WorkItem},
    schedule::{Tick, now, parse_duration, poll_interval},
    wakeups::{Wakeup, wakeups},
    write_locks::{WriteEpoch, WriteLock, WriteLocks},
};
