# The handhelds that are played from MAME's sets.

# The year may end in a question mark.
set-about = { $has_a_drawing ->
    [yes] { $maker }, { $year }.
   *[no] { $maker }, { $year }. This set has no drawing, so the picture is our own.
}
set-credits = Made by { $maker }. Its wiring is as MAME's contributors recorded it.
