//! The missile's tone, as its target would hear it.

use std::f64::consts::TAU;
use std::path::Path;

use super::trial::Row;

pub(super) const SAMPLE_RATE: u32 = 44_100;
const PITCH: f64 = 440.0;
const MAX_SECONDS: f64 = 600.0;
/// Starting or stopping a tone at once would click.
const FADE_SECONDS: f64 = 0.01;

/// Mono samples that last as long as the flight.
pub(super) fn tone<const N: usize>(rows: &[Row<N>]) -> Result<Vec<i16>, String> {
    let duration = rows.last().map_or(0.0, |row| row.time);
    if duration > MAX_SECONDS {
        return Err(format!(
            "the flight lasts {duration:.0} s, but a tone is at most {MAX_SECONDS} s"
        ));
    }
    // The units are arbitrary, so sound is given the speed that keeps the shift within an octave.
    let fastest = rows
        .iter()
        .map(|row| row.closing_speed.abs())
        .fold(f64::MIN_POSITIVE, f64::max);
    let sound_speed = 2.0 * fastest;

    let rate = f64::from(SAMPLE_RATE);
    let mut samples = Vec::new();
    let mut cycles = 0.0;
    for (from, to) in rows.iter().zip(&rows[1..]) {
        while let time = samples.len() as f64 / rate
            && time < to.time
        {
            let share = (time - from.time) / (to.time - from.time);
            let closing = from.closing_speed + share * (to.closing_speed - from.closing_speed);
            cycles += PITCH / (1.0 - closing / sound_speed) / rate;
            let volume = 0.4 * (time.min(duration - time) / FADE_SECONDS).min(1.0);
            samples.push((volume * libm::sin(TAU * cycles) * f64::from(i16::MAX)) as i16);
        }
    }
    Ok(samples)
}

pub(super) fn write_wav(path: &Path, samples: &[i16]) -> hound::Result<()> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(path, format)?;
    samples
        .iter()
        .try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()
}
