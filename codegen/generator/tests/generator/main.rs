//! The generator, driven through its library and its command.

mod catalog;
mod command;
mod compatibility;
mod golden;
mod hostile;
mod overrides;
mod project;
mod shared;
mod sync;
