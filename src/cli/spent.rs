//! What a build has no more use for. Freeing a large kit takes a tenth of its time, and the program
//! is as a rule about to end. So it is left here, until anything more is printed.

use std::sync::{Mutex, MutexGuard, PoisonError};

static SPENT: Mutex<Vec<Box<dyn Send>>> = Mutex::new(Vec::new());

pub fn leave(value: impl Send + 'static) {
    spent().push(Box::new(value));
}

pub fn free() {
    spent().clear();
}

fn spent() -> MutexGuard<'static, Vec<Box<dyn Send>>> {
    SPENT.lock().unwrap_or_else(PoisonError::into_inner)
}
