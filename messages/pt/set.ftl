# The handhelds that are played from MAME's sets.

set-about = { $has_a_drawing ->
    [yes] { $maker }, { $year }.
   *[no] { $maker }, { $year }. Este jogo vem sem desenho, então a imagem é nossa.
}
set-credits = Fabricado por { $maker }. As ligações são as que os colaboradores do MAME registraram.
