//! The stages. An error from one is a failure of the whole stage; a resource's failure is a verdict.

mod apply;
mod delete;
mod drift;
mod import;
mod probation;
mod quiet;
mod update;

use std::time::Instant;

use anyhow::Result;
use azure_native_contract::EventReason;

use crate::{Run, Stage, Verdict};

const CREATED: EventReason = EventReason::CreatedExternalResource;
const UPDATED: EventReason = EventReason::UpdatedExternalResource;
const WRITES: &str = "azurenative_writes_total";

const PASSED: Result<Option<Verdict>> = Ok(Some(Verdict::Passed));

fn skipped(why: &str) -> Result<Option<Verdict>> {
    Ok(Some(Verdict::Skipped(why.to_owned())))
}

pub async fn run(run: &mut Run, stage: Stage) -> Result<()> {
    let begun = (stage, Instant::now());
    let Run { shared, resources, .. } = run;
    match stage {
        Stage::Apply => apply::run(run, begun).await?,
        Stage::QuietAfterApply | Stage::QuietAfterUpdate | Stage::QuietAfterImport => {
            quiet::run(shared, resources, begun).await?;
        }
        Stage::Update => shared.each(begun, resources, async |one| update::check(shared, one).await).await,
        Stage::Drift => shared.each(begun, resources, async |one| drift::check(shared, one).await).await,
        Stage::Import => import::run(shared, resources, begun).await?,
        Stage::Delete => delete::run(run, begun).await?,
    }
    Ok(())
}
