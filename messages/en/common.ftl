# Pieces that other messages are made of.

nothing = { "" }
verbatim = { $text }

# Lists, as in "a, b and c" and "a or b".
list-comma = ,{ " " }
list-and = { $others } and { $last }
list-or = { " " }or{ " " }
