//! Lists: follows their pages, and parses one item at a time.

use std::{borrow::Cow, collections::HashSet};

use azure_native_json::Value;
use serde::Deserialize;
use serde_json::value::RawValue;
use url::Url;

use crate::{ArmId, Client, Error, census::Census, exchange::Call, limiter::Verb, transport::parse};

const MAX_PAGES: usize = 1000;
const MAX_LIST_BYTES: usize = 64 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page<'a> {
    // Null is an empty page. Without the key the answer is no list, and must not pass for an empty one.
    #[serde(borrow, deserialize_with = "Option::deserialize")]
    value: Option<Vec<&'a RawValue>>,
    #[serde(alias = "@odata.nextLink", alias = "odata.nextLink")]
    next_link: Option<String>,
}

/// Gives `visit` the text of each item, and returns the link to the next page.
fn read_page(text: Cow<str>, visit: impl FnMut(&str) -> Result<(), Error>) -> Result<Option<String>, Error> {
    let page = match text.trim_start_matches('\u{feff}').trim_start().starts_with('[') {
        true => Page { value: parse(&text)?, next_link: None },
        false => parse(&text)?,
    };
    page.value.into_iter().flatten().map(RawValue::get).try_for_each(visit)?;
    Ok(page.next_link.filter(|link| !link.is_empty()))
}

fn item(text: &str) -> Result<Value, Error> {
    Census::RESOURCE.admit(text.as_bytes(), || parse(text))
}

impl Client {
    /// Every page of a collection, or an error: never a part of it.
    pub async fn list(&self, collection: &ArmId, api_version: &str) -> Result<Vec<Value>, Error> {
        self.whole(collection, self.url(collection, api_version)).await
    }

    /// For a caller that keeps little of each item. After an error, `visit` has seen only a part of the list.
    pub async fn list_each(
        &self,
        collection: &ArmId,
        api_version: &str,
        mut visit: impl FnMut(Value),
    ) -> Result<(), Error> {
        self.pages(collection, self.url(collection, api_version), |text| item(text).map(&mut visit)).await
    }

    /// The items whose `property` is `text`, as far as the service heeds the filter.
    pub async fn list_where(
        &self,
        collection: &ArmId,
        api_version: &str,
        property: &str,
        text: &str,
    ) -> Result<Vec<Value>, Error> {
        // OData doubles a quote in a string.
        let filter = format!("{property} eq '{}'", text.replace('\'', "''"));
        let filter: String = url::form_urlencoded::byte_serialize(filter.as_bytes()).collect();
        let mut url = self.url(collection, api_version);
        let query = format!("{}&$filter={}", url.query().unwrap_or_default(), filter.replace('+', "%20"));
        url.set_query(Some(&query));
        self.whole(collection, url).await
    }

    async fn whole(&self, collection: &ArmId, url: Url) -> Result<Vec<Value>, Error> {
        // As text until the list is known to be within the limit.
        let (mut texts, mut census) = (Vec::<Box<str>>::new(), Census::default());
        let keep = |text: &str| {
            census += Census::of(text.as_bytes());
            census.check(Census::LIST).map(|()| texts.push(text.into()))
        };
        self.pages(collection, url, keep).await?;
        texts.into_iter().map(|text| item(&text)).collect()
    }

    async fn pages(
        &self,
        collection: &ArmId,
        mut url: Url,
        mut visit: impl FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let refuse = |problem: &str| Error::local(format_args!("the list of {collection} {problem}"));
        let (mut seen, mut bytes) = (HashSet::new(), 0);
        while seen.len() < MAX_PAGES {
            if !seen.insert(url.clone()) {
                return Err(refuse("has a page that links to itself, or to an earlier one"));
            }
            let body = self.send(Call::new(Verb::List, collection, url)).await?.body;
            bytes += body.len();
            if bytes > MAX_LIST_BYTES {
                return Err(refuse(&format!("is larger than the limit of {} MiB", MAX_LIST_BYTES >> 20)));
            }
            let link = Census::PAGE.admit(&body, || read_page(String::from_utf8_lossy(&body), &mut visit))?;
            let Some(link) = link else { return Ok(()) };
            url = self
                .0
                .cloud
                .trusted(&link)
                .ok_or_else(|| refuse("continues outside the configured ARM host"))?;
        }
        Err(refuse(&format!("has more than the limit of {MAX_PAGES} pages")))
    }
}
