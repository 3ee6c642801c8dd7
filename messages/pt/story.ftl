# The adventure engine's own words. A story's `<palavra id="take">` takes the place of `story-take`.

story-play = Jogar em português
story-begin = Começar
story-keys-on-a-keyboard = Aperte { KEY("A") } para começar
story-the-end = Fim
story-play-again = Aperte { KEY("GAME A") } para recomeçar.

story-goal = META
story-take = PEGAR
story-look = OLHAR
story-talk = FALAR
story-combine = JUNTAR

story-hint = Dica
story-show = Mostrar tudo
story-language = Mudar o idioma

story-keys-to-use = { KEY("A") }: usar    { KEY("B") }: bolsa e dicas
story-keys-to-go = { KEY("A") }: ir    { KEY("B") }: bolsa e dicas
story-keys-for-verbs = { KEY("A") }: fazer    { KEY("B") }: voltar
story-keys-in-the-bag = { KEY("A") }: escolher { KEY("up", "Cima") }: cena { KEY("B") }: voltar
story-keys-in-the-scene = { KEY("A") }: escolher  { KEY("down", "Baixo") }: bolsa
story-keys-to-combine = Juntar com o quê?
story-keys-to-drag = Arraste até outra coisa

story-what-to-say = (O que você diz?)
story-keys-to-skip = { KEY("B") }: pular
story-keep-playing = Continuar jogando

story-cannot-take = Isso não dá para levar.
story-cannot-take-person = Gente não cabe na minha bolsa.
story-already-have = Já está comigo.
story-nothing-to-see = Não vejo nada de especial.
story-no-answer = Não responde.
story-nothing-to-say = Não temos o que conversar agora.
story-cannot-combine = Uma coisa não combina com a outra.
story-empty-bag = Não tenho nada para juntar com isso.
story-no-hint = Olhe em volta e fale com todo mundo.

story-notebook = { KEY("GAME B") }: Caderno
story-said = O que foi dito
story-people = Pessoas
story-places = Lugares
story-words = Palavras
story-nothing-said = Tudo o que for dito ficará anotado aqui.
story-seen-in = Onde procurar:
story-seen-here = O que há aqui:
story-keys-in-the-notebook = { KEY("left", "Esquerda") }/{ KEY("right", "Direita") }: seção    { KEY("up", "Cima") }/{ KEY("down", "Baixo") }: mais    { KEY("B") }: fechar

story-question = Pergunta
story-right-answers = Respostas certas
story-start-the-quiz = Aperte { KEY("A") } para responder a algumas perguntas.
story-right = Certo!
story-wrong = Não é bem isso. A resposta certa está em verde.
story-all-right = Acertou todas. Parabéns!
story-some-wrong = O caderno pode ajudar com as outras.
story-open-the-notebook = Abrir o caderno
story-answer-again = Responder às perguntas de novo
story-keys-to-answer = { KEY("up", "Cima") }/{ KEY("down", "Baixo") }: mover    { KEY("A") }: escolher
story-keys-to-go-on = { KEY("A") }: continuar
