//! What the page does with a guest list: takes it, reads it another way, or ticks one of its rows.

use std::path::Path;

use bytes::Bytes;

use super::baseline::{self, Baseline, Baselines};
use super::draft::Draft;
use super::filling::CONFIG_LIST;
use super::form::{Form, GuestRow};
use super::list_source::{List, NO_REPLY, Selection, name_of_column};
use super::lists::{self, DOUBTED_FIELD, gives_names};
use super::update::{Cause, Outcome, Update};
use super::{SetupApp, mixing, versions};
use crate::base::{limits, world};

/// Where a browser stores the list in view, so that its table outlasts a reload.
pub const STORED_LIST: &str = "tournament.list";
/// The action that takes the last list the other way: as an update, or as a second list.
pub const SWITCH: &str = "switch-list";

impl SetupApp {
    /// Finds the form's list, and links the guests of a config to the file that it names.
    pub(super) fn open_list(&self, draft: &mut Draft) {
        let form = &mut draft.form;
        if let Some(file) = &draft.saved.list_file {
            self.lists.keep(&file.list);
            // A stored form may have this in place of the list's id.
            if form.get("list") == CONFIG_LIST {
                form.set("list", &file.list.id);
                form.set("list_name", &file.as_typed);
            }
            if form.get("list") == file.list.id && !form.has(baseline::FIELD) {
                self.link_to_named_file(form);
            }
        }
        if self.workspace.browser().is_some()
            && form.has("list")
            && self.lists.get(form.get("list")).is_none()
            && let Ok(bytes) = world::read_bytes(
                &*self.workspace.folder().world,
                Path::new(STORED_LIST),
                limits::INPUT_BYTES,
            )
        {
            self.lists.keep(&List::new(bytes.into()));
        }
    }

    fn link_to_named_file(&self, form: &mut Form) {
        let Some(reading) = self.lists.reading(form) else {
            return;
        };
        if !gives_names(&reading) || form.guests.is_empty() {
            return;
        }
        let mut people = baseline::people_in(&reading);
        people.retain(|person| person.is_taken);
        for (number, person) in people.iter_mut().enumerate() {
            person.guest = GuestRow::new(CONFIG_LIST, number, "", "").id;
        }
        let baseline = Baseline {
            selection: Selection::of(form),
            people,
            is_reordered: false,
        };
        Baselines(vec![baseline]).store(form);
    }

    /// The list that a browser should store. Every stored file is copied at each keystroke, so a
    /// large one is only kept in memory. So is one that says more of the guests than the page uses.
    pub(super) fn list_to_store(&self, draft: &Draft) -> Option<Bytes> {
        let list = self.lists.get(draft.form.get("list"))?;
        let named = draft.saved.list_file.as_ref();
        let is_stored_anyway = named.is_some_and(|file| file.list.id == list.id);
        let is_small = list.bytes.len() as u64 <= limits::INPUT_BYTES;
        let is_private = lists::has_private_details(&list, &*self.lists.reading(&draft.form)?);
        (is_small && !is_stored_anyway && !is_private).then(|| list.bytes.clone())
    }

    /// Adds the names in the text box. If no name can be read, the text stays there to be fixed.
    pub(super) fn take_typed(&self, draft: &mut Draft) {
        let Some(reading) = self.lists.read_field(&draft.form, "new_names") else {
            return;
        };
        if self.lists.refusal_of_typed(&draft.form).is_some() {
            return;
        }
        let list = lists::list_in(&draft.form, "new_names");
        let has_table = lists::has_table(&Selection::new(&list, ""), &reading);
        if !has_table && !reading.doubts.is_empty() {
            let typed = draft.form.as_typed("new_names").to_owned();
            draft.form.set(DOUBTED_FIELD, typed);
        }
        if has_table || gives_names(&reading) {
            draft.form.clear("new_names");
            self.take_list(draft, &list, "");
        }
    }

    /// `file_name` is empty for pasted text.
    pub(super) fn take_list(&self, draft: &mut Draft, list: &List, file_name: &str) {
        // A list that could not be read is forgotten once the host has given another.
        self.forget_waiting_list(&mut draft.form);
        // So is one of whose people nobody is left, and with it their removal.
        let mut baselines = Baselines::of(&draft.form);
        let guests = &draft.form.guests;
        baselines
            .0
            .retain(|own| own.presence(guests).contains(&true));
        baselines.store(&mut draft.form);
        self.lists.keep(list);
        self.read_new_list(draft, Selection::new(list, file_name), true);
    }

    /// Follows a change to the file that the config names. `earlier` is the id that it had.
    pub(super) fn take_changed_file(&self, draft: &mut Draft, earlier: &str) {
        let (saved, baselines) = (draft.saved.clone(), Baselines::of(&draft.form));
        let (Some(file), Some(index)) = (&saved.list_file, baselines.position(earlier)) else {
            return;
        };
        self.lists.keep(&file.list);
        let plain = Selection::new(&file.list, &file.as_typed);
        let selection = match versions::predecessor(&self.lists, &draft.form, &plain, true) {
            Some(found) if found.baseline == Some(index) => found.selection,
            _ => baselines.0[index].selection.applied_to(&plain),
        };
        self.read_into(draft, &selection, Cause::NewVersion, Some(index));
    }

    fn read_new_list(&self, draft: &mut Draft, selection: Selection, may_adapt: bool) {
        match versions::predecessor(&self.lists, &draft.form, &selection, may_adapt) {
            Some(found) => {
                self.read_into(draft, &found.selection, Cause::NewVersion, found.baseline)
            }
            None => self.read_into(draft, &selection, Cause::Addition, None),
        }
    }

    /// Takes a list the other way than was guessed. The guess must have been undone.
    pub(super) fn take_other_way(&self, draft: &mut Draft, guessed: &Outcome) {
        let selection = &guessed.selection;
        if guessed.is_new_version {
            self.read_into(draft, selection, Cause::Addition, None);
        } else if let Some(reading) = self.lists.read(selection) {
            let earlier = versions::closest(&draft.form, &reading);
            self.read_into(draft, selection, Cause::NewVersion, earlier);
        }
        // The host must be able to switch back, however few the names are.
        if let Some(outcome) = &mut draft.outcome {
            outcome.can_switch = true;
        }
    }

    /// Reads the list again, as the select that `verb` names now says.
    pub(super) fn choose_in_list(&self, draft: &mut Draft, verb: &str) {
        let form = &draft.form;
        let Some(reading) = self.lists.reading(form) else {
            return;
        };
        let column_in = |field: &str| {
            form.has(field)
                .then(|| name_of_column(&reading.origin, form.get(field)))
        };
        let mut selection = Selection::of(form);
        // The reader might otherwise find these columns on another sheet.
        form.get("sheet").clone_into(&mut selection.sheet);
        match verb {
            "sheet" => (selection.columns, selection.reply) = Default::default(),
            "reply" => selection.reply = column_in("reply").unwrap_or(NO_REPLY.to_owned()),
            _ => {
                selection.columns = ["column", "second_column"]
                    .into_iter()
                    .filter_map(column_in)
                    .collect()
            }
        }
        match Baselines::of(form).position(&selection.list) {
            Some(index) => self.read_into(draft, &selection, Cause::Rereading, Some(index)),
            None => self.read_new_list(draft, selection, false),
        }
    }

    pub(super) fn tick(&self, draft: &mut Draft, place: &str, is_ticked: bool) {
        let Ok(place) = place.parse() else {
            return;
        };
        let selection = Selection::of(&draft.form);
        let earlier = Baselines::of(&draft.form).position(&selection.list);
        self.read_into(draft, &selection, Cause::Tick(place, is_ticked), earlier);
    }

    /// Goes back to the last list that gave names.
    pub(super) fn forget_waiting_list(&self, form: &mut Form) {
        if self.lists.is_waiting(form) {
            self.last_table(form).store(form);
        }
    }

    fn last_table(&self, form: &Form) -> Selection {
        let has_table = |selection: &Selection| {
            let reading = self.lists.read(selection);
            selection.is_file() || reading.is_some_and(|own| lists::has_table(selection, &own))
        };
        let mut selections = Baselines::of(form).0.into_iter().map(|own| own.selection);
        selections.rfind(has_table).unwrap_or_default()
    }

    /// Shows the list, and merges its names into the guests if it gives any.
    fn read_into(
        &self,
        draft: &mut Draft,
        selection: &Selection,
        cause: Cause,
        earlier: Option<usize>,
    ) {
        let Some(reading) = self.lists.read(selection) else {
            return;
        };
        let is_printed = self.are_letters_on_paper(&draft.form);
        let form = &mut draft.form;
        let is_tick = matches!(cause, Cause::Tick(..));
        if !gives_names(&reading) && !is_tick {
            return selection.store(form);
        }
        let has_table = lists::has_table(selection, &reading);
        let had_guests = !form.guests.iter().all(GuestRow::is_blank);
        let (had_list, was_mixed) = (form.has(baseline::FIELD), mixing::is_mixed(form));
        let update = Update {
            cause: match cause {
                Cause::Addition if !has_table => Cause::Typing,
                _ => cause,
            },
            selection,
            reading: &reading,
            earlier,
            is_printed,
        };
        let mut outcome = update.apply(form);
        if has_table {
            selection.store(form);
        } else {
            self.link_typed_to_table(form, is_printed);
        }
        match update.cause {
            Cause::Addition => form.clear(mixing::FIELD),
            Cause::NewVersion | Cause::Rereading if was_mixed && has_table && !is_printed => {
                mixing::apply(form, &reading);
            }
            _ => {}
        }
        outcome.can_switch = match update.cause {
            Cause::NewVersion => true,
            Cause::Addition => had_list || !outcome.already.is_empty(),
            _ => false,
        };
        outcome.is_addition = cause == Cause::Addition;
        let is_news = match update.cause {
            Cause::NewVersion => true,
            Cause::Addition => had_guests,
            Cause::Typing => draft.form.get("action") == SWITCH,
            Cause::Rereading | Cause::Tick(..) => !outcome.absent.is_empty(),
        };
        draft.outcome = is_news.then_some(outcome);
    }

    /// Typing the name of somebody whom the table leaves out is the same as ticking them.
    fn link_typed_to_table(&self, form: &mut Form, is_printed: bool) {
        let selection = self.last_table(form);
        selection.store(form);
        if let Some(reading) = self.lists.read(&selection) {
            let update = Update {
                cause: Cause::Rereading,
                selection: &selection,
                reading: &reading,
                earlier: Baselines::of(form).position(&selection.list),
                is_printed,
            };
            update.apply(form);
        }
    }

    /// Whether the printed kit is of these guests, a few new names aside.
    pub(super) fn are_letters_on_paper(&self, form: &Form) -> bool {
        let Some(record) = self.workspace.printed() else {
            return false;
        };
        let printed = &record.latest().evening.players;
        let is_same = |(name, guest): &(&Option<String>, &GuestRow)| {
            name.as_deref() == Some(guest.name.trim())
        };
        let same = printed.iter().zip(&form.guests).filter(is_same).count();
        same * 2 > printed.len()
    }
}
