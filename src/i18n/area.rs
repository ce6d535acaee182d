//! The three parts of a translation, each of which can be finished and used alone.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Area {
    Paper,
    Scorer,
    /// Only the host reads it, so a translation is complete without it.
    Setup,
}

impl Area {
    pub fn of(id: &str) -> Self {
        // The printed results use this message too.
        if id == "scorer-withdrawn" {
            return Self::Paper;
        }
        match id.split('-').next() {
            Some("scorer" | "phone" | "shell") => Self::Scorer,
            Some("setup") => Self::Setup,
            _ => Self::Paper,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::reference;
    use super::*;

    #[test]
    fn english_keeps_each_area_together() {
        let ids: Vec<&str> = reference::file().messages().map(|each| each.id()).collect();
        for pair in ids.windows(2) {
            assert!(Area::of(pair[0]) <= Area::of(pair[1]), "{pair:?}");
        }
    }
}
