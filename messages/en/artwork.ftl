# Choosing how a MAME set's artwork is shown. A note has room for 38 letters.

artwork = Artwork
artwork-note = Choose among the artwork's views.
artwork-not-found = None is in a folder called artwork.
artwork-faulty = It is faulty; `check` says how.
artwork-not-allowed = Needs Backdrop on, High contrast off.
artwork-view-note = Kept for this game.
artwork-usual-note = The usual view, with a large glass.
artwork-none = Glasshouse's own shell
artwork-none-note = No artwork, and labelled buttons.
artwork-layer-note = A part of this view that can hide.
