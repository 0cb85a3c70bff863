//! The words of an identifier, and English number.

/// Splits at separators and changes of case, and keeps each word's spelling: `publicIPAddresses` gives
/// `public`, `IP` and `Addresses`. heck would take the plural of `outboundIPs` for a word's start.
pub fn split(name: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for part in name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
        let bytes = part.as_bytes();
        let is_lower = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_lowercase);
        let mut start = 0;
        for at in 1..bytes.len() {
            let ends_acronym = is_lower(at + 1) && (bytes[at + 1] != b's' || is_lower(at + 2));
            if bytes[at].is_ascii_uppercase() && (!bytes[at - 1].is_ascii_uppercase() || ends_acronym) {
                words.push(&part[start..at]);
                start = at;
            }
        }
        words.push(&part[start..]);
    }
    words
}

pub fn lower(name: &str) -> Vec<String> {
    split(name).into_iter().map(str::to_ascii_lowercase).collect()
}

/// Unlike heck's, it leaves acronyms as Azure spells them.
pub fn upper_camel(name: &str) -> String {
    split(name).into_iter().flat_map(|word| [word[..1].to_ascii_uppercase(), word[1..].to_owned()]).collect()
}

pub fn lower_camel(name: &str) -> String {
    let name = upper_camel(name);
    let first = split(&name).first().map_or(0, |word| word.len());
    name[..first].to_ascii_lowercase() + &name[first..]
}

/// Endings and their singulars; the first that fits decides.
const SINGULARS: &[(&str, &str)] = &[
    ("series", "series"),
    ("cookies", "cookie"),
    ("shelves", "shelf"),
    ("ies", "y"),
    ("sses", "ss"),
    ("aliases", "alias"),
    ("statuses", "status"),
    ("buses", "bus"),
    ("analyses", "analysis"),
    ("indices", "index"),
    ("caches", "cache"),
    ("ches", "ch"),
    ("shes", "sh"),
    ("xes", "x"),
    ("apis", "api"),
    ("gpus", "gpu"),
    ("skus", "sku"),
    ("uris", "uri"),
    ("alias", "alias"),
    ("analytics", "analytics"),
    ("kubernetes", "kubernetes"),
    ("postgres", "postgres"),
    ("devops", "devops"),
    ("windows", "windows"),
    ("saas", "saas"),
    ("dns", "dns"),
    ("cors", "cors"),
    ("ss", "ss"),
    ("us", "us"),
    ("is", "is"),
    ("s", ""),
];

pub fn singular(noun: &str) -> String {
    let lower = noun.to_ascii_lowercase();
    let Some((plural, singular)) = SINGULARS.iter().find(|(plural, _)| lower.ends_with(plural)) else {
        return noun.to_owned();
    };
    if !noun.ends_with('s') || noun.len() == 1 {
        return noun.to_owned();
    }
    let shared = plural.bytes().zip(singular.bytes()).take_while(|(a, b)| a == b).count();
    format!("{}{}", &noun[..noun.len() - plural.len() + shared], &singular[shared..])
}

/// A kind's plural, in lower case.
pub fn plural(kind: &str) -> String {
    let lower = kind.to_ascii_lowercase();
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    match lower.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ends_with(&["shelf"]) => format!("{}ves", &lower[..lower.len() - 1]),
        _ if ends_with(&["ss", "us", "alias", "redis", "x", "ch", "sh"]) => lower + "es",
        _ if ends_with(&["s"]) => lower,
        _ => lower + "s",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn acronyms_and_their_plurals_are_one_word() {
        assert_eq!(split("publicIPAddresses"), ["public", "IP", "Addresses"]);
        assert_eq!(split("outboundIPs"), ["outbound", "IPs"]);
        assert_eq!(split("vnetSubnetID"), ["vnet", "Subnet", "ID"]);
        assert_eq!(lower_camel("IPGroup"), "ipGroup");
    }

    #[test]
    fn a_noun_goes_to_its_singular_and_back() {
        for (many, one) in [
            ("Policies", "Policy"),
            ("Addresses", "Address"),
            ("Caches", "Cache"),
            ("Prefixes", "Prefix"),
            ("Databases", "Database"),
            ("Gateways", "Gateway"),
            ("Aliases", "Alias"),
            ("Apis", "Api"),
            ("Gpus", "Gpu"),
            ("Bookshelves", "Bookshelf"),
        ] {
            assert_eq!(singular(many), one);
            assert_eq!(plural(one), many.to_lowercase());
        }
        for same in ["Redis", "Status", "DNS", "Service"] {
            assert_eq!(singular(same), same);
        }
    }
}
