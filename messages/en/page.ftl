# The page in a browser.

## Shown by the browser, in its own letters

page-needs-scripts = This game needs JavaScript, which is switched off.
page-browser-is-too-old = This browser is too old for the game. Update it, or try another.
page-did-not-load = The game could not be loaded. Check your connection, and try again.
page-is-not-whole = The game could not be started. This file may be incomplete, so get a new copy.
page-has-stopped = The game has stopped. It will go on from where it was last saved.
page-reload = Try again

## For screen readers

page-menu = Menu
page-back = Back
page-previous = Previous
page-next = Next
page-log = Log
page-typing = Type here

## Shown by the console

page-nothing-is-kept = Nothing will be kept
page-store-is-forbidden = This browser does not let the page keep saves. Save your game to a file instead.
page-store-is-full = The browser's storage is full. Save your game to a file instead.
page-file-is-unreadable = it is damaged, or too much for this browser
page-file-is-too-large = a page opens at most 256 MB and 8,000 files at once; choose fewer
page-folder-is-unreadable = nothing in this folder can be read from here; open a zip of it
page-file-is-not-kept = The browser will not keep this file
page-artwork-is-kept = Artwork kept. Now open its set
