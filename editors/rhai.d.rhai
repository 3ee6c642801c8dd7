/// The most useful of Rhai's own functions. `len(array)` can also be written `array.len()`, and so can the rest.
module static;

/// Writes a line to the terminal that Glasshouse was started from.
fn print(value: ?) -> ();

/// Any value as text.
fn to_string(value: ?) -> String;

/// The whole number that a text spells.
fn parse_int(text: String) -> int;

/// The number without its minus sign.
fn abs(number: int) -> int;

/// -1 for a negative number, 1 for a positive one, and 0 for 0.
fn sign(number: int) -> int;

/// The smaller of two numbers.
fn min(one: int, other: int) -> int;

/// The larger of two numbers.
fn max(one: int, other: int) -> int;

/// For a loop that counts in steps, as in `for i in range(10, 0, -1)`. It stops before `to`.
fn range(from: int, to: int, step: int) -> ?;

/// How many items an array has.
fn len(array: Array) -> int;

/// Whether an array has no items.
fn is_empty(array: Array) -> bool;

/// Adds an item at the end.
fn push(array: Array, item: ?) -> ();

/// Takes the last item out and gives it, or `()` if there is none.
fn pop(array: Array) -> ?;

/// Takes the first item out and gives it, or `()` if there is none.
fn shift(array: Array) -> ?;

/// Puts an item in at that place, counting from 0.
fn insert(array: Array, index: int, item: ?) -> ();

/// Takes the item at that place out, and gives it.
fn remove(array: Array, index: int) -> ?;

/// Adds all the items of another array at the end.
fn append(array: Array, more: Array) -> ();

/// Takes every item out.
fn clear(array: Array) -> ();

/// Whether an array has that item. `item in array` is the same.
fn contains(array: Array, item: ?) -> bool;

/// Where an item first is, counting from 0, or -1 if it is not there.
fn index_of(array: Array, item: ?) -> int;

/// A copy of a part of an array.
fn extract(array: Array, start: int, count: int) -> Array;

/// Adds copies of an item until the array is that long.
fn pad(array: Array, length: int, item: ?) -> ();

/// Puts the items in the opposite order.
fn reverse(array: Array) -> ();

/// Puts the items in order, smallest first.
fn sort(array: Array) -> ();

/// The names of a map's fields.
fn keys(map: Map) -> Array;

/// The values of a map's fields.
fn values(map: Map) -> Array;

/// Whether a map has that field. `key in map` is the same.
fn contains(map: Map, key: String) -> bool;

/// Takes a field out of a map, and gives its value.
fn remove(map: Map, key: String) -> ?;

/// How many letters a text has.
fn len(text: String) -> int;

/// Whether a text has that part.
fn contains(text: String, part: String) -> bool;

/// Whether a text starts that way.
fn starts_with(text: String, start: String) -> bool;

/// Whether a text ends that way.
fn ends_with(text: String, end: String) -> bool;

/// The parts between the separators: `"board.2.0".split(".")` has three.
fn split(text: String, separator: String) -> Array;

/// A part of a text, counting from 0.
fn sub_string(text: String, start: int, count: int) -> String;

/// The text in capitals.
fn to_upper(text: String) -> String;

/// The text in small letters.
fn to_lower(text: String) -> String;
