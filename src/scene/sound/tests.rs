use super::{
    synth::{Clip, peak},
    *,
};

#[test]
fn every_noise_is_audible_far_from_clipping_and_begins_and_ends_in_silence() {
    for noise in Noise::all() {
        let Clip(samples) = noise.clip();
        assert!((0.03..0.5).contains(&peak(samples.iter().copied())), "{noise:?}");
        assert!(peak([samples[0], samples[samples.len() - 1]]) < 1e-3, "{noise:?}");
    }
}

#[test]
fn every_loop_is_quiet_and_has_no_seam() {
    for bed in Bed::VARIANTS {
        let Clip(samples) = bed.clip();
        assert!((0.003..0.35).contains(&peak(samples.iter().copied())), "{bed:?}");
        let steepest = peak(samples.windows(2).map(|pair| pair[1] - pair[0]));
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= steepest, "{bed:?}");
    }
}

#[test]
fn what_is_heard_follows_terrain_weather_and_hour() {
    let heard = |terrain, season: &str, weather: &str, night| {
        let ambience = Ambience { season: season.parse().unwrap(), weather: weather.parse().unwrap(), ..default() };
        let air = AirLooks::built_in().air(&ambience);
        Vec::from_iter(Bed::VARIANTS.iter().copied().filter(|bed| bed.level(terrain, &air, night, night) > 0.0))
    };
    assert_eq!(heard(Terrain::Cavern, "spring", "rain", false), [Bed::Cavern]);
    assert_eq!(heard(Terrain::Valley, "spring", "rain", false), [Bed::Wind, Bed::Rain]);
    assert_eq!(heard(Terrain::Woods, "spring", "warm", false), [Bed::Wind, Bed::Leaves, Bed::Birds]);
    assert_eq!(heard(Terrain::Valley, "swelter", "hot", true), [Bed::Wind, Bed::Crickets, Bed::Fire]);
    assert_eq!(heard(Terrain::Valley, "snow", "snowstorm", false), [Bed::Wind]);
}
