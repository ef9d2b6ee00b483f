//! Reading and merging stored JSON that may hold more than its type knows.
//!
//! JSON does not tell a set from a pair, or an enum from a struct, so the type is asked: a trial
//! value is put into a valid sample, at a JSON pointer, to see whether the type accepts it.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// Reads all that the type understands, with defaults in place of the rest.
pub(super) fn understood<T: Serialize + DeserializeOwned + Default>(stored: &Value) -> T {
    T::deserialize(stored).unwrap_or_else(|_| {
        let mut sample = Sample::<T>::of(json!(T::default()));
        sample.take_known("", stored);
        T::deserialize(&sample.json).unwrap_or_default()
    })
}

/// Makes in `stored` the changes that lead from `before` to `after`, and no others.
pub(super) fn patch<T: Serialize + DeserializeOwned>(
    stored: &mut Value,
    before: &Value,
    after: &Value,
) {
    Sample::<T>::of(after.clone()).patch("", stored, Some(before), after);
}

/// How two values that are not collections become one.
#[derive(Clone, Copy)]
pub(super) struct Preference<'a> {
    /// A preferred value that equals its place here gives way, as one that nobody chose.
    pub(super) unchosen: Option<&'a Value>,
    /// Whether the larger of two numbers is kept, and `true` over `false`.
    pub(super) larger: bool,
}

/// Adds to `other` everything in `preferred`.
pub(super) fn unite<T: Serialize + DeserializeOwned + Default>(
    other: &mut Value,
    preferred: &Value,
    preference: Preference,
) {
    Sample::<T>::of(json!(understood::<T>(preferred))).unite("", other, preferred, preference);
}

/// JSON that `T` accepts.
struct Sample<T> {
    json: Value,
    of: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Sample<T> {
    fn of(json: Value) -> Self {
        Self { json, of: PhantomData }
    }

    /// What the type makes of the sample with one value replaced.
    fn trial(&mut self, at: &str, value: Value) -> Option<T> {
        let old = std::mem::replace(self.json.pointer_mut(at)?, value);
        let parsed = T::deserialize(&self.json).ok();
        *self.json.pointer_mut(at)? = old;
        parsed
    }

    /// Replaces a value if the type accepts the new one.
    fn put(&mut self, at: &str, value: Value) -> bool {
        self.trial(at, value.clone()).is_some()
            && self.json.pointer_mut(at).map(|place| *place = value).is_some()
    }

    fn fields(&mut self, at: &str) -> Option<&mut Map<String, Value>> {
        self.json.pointer_mut(at)?.as_object_mut()
    }

    fn has_any_length(&mut self, at: &str) -> bool {
        self.trial(at, json!([])).is_some()
    }

    fn is_set(&mut self, at: &str, item: &Value) -> bool {
        let read_back = self.trial(at, json!([item, item])).map(|value| json!(value));
        read_back.is_some_and(|json| json.pointer(at) == Some(&json!([item])))
    }

    /// Whether these are different variants of an enum, whose fields must not be mixed.
    fn are_variants(&mut self, at: &str, known: &Value, other: &Value) -> bool {
        let (Some(known), Some(other)) = (known.as_object(), other.as_object()) else {
            return false;
        };
        known.len() == 1 && !known.keys().eq(other.keys()) && {
            let mut wider = known.clone();
            wider.insert("?".to_owned(), Value::Null);
            self.trial(at, json!({})).is_none() && self.trial(at, wider.into()).is_none()
        }
    }

    /// Takes in as much of a stored value as the type accepts, and says whether any of it fits.
    fn take_known(&mut self, at: &str, stored: &Value) -> bool {
        if self.put(at, stored.clone()) {
            return true;
        }
        match stored {
            Value::Object(fields) if self.fields(at).is_some() || self.put(at, json!({})) => {
                for (name, value) in fields {
                    let Some(known) = self.fields(at) else { break };
                    let is_new = !known.contains_key(name);
                    known.entry(name).or_insert(Value::Null);
                    if !self.take_known(&child(at, name), value) && is_new {
                        self.fields(at).and_then(|known| known.remove(name));
                    }
                }
                true
            }
            Value::Array(items) if self.has_any_length(at) => {
                let known = items.iter().filter(|item| self.trial(at, json!([item])).is_some());
                let known = known.cloned().collect();
                self.put(at, known)
            }
            Value::Array(items) if self.json.pointer(at).is_some_and(Value::is_array) => {
                for (index, item) in items.iter().enumerate() {
                    self.take_known(&format!("{at}/{index}"), item);
                }
                true
            }
            _ => false,
        }
    }

    fn patch(&mut self, at: &str, stored: &mut Value, before: Option<&Value>, after: &Value) {
        if before == Some(after) {
            return;
        }
        let is_mixable = !self.are_variants(at, after, stored);
        match (stored, after) {
            (Value::Object(stored), Value::Object(after)) if is_mixable => {
                let before = before.and_then(Value::as_object);
                let old = |name: &str| before.and_then(|before| before.get(name));
                stored.retain(|name, _| after.contains_key(name) || old(name).is_none());
                for (name, new) in after.iter().filter(|&(name, new)| old(name) != Some(new)) {
                    let place = stored.entry(name).or_insert(Value::Null);
                    self.patch(&child(at, name), place, old(name), new);
                }
            }
            (Value::Array(stored), Value::Array(after)) => {
                let before = before.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                self.patch_items(at, stored, before, after);
            }
            (stored, _) => *stored = after.clone(),
        }
    }

    fn patch_items(&mut self, at: &str, stored: &mut Vec<Value>, old: &[Value], new: &[Value]) {
        if new.first().or(old.first()).is_none_or(|item| self.is_set(at, item)) {
            stored.retain(|item| new.contains(item) || !old.contains(item));
            add_missing(stored, new.iter().filter(|item| !old.contains(item)));
        } else if stored.len() == new.len() && !self.has_any_length(at) {
            for (index, (place, new)) in stored.iter_mut().zip(new).enumerate() {
                self.patch(&format!("{at}/{index}"), place, old.get(index), new);
            }
        } else {
            *stored = new.to_vec();
        }
    }

    fn unite(&mut self, at: &str, other: &mut Value, preferred: &Value, preference: Preference) {
        let unchosen = preference.unchosen.and_then(|json| json.pointer(at));
        if other == preferred || (unchosen == Some(preferred) && !other.is_null()) {
            return;
        }
        let is_mixable = !self.are_variants(at, preferred, other);
        // In a field that only a later version knows, a list of names is most likely a set.
        let is_unknown = self.json.pointer(at).is_none();
        let is_names = |items: &[Value]| preference.larger && items.iter().all(Value::is_string);
        match (other, preferred) {
            (Value::Object(other), Value::Object(fields)) if is_mixable => {
                for (name, value) in fields {
                    let place = other.entry(name).or_insert_with(|| value.clone());
                    self.unite(&child(at, name), place, value, preference);
                }
            }
            (Value::Array(other), Value::Array(items))
                if self.has_any_length(at) || (is_unknown && is_names(items)) =>
            {
                add_missing(other, items);
            }
            (Value::Array(other), Value::Array(items)) if other.len() == items.len() => {
                for (index, (place, item)) in other.iter_mut().zip(items).enumerate() {
                    self.unite(&format!("{at}/{index}"), place, item, preference);
                }
            }
            (Value::Number(other), Value::Number(number))
                if preference.larger && other.as_f64() > number.as_f64() => {}
            (Value::Bool(true), Value::Bool(false)) if preference.larger => {}
            (other, _) => *other = preferred.clone(),
        }
    }
}

fn add_missing<'a>(set: &mut Vec<Value>, items: impl IntoIterator<Item = &'a Value>) {
    for item in items {
        if !set.contains(item) {
            set.push(item.clone());
        }
    }
}

/// The JSON pointer to a field.
fn child(at: &str, name: &str) -> String {
    format!("{at}/{}", name.replace('~', "~0").replace('/', "~1"))
}
