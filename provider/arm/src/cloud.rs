//! Where a cloud's ARM and token service are, and which URLs may see a token.

use url::{Host, Url};

use crate::SetupError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cloud {
    pub resource_manager: Url,
    pub authority: Url,
    pub audience: String,
    /// PEM certificates to trust beside the system's.
    pub ca_bundle: Option<String>,
    /// Outside the public cloud, ARM counts requests by the hour.
    pub hourly_limits: bool,
}

/// Replacements for a cloud's own endpoints.
#[derive(Clone, Copy, Debug, Default)]
pub struct Endpoints<'a> {
    pub resource_manager: Option<&'a str>,
    pub authority: Option<&'a str>,
    pub audience: Option<&'a str>,
    pub ca_bundle: Option<&'a str>,
}

impl Cloud {
    /// Takes provider-upjet-azure's names, the Azure CLI's and the SDKs', in any letter case.
    pub fn named(name: &str) -> Result<Self, SetupError> {
        let folded = name.to_ascii_lowercase();
        let short = folded.trim_start_matches("azure").trim_end_matches("cloud");
        let (resource_manager, authority, audience, hourly_limits) = match short {
            "" | "public" | "global" => (
                "https://management.azure.com",
                "https://login.microsoftonline.com",
                "https://management.core.windows.net/",
                false,
            ),
            "usgovernment" => (
                "https://management.usgovcloudapi.net",
                "https://login.microsoftonline.us",
                "https://management.core.usgovcloudapi.net",
                true,
            ),
            "china" => (
                "https://management.chinacloudapi.cn",
                "https://login.chinacloudapi.cn",
                "https://management.core.chinacloudapi.cn",
                true,
            ),
            _ => return Err(SetupError::UnknownCloud(name.to_owned())),
        };
        Ok(Self {
            resource_manager: endpoint("resource manager", resource_manager)?,
            authority: endpoint("authority", authority)?,
            audience: audience.to_owned(),
            ca_bundle: None,
            hourly_limits,
        })
    }

    pub fn with(mut self, endpoints: Endpoints<'_>) -> Result<Self, SetupError> {
        if let Some(url) = endpoints.resource_manager {
            self.resource_manager = endpoint("resource manager", url)?;
        }
        if let Some(url) = endpoints.authority {
            self.authority = endpoint("authority", url)?;
            if self.authority.scheme() != "https" {
                return Err(SetupError::Endpoint { name: "authority", problem: "must use https" });
            }
        }
        self.audience = endpoints.audience.map_or(self.audience, str::to_owned);
        self.ca_bundle = endpoints.ca_bundle.map(str::to_owned).or(self.ca_bundle);
        Ok(self)
    }

    /// `link` as a URL, if it is on ARM's host or a subdomain, with ARM's scheme and port.
    pub(crate) fn trusted(&self, link: &str) -> Option<Url> {
        let arm = &self.resource_manager;
        let url = arm.join(link).ok()?;
        let is_subdomain = || Some(url.domain()?.strip_suffix(arm.domain()?)?.ends_with('.'));
        let is_trusted = (url.host() == arm.host() || is_subdomain() == Some(true))
            && url.scheme() == arm.scheme()
            && url.port() == arm.port()
            && has_no_user(&url);
        is_trusted.then_some(url)
    }
}

fn endpoint(name: &'static str, text: &str) -> Result<Url, SetupError> {
    let invalid = |problem| SetupError::Endpoint { name, problem };
    let url = Url::parse(text).map_err(|_| invalid("is not a URL, such as https://host"))?;
    if url.scheme() != "https" && !(url.scheme() == "http" && is_loopback(&url)) {
        Err(invalid("must use https"))
    } else if url.path() != "/" || url.query().is_some() || !has_no_user(&url) {
        Err(invalid("may have only a scheme, a host and a port"))
    } else {
        Ok(url)
    }
}

fn has_no_user(url: &Url) -> bool {
    url.username().is_empty() && url.password().is_none()
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}
