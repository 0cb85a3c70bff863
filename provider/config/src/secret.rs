//! The credentials' JSON, as provider-upjet-azure takes it.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::Value;

use crate::Error;

/// What a Kubernetes Secret can hold.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Other keys are ignored. Among them are the endpoints that `az ad sp create-for-rbac --sdk-auth`
/// prints: only the config says where credentials are sent.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServicePrincipal {
    pub subscription_id: Option<String>,
    #[serde(alias = "tenant")]
    pub tenant_id: Option<String>,
    #[serde(alias = "appId")]
    pub client_id: Option<String>,
    #[serde(alias = "password")]
    pub client_secret: Option<String>,
    pub client_certificate: Option<String>,
    pub client_certificate_password: Option<String>,
}

/// Reads one object or an array of them. PowerShell's `>` saves `az`'s output as UTF-16.
pub(crate) fn parse(data: &[u8]) -> Result<Vec<ServicePrincipal>, Error> {
    let malformed = |problem: &str| Error::Malformed(problem.to_owned());
    if data.len() > MAX_BYTES {
        return Err(malformed("are larger than the limit of 1 MiB"));
    }
    let mut text = String::new();
    let mut decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(data);
    decoder.read_to_string(&mut text).map_err(|_| malformed("are not text"))?;
    // serde's messages quote values, so only the position is passed on.
    let entries = match serde_json::from_str(&text) {
        Ok(Value::Array(entries)) => entries,
        Ok(entry) => vec![entry],
        Err(error) => {
            return Err(malformed(&format!(
                "are not JSON, at line {}, column {}",
                error.line(),
                error.column()
            )));
        }
    };
    let principal = |entry: Value| {
        let principal = entry.is_object().then(|| serde_json::from_value(entry).ok()).flatten();
        principal.ok_or_else(|| {
            malformed("must be an object with one text value for each key, or an array of those")
        })
    };
    entries.into_iter().map(principal).collect()
}
