# The people who share the console, in Brazilian Portuguese. The English file says where each message is shown.

## On the shelf

players-unnamed = Jogador { $number }
players-playing = Jogando
players-shelf-alone = Ponha seu nome ou inclua mais gente. Cada um tem seus jogos salvos e recordes.
players-shelf-about = Esquerda e direita trocam quem joga. Apertar { $key } também, em toda a estante.
players-welcome-back = Olá de novo, { $name }

## The list

players-title = Quem vai jogar?
players-is-playing = Está jogando agora.
players-choose-note = Usa seus jogos salvos e recordes.
players-add = Incluir alguém
players-add-note = Com jogos salvos e recordes próprios.
players-new-name = Qual é o seu nome?
players-rename = Mudar um nome
players-rename-note = Os jogos salvos e recordes ficam.
players-rename-whom = O nome de quem?
players-remove = Tirar alguém da lista
players-remove-note = Pergunta antes, e dá para desfazer.
players-remove-whom = Tirar quem?
players-remove-question = Tirar da lista?
players-remove-warning = { $name } vai sair da lista. Seus jogos salvos e recordes ficam guardados, caso volte.
players-remove-yes = Tirar
players-removed = { $name } saiu da lista
players-bring-back = Trazer alguém de volta
players-bring-back-note = Com todos os jogos salvos e recordes.
players-bring-back-whom = Quem vai voltar?
players-number = Número { $number } do cadastro.
players-now-playing = Agora quem joga é { $name }
players-not-changed = Não deu certo
players-name-is-empty = Um nome precisa de pelo menos uma letra.
players-name-is-long = Um nome pode ter até { $most } letras.
players-name-is-taken = Já há alguém com esse nome. Acrescente um sobrenome ou um número.
players-the-only = Não dá para tirar a única pessoa da lista.
players-too-many = Não sobrou número para mais ninguém.

## Typing

typing-hint = Digitar
typing-space = Espaço
typing-erase = Apagar
typing-done = Pronto
typing-note-keyboard = Digite, ou clique nas letras.
typing-note-pad = Escolha as letras uma a uma.
typing-spelt = Fica como digitado, mas aparece assim.

## Board games

players-seat-about = { $person } joga com { $name }. À esquerda estão as outras pessoas.
players-log-chooses = { $person } escolhe { $hero }.
wins-title = Vitórias
wins-page-note = Quem já venceu, e quantas vezes.
wins-extras-note = Vitórias, retroceder, ritmo, fotos.
wins-none = Ninguém terminou uma partida ainda. Lições e mesas montadas não contam.
wins-count = { $won } de { $played }
wins-note = Venceu { $won }, empatou { $drawn }, perdeu { $lost }.
wins-so-far = Vitórias até agora: { $wins }
wins-of-one = { $name } ({ $won } de { $played })
wins-of-yours = Você venceu { $won } de { $played } até agora

## Options

options-title = Opções
options-note = Jeitos de jogar este jogo.
options-at-once = Vale na hora.
options-new-game = Mudar isto começa um novo jogo.
options-question = Começar um novo jogo?
options-warning = Esta opção precisa de um novo jogo. A partida atual será perdida.
options-not-set = A opção não mudou
options-none = Nada
options-is = { $option }: { $value }
options-on-or-off = { $is_on ->
    [yes] ligado
   *[no] desligado
}
options-set-up = Jogadores e preparação
options-set-up-note = Começa um novo jogo.
options-set-up-about = Abre o menu do próprio jogo, para escolher quem joga, e como.
options-file = { $option } de um arquivo
options-file-about = Digite o caminho completo de um arquivo que você fez ou ganhou.
