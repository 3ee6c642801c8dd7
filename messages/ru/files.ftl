# Saves that are carried as files.

files-save = В файл
files-save-note = Чтобы продолжить на другом устройстве.
files-load = Из файла
files-load-note = Сохранение с другого устройства.
files-downloaded = Файл { $name } теперь в загрузках
files-open-note = Выберите среди своих файлов картридж, игру MAME или сохранение.

files-in-folder = В папке { $folder }.
files-elsewhere = Искать в папках
files-elsewhere-note = Или перетащите файл в это окно.
files-none = В загрузках нет сохранений этой игры.

files-damaged =
    Файл { $name } повреждён, или это не сохранение.
    ({ $cause })
files-unfit =
    Файл { $name } не подходит к этому картриджу.
    ({ $cause })
files-newer = Для файла { $name } нужен Glasshouse поновее.
files-no-cartridge = В файле { $name } сохранена игра { $id }, а её нет на полке. Сначала откройте её картридж.
