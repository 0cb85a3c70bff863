//! Times a whole generation against serde_json's parse of the same documents, each on one thread.
//!
//! `cargo bench -p azure-native-codegen` needs the pinned documents where `codegen generate` finds them.

use std::{
    fs,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use azure_native_codegen::{default_specs, default_types, generate, pinned_files};

// As in `codegen` itself, and for both sides of the ratio.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 5;
const MAX_RATIO: f64 = 10.0;
const MAX_MEBIBYTES: i64 = 1024;

fn time(work: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<Duration> {
    let start = Instant::now();
    work().map(|()| start.elapsed())
}

/// Each document is read before its clock starts, and freed after it stops.
fn parse(files: &[std::path::PathBuf]) -> anyhow::Result<Duration> {
    let mut total = Duration::ZERO;
    for file in files {
        let text = fs::read_to_string(file)?;
        let start = Instant::now();
        let parsed: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        total += start.elapsed();
        black_box(parsed);
    }
    Ok(total)
}

fn peak_mebibytes() -> anyhow::Result<i64> {
    let status = fs::read_to_string("/proc/self/status").context("the memory figure needs Linux")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<i64>()? / 1024)
}

fn main() -> anyhow::Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let specs = default_specs(&root);
    let files = pinned_files(&root, &specs, &default_types(&root))?;
    let (mut parsing, mut generating) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        generating = generating.min(time(|| Ok(generate(&root, &specs)?.changes().map(drop)?))?);
        parsing = parsing.min(parse(&files)?);
    }
    let (ratio, peak) = (generating.div_duration_f64(parsing), peak_mebibytes()?);
    println!("{} files, best of {ROUNDS}: parse {parsing:.2?}, generate {generating:.2?}", files.len());
    println!("ratio {ratio:.1} (at most {MAX_RATIO}), peak memory {peak} MiB (under {MAX_MEBIBYTES})");
    ensure!(ratio <= MAX_RATIO && peak < MAX_MEBIBYTES, "generation is over its budget");
    Ok(())
}
