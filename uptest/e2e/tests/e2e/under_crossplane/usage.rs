//! What a process has cost so far, and a limit on it.

use std::{
    fmt, fs,
    sync::Arc,
    time::{Duration, Instant},
};

use azure_native_world::{Process, Signal};
use parking_lot::Mutex;

/// Linux counts in these for every program.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub peak_mib: f64,
    /// What it has resident now of its program's file, which a container at its limit gives back.
    pub program_mib: f64,
}

impl Usage {
    pub fn of(pid: u32) -> Self {
        let [stat, status] =
            ["stat", "status"].map(|it| fs::read_to_string(format!("/proc/{pid}/{it}")).unwrap());
        let number = |text: &str| text.trim_end_matches("kB").trim().parse::<f64>().unwrap();
        let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2).map(number);
        let mib = |name| {
            number(status.lines().find_map(|line| line.strip_prefix(name)).expect("the process has ended"))
                / 1024.0
        };
        let cpu_seconds = ticks.sum::<f64>() / TICKS_PER_SECOND;
        Self { cpu_seconds, peak_mib: mib("VmHWM:"), program_mib: mib("RssFile:") }
    }

    pub fn fits(self, limit_mib: f64) -> bool {
        self.peak_mib - self.program_mib < limit_mib
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cpu_seconds, peak_mib, program_mib } = self;
        write!(f, "{cpu_seconds:.0} CPU-s, {peak_mib:.0} MiB at most ({program_mib:.0} the program's)")
    }
}

/// Holds a process to a share of a core as a container's limit does: it is stopped while it is over its quota.
pub async fn throttle(process: Arc<Mutex<Process>>, cores: f64) -> anyhow::Result<()> {
    const PERIOD: Duration = Duration::from_millis(100);
    let (pid, mut at, mut used, mut quota) = (process.lock().id(), Instant::now(), 0.0, 0.0_f64);
    loop {
        tokio::time::sleep(PERIOD / 2).await;
        process.lock().check_running()?;
        let earned = std::mem::replace(&mut at, Instant::now()).elapsed().as_secs_f64() * cores;
        let earlier = std::mem::replace(&mut used, Usage::of(pid).cpu_seconds);
        quota = (quota + earned - (used - earlier)).min(PERIOD.as_secs_f64() * cores);
        process.lock().signal(if quota < 0.0 { Signal::SIGSTOP } else { Signal::SIGCONT })?;
    }
}
