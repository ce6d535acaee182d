//! Work shared between the world's threads, with results in a fixed order. Depends on `world`.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::world::World;

pub fn map<'a, T: Sync, R: Send>(
    world: &dyn World,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    let results = Mutex::new(Vec::with_capacity(items.len()));
    let take_items_until_none_is_left = || {
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(item);
            lock(&results).push((index, result));
        }
    };
    world.run_on_threads(items.len(), &take_items_until_none_is_left);

    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// As [`map`], while one of the threads first does something else.
pub fn map_beside<'a, T: Sync, R: Send, Other: Send>(
    world: &dyn World,
    other: impl FnOnce() -> Other + Send,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> (Other, Vec<R>) {
    let (other, outcome) = (Mutex::new(Some(other)), Mutex::new(None));
    let jobs: Vec<Option<&T>> = iter::once(None).chain(items.iter().map(Some)).collect();
    let results = map(world, &jobs, |job| {
        if job.is_none() {
            *lock(&outcome) = lock(&other).take().map(|other| other());
        }
        job.map(&work)
    });
    let outcome = lock(&outcome).take().expect("every job has been done");
    (outcome, results.into_iter().flatten().collect())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
