//! Counts what a JSON text holds before it is parsed. The cost of planning follows the number of values, so an
//! answer's size alone is no bound.

use std::ops::AddAssign;

use tokio::runtime::{Handle, RuntimeFlavor};

use crate::Error;

/// A shorter text is within every limit, and is parsed in about a millisecond.
const SHORT: usize = 128 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Census {
    pub values: usize,
    /// Those that are not empty.
    pub objects: usize,
}

impl Census {
    /// ARM's 8 MiB hold about 240,000 values and 50,000 objects, if they are like the recorded answers.
    pub const RESOURCE: Self = Self { values: 400_000, objects: 75_000 };
    /// A page's items are parsed one at a time.
    pub const PAGE: Self = Self { values: 1_500_000, objects: usize::MAX };
    /// For a list that is kept whole.
    pub const LIST: Self = Self { values: 2_000_000, objects: 400_000 };

    pub fn of(json: &[u8]) -> Self {
        let (mut census, mut bytes, mut last) = (Self { values: 1, objects: 0 }, json.iter(), b' ');
        while let Some(&byte) = bytes.find(|byte| !byte.is_ascii_whitespace()) {
            let is_first = matches!(last, b'[' | b'{') && !matches!(byte, b']' | b'}');
            census.values += usize::from(is_first || byte == b',');
            census.objects += usize::from(is_first && last == b'{');
            while byte == b'"' && bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(&b'\\') {
                bytes.next();
            }
            last = byte;
        }
        census
    }

    pub fn check(self, limit: Self) -> Result<(), Error> {
        let (most, what) = match self {
            _ if self.objects > limit.objects => (limit.objects, "objects"),
            _ if self.values > limit.values => (limit.values, "values"),
            _ => return Ok(()),
        };
        Err(Error::local(format_args!("Azure's answer holds more than the limit of {most} JSON {what}")))
    }

    /// Runs `parse` if `json` is within this limit; for a long text, while another thread takes over the worker.
    pub fn admit<T>(self, json: &[u8], parse: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        if json.len() < SHORT {
            return parse();
        }
        let checked = || Self::of(json).check(self).and_then(|()| parse());
        match Handle::try_current().map(|runtime| runtime.runtime_flavor()) {
            Ok(RuntimeFlavor::MultiThread) => tokio::task::block_in_place(checked),
            _ => checked(),
        }
    }
}

impl AddAssign for Census {
    fn add_assign(&mut self, more: Self) {
        self.values += more.values;
        self.objects += more.objects;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_stands_in_a_string_is_not_counted() {
        let json = br#"{ "a": [1, {}, [ ], {"b": "{[,\"\\"}], "c,": null }"#;
        assert_eq!(Census::of(json), Census { values: 8, objects: 2 });
    }
}
