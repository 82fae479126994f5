//! The lab's findings as text, charts and pages.
