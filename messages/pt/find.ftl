# Folders of MAME's sets, and finding one handheld among them.

find-title = Buscar
find-note = Procure um dos seus minigames pelo fabricante ou pela primeira letra.
find-maker = Fabricante
find-maker-note = Mostra só os de um fabricante.
find-letter = Primeira letra
find-letter-note = Mostra só os que começam com ela.
find-any = Todos
find-game-note = { $maker }: { $set }

find-add = Adicionar pasta
find-add-count = { $count ->
    [one] { $count } jogo
   *[other] { $count } jogos
}
find-add-note = Põe os jogos desta pasta na estante.
find-add-none = Entre antes em uma pasta do MAME.
find-added = { $count ->
    [one] { $count } jogo está na estante
   *[other] { $count } jogos estão na estante
}
find-remove = Tirar da estante
find-remove-note = Os arquivos e os jogos salvos ficam.
