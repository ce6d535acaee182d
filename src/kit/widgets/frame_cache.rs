//! Frames that recur are made once, which saves time and lets a PDF hold each of them once.

use std::any::{Any, TypeId};
use std::cell::{RefCell, RefMut};
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::typeset::layout::{Frame, Length};

/// A length that can be hashed, as a float cannot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LengthKey(u32);

impl From<Length> for LengthKey {
    fn from(length: Length) -> Self {
        Self(length.to_pt().to_bits())
    }
}

/// Each file that caches frames has its own type of key. A key must hold everything that can make
/// the frame differ within one language of one printout.
#[derive(Default)]
pub struct FrameCache {
    /// A `Frames<Key>` for each type of key.
    by_key_type: RefCell<FxHashMap<TypeId, Box<dyn Any>>>,
}

type Frames<Key> = FxHashMap<Key, Frame>;

impl FrameCache {
    /// `make` may use the cache too, so nothing stays borrowed while it runs.
    pub fn get_or_make<Key: Hash + Eq + 'static>(
        &self,
        key: Key,
        make: impl FnOnce() -> Frame,
    ) -> Frame {
        if let Some(frame) = self.frames::<Key>().get(&key) {
            return frame.clone();
        }
        let frame = make();
        self.frames().insert(key, frame.clone());
        frame
    }

    fn frames<Key: 'static>(&self) -> RefMut<'_, Frames<Key>> {
        RefMut::map(self.by_key_type.borrow_mut(), |by_key_type| {
            let frames = by_key_type
                .entry(TypeId::of::<Key>())
                .or_insert_with(|| Box::new(Frames::<Key>::default()));
            frames.downcast_mut().expect("stored under its key's type")
        })
    }
}
