# Folders of MAME's sets, and finding one handheld among them. A note holds 38 letters.

find-title = Find
find-note = Look for one of your handhelds by its maker or its first letter.
find-maker = Maker
find-maker-note = Show only one maker's handhelds.
find-letter = First letter
find-letter-note = Show only titles that begin with it.
find-any = Any
# The set is the name of its zip.
find-game-note = { $maker }: { $set }

find-add = Add a folder
find-add-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
find-add-note = Put this folder's games on the shelf.
find-add-none = First go into a folder of MAME sets.
find-added = { $count ->
    [one] 1 game is on the shelf
   *[other] { $count } games are on the shelf
}
find-remove = Take off the shelf
find-remove-note = Its files and your saves are kept.
