//! Rust identifiers for Azure's names. They are public API: a change here renames users' types.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

/// Words whose inner capitals start no new word.
const WORDS: [(&str, &str); 8] = [
    ("IPv", "Ipv"),
    ("IoT", "Iot"),
    ("OAuth", "Oauth"),
    ("KiB", "Kib"),
    ("MiB", "Mib"),
    ("GiB", "Gib"),
    ("TiB", "Tib"),
    ("MBps", "Mbps"),
];

/// The identifiers taken in one namespace. One that is taken already gets trailing underscores.
#[derive(Default)]
pub struct Scope(HashSet<String>);

impl Scope {
    pub fn reserving<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(String::from).collect())
    }

    pub fn claim(&mut self, mut name: String) -> Ident {
        while !self.0.insert(ident(&name).to_string()) {
            name.push('_');
        }
        ident(&name)
    }
}

/// A keyword is made raw or, where Rust does not allow that, gets a trailing underscore.
pub fn ident(name: &str) -> Ident {
    match name {
        "crate" | "self" | "Self" | "super" => ident(&format!("{name}_")),
        _ if name == "gen" || syn::parse_str::<Ident>(name).is_err() => {
            Ident::new_raw(name, Span::call_site())
        }
        _ => Ident::new(name, Span::call_site()),
    }
}

pub fn module(name: &str) -> Ident {
    ident(&snake(name))
}

/// For a field or a module.
pub fn snake(name: &str) -> String {
    starting_with_a_letter(words(name).to_snake_case(), "v")
}

/// For a type or a variant. Numbers stay apart: `TLS1_2` is `Tls1_2`.
pub fn camel(name: &str) -> String {
    let mut camel = String::new();
    for word in words(name).to_snake_case().split('_') {
        if camel.ends_with(is_digit) && word.starts_with(is_digit) {
            camel.push('_');
        }
        camel.push_str(&word.to_upper_camel_case());
    }
    starting_with_a_letter(camel, "V")
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn starting_with_a_letter(name: String, prefix: &str) -> String {
    if name.is_empty() || name.starts_with(is_digit) { format!("{prefix}{name}") } else { name }
}

/// Respells a name in ASCII, so that `heck` finds the words that a reader would.
fn words(name: &str) -> String {
    if name.is_empty() {
        return "empty".into();
    }
    let name = WORDS.iter().fold(name.to_owned(), |name, (from, to)| name.replace(from, &format!("_{to}")));
    let letters: Vec<char> = name.chars().collect();
    let is = |at: usize, test: fn(&char) -> bool| letters.get(at).is_some_and(test);
    let mut words = String::new();
    for (at, letter) in letters.iter().enumerate() {
        // The `s` of `IPs` or `VMs` belongs to the acronym.
        let after_acronym =
            at >= 2 && is(at - 1, char::is_ascii_uppercase) && is(at - 2, char::is_ascii_uppercase);
        match letter {
            's' if after_acronym && !is(at + 1, char::is_ascii_lowercase) => words.push_str("S_"),
            '*' => words.push_str("_star_"),
            '+' => words.push_str("_plus_"),
            '<' => words.push_str("_less_"),
            '>' => words.push_str("_greater_"),
            '=' => words.push_str("_equal_"),
            '!' => words.push_str("_not_"),
            _ => words.push(if letter.is_ascii() { *letter } else { '_' }),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_as_a_person_would_write_them() {
        for (wire, field, ty) in [
            ("diskSizeGB", "disk_size_gb", "DiskSizeGb"),
            ("enableIPv6", "enable_ipv6", "EnableIpv6"),
            ("managedOutboundIPs", "managed_outbound_ips", "ManagedOutboundIps"),
            ("outboundIPsRef", "outbound_ips_ref", "OutboundIpsRef"),
            ("sizeInMiB", "size_in_mib", "SizeInMib"),
            ("@odata.type", "odata_type", "OdataType"),
            ("1.2", "v1_2", "V1_2"),
            ("Standard_D2s_v3", "standard_d2s_v3", "StandardD2sV3"),
            ("*", "star", "Star"),
            ("", "empty", "Empty"),
            ("é", "v", "V"),
            ("type", "r#type", "Type"),
            ("self", "self_", "Self_"),
        ] {
            assert_eq!(
                (module(wire).to_string(), ident(&camel(wire)).to_string()),
                (field.into(), ty.into())
            );
        }
    }

    #[test]
    fn a_taken_name_gets_underscores() {
        let mut scope = Scope::reserving(["Spec"]);
        let names =
            ["Spec", "Spec", "self", "self", "type", "type"].map(|name| scope.claim(name.into()).to_string());
        assert_eq!(names, ["Spec_", "Spec__", "self_", "self__", "r#type", "type_"]);
    }
}
