# What a page has in place of folders: a file picker, and its own copies of what has been opened.

picker-choose = Выбрать файл
picker-option-about = Выберите файл, который вы сделали или получили, или перетащите его сюда.
picker-remove = Убрать
picker-remove-about = Убрать с полки картридж, который вы открыли.
picker-remove-title = Какой убрать?
picker-remove-note = Сохранения и ваш файл останутся.
