# Saves that are carried as files. A row beside a picture holds 18 letters, and a note 38.

files-save = To a file
files-save-note = Take this game to another device.
files-load = From a file
files-load-note = A save from another device.
files-downloaded = { $name } is in your downloads
files-open-note = Choose a cartridge, a MAME set or a save from your files.

files-in-folder = In { $folder }.
files-elsewhere = Look in folders
files-elsewhere-note = Or drop the file on this window.
files-none = No save of this game is among your downloads.

## Why one is not loaded. $name is the file's, and $cause is in English.

files-damaged =
    { $name } is not a save, or it is damaged.
    ({ $cause })
files-unfit =
    { $name } does not fit this cartridge.
    ({ $cause })
files-newer = { $name } needs a newer Glasshouse.
files-no-cartridge = { $name } is a save of { $id }, which is not on the shelf. Open that cartridge first.
