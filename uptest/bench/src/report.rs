//! Prints each figure as it is measured, as a row of a Markdown table.

use std::{num::NonZeroUsize, process::ExitCode, thread::available_parallelism};

use anyhow::Result;

use crate::series::Series;

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

pub struct Report {
    missed: usize,
}

impl Report {
    pub fn new() -> Result<Self> {
        let cores: NonZeroUsize = available_parallelism()?;
        let build = if cfg!(debug_assertions) { "debug" } else { "release" };
        println!("A {build} build on {cores} cores. ARM is simulated.\n");
        println!("| Measure | Result | Target |\n|---|---|---|");
        Ok(Self { missed: 0 })
    }

    pub fn row(&mut self, measure: &str, value: f64, unit: &str, target: impl Into<Option<Target>>) {
        let (wanted, met) = match target.into() {
            Some(Target::AtMost(most)) => (format!("at most {} {unit}", rounded(most)), value <= most),
            Some(Target::AtLeast(least)) => (format!("at least {least} {unit}"), value >= least),
            None => (String::new(), true),
        };
        self.missed += usize::from(!met);
        let verdict = if met { "" } else { ": **missed**" };
        println!(
            "| {measure} | {} | {}{verdict} |",
            format!("{} {unit}", rounded(value)).trim(),
            wanted.trim()
        );
    }

    pub fn series(&self, measure: &str, series: &Series, unit: &str) {
        let (least, most) = series.range();
        println!("| {measure} | {} {unit} ({least:.0} to {most:.0}) | |", rounded(series.mean()));
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

fn rounded(value: f64) -> String {
    let decimals = if value >= 20.0 || value.fract() == 0.0 { 0 } else { 2 };
    format!("{value:.decimals$}")
}
