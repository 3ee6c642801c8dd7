//! What an object keeps in `this`: only values that come back from a save unchanged.

use std::collections::BTreeMap;

use rhai::Map;

use crate::cores::sandbox::values::size_of_fields;
use crate::machine::ObjectId;

const LARGEST_MIB: usize = 4;
/// `every` and `first` add these to an object's fields.
const RESERVED: [&str; 2] = ["id", "state"];

/// Every object's `this`, each with its size.
#[derive(Clone, Default)]
pub(super) struct Fields {
    objects: BTreeMap<ObjectId, (Map, usize)>,
    bytes: usize,
}

impl Fields {
    pub(super) fn get(&self, id: ObjectId) -> Option<&Map> {
        self.objects.get(&id).map(|(own, _)| own)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (ObjectId, &Map)> {
        self.objects.iter().map(|(&id, (own, _))| (id, own))
    }

    pub(super) fn set(&mut self, id: ObjectId, own: Map) -> Result<(), String> {
        if let Some(name) = own.keys().find(|name| RESERVED.contains(&name.as_str())) {
            let advice = if name == "state" { "change it with `become`, or give" } else { "give" };
            return Err(format!("`this.{name}` is kept by the machine; {advice} the field another name"));
        }
        let bytes = size_of_fields(&own)?;
        self.bytes += bytes;
        self.bytes -= self.objects.insert(id, (own, bytes)).map_or(0, |(_, before)| before);
        if self.bytes > LARGEST_MIB << 20 {
            return Err(format!(
                "the objects' fields are over the limit of {LARGEST_MIB} MiB; does something grow without end?"
            ));
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: ObjectId) {
        self.bytes -= self.objects.remove(&id).map_or(0, |(_, bytes)| bytes);
    }
}
