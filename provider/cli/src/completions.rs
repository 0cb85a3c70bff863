//! The `completions` command.

use std::collections::BTreeSet;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use crate::output;

#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(&self, command: clap::Command) -> Result<()> {
        // `explain` takes more than these, so only the script has them as its values.
        let kinds: BTreeSet<_> = azure_native_kinds::all().iter().map(|entry| entry.kind).collect();
        let mut command = command.mut_subcommand("explain", |explain| {
            explain.mut_arg("subject", |subject| subject.value_parser(PossibleValuesParser::new(kinds)))
        });
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, &name, &mut script);
        // clap_complete spells a name with hyphens in two ways for bash, and then completes nothing after a command.
        let [wrong, right] = ["__subcmd__", "__"].map(|hyphen| name.replace('-', hyphen));
        output::text(String::from_utf8(script)?.replace(&wrong, &right))
    }
}
