//! A score: read from its file, checked, and laid out as one list of notes.

use std::{collections::BTreeMap, f32::consts::PI, ops::Range};

use serde::Deserialize;

use super::{
    Instrument, Pitch, Quarter, ScoreError, Tension,
    notation::{NoteHead, Timed, read_bars, read_line},
};

const ACCENT: f32 = 1.35;
const DOWNBEAT: f32 = 1.08;
/// How much louder a passage is in its middle than at its ends.
const SWELL: f32 = 0.15;
const SLOWING_BARS: f32 = 2.0;
/// The share of the tempo that has been lost by the end of a passage that slows.
const SLOWING: f32 = 0.25;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    tempo: f32,
    bar: u8,
    echo: f32,
    gain: f32,
    parts: BTreeMap<String, Musician>,
    chords: BTreeMap<String, String>,
    harmonies: BTreeMap<String, String>,
    lines: BTreeMap<String, String>,
    form: Vec<Passage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Musician {
    plays: Instrument,
    /// What is played instead at some times of year.
    #[serde(default)]
    seasons: BTreeMap<Quarter, Instrument>,
    pub level: f32,
    /// From -1 on the left to 1 on the right.
    #[serde(default)]
    pub pan: f32,
    /// It is silent while things are calmer than this.
    #[serde(default)]
    pub joins: Tension,
    /// Its line in every passage that gives it no other.
    #[serde(default)]
    always: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Passage {
    over: String,
    force: f32,
    #[serde(default)]
    slows: bool,
    /// The line of each part.
    play: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy)]
pub struct ScoreNote {
    pub part: usize,
    pub pitch: Pitch,
    pub force: f32,
}

#[derive(Debug)]
pub struct Score {
    /// Pulses a minute.
    tempo: f32,
    slowings: Vec<Range<f32>>,
    pub pulses: f32,
    /// Seconds for the room to fall silent.
    pub echo: f32,
    pub gain: f32,
    pub parts: Vec<Musician>,
    /// In the order in which they begin.
    pub notes: Vec<Timed<ScoreNote>>,
}

impl Musician {
    pub fn instrument(&self, quarter: Quarter) -> Instrument {
        self.seasons.get(&quarter).copied().unwrap_or(self.plays)
    }
}

impl Score {
    pub fn parse(text: &str) -> Result<Self, ScoreError> {
        let file: ScoreFile = ron::from_str(text)?;
        file.check_ranges()?;
        let (mut notes, mut slowings, mut pulses) = (Vec::new(), Vec::new(), 0.0);
        for passage in &file.form {
            let harmony = file.harmony(&passage.over)?;
            passage.play.keys().try_for_each(|name| find(&file.parts, "part", name).map(|_| ()))?;
            for (part, (name, musician)) in file.parts.iter().enumerate() {
                let Some(line) = passage.play.get(name).or(musician.always.as_ref()) else { continue };
                for note in file.lay_out(line, passage, &harmony, part, musician.plays.rings())? {
                    notes.push(Timed { from: pulses + note.from, until: pulses + note.until, ..note });
                }
            }
            pulses += end_of(&harmony);
            slowings.extend(passage.slows.then(|| pulses - SLOWING_BARS * f32::from(file.bar)..pulses));
        }
        notes.sort_by(|one, other| one.from.total_cmp(&other.from));
        let ScoreFile { tempo, echo, gain, parts, .. } = file;
        Ok(Self { tempo, slowings, pulses, echo, gain, parts: parts.into_values().collect(), notes })
    }

    pub fn pulses_a_second(&self, at: f32) -> f32 {
        let slowing = self.slowings.iter().find(|span| span.contains(&at));
        self.tempo / 60.0 * slowing.map_or(1.0, |span| 1.0 - SLOWING * (at - span.start) / (span.end - span.start))
    }
}

impl ScoreFile {
    fn check_ranges(&self) -> Result<(), ScoreError> {
        let is_a_level = |level: f32| (0.0..=4.0).contains(&level);
        let checks = [
            ("tempo", (20.0..=600.0).contains(&self.tempo)),
            ("echo", (0.2..=10.0).contains(&self.echo)),
            ("gain", is_a_level(self.gain)),
            ("level of a part", self.parts.values().all(|part| is_a_level(part.level))),
            ("pan of a part", self.parts.values().all(|part| part.pan.abs() <= 1.0)),
            ("number of passages", !self.form.is_empty()),
            ("force of a passage", self.form.iter().all(|passage| is_a_level(passage.force))),
        ];
        checks.iter().find(|(_, holds)| !holds).map_or(Ok(()), |(what, _)| Err(ScoreError::OutOfRange(what)))
    }

    fn harmony(&self, name: &str) -> Result<Vec<Timed<Vec<Pitch>>>, ScoreError> {
        let spell = |chord: Timed<&str>| {
            let pitches = find(&self.chords, "chord", chord.what)?.split_whitespace().map(str::parse);
            Ok(Timed { from: chord.from, until: chord.until, what: pitches.collect::<Result<_, _>>()? })
        };
        read_bars(find(&self.harmonies, "harmony", name)?, self.bar)?.into_iter().map(spell).collect()
    }

    /// The notes of a line, repeated until it fills the passage.
    fn lay_out(
        &self,
        line: &str,
        passage: &Passage,
        harmony: &[Timed<Vec<Pitch>>],
        part: usize,
        rings: bool,
    ) -> Result<Vec<Timed<ScoreNote>>, ScoreError> {
        let name = line.trim_end_matches(['\'', ',']);
        let octaves =
            line[name.len()..].chars().map(|mark| if mark == ',' { -1 } else { 1 }).fold(0, i16::saturating_add);
        let strokes = read_line(find(&self.lines, "line", name)?, self.bar)?;
        let (length, whole) = (end_of(&strokes), end_of(harmony));
        if whole % length != 0.0 {
            return Err(ScoreError::Misfit { line: name.into(), harmony: passage.over.clone() });
        }
        let mut notes = Vec::new();
        for start in (0..(whole / length) as usize).map(|nth| nth as f32 * length) {
            for stroke in &strokes {
                let span = start + stroke.from..start + stroke.until;
                let stress = match stroke.what.accented {
                    true => ACCENT,
                    false if span.start % f32::from(self.bar) == 0.0 => DOWNBEAT,
                    false => 1.0,
                };
                let force = passage.force * stress * (1.0 + SWELL * (PI * span.start / whole).sin());
                for &head in &stroke.what.heads {
                    for Timed { from, until, what } in pitches_of(head, span.clone(), harmony, rings)? {
                        let pitch = what.raised(octaves).ok_or(ScoreError::OutOfRange("pitch of a note"))?;
                        notes.push(Timed { from, until, what: ScoreNote { part, pitch, force } });
                    }
                }
            }
        }
        Ok(notes)
    }
}

/// A note of the chord moves when the chord does, unless the two share it. One that `rings` lasts as long as its chord.
fn pitches_of(
    head: NoteHead,
    span: Range<f32>,
    harmony: &[Timed<Vec<Pitch>>],
    rings: bool,
) -> Result<Vec<Timed<Pitch>>, ScoreError> {
    let nth = match head {
        NoteHead::Fixed(what) => return Ok(vec![Timed { from: span.start, until: span.end, what }]),
        NoteHead::OfChord(nth) => nth,
    };
    let mut pitches: Vec<Timed<Pitch>> = Vec::new();
    for chord in harmony.iter().filter(|chord| chord.from < span.end && span.start < chord.until) {
        let what = *nth.checked_sub(1).and_then(|at| chord.what.get(at)).ok_or(ScoreError::ThinChord(nth))?;
        let until = if rings { chord.until } else { chord.until.min(span.end) };
        match pitches.last_mut() {
            Some(held) if held.what == what => held.until = until,
            _ => pitches.push(Timed { from: chord.from.max(span.start), until, what }),
        }
    }
    Ok(pitches)
}

fn end_of<T>(written: &[Timed<T>]) -> f32 {
    written.last().map_or(0.0, |last| last.until)
}

fn find<'a, T>(table: &'a BTreeMap<String, T>, kind: &'static str, name: &str) -> Result<&'a T, ScoreError> {
    table.get(name).ok_or_else(|| ScoreError::Unknown(kind, name.into()))
}
