# Choosing how a MAME set's artwork is shown.

artwork = Оформление
artwork-note = Выберите один из видов оформления.
artwork-not-found = В папке artwork его нет.
artwork-faulty = В нём ошибка; её покажет `check`.
artwork-not-allowed = Нужен фон, без высокого контраста.
artwork-view-note = Запомнится для этой игры.
artwork-usual-note = Обычный вид, с крупным экраном.
artwork-none = Корпус Glasshouse
artwork-none-note = Без оформления, кнопки подписаны.
artwork-layer-note = Эту часть вида можно скрыть.
