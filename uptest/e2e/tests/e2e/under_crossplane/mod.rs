//! Under Crossplane's own programs, which run as plain processes on the local control plane. docs/testing.md says
//! what these tests need.

mod breaker;
mod compose;
mod crossplane;
mod function;
mod install;
mod isolation;
mod kubelet;
mod programs;
mod registry;
mod tools;
mod upgrade;
mod usage;
mod warnings;
