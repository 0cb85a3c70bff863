//! One figure from several runs.

#[derive(Default)]
pub struct Series(Vec<f64>);

impl Series {
    pub fn of<T>(runs: &[T], figure: impl Fn(&T) -> f64) -> Self {
        Self(runs.iter().map(figure).collect())
    }

    pub fn push(&mut self, value: f64) {
        self.0.push(value);
    }

    /// Not the least or the median: a long run averages the machine's slow spells, so short ones must too.
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn range(&self) -> (f64, f64) {
        let extreme = |pick: fn(f64, f64) -> f64| self.0.iter().copied().fold(f64::NAN, pick);
        (extreme(f64::min), extreme(f64::max))
    }
}
