//! Which keys may hold a secret, going by nothing but their names. In doubt, one does.

use heck::ToSnakeCase;

/// A name that has one of these anywhere.
const STRONG: [&str; 9] = [
    "password",
    "passwd",
    "passphrase",
    "passcode",
    "secret",
    "credential",
    "connectionstring",
    "connstring",
    "kubeconfig",
];

/// A name that ends in one of these.
const ENDINGS: [&str; 14] = [
    "key",
    "token",
    "pwd",
    "psk",
    "pfx",
    "pfxblob",
    "keytab",
    "sasuri",
    "sasurl",
    "authcode",
    "securevalue",
    "protectedsetting",
    "accesssignature",
    "authorization",
];

/// What may follow such an ending: `accessKeyValue`.
const FORMS: [&str; 10] =
    ["value", "text", "string", "data", "content", "base", "pem", "hash", "primary", "secondary"];

/// A last word that makes the value a fact about a secret: `secretName`.
const LABELS: [&str; 14] = [
    "name", "id", "type", "kind", "version", "ref", "mode", "state", "status", "enabled", "policy", "source",
    "time", "date",
];

/// In the singular, and without numbers: `accessKeys2` gives `access` and `key`.
fn words(name: &str) -> Vec<String> {
    let name = name.to_snake_case();
    let words = name.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let is_plural = |word: &str| !["ss", "us", "sas"].iter().any(|end| word.ends_with(end));
    words.map(|word| word.strip_suffix('s').filter(|_| is_plural(word)).unwrap_or(word).to_owned()).collect()
}

pub(super) fn is_label(name: &str) -> bool {
    words(name).last().is_some_and(|last| LABELS.contains(&last.as_str()))
}

pub fn looks_secret(name: &str) -> bool {
    let mut words = words(name);
    if is_label(name) || words.concat().contains("publickey") {
        return false;
    }
    loop {
        let joined = words.concat();
        if STRONG.iter().any(|word| joined.contains(word))
            || ENDINGS.iter().any(|ending| joined.ends_with(ending))
            || words.last().is_some_and(|last| last == "sas" || last == "pat")
        {
            return true;
        }
        if words.pop_if(|last| FORMS.contains(&last.as_str())).is_none() {
            return false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::looks_secret;

    #[test]
    fn a_secret_is_told_from_a_fact_about_one() {
        let secrets = "adminPassword primaryKey key2 apikey API_TOKEN connectionStrings sasUrl blobSas \
                       accessKeyValue clientSecret privateKeyPem protectedSettings credentials keys";
        secrets.split_whitespace().for_each(|name| assert!(looks_secret(name), "{name}"));
        let others = "secretName keyVaultId keyVaultUri sshPublicKey tokenEndpoint keySize enabled status \
                      value passwordPolicy address";
        others.split_whitespace().for_each(|name| assert!(!looks_secret(name), "{name}"));
    }
}
