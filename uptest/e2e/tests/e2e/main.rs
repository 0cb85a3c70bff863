//! End-to-end tests on a real API server. They are one binary, so that they link once and share a world.

mod commands;
mod evidence;
mod lifecycle;
mod local_world;
mod manual;
mod package;
mod program;
mod releases;
mod runner;
mod runtime;
mod safety;
mod under_crossplane;
mod wiring;
