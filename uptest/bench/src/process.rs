//! What Linux knows of a process.

use std::fs;

use anyhow::{Context, Result};

/// The most that it has ever had resident, its mapped program included.
pub fn peak_mib(pid: u32) -> Result<f64> {
    status_mib(pid, "VmHWM:")
}

/// What it has resident now, less its mapped program.
pub fn anonymous_mib(pid: u32) -> Result<f64> {
    status_mib(pid, "RssAnon:")
}

fn status_mib(pid: u32, field: &str) -> Result<f64> {
    let status =
        fs::read_to_string(format!("/proc/{pid}/status")).context("the benchmark needs Linux's /proc")?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)).context("the process has ended")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

/// User and system time together.
pub fn cpu_seconds(pid: u32) -> Result<f64> {
    /// Fixed by Linux's interface.
    const TICKS_A_SECOND: f64 = 100.0;

    let stat =
        fs::read_to_string(format!("/proc/{pid}/stat")).context("the benchmark needs Linux's /proc")?;
    let (_, after_name) = stat.rsplit_once(')').context("/proc's stat has no name")?;
    let ticks = after_name.split_whitespace().skip(11).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}
