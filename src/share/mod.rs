//! An evening as text that travels: in a printed link, or from one phone to another.

pub mod handover;
pub mod link;
