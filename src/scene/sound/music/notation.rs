//! The text in which notes and chords are written: `D4:1.5 E4:.5 A4! | 1+3:2 -`.

use std::str::FromStr;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ScoreError {
    #[error(transparent)]
    Syntax(#[from] ron::error::SpannedError),
    #[error("\"{0}\" is not a pitch, such as F#4")]
    NotAPitch(String),
    #[error("\"{0}\" has no length above zero")]
    NotALength(String),
    #[error("the bar \"{bar}\" has {has} pulses, and needs {needs}")]
    UnevenBar { bar: String, has: f32, needs: u8 },
    #[error("there is no {0} called \"{1}\"")]
    Unknown(&'static str, String),
    #[error("the line \"{line}\" does not fit the harmony \"{harmony}\" a whole number of times")]
    Misfit { line: String, harmony: String },
    #[error("a chord has no note {0}")]
    ThinChord(usize),
    #[error("a tie has no note before it")]
    LooseTie,
    #[error("the {0} is out of range")]
    OutOfRange(&'static str),
}

/// In semitones, as MIDI counts them: middle C is 60.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(pub i16);

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0 - 69) / 12.0).exp2()
    }

    /// `None` outside C1 to C7, where the instruments are not in tune.
    pub(super) fn raised(self, octaves: i16) -> Option<Self> {
        Some(Self(self.0.saturating_add(octaves.saturating_mul(12)))).filter(|pitch| (24..=96).contains(&pitch.0))
    }
}

impl FromStr for Pitch {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        let (letter, accidental, octave) = match *text.as_bytes() {
            [letter @ b'A'..=b'G', octave @ b'0'..=b'9'] => (letter, 0, octave),
            [letter @ b'A'..=b'G', b'#', octave @ b'0'..=b'9'] => (letter, 1, octave),
            [letter @ b'A'..=b'G', b'b', octave @ b'0'..=b'9'] => (letter, -1, octave),
            _ => return Err(ScoreError::NotAPitch(text.into())),
        };
        let above_c = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')];
        Ok(Self(12 * i16::from(octave - b'0' + 1) + above_c + accidental))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NoteHead {
    Fixed(Pitch),
    /// Counted from 1, up from the bass of whichever chord is sounding.
    OfChord(usize),
}

/// Something that is written, and the pulses at which it begins and ends.
#[derive(Debug, Clone, PartialEq)]
pub struct Timed<T> {
    pub from: f32,
    pub until: f32,
    pub what: T,
}

/// Notes that begin together. A rest has none.
#[derive(Debug, Clone, PartialEq)]
pub struct Stroke {
    pub heads: Vec<NoteHead>,
    pub accented: bool,
}

/// Each word with its time, once every bar has been found full. There is at least one.
pub fn read_bars(text: &str, pulses: u8) -> Result<Vec<Timed<&str>>, ScoreError> {
    let mut words = Vec::new();
    for (nth, bar) in text.split('|').enumerate() {
        let start = nth as f32 * f32::from(pulses);
        let mut has = 0.0;
        for word in bar.split_whitespace() {
            let (what, length) = match word.split_once(':') {
                Some((what, length)) => (what, length.parse().ok().filter(|length| *length > 0.0)),
                // What has a bar to itself fills it.
                None if word == bar.trim() => (word, Some(f32::from(pulses))),
                None => (word, Some(1.0)),
            };
            let length = length.ok_or_else(|| ScoreError::NotALength(word.into()))?;
            words.push(Timed { from: start + has, until: start + has + length, what });
            has += length;
        }
        if has != f32::from(pulses) || has == 0.0 {
            return Err(ScoreError::UnevenBar { bar: bar.trim().into(), has, needs: pulses });
        }
    }
    Ok(words)
}

pub fn read_line(text: &str, pulses: u8) -> Result<Vec<Timed<Stroke>>, ScoreError> {
    let head = |text: &str| text.parse().map(NoteHead::OfChord).or_else(|_| text.parse().map(NoteHead::Fixed));
    let mut strokes: Vec<Timed<Stroke>> = Vec::new();
    for Timed { from, until, what } in read_bars(text, pulses)? {
        let heads = match what.trim_end_matches('!') {
            "~" => {
                strokes.last_mut().ok_or(ScoreError::LooseTie)?.until = until;
                continue;
            }
            "-" => Vec::new(),
            heads => heads.split('+').map(head).collect::<Result<_, _>>()?,
        };
        strokes.push(Timed { from, until, what: Stroke { heads, accented: what.ends_with('!') } });
    }
    Ok(strokes)
}
