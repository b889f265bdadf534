//! Bringing saves and replays of earlier formats up to date.

use std::borrow::Cow;

use super::*;

/// Rewrites a whole file from one format to the next, or says why it cannot.
type Migration = fn(FileKind, &str) -> Result<String, String>;

/// The first is from format 1 to format 2. Adding one raises `FORMAT`; add fixtures of the new format with it.
const MIGRATIONS: &[Migration] = &[];

/// The format that this version writes.
pub const FORMAT: u32 = 1 + MIGRATIONS.len() as u32;

pub fn upgrade<'a>(document: &'a Document, header: &Header) -> Result<Cow<'a, Document>, FileError> {
    migrate(document, header.kind, header.format, MIGRATIONS)
}

fn migrate<'a>(
    document: &'a Document,
    kind: FileKind,
    format: u32,
    migrations: &[Migration],
) -> Result<Cow<'a, Document>, FileError> {
    let mut due = (1..).zip(migrations).filter(|(from, _)| *from >= format);
    due.try_fold(Cow::Borrowed(document), |older, (from, migration)| {
        let failed = |why| FileError::new(&document.path, format!("it cannot be updated from format {from}: {why}"));
        Ok(Cow::Owned(Document { path: document.path.clone(), text: migration(kind, &older.text).map_err(failed)? }))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_through_each_later_migration_in_order() {
        let document = Document { path: "old.save.ron".into(), text: "a".into() };
        let steps: [Migration; 3] =
            [|_, text| Ok(format!("{text}b")), |_, text| Ok(format!("{text}c")), |_, _| Err("no map".into())];
        let from = |format, steps| migrate(&document, FileKind::Save, format, steps).map(|file| file.text.clone());
        assert_eq!([1, 2, 3].map(|format| from(format, &steps[..2]).unwrap()), ["abc", "ac", "a"]);
        assert_eq!(from(1, &steps).unwrap_err().cause, "it cannot be updated from format 3: no map");
    }
}
