//! The controller, with its allocations counted. On SIGUSR1 it prints how many it has made.

use std::alloc::System;

use anyhow::Result;
use clap::Parser;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use tokio::signal::unix::{SignalKind, signal};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    controller: azure_native_controller::Options,
}

fn main() -> Result<()> {
    azure_native_controller::executor()?.block_on(run())
}

async fn run() -> Result<()> {
    let mut asked = signal(SignalKind::user_defined1())?;
    tokio::spawn(async move {
        while asked.recv().await.is_some() {
            println!("allocations: {}", ALLOCATOR.stats().allocations);
        }
    });
    Ok(azure_native_controller::run(Arguments::parse().controller).await?)
}
