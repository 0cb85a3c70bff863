//! The generator, driven through its library and its command.

mod catalog;
mod command;
mod compatibility;
mod golden;
mod hostile;
mod layers;
mod overrides;
mod project;
mod published;
mod retirements;
mod shared;
mod sync;
