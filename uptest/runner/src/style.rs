//! How the runner and the demo look in a terminal.

use anstyle::{AnsiColor, Style};

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// `1 write`, `2 writes`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Prints a line, in colour on a terminal. A closed pipe must not stop the cleaning up.
pub fn say(line: &str) {
    use std::io::Write;
    let _ = writeln!(anstream::stdout(), "{line}");
}
