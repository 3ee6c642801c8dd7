# The handhelds that are played from MAME's sets.

# The year may end in a question mark.
set-about = { $maker }, { $year }.
set-credits = Made by { $maker }. Its wiring is as MAME's contributors recorded it.
