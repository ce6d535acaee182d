//! Frames that recur are made once, which saves time and lets a PDF hold each of them once.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::name_column::Naming;
use crate::game::PlayerId;
use crate::kit::sheets::player::Owner;
use crate::kit::sheets::player::evening::Task;
use crate::kit::sheets::player::match_heading::Title;
use crate::typeset::layout::{Face, Frame, Length};

/// A frame that recurs, with whatever can make it differ within one language of one printout.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FrameKey {
    Flag {
        player: PlayerId,
        height: LengthKey,
    },
    Player {
        player: PlayerId,
        face: Face,
        type_size: LengthKey,
        width: LengthKey,
        height: LengthKey,
    },
    Occasion,
    OpenSea,

    // The tables.
    ListedName {
        player: PlayerId,
        naming: Naming,
        type_size: LengthKey,
        width: LengthKey,
        height: LengthKey,
    },
    BlankHits {
        width: LengthKey,
    },
    BlankResult {
        width: LengthKey,
    },
    StandingsBoxes {
        group: usize,
        height: LengthKey,
    },
    CrossedOut {
        group: usize,
        height: LengthKey,
    },
    Totals {
        group: usize,
        height: LengthKey,
    },

    // The player sheets.
    OwnName {
        owner: Owner,
        width: LengthKey,
    },
    GuideTitle {
        message_id: &'static str,
        width: LengthKey,
    },
    Task {
        task: Task,
        width: LengthKey,
    },
    MatchTitle {
        title: Title,
        face: Face,
        width: LengthKey,
    },
    Against,
    YouStart {
        width: LengthKey,
    },
    YouFollow {
        width: LengthKey,
    },
    StarterTickBox {
        width: LengthKey,
    },
    Legend {
        message_id: &'static str,
    },

    // The diplomas.
    DiplomaScenery,
    LifeRing,
}

/// A length that can be hashed, as a float cannot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LengthKey(u32);

impl From<Length> for LengthKey {
    fn from(length: Length) -> Self {
        Self(length.to_pt().to_bits())
    }
}

#[derive(Default)]
pub struct FrameCache {
    frames: RefCell<FxHashMap<FrameKey, Frame>>,
}

impl FrameCache {
    /// `make` may use the cache too, so nothing stays borrowed while it runs.
    pub fn get_or_make(&self, key: FrameKey, make: impl FnOnce() -> Frame) -> Frame {
        if let Some(frame) = self.frames.borrow().get(&key) {
            return frame.clone();
        }
        let frame = make();
        self.frames.borrow_mut().insert(key, frame.clone());
        frame
    }
}
