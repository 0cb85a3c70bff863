//! What the tests take from outside this checkout.

use std::{env, path::PathBuf};

/// A part of the folder that a variable names.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    variable: &'static str,
    path: &'static str,
    description: &'static str,
}

const fn crossplanes(path: &'static str, description: &'static str) -> Part {
    Part { variable: "CROSSPLANE_DIR", path, description }
}

const fn releases(path: &'static str, description: &'static str) -> Part {
    Part { variable: "RELEASE_DIR", path, description }
}

pub const SERVER: Part =
    crossplanes("crossplane", "the server of Crossplane v2.2, which knows its own version");
pub const CRDS: Part = crossplanes("crds", "that release's CRDs");
pub const FUNCTION: Part = crossplanes("function-patch-and-transform", "the function's program");
pub const COMMAND_LINE: Part = crossplanes("crank", "Crossplane's command line");
pub const RELEASED_XPKG: Part =
    releases("target/debug/xpkg", "which `cargo build --bins` makes in a checkout of the last release");
pub const RELEASED_PROVIDER: Part = releases("target/debug/provider-azure-native", "from the same build");
pub const RELEASED_EXAMPLES: Part = releases("examples", "that checkout's own");

impl Part {
    fn find(self) -> Option<PathBuf> {
        std::path::absolute(env::var_os(self.variable)?).ok()?.join(self.path).canonicalize().ok()
    }

    pub fn path(self) -> PathBuf {
        self.find().unwrap_or_else(|| panic!("{}", needs(&[self])))
    }
}

/// Fails with all that is missing.
pub fn require(parts: &[Part]) {
    let missing: Vec<_> = parts.iter().copied().filter(|part| part.find().is_none()).collect();
    assert!(missing.is_empty(), "{}", needs(&missing));
}

fn needs(parts: &[Part]) -> String {
    let lines = parts.iter().map(|it| format!("\n  ${}/{}: {}", it.variable, it.path, it.description));
    format!("this test needs these, as docs/testing.md says:{}", lines.collect::<String>())
}
