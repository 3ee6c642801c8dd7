# The keys of a second player who shares the keyboard.

second-keys-note = Their keys, in games for two.
second-key-is-taken = The first player needs { $key }
