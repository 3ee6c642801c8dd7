# Folders of MAME's sets, and finding one handheld among them.

find-title = Поиск
find-note = Найдите карманную игру по производителю или первой букве.
find-maker = Фирма
find-maker-note = Показать игры одного производителя.
find-letter = Первая буква
find-letter-note = Показать названия на эту букву.
find-any = Любая
find-game-note = { $maker }: { $set }

find-add = Добавить папку
find-add-count = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[many] { $count } игр
}
find-add-note = Поставить игры из папки на полку.
find-add-none = Сначала зайдите в папку с играми MAME.
find-added = На полке { find-add-count }
find-remove = Убрать с полки
find-remove-note = Файлы и сохранения останутся.
