//! A small least-recently-used cache, for values that the form refers to by an id.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Keeps an id from a form from making the counter overflow.
const MOST_SKIPPED: usize = usize::MAX / 2;

pub struct Recent<T> {
    most: usize,
    /// The one last used comes first.
    kept: Mutex<VecDeque<(String, Arc<T>)>>,
    ids_given: AtomicUsize,
}

impl<T> Recent<T> {
    pub fn new(most: usize) -> Self {
        Self {
            most,
            kept: Mutex::default(),
            ids_given: AtomicUsize::new(0),
        }
    }

    pub fn new_id(&self) -> String {
        (self.ids_given.fetch_add(1, Ordering::Relaxed) + 1).to_string()
    }

    /// Makes new ids larger than `id`. A page may stay open while the program restarts, and must
    /// not get an id twice.
    pub fn skip_past(&self, id: &str) {
        if let Ok(seen) = id.parse::<usize>() {
            self.ids_given
                .fetch_max(seen.min(MOST_SKIPPED), Ordering::Relaxed);
        }
    }

    pub fn clear(&self) {
        self.lock().clear();
    }

    pub fn get(&self, id: &str) -> Option<Arc<T>> {
        let mut kept = self.lock();
        let place = kept.iter().position(|(own, _)| own == id)?;
        let entry = kept.remove(place)?;
        let value = entry.1.clone();
        kept.push_front(entry);
        Some(value)
    }

    pub fn keep(&self, id: &str, value: T) -> Arc<T> {
        let value = Arc::new(value);
        let mut kept = self.lock();
        kept.retain(|(own, _)| own != id);
        kept.push_front((id.to_owned(), value.clone()));
        kept.truncate(self.most);
        value
    }

    pub fn get_or_make(&self, id: &str, make: impl FnOnce() -> T) -> Arc<T> {
        self.get(id).unwrap_or_else(|| self.keep(id, make()))
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(String, Arc<T>)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
