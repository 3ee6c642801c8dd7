# The handhelds that are played from MAME's sets.

set-about = { $has_a_drawing ->
    [yes] { $maker }, { $year }.
   *[no] { $maker }, { $year }. В этом наборе нет рисунка, поэтому картинка наша.
}
set-credits = Производитель: { $maker }. Схема соединений записана участниками проекта MAME.
