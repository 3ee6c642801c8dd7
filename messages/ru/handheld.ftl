# A handheld that runs on a real chip.

handheld-switches = Переключатели
handheld-switches-note = Настройки внутри устройства.
handheld-switch-note = { $is_a_cheat ->
    [yes] Это чит. Действует сразу.
   *[no] Действует сразу.
}
handheld-extras-note = Перемотка, темп, снимки, кнопки.
handheld-restart-note = Вынуть батарейку.
handheld-restart-question = Вынуть батарейку?
handheld-reset-question = Сбросить?
handheld-forgets = Устройство забудет рекорды и будильник.
handheld-load-warning = Рекорды станут такими, как в этом сохранении.
handheld-press-again = Ещё раз { $key }, и будет сброс.
handheld-how-it-works = Здесь работает программа самого устройства. Игра продолжается с того же места, и рекорды сохраняются.
handheld-keys-hint = F1 покажет клавиши
handheld-start-hint = Нажмите { $key }, чтобы играть. F1: клавиши
handheld-second-player = Второй игрок
handheld-second-pad = Подойдёт и второй геймпад.
handheld-shelf-fresh = Помнит свои рекорды
handheld-shelf-left = Продолжится с места: { $date }
