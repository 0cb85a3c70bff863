//! End-to-end tests on a real API server. They are one binary, so that they link once and share a world.

mod commands;
mod evidence;
mod local_world;
mod manual;
mod package;
mod runtime;
mod safety;
