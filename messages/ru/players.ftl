# The people who share the console, in Russian. The English file says where each message is shown.

## On the shelf

players-unnamed = Игрок { $number }
players-playing = Играет
players-shelf-alone = Введите своё имя или добавьте других. У каждого свои сохранения и рекорды.
players-shelf-about = Влево и вправо - сменить игрока. Кнопка { $key } делает это в любом месте полки.
players-welcome-back = С возвращением, { $name }

## The list

players-title = Кто играет?
players-is-playing = Играет сейчас.
players-choose-note = Открыть сохранения и рекорды игрока.
players-add = Добавить игрока
players-add-note = Со своими сохранениями и рекордами.
players-new-name = Как вас зовут?
players-rename = Изменить имя
players-rename-note = Сохранения и рекорды останутся.
players-rename-whom = Чьё имя?
players-remove = Убрать игрока
players-remove-note = Сначала спросим. Можно вернуть.
players-remove-whom = Кого убрать?
players-remove-question = Убрать игрока?
players-remove-warning = { $name } исчезнет из списка. Сохранения и рекорды останутся, и игрока можно будет вернуть.
players-remove-yes = Убрать
players-removed = { $name } больше не в списке
players-bring-back = Вернуть игрока
players-bring-back-note = Со всеми сохранениями и рекордами.
players-bring-back-whom = Кого вернуть?
players-number = Игрок номер { $number }.
players-now-playing = Теперь играет { $name }
players-not-changed = Не получилось
players-name-is-empty = В имени нужна хотя бы одна буква.
players-name-is-long = Имя слишком длинное. Наибольшее число букв: { $most }.
players-name-is-taken = Игрок с таким именем уже есть. Добавьте фамилию или цифру.
players-the-only = Единственного игрока убрать нельзя.
players-too-many = Для нового игрока не осталось номера.

## Typing

typing-hint = Ввести
typing-space = Пробел
typing-erase = Стереть
typing-done = Готово
typing-note-keyboard = Печатайте или щёлкайте по буквам.
typing-note-pad = Выбирайте буквы по одной.
typing-spelt = Запомним как есть, а покажем так.

## Board games

players-seat-about = { $name }: играет { $person }. Другие игроки - левее.
players-log-chooses = { $person } выбирает героя: { $hero }.
wins-title = Победы
wins-page-note = Кто и сколько раз побеждал.
wins-extras-note = Победы, перемотка, скорость, снимки.
wins-none = Пока никто не доиграл партию. Уроки и игры в песочнице не считаются.
wins-count = { $won } из { $played }
wins-note = Побед { $won }, ничьих { $drawn }, поражений { $lost }.
wins-so-far = Счёт побед: { $wins }
wins-of-one = { $name } ({ $won } из { $played })
wins-of-yours = Ваши победы: { $won } из { $played }

## Options

options-title = Параметры
options-note = Варианты этой игры.
options-at-once = Действует сразу.
options-new-game = Изменение начнёт новую игру.
options-question = Начать новую игру?
options-warning = Для этого параметра нужна новая игра. Текущая будет потеряна.
options-not-set = Параметр не изменён
options-none = Нет
options-is = { $option }: { $value }
options-on-or-off = { $is_on ->
    [yes] вкл.
   *[no] выкл.
}
options-set-up = Игроки и подготовка
options-set-up-note = Начнётся новая игра.
options-set-up-about = Открывает меню самой игры: кто играет и по каким правилам.
options-file = { $option } из файла
options-file-about = Введите полный путь к файлу, который вы сделали или получили.
