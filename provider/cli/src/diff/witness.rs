//! Reads a manifest's resource, from Azure or a file, at the API version that the controller would use.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use azure_native_arm::Resource;
use azure_native_catalog::{ArmId, Part};
use azure_native_json::Value;
use azure_native_plan::{HOLLOW, Memory, Shape, ShapeError, stands_for_nothing};
use azure_native_wiring::Values;

use super::{load::Manifest, recording::Recording};
use crate::azure::Azure;

pub enum Witness {
    Live(Azure),
    Recorded(Recording),
}

#[derive(Clone)]
pub enum Remote {
    Exists(Arc<Resource>),
    Absent,
    /// `--observed` says nothing of it.
    NotGiven,
}

/// A resource at one API version.
#[derive(Clone)]
pub struct Sighting {
    pub shape: Shape,
    pub remote: Remote,
    /// The versions that Azure does not know.
    pub refused: Vec<String>,
}

impl Sighting {
    pub fn resource(&self) -> Option<&Resource> {
        if let Remote::Exists(resource) = &self.remote { Some(resource) } else { None }
    }
}

impl Witness {
    /// Reads nothing if `last` is of the version that is due.
    pub async fn see(
        &self,
        manifest: &Manifest,
        values: &Values,
        id: &ArmId,
        memory: &Memory,
        last: Option<&Sighting>,
    ) -> Result<Sighting> {
        let mut refused = last.map(|last| last.refused.clone()).unwrap_or_default();
        let mut refusal = None;
        loop {
            let shape = manifest.shape(values, id, memory, &refused).map_err(|error| {
                match (error, refusal.take()) {
                    (error @ ShapeError::Refused(_), Some(refusal)) => anyhow!("{error}. {refusal}"),
                    (error, _) => error.into(),
                }
            })?;
            let version = shape.api_version();
            let remote = match (self, last) {
                (Self::Recorded(_), Some(last)) => last.remote.clone(),
                (_, Some(last)) if last.shape.api_version() == version => last.remote.clone(),
                (Self::Recorded(recording), None) => recording.get(manifest, &shape, id)?,
                (Self::Live(azure), _) => match azure.observe(id, version, shape.kind()).await {
                    Ok(resource) => resource.map(Arc::new).map_or(Remote::Absent, Remote::Exists),
                    Err(error)
                        if memory.is_empty() && error.is_among(&shape.kind().behaviour.absent_on, true) =>
                    {
                        Remote::Absent
                    }
                    Err(error) if error.refuses_api_version(version) => {
                        refused.push(version.to_owned());
                        refusal = Some(error.offer());
                        continue;
                    }
                    Err(error) => return Err(anyhow!("cannot read {id}: {error}")),
                },
            };
            let remote = match remote {
                Remote::Exists(it) if stands_for_nothing(shape.kind(), &it.body) => Remote::Absent,
                // A file may be abridged on purpose.
                Remote::Exists(it) if matches!(self, Self::Live(_)) && shape.is_hollow(&it.body, None) => {
                    return Err(anyhow!("cannot read {id}: {HOLLOW}"));
                }
                remote => remote,
            };
            return Ok(Sighting { shape, remote, refused });
        }
    }

    /// The answer of the call that shows a part; `None` if the file lacks it, or the caller may not read it.
    pub async fn see_part(&self, id: &ArmId, shape: &Shape, part: &Part) -> Result<Option<Value>> {
        match self {
            Self::Recorded(recording) => Ok(recording.part(id, part)),
            Self::Live(azure) => match azure.part(id, shape.api_version(), part).await {
                Err(error) if error.is_denied() => Ok(None),
                read => read.map(Some).map_err(|error| anyhow!("cannot read {id}/{}: {error}", part.at)),
            },
        }
    }

    /// The resource at the memory's version. A file cannot tell that, nor can Azure once it has retired it.
    pub async fn see_earlier(&self, id: &ArmId, shape: &Shape) -> Result<Option<Resource>> {
        let (Self::Live(azure), Some(version)) = (self, shape.earlier_version()) else { return Ok(None) };
        match azure.observe(id, version, shape.kind()).await {
            Err(error) if error.refuses_api_version(version) => Ok(None),
            read => read.map_err(|error| anyhow!("cannot read {id}: {error}")),
        }
    }
}
