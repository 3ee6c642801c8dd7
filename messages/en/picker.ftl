# What a page has in place of folders: a file picker, and its own copies of what has been opened.

picker-choose = Choose a file
picker-option-about = Choose a file that you have made or been given, or drop it on this page.
picker-remove = Remove
picker-remove-about = Take a cartridge that you have opened off the shelf.
picker-remove-title = Remove which?
picker-remove-note = Its saves and your own file stay.
