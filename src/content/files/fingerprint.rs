//! Hashes of data, saves and game states.

use xxhash_rust::xxh3::Xxh3;

/// A hash of text that ignores white space, and so line endings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut hasher = Xxh3::new();
        for piece in texts.into_iter().flat_map(|text| text.as_bytes().chunks(1 << 12)) {
            let mut kept = piece.to_vec();
            kept.retain(|byte| !byte.is_ascii_whitespace());
            hasher.update(&kept);
        }
        Self(hasher.digest())
    }

    pub(crate) fn number(self) -> u64 {
        self.0
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        fingerprint.to_string()
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "a hash is 16 hexadecimal digits")
    }
}
