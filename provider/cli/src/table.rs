//! Columns of text: the embedded data files, and what the commands print.

/// The tab-separated cells of each line that is not a comment.
pub fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// Pads every column but the last.
pub fn aligned<const N: usize>(rows: &[[impl AsRef<str>; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].as_ref().len()).max().unwrap_or(0));
    let line = |row: &[_; N]| {
        let cells = row.iter().map(AsRef::<str>::as_ref).zip(widths);
        let padded: String = cells.map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{}\n", padded.trim_end())
    };
    rows.iter().map(line).collect()
}
