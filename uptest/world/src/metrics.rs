//! Reads Prometheus's text format.

use std::collections::BTreeMap;

use azure_native_catalog::KindName;

#[derive(Clone, Debug, Default)]
pub struct Metrics {
    pub text: String,
    samples: Vec<Sample>,
}

#[derive(Clone, Debug)]
struct Sample {
    name: String,
    labels: BTreeMap<String, String>,
    value: f64,
}

impl Sample {
    /// `None` for a comment.
    fn parse(line: &str) -> Option<Self> {
        let (name, mut rest) = line.split_at(line.find(['{', ' ']).filter(|_| !line.starts_with('#'))?);
        let mut labels = BTreeMap::new();
        while let Some((label, quoted)) = rest.strip_prefix(['{', ',']).and_then(|rest| rest.split_once('='))
        {
            // A label's value is escaped as a JSON string is.
            let mut strings = serde_json::Deserializer::from_str(quoted).into_iter();
            labels.insert(label.to_owned(), strings.next()?.ok()?);
            rest = &quoted[strings.byte_offset()..];
        }
        let value = rest.trim_start_matches(['{', ',', '}']).split_whitespace().next()?.parse().ok()?;
        Some(Self { name: name.to_owned(), labels, value })
    }
}

impl Metrics {
    pub fn parse(text: String) -> Self {
        Self { samples: text.lines().filter_map(Sample::parse).collect(), text }
    }

    /// The sum of the series of this name that have these labels; 0 if there are none.
    pub fn sum(&self, name: &str, labels: &[(&str, &str)]) -> f64 {
        self.sum_where(name, |own| {
            labels.iter().all(|(label, value)| own.get(*label).is_some_and(|own| own == value))
        })
    }

    /// The sum of the series of this name whose labels pass the test.
    pub fn sum_where(&self, name: &str, test: impl Fn(&BTreeMap<String, String>) -> bool) -> f64 {
        let wanted = self.samples.iter().filter(|sample| sample.name == name && test(&sample.labels));
        wanted.fold(0.0, |sum, sample| sum + sample.value)
    }

    /// As [`Self::sum`], over one kind's series.
    pub fn sum_for(&self, name: &str, kind: &KindName, labels: &[(&str, &str)]) -> f64 {
        let gvk = format!("{}, Kind={}", kind.group_version(), kind.kind);
        self.sum(name, &[labels, &[("gvk", &gvk)]].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn series_are_summed_by_name_and_labels() {
        let metrics = Metrics::parse(
            r#"# HELP writes_total 7
writes_total{gvk="network.azurenative.m.crossplane.io/v1beta1, Kind=Subnet",action="create"} 2
writes_total{gvk="a \"b\"}",action="update"} 3 1700000000
up 1
empty{} 4"#
                .into(),
        );
        assert_eq!(metrics.sum("writes_total", &[]), 5.0);
        assert_eq!(metrics.sum("writes_total", &[("action", "update")]), 3.0);
        assert_eq!(metrics.sum_for("writes_total", &KindName::new("network", "Subnet"), &[]), 2.0);
        assert_eq!(
            [metrics.sum("up", &[]), metrics.sum("empty", &[]), metrics.sum("no", &[])],
            [1.0, 4.0, 0.0]
        );
    }
}
