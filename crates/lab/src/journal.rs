//! The results of a long run of games, kept as they come so that the run can be resumed.
//!
//! The first line gives the terms. Each pair of games then has a line with the first player's two
//! results, as `+`, `=` or `-`. Everything else follows from the seeds.

use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

/// How the first player did in each game of a pair.
pub(crate) type Pair = [Ordering; 2];

const MARKS: [(u8, Ordering); 3] =
    [(b'-', Ordering::Less), (b'=', Ordering::Equal), (b'+', Ordering::Greater)];

pub(crate) struct Journal {
    file: Option<File>,
    pairs: Vec<Pair>,
}

impl Journal {
    /// With no path, nothing is kept.
    pub(crate) fn open(path: Option<&Path>, terms: &str) -> Result<Self> {
        let Some(path) = path else { return Ok(Self { file: None, pairs: Vec::new() }) };
        Self::open_file(path, terms).with_context(|| path.display().to_string())
    }

    fn open_file(path: &Path, terms: &str) -> Result<Self> {
        let head = format!("Fourfive results 1: {terms}\n");
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                fs::write(path, &head).map(|()| head.clone().into_bytes())
            }
            read => read,
        }?;
        let Some(lines) = bytes.strip_prefix(head.as_bytes()) else {
            bail!("it was not begun with these engines and terms");
        };
        let result = |mark| MARKS.iter().find(|known| known.0 == mark).context("it is damaged");
        let pair = |&[first, second, end]: &[u8; 3]| {
            ensure!(end == b'\n', "it is damaged");
            Ok([result(first)?.1, result(second)?.1])
        };
        let (whole, cut_off) = lines.as_chunks();
        let pairs = whole.iter().map(pair).collect::<Result<_>>()?;
        let file = File::options().append(true).open(path)?;
        file.set_len((bytes.len() - cut_off.len()) as u64)?;
        Ok(Self { file: Some(file), pairs })
    }

    /// The results of the pairs with these numbers, which follow on from the last call's. Those
    /// that are not yet known are played, on all cores.
    pub(crate) fn results(
        &mut self,
        numbers: std::ops::Range<usize>,
        bar: &ProgressBar,
        play: impl Fn(usize) -> Pair + Send + Sync,
    ) -> Result<&[Pair]> {
        let missing = (self.pairs.len()..numbers.end).into_par_iter().with_max_len(1);
        let fresh: Vec<Pair> = missing.map(play).collect();
        if let Some(file) = &mut self.file {
            let mark = |result: Ordering| MARKS[(result as i8 + 1) as usize].0;
            file.write_all(&Vec::from_iter(
                fresh.iter().flat_map(|&[a, b]| [mark(a), mark(b), b'\n']),
            ))?;
        }
        self.pairs.extend(fresh);
        bar.set_position(2 * numbers.end as u64);
        Ok(&self.pairs[numbers])
    }
}

#[test]
fn only_the_pairs_that_were_not_written_whole_are_played_again() {
    use Ordering::*;
    let folder = tempfile::tempdir().unwrap();
    let (path, bar) = (folder.path().join("results"), ProgressBar::hidden());
    let open = |terms| Journal::open(Some(&path), terms);
    open("terms").unwrap().results(0..2, &bar, |_| [Greater, Equal]).unwrap();
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 1]).unwrap();

    let mut journal = open("terms").unwrap();
    let results = journal.results(0..2, &bar, |_| [Less, Less]).unwrap();
    assert_eq!(results, [[Greater, Equal], [Less, Less]]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "Fourfive results 1: terms\n+=\n--\n");
    assert!(open("other terms").is_err());
}
