//! Logmend's analysis: text in, report out. `docs/architecture.md` maps the stages.

mod analysis;
#[cfg(feature = "bindings")]
pub mod bindings;
mod diagnose;
pub mod intake;
pub mod limits;
mod remedy;
pub mod report;
pub mod rules;
mod scanner;
mod segment;
pub mod share;
pub mod source;

pub use analysis::{HeadStart, Landmark, LandmarkKind, analyze, analyze_with_progress, landmarks};
pub use logmend_scan::{RowNotes, record};
