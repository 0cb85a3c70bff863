//! A table for each decision, and one search of every history of a small world.

mod behaviours;
mod converge;
mod delete;
mod model;
mod ownership;
mod report;
mod rig;
mod stored;
mod write;
