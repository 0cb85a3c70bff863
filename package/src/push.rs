//! The `push` command.

use std::{net::Ipv4Addr, path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use docker_credential::{CredentialRetrievalError, DockerCredential};
use oci_client::{
    Client, Reference, RegistryOperation,
    client::{ClientConfig, ClientProtocol},
    errors::OciDistributionError,
    manifest::{OCI_IMAGE_INDEX_MEDIA_TYPE, OCI_IMAGE_MEDIA_TYPE},
    secrets::RegistryAuth,
};
use oci_spec::image::ImageManifest;

use crate::{
    layer::Blob,
    layout::{self, Tagged},
};

/// The user name with which Azure Container Registry takes the token that `az acr login` stores.
const TOKEN_USER: &str = "00000000-0000-0000-0000-000000000000";

#[derive(Debug, clap::Args)]
pub struct PushOptions {
    /// The folder that `build` wrote.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Where to publish it: REGISTRY/REPOSITORY:TAG. Credentials are those of `docker login`.
    reference: String,
}

/// Returns the package's reference by digest.
pub async fn push(options: &PushOptions) -> Result<String> {
    let reference = parse_reference(&options.reference)?;
    if !is_installable(&reference) {
        eprintln!(
            "warning: Crossplane takes only a registry whose name has a dot; 127.0.0.1 has one, localhost none"
        );
    }
    let Tagged { root, images } = layout::read_tagged(&options.folder)?;
    let (manifests, media_type) = match images.as_slice() {
        [] => (std::slice::from_ref(&root), OCI_IMAGE_MEDIA_TYPE),
        images => (images, OCI_IMAGE_INDEX_MEDIA_TYPE),
    };
    let mut blobs = Vec::new();
    for manifest in manifests {
        let parts: ImageManifest =
            serde_json::from_slice(&manifest.data).context("the image's manifest is not valid")?;
        for part in parts.layers().iter().chain([parts.config()]) {
            blobs.push(layout::read_blob(&options.folder, part)?);
        }
    }
    let (client, credentials) = (client(reference.registry())?, credentials(&reference)?);
    let upload = async {
        client.auth(&reference, &credentials, RegistryOperation::Push).await?;
        for blob in blobs {
            push_blob(&client, &reference, blob).await?;
        }
        // The tag comes last, so that it never names something incomplete.
        for Blob { digest, data } in images {
            // As a tag: given a digest, the client panics if the registry's answer has no Location.
            let (registry, repository) = (reference.registry().into(), reference.repository().into());
            let by_digest = Reference::with_tag(registry, repository, digest.to_string());
            client.push_manifest_raw(&by_digest, data, OCI_IMAGE_MEDIA_TYPE.parse()?).await?;
        }
        anyhow::Ok(client.push_manifest_raw(&reference, root.data, media_type.parse()?).await?)
    };
    upload.await.with_context(|| match credentials {
        RegistryAuth::Anonymous => {
            format!("cannot push to {reference}, for which Docker's config has no credentials")
        }
        _ => format!("cannot push to {reference}"),
    })?;
    Ok(format!("{}/{}@{}", reference.registry(), reference.repository(), root.digest))
}

async fn push_blob(client: &Client, reference: &Reference, blob: Blob) -> Result<()> {
    let exists = || client.blob_exists(reference, blob.digest.as_ref());
    // Some registries refuse the question for a repository that does not exist yet.
    if exists().await.unwrap_or(false) {
        return Ok(());
    }
    match client.push_blob(reference, blob.data, blob.digest.as_ref()).await {
        // Some store the blob without saying where.
        Err(OciDistributionError::RegistryNoLocationError) if exists().await? => Ok(()),
        result => Ok(result.map(drop)?),
    }
}

/// A name without a registry would be published on Docker Hub, and one without a tag as `latest`.
fn parse_reference(text: &str) -> Result<Reference> {
    let reference: Reference = text.parse().with_context(|| format!("{text:?} is not an image reference"))?;
    let has_registry = text.starts_with(&format!("{}/", reference.registry()));
    let has_tag = reference.tag().is_some_and(|tag| text.ends_with(&format!(":{tag}")));
    if !has_registry || !has_tag || reference.digest().is_some() {
        bail!("{text:?} must have the form REGISTRY/REPOSITORY:TAG");
    }
    Ok(reference)
}

fn is_installable(reference: &Reference) -> bool {
    reference.registry().contains('.')
}

fn client(registry: &str) -> Result<Client> {
    let name = registry.rsplit_once(':').map_or(registry, |(name, _port)| name);
    let is_loopback =
        name == "localhost" || name.parse().is_ok_and(|address: Ipv4Addr| address.is_loopback());
    Ok(Client::try_from(ClientConfig {
        protocol: if is_loopback { ClientProtocol::Http } else { ClientProtocol::Https },
        // Not every registry takes a blob in chunks.
        use_monolithic_push: true,
        connect_timeout: Some(Duration::from_secs(30)),
        read_timeout: Some(Duration::from_secs(600)),
        ..ClientConfig::default()
    })?)
}

fn credentials(reference: &Reference) -> Result<RegistryAuth> {
    use CredentialRetrievalError::{ConfigNotFound, ConfigReadError, HelperFailure, NoCredentialConfigured};
    let (registry, host) = (reference.registry(), reference.resolve_registry());
    // Docker Hub alone is served under another name, and its credentials are stored under a URL.
    let server = if host == registry { host.to_owned() } else { format!("https://{host}/v1/") };
    Ok(match docker_credential::get_credential(&server) {
        Ok(DockerCredential::UsernamePassword(user, password)) => RegistryAuth::Basic(user, password),
        Ok(DockerCredential::IdentityToken(token)) => RegistryAuth::Basic(TOKEN_USER.to_owned(), token),
        Err(ConfigNotFound | ConfigReadError | NoCredentialConfigured) => RegistryAuth::Anonymous,
        Err(HelperFailure { stdout, .. }) if stdout.contains("credentials not found") => {
            RegistryAuth::Anonymous
        }
        Err(error) => bail!("cannot get Docker's credentials for {registry}: {error}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_names_its_registry_and_tag() {
        for whole in ["registry.example/team/provider:v1", "localhost:5000/provider:latest"] {
            parse_reference(whole).unwrap();
        }
        for partial in ["team/provider:v1", "registry.example/provider", "localhost:5000/provider", "A B"] {
            parse_reference(partial).unwrap_err();
        }
    }

    #[test]
    fn crossplane_installs_only_from_a_registry_with_a_dot() {
        let verdict = |registry| is_installable(&parse_reference(&format!("{registry}/a.b:v1.0")).unwrap());
        assert_eq!(["127.0.0.1:5000", "localhost:5000"].map(verdict), [true, false]);
    }
}
