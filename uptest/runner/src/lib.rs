//! The lifecycle runner: takes manifests through apply, quiet, update, drift, import and delete.

mod hook;
mod interrupt;
mod junit;
mod leaves;
mod report;
mod resource;
mod run;
mod stages;
pub mod style;
mod suite;
mod target;

pub use interrupt::{Interrupts, block_on};
pub use report::{Outcome, Report, Stage, Verdict};
pub use run::{Options, Run};
pub use suite::{Manifest, Source, read_data, read_sources};
pub use target::{Local, MetricsSource, Target};
