//! Finds the secrets that the specs do not mark. What looks like one is one, until an override says otherwise.

use azure_native_catalog::{Field, Kind, Type};

use super::{each_object, ends_with_any, says};
use crate::{discover::index::Index, words};

const SECRETS: &[&str] = &[
    "password",
    "passwords",
    "passwd",
    "pwd",
    "passphrase",
    "passcode",
    "secret",
    "secrets",
    "token",
    "tokens",
    "credential",
    "credentials",
    "connectionstring",
    "connectionstrings",
    "connstring",
    "sas",
    "sasuri",
    "sasurl",
    "sasuris",
    "sasurls",
    "sharedaccesssignature",
    "psk",
    "pfx",
    "pfxblob",
    "kubeconfig",
    "protectedsettings",
    "securevalue",
    "apikey",
    "accesskey",
    "sharedkey",
    "privatekey",
    "secretkey",
    "authcode",
    "keytab",
    "pat",
    "passkey",
    "saskey",
    "storagekey",
    "encryptionkey",
    "pfxcertificate",
    "encodedcertificate",
];

/// What may follow one of those, and leave it a secret: `passwordValue`, `accessKeyPrimary`.
const FORMS: &[&str] = &[
    "value",
    "text",
    "string",
    "data",
    "content",
    "contents",
    "base64",
    "pem",
    "hash",
    "primary",
    "secondary",
    "encrypted",
];

/// Keys and tokens that open nothing.
const HARMLESS: &[&str] = &[
    "publickey",
    "publickeys",
    "pubkey",
    "sshkey",
    "sshkeys",
    "hostkey",
    "partitionkey",
    "partitionkeys",
    "rowkey",
    "sortkey",
    "rangekey",
    "hashkey",
    "shardkey",
    "tagkey",
    "tagkeys",
    "labelkey",
    "labelkeys",
    "routingkey",
    "cachekey",
    "uniquekey",
    "uniquekeys",
    "foreignkey",
    "objectkey",
    "propertykey",
    "attributekey",
    "metadatakey",
    "topologykey",
    "registrykey",
    "resourcekey",
    "contextkey",
    "groupkey",
    "filterkey",
    "headerkey",
    "columnkey",
    "idkey",
    "namekey",
    "itemkey",
    "upsertkeys",
    "continuationtoken",
    "skiptoken",
    "nexttoken",
    "pagetoken",
    "synctoken",
    "idempotencytoken",
    "clienttoken",
    "requesttoken",
    "cachekeys",
    "checkpointkey",
    "searchkey",
    "lowkey",
    "highkey",
    "kmskey",
    "s3key",
    "outputkey",
    "parameterkey",
    "typekey",
    "subjectkey",
    "targetkey",
    "replacementkey",
    "roleskey",
    "assessmentkey",
    "agreementkeys",
    "pullsecrets",
];

/// What a description says of a key that is a secret.
const KEY_PHRASES: &[&str] = &[
    "secret",
    "password",
    "access key",
    "account key",
    "shared key",
    "api key",
    "private key",
    "storage key",
    "authenticat",
    "primary key",
    "workspace key",
    "instrumentation key",
];

/// What a description says of a field that only points to a secret.
const POINTER_PHRASES: &[&str] = &[
    "name of the secret",
    "secret name",
    "name of the kubernetes secret",
    "uri of the",
    "url of the",
    "url to the",
    "uri to the",
    "key vault uri",
    "keyvault uri",
    "key vault url",
    "key identifier",
    "secret identifier",
    "public key",
    "key name",
    "name of the key",
];

pub fn find_secrets(kind: &mut Kind, _: &Index) {
    each_object(&mut kind.body, |holder, object| {
        let holders = [words::lower(holder), words::lower(&object.name)];
        let is_pair = object.field("value").is_some() || object.field("values").is_some();
        for field in &mut object.fields {
            let can_hide =
                !matches!(field.ty, Type::Boolean | Type::Integer | Type::Number | Type::Enum { .. });
            field.secret =
                can_hide && (field.secret || holds_text(&field.ty) && looks_secret(field, &holders, is_pair));
        }
    });
}

fn holds_text(ty: &Type) -> bool {
    match ty {
        Type::List { items: inner, .. } | Type::Map(inner) => holds_text(inner),
        other => matches!(other, Type::String | Type::Any),
    }
}

/// `holders` are the words of the enclosing field's name and of its definition's.
fn looks_secret(field: &Field, holders: &[Vec<String>], is_pair: bool) -> bool {
    let mut words = words::lower(field.name.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_named_secret = ends_with_any(&words, SECRETS);
    while !is_named_secret && words.pop_if(|last| FORMS.contains(&last.as_str())).is_some() {}
    let is_public = |words: &[String]| words.iter().any(|word| word == "public");
    let looks_secret = match words.as_slice() {
        [] => {
            field.name == "value" && holders.iter().any(|holder| holds_secrets(holder) && !is_public(holder))
        }
        [only] if only == "key" || only == "keys" => {
            let is_account =
                |holder: &Vec<String>| ends_with_any(holder, &["account", "accounts", "credentials"]);
            let is_bare = field.name.len() <= "keys".len() && !is_pair;
            field.name == "keyValue"
                || is_bare && (says(field, KEY_PHRASES) || holders.iter().any(is_account))
        }
        _ if ends_with_any(&words, HARMLESS) || is_public(&words) => false,
        _ => ends_with_any(&words, SECRETS) || ends_with_any(&words, &["key", "keys"]),
    };
    let is_certain = words
        .iter()
        .any(|word| ["password", "sas", "private", "connection", "credentials"].contains(&word.as_str()));
    looks_secret && (is_certain || !says(field, POINTER_PHRASES))
}

fn holds_secrets(holder: &[String]) -> bool {
    let is_key =
        holder.len() > 1 && ends_with_any(holder, &["key", "keys"]) && !ends_with_any(holder, HARMLESS);
    is_key
        || ends_with_any(holder, SECRETS)
        || ends_with_any(holder, &["securestring", "secretinfo", "secretbase", "secretvalue"])
}
