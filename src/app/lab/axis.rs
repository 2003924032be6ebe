//! A graph's axis: linear, or squeezed like a logarithm far from zero.

/// About how many ticks an axis has.
const TICKS: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    /// The size beyond which values are squeezed.
    knee: Option<f64>,
}

impl Axis {
    pub fn linear(low: f64, high: f64) -> Self {
        Self {
            low,
            high,
            knee: None,
        }
    }

    pub fn squeezed(low: f64, high: f64, knee: f64) -> Self {
        Self {
            low,
            high,
            knee: Some(knee),
        }
    }

    pub fn is_squeezed(self) -> bool {
        self.knee.is_some()
    }

    fn warp(self, value: f64) -> f64 {
        self.knee.map_or(value, |knee| libm::asinh(value / knee))
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f32 {
        ((self.warp(value) - self.warp(self.low)) / (self.warp(self.high) - self.warp(self.low)))
            as f32
    }

    pub fn value(self, share: f32) -> f64 {
        let (low, high) = (self.warp(self.low), self.warp(self.high));
        let warped = low + (high - low) * f64::from(share);
        self.knee.map_or(warped, |knee| libm::sinh(warped) * knee)
    }

    /// Round values to label.
    pub fn ticks(self) -> Vec<f64> {
        let mut ticks: Vec<f64> = match self.knee {
            Some(knee) => {
                let powers =
                    (1..12).map(|power| round_below(knee, &[1.0]) * libm::exp10(power.into()));
                powers
                    .flat_map(|power| [-power, power])
                    .chain([0.0])
                    .collect()
            }
            None => {
                let step = round_step((self.high - self.low) / TICKS * 2.0);
                (0..20)
                    .map(|index| ((self.low / step).ceil() + f64::from(index)) * step)
                    .collect()
            }
        };
        ticks.retain(|tick| (self.low..=self.high).contains(tick));
        ticks
    }
}

/// The largest of 1, 2 or 5 times a power of ten that is not over `size`.
pub fn round_step(size: f64) -> f64 {
    round_below(size, &[5.0, 2.0, 1.0])
}

fn round_below(size: f64, factors: &[f64]) -> f64 {
    let power = libm::exp10(libm::log10(size).floor());
    factors
        .iter()
        .map(|factor| factor * power)
        .find(|&round| round <= size)
        .unwrap_or(power)
}

/// A number to four figures, with no trailing zeros.
pub fn brief(number: f64) -> String {
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    match rounded.abs() {
        0.0 => "0".to_owned(),
        0.001..1e6 => rounded.to_string(),
        _ => format!("{rounded:e}"),
    }
}
