# Pieces that other messages are made of.

nothing = { "" }
verbatim = { $text }

list-comma = ,{ " " }
list-and = { $others } и { $last }
list-or = { " " }или{ " " }
