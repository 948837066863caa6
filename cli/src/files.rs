//! Reads the files and folders that the command line names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use logmend_core::intake::Intake;
use logmend_core::rules::Catalogue;
use logmend_core::share::{Origin, is_link, open_link};
use logmend_core::source::Input;
use memmap2::Mmap;
use walkdir::WalkDir;

const READ_BYTES: usize = 256 * 1024;
const MAPPED_BYTES: u64 = 32 << 20;

/// The path itself, or each file under it in order of name.
fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect())
}

pub fn read_input(paths: &[PathBuf]) -> Result<(Input, Origin)> {
    if let [only] = paths
        && let Some(link) = only.to_str().filter(|text| is_link(text))
    {
        let opened = open_link(link)?;
        return Ok((opened.input, opened.origin));
    }
    let mut intake = Intake::new();
    let standard_input = [PathBuf::from("-")];
    for path in if paths.is_empty() { &standard_input } else { paths } {
        if path == &standard_input[0] {
            feed(&mut intake, "stdin", io::stdin().lock())?;
            continue;
        }
        for file in files_under(path)? {
            let name = file.strip_prefix(".").unwrap_or(&file).to_string_lossy();
            let file = File::open(&file).with_context(|| format!("cannot open {name}"))?;
            match mapped(&file) {
                Some(bytes) => intake.add_lasting(&name, bytes)?,
                None => feed(&mut intake, &name, file)?,
            }
        }
    }
    let origin = intake.origin().cloned().unwrap_or_default();
    Ok((intake.finish(), origin))
}

/// Maps a large file until the program ends, since filling fresh memory with it would take as long as the analysis.
fn mapped(file: &File) -> Option<&'static [u8]> {
    file.metadata().ok().filter(|metadata| metadata.len() >= MAPPED_BYTES)?;
    // SAFETY: logs grow only at their end, beyond the map. One that is cut short meanwhile ends the program with a
    // signal, as `docs/cli.md` says.
    let map = unsafe { Mmap::map(file) }.ok()?;
    Some(Box::leak(Box::new(map)))
}

fn feed(intake: &mut Intake, name: &str, mut reader: impl Read) -> Result<()> {
    let mut buffer = vec![0; READ_BYTES];
    intake.begin(name);
    loop {
        match reader.read(&mut buffer).with_context(|| format!("cannot read {name}"))? {
            0 => return Ok(intake.end()?),
            length => intake.push(&buffer[..length])?,
        }
    }
}

/// The rule files at a path: in a folder, the YAML files that hold rules.
pub fn rule_files(path: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for file in files_under(path)? {
        let is_named = file == path;
        if is_named || file.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            let text = fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
            if is_named || logmend_core::rules::is_rule_file(&text) {
                files.push((file.display().to_string(), text));
            }
        }
    }
    Ok(files)
}

pub fn add_rules(catalogue: &mut Catalogue, path: &Path) -> Result<()> {
    for (name, yaml) in rule_files(path)? {
        let lines = |errors: Vec<_>| errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        catalogue.add_file(&name, &yaml).map_err(|errors| anyhow!(lines(errors)))?;
    }
    Ok(())
}
