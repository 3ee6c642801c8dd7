# Choosing how a MAME set's artwork is shown.

artwork = Arte
artwork-note = Escolha uma das vistas da arte.
artwork-not-found = Não há nenhuma na pasta artwork.
artwork-faulty = Ela tem um erro; `check` diz qual.
artwork-not-allowed = Só com Fundo e sem Alto contraste.
artwork-view-note = Fica guardada para este jogo.
artwork-usual-note = A vista padrão, com a tela grande.
artwork-none = Aparelho do Glasshouse
artwork-none-note = Sem a arte, com nomes nos botões.
artwork-layer-note = Uma parte que pode ficar oculta.
