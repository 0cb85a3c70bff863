//! Finds the strings whose spelling can vary, where the specs give no `format`.

use azure_native_catalog::{Field, Format, Kind, Type};

use super::{each_object, element, ends_with_any, says};
use crate::{discover::index::Index, words};

const GUIDS: &[&str] =
    &["tenantid", "principalid", "clientid", "objectid", "subscriptionid", "appid", "guid"];
const REGIONS: &[&str] = &["location", "locations", "locationname", "region", "regions", "regionname"];
const ADDRESSES: &[&str] = &[
    "ip",
    "ips",
    "ipaddress",
    "ipaddresses",
    "ipv4address",
    "ipv6address",
    "addressprefix",
    "addressprefixes",
    "addressspace",
    "cidr",
    "cidrs",
    "iprange",
    "ipranges",
    "ipmask",
    "ipaddressorrange",
    "ipaddressrange",
    "dnsservers",
    "sourceaddresses",
    "destinationaddresses",
];
const ISO_8601: &[&str] = &["iso 8601", "iso8601", "iso-8601"];

pub fn infer_formats(kind: &mut Kind, _: &Index) {
    each_object(&mut kind.body, |holder, object| {
        for field in &mut object.fields {
            if *element(&mut field.ty) == Type::String
                && let Some(format) = infer(holder, field)
            {
                *element(&mut field.ty) = Type::Formatted(format);
            }
        }
    });
}

fn infer(holder: &str, field: &Field) -> Option<Format> {
    let words = words::lower(&field.name);
    let ends = |phrases| ends_with_any(&words, phrases);
    if ends(REGIONS) {
        let is_envelope = holder.is_empty() && field.lifted == 0;
        let is_address = says(field, &["url", "uri", "path", "folder", "file", "directory"]);
        let is_region = words.len() == 1 || says(field, &["region", "azure location", "geo", "failover"]);
        (is_envelope || is_region && !is_address).then_some(Format::Location)
    } else if ends(GUIDS) {
        Some(Format::Uuid)
    } else if ends(ADDRESSES) && words[0] != "number"
        || field.name == "value" && ends_with_any(&words::lower(holder), &["iprules"])
    {
        Some(Format::Address)
    } else if field.default.as_ref().and_then(|value| value.as_str()).is_some_and(is_duration) {
        Some(Format::Duration)
    } else if !says(field, ISO_8601) {
        None
    } else if says(field, &["duration", "timespan", "time span", "period", "interval", "pt1", "pt5"]) {
        Some(Format::Duration)
    } else {
        ends(&["time", "date", "timestamp", "utc", "at", "on"]).then_some(Format::DateTime)
    }
}

fn is_duration(text: &str) -> bool {
    let digits = text.strip_prefix("PT").or(text.strip_prefix('P'));
    digits.is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit()) && rest.ends_with(['Y', 'M', 'W', 'D', 'H', 'S'])
    })
}
