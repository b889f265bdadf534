//! Every sound and piece of music, as a WAV file.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use strum::VariantArray;

use super::{
    beds::Bed,
    music::{MusicCue, ScoreError, Tune, record},
    noises::Noise,
    stream::STEREO,
    synth::SAMPLE_RATE,
};

#[derive(Debug, thiserror::Error)]
pub enum SoundFileError {
    #[error(transparent)]
    Score(#[from] ScoreError),
    #[error(transparent)]
    Wav(#[from] hound::Error),
}

#[derive(Debug, Clone, Copy)]
pub enum SoundFile {
    Music(Tune),
    Ambience(Bed),
    Effect(Noise),
}

impl SoundFile {
    pub fn all() -> Vec<Self> {
        let (tunes, beds) = (Tune::VARIANTS.iter().copied(), Bed::VARIANTS.iter().copied());
        let noises = Noise::all().into_iter();
        tunes.map(Self::Music).chain(beds.map(Self::Ambience)).chain(noises.map(Self::Effect)).collect()
    }

    pub fn name(self) -> String {
        match self {
            Self::Music(tune) => format!("music-{tune}.wav"),
            Self::Ambience(bed) => format!("ambience-{bed}.wav"),
            Self::Effect(noise) => format!("effect-{noise}.wav"),
        }
    }

    /// At full volume. Music is as it is played on a calm day in summer.
    pub fn bytes(self) -> Result<Vec<u8>, SoundFileError> {
        let (channels, samples) = match self {
            Self::Music(tune) => (STEREO.get(), record(tune, MusicCue::default())?),
            Self::Ambience(bed) => (1, bed.clip().0.to_vec()),
            Self::Effect(noise) => (1, noise.clip().0.to_vec()),
        };
        let spec =
            WavSpec { channels, sample_rate: SAMPLE_RATE.get(), bits_per_sample: 16, sample_format: SampleFormat::Int };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec)?;
        let mut block = writer.get_i16_writer(samples.len() as u32);
        for sample in samples {
            block.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        block.flush()?;
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_file_has_a_name_of_its_own_and_is_16_bit_wav() {
        let names = BTreeSet::from_iter(SoundFile::all().into_iter().map(SoundFile::name));
        assert_eq!(names.len(), SoundFile::all().len());
        assert!(
            ["music-title.wav", "ambience-rain.wav", "effect-blow-axe.wav"].iter().all(|name| names.contains(*name))
        );
        for (file, channels) in [(SoundFile::Music(Tune::Victory), 2), (SoundFile::Effect(Noise::Dice), 1)] {
            let reader = hound::WavReader::new(Cursor::new(file.bytes().unwrap())).unwrap();
            assert_eq!((reader.spec().channels, reader.spec().bits_per_sample), (channels, 16));
            assert!(reader.into_samples::<i16>().any(|sample| sample.unwrap() > 1000));
        }
    }
}
