use std::{f32::consts::TAU, thread};

use strum::VariantArray;

use super::{performance::Performance, score::Score, *};
use crate::{
    content::Terrain,
    scene::sound::synth::{RATE, peak},
};

const SMALL: &str = r#"(
    tempo: 240, bar: 2, echo: 0.3, gain: 1.0,
    parts: {"a": (plays: Flute, level: 1.0), "b": (plays: Viol, level: 1.0, joins: Wary, always: Some("low"))},
    chords: {"C": "C3 G3", "G": "G2 G3"},
    harmonies: {"h": "C | C G"},
    lines: {"tune": "E4:1.5 F#4!:.5 | ~ -", "low": "1+2"},
    form: [(over: "h", force: 1.0, play: {"a": "tune'"})],
)"#;

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| f64::from(sample * sample)).sum::<f64>() / samples.len() as f64).log10() as f32
}

fn at(backdrop: Backdrop) -> MusicCue {
    MusicCue { backdrop, ..MusicCue::default() }
}

/// What is playing after so many seconds. No sound is made, so no piece reaches its end.
fn after(director: &mut Director, backdrop: Backdrop, seconds: u32) -> Option<Tune> {
    director.follow(at(backdrop));
    (0..seconds).for_each(|_| director.pass(1.0));
    director.tune()
}

#[test]
fn a_score_is_laid_out_with_its_ties_octaves_and_chords() {
    let score = Score::parse(SMALL).unwrap();
    let notes = Vec::from_iter(score.notes.iter().map(|note| (note.what.pitch.0, note.from, note.until)));
    let first_bar = [(76, 0.0, 1.5), (48, 0.0, 2.0), (55, 0.0, 2.0), (78, 1.5, 3.0)];
    assert_eq!(notes, [&first_bar[..], &[(48, 2.0, 3.0), (55, 2.0, 4.0), (43, 3.0, 4.0)]].concat());
}

#[test]
fn a_faulty_score_is_refused_with_the_cause() {
    for (sound, faulty, cause) in [
        ("E4:1.5", "H4:1.5", "\"H4\" is not a pitch"),
        ("E4:1.5", "E4:2", "has 2.5 pulses, and needs 2"),
        ("E4:1.5", "E4:NaN", "no length"),
        ("E4:1.5", "~:1.5", "a tie"),
        ("E4:1.5", "E9:1.5", "pitch of a note"),
        ("1+2", "0+3", "no note 0"),
        ("1+2", "1 | 1 | 1", "does not fit"),
        ("1+2", "", "has 0 pulses"),
        ("C | C G", "C | F", "no chord called \"F\""),
        ("{\"a\": \"tune'\"}", "{\"c\": \"tune\"}", "no part called"),
        ("tune'", "air", "no line called"),
        ("tempo: 240", "tempo: 0", "tempo"),
        ("Flute", "Kazoo", "Kazoo"),
    ] {
        let error = Score::parse(&SMALL.replace(sound, faulty)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_pieces_are_long_enough_equally_loud_far_from_clipping_and_seamless() {
    let measure = |tune: Tune| {
        let samples = record(tune, MusicCue::default()).unwrap();
        let (score, end) = (tune.score().unwrap(), samples.len());
        let hurried = MusicCue { tension: Tension::Grave, quarter: Quarter::Spring, ..MusicCue::default() };
        let shortest = score.pulses / score.pulses_a_second(0.0) / hurried.pace();
        assert!(if tune.is_sting() { shortest < 12.0 } else { shortest >= 60.0 }, "{tune}: {shortest}");
        assert!(peak(samples.iter().copied()) < 0.6, "{tune} leans on the limiter");
        if tune.loops() {
            let steepest = peak(samples[end - 2000..].windows(3).map(|three| three[2] - three[0]));
            assert!(peak([samples[0] - samples[end - 2], samples[1] - samples[end - 1]]) <= steepest, "{tune}");
        } else {
            assert!(peak([samples[0], samples[end - 1]]) < 1e-3, "{tune}");
        }
        decibels(&samples)
    };
    let levels: Vec<f32> = thread::scope(|scope| {
        let jobs = Vec::from_iter(Tune::VARIANTS.iter().map(|tune| scope.spawn(move || measure(*tune))));
        jobs.into_iter().map(|job| job.join().unwrap()).collect()
    });
    assert!(levels.iter().all(|one| levels.iter().all(|other| one - other < 3.0)), "{levels:?}");
}

#[test]
fn every_instrument_is_in_tune_and_dies_when_it_is_let_go() {
    for &instrument in Instrument::VARIANTS.iter().filter(|own| **own != Instrument::Drum) {
        for pitch in [38, 57, 69, 88].map(Pitch) {
            let (mut note, mut samples) = (instrument.sound(pitch, 1.0, 7), vec![0.0; 64 * BLOCK]);
            samples.chunks_mut(BLOCK).for_each(|block| note.add_to(block, true));
            let strength = |cents: i32| {
                let step = TAU * pitch.hertz() * (cents as f32 / 1200.0).exp2() / RATE;
                let (mut x, mut y) = (0.0, 0.0);
                for (nth, sample) in samples.iter().enumerate().step_by(4) {
                    let windowed = sample * (1.0 - (TAU * nth as f32 / samples.len() as f32).cos());
                    x += windowed * (step * nth as f32).cos();
                    y += windowed * (step * nth as f32).sin();
                }
                f32::hypot(x, y)
            };
            let (own, others) = (strength(0), [-20, -8, 8, 20].map(strength));
            assert!(others.iter().all(|other| *other < own), "{instrument:?} {pitch:?}: {own} {others:?}");
            (0..500).for_each(|_| note.add_to(&mut [0.0; BLOCK], false));
            assert!(note.has_died(), "{instrument:?} {pitch:?}");
        }
    }
}

#[test]
fn danger_quickens_a_piece_and_adds_parts_and_winter_slows_it() {
    let play = |tension, quarter| {
        let cue = MusicCue { tension, quarter, ..MusicCue::default() };
        let (mut performance, mut samples) = (Performance::new(Score::parse(SMALL).unwrap(), false, cue), Vec::new());
        while !performance.is_over() {
            samples.extend_from_slice(performance.next_block(cue).as_flattened());
        }
        samples
    };
    let calm = play(Tension::Calm, Quarter::Summer);
    assert!(decibels(&play(Tension::Wary, Quarter::Summer)) > decibels(&calm) + 3.0);
    assert!(play(Tension::Grave, Quarter::Summer).len() < play(Tension::Wary, Quarter::Summer).len());
    assert!(play(Tension::Calm, Quarter::Winter).len() > calm.len());
    let valley = Tune::Valley.score().unwrap();
    assert!(valley.parts.iter().any(|part| part.instrument(Quarter::Winter) != part.instrument(Quarter::Summer)));
}

#[test]
fn a_piece_that_repeats_keeps_time_and_never_ends() {
    let cue = MusicCue::default();
    let mut performance = Performance::new(Score::parse(SMALL).unwrap(), true, cue);
    // It lasts a second, and ends with a rest.
    let blocks = Vec::from_iter((0..5 * 125).map(|_| peak(performance.next_block(cue).as_flattened().iter().copied())));
    assert!(blocks.chunks(125).all(|lap| lap[10] > 3.0 * lap[123]) && !performance.is_over());
}

#[test]
fn each_backdrop_has_its_piece() {
    use {Backdrop::*, Terrain::*};
    for (backdrop, tune) in [
        (Title, Tune::Title),
        (Day(Valley), Tune::Valley),
        (Day(Woods), Tune::Woods),
        (Day(Mountain), Tune::Mountain),
        (Day(Cavern), Tune::Cavern),
        (Night(Cavern), Tune::Cavern),
        (Night(Woods), Tune::Night),
        (Battle, Tune::Battle),
        (Guardian, Tune::Guardian),
    ] {
        assert_eq!(after(&mut Director::default(), backdrop, 1), Some(tune));
    }
}

#[test]
fn the_road_changes_the_music_slowly_and_leaves_silences() {
    use {Backdrop::*, Terrain::*};
    let director = &mut Director::default();
    assert_eq!(after(director, Day(Valley), 5), Some(Tune::Valley));
    assert_eq!(after(director, Day(Woods), 30), Some(Tune::Valley), "it has hardly been heard");
    assert_eq!(after(director, Day(Valley), 10), Some(Tune::Valley));
    assert_eq!(after(director, Night(Valley), 3), Some(Tune::Valley), "a night may be over in a moment");
    assert_eq!(after(director, Night(Valley), 5), Some(Tune::Night));
    assert_eq!(after(director, Day(Cavern), 8), Some(Tune::Cavern));
    assert_eq!(after(director, Day(Cavern), 50), Some(Tune::Cavern));
    assert_eq!(after(director, Day(Woods), 25), None);
    assert_eq!(after(director, Day(Woods), 30), Some(Tune::Woods));
}

#[test]
fn a_fight_breaks_in_at_once_and_only_its_end_or_the_games_has_a_sting() {
    let (director, woods) = (&mut Director::default(), Backdrop::Day(Terrain::Woods));
    after(director, woods, 5);
    assert!(!director.sting(Tune::Victory));
    assert_eq!(after(director, Backdrop::Battle, 0), Some(Tune::Battle));
    assert_eq!(after(director, Backdrop::Battle, 300), Some(Tune::Battle));
    assert_eq!(after(director, woods, 1), None);
    assert!(director.sting(Tune::Victory));
    assert_eq!(after(director, Backdrop::Guardian, 0), Some(Tune::Guardian));
    assert_eq!(after(director, Backdrop::Ending, 30), Some(Tune::Title));
    assert!(director.sting(Tune::Loss));
}

#[test]
fn pieces_cross_without_a_jolt_and_one_that_ends_is_followed_by_silence() {
    let mut director = Director::default();
    let play = |director: &mut Director, seconds: f32| {
        Vec::from_iter(
            (0..(seconds / BLOCK_SECONDS) as usize).flat_map(|_| director.next_block().map(|frame| frame[0])),
        )
    };
    let mut heard = play(&mut director, 1.0);
    director.follow(at(Backdrop::Battle));
    heard.extend(play(&mut director, 0.02));
    let steps = Vec::from_iter(heard.windows(2).map(|pair| pair[1] - pair[0]));
    let (before, across) = steps.split_at(RATE as usize - 10);
    assert!(peak(across.iter().copied()) < peak(before.iter().copied()) && peak(across.iter().copied()) > 0.0);
    director.follow(at(Backdrop::Day(Terrain::Valley)));
    director.sting(Tune::Victory);
    play(&mut director, 12.0);
    assert_eq!((director.tune(), peak(play(&mut director, 1.0))), (None, 0.0));
    play(&mut director, 5.0);
    assert_eq!(director.tune(), Some(Tune::Valley));
}
