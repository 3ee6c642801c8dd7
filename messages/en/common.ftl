# Pieces that other messages are made of.

nothing = { "" }
verbatim = { $text }

# Adds one more thing to a list, as in "a, b and c".
list = { $is_last ->
    [yes] { $before } and { $next }
   *[no] { $before }, { $next }
}
