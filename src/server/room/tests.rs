//! A room on a manual clock.
