title = Búzios
about = Salvador, 1798. Uma menina aprende a ler, e a cidade sonha com a liberdade.
credits = História, arte e música dos autores do Glasshouse. O motor segue o que a Universidade do Estado da Bahia (UNEB) descreveu para seu jogo escolar sobre a revolta.
how-to-play =
    Para andar: { KEY("D-pad", "direcional") }. A coisa mais próxima fica marcada: aperte { KEY("A") } e escolha pegar, olhar, falar ou juntar com algo da sua bolsa.

    { KEY("B") } mostra tudo o que pode ser usado e abre a bolsa. O ? ao lado dela dá uma dica, cada vez mais clara.

    Com o mouse, clique para andar ou usar uma coisa. Arraste um item até outra coisa para juntar os dois.

    { KEY("GAME B") } abre o caderno, com tudo o que foi dito e as pessoas, os lugares e as palavras que você conheceu.

    Sua meta fica no alto da tela. Não há como perder, e { KEY("B") } pula um minijogo.

control-walk = Andar
control-use-read-on = Usar, continuar
control-bag-show-all = Bolsa, ver tudo
control-start-again = Recomeçar
control-notebook = Caderno

option-language = O idioma da história.
option-music = As músicas.
option-menus = Se desligar, a história começa na hora.

## Options, in the console's menu

label-music = Música
label-menus = Tela de título
