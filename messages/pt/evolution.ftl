# Evolução. Os nomes de animais e de jogadores entram nas frases sem artigo.

## Traços e cartas

evolution-trait = { $face ->
    [flight] Voo
    [intellect] Intelecto
    [ambush] Emboscada
    [metamorphosis] Metamorfose
    [viviparous] Vivíparo
    [trematode] Trematódeo
    [carnivorous] Carnívoro
    [swimming] Nadador
    [high-body-weight] Grande Porte
    [camouflage] Camuflagem
    [burrowing] Escavador
    [shell] Concha
    [running] Corredor
    [mimicry] Mimetismo
    [tail-loss] Perda de Cauda
    [ink-cloud] Nuvem de Tinta
    [poisonous] Venenoso
    [anglerfish] Peixe-Pescador
    [sharp-vision] Visão Aguçada
    [parasite] Parasita
    [scavenger] Carniceiro
    [piracy] Pirataria
    [grazing] Pastejo
    [hibernation] Hibernação
    [specialization-a] Especialista A
    [specialization-b] Especialista B
    [symbiosis] Simbiose
    [communication] Comunicação
    [cooperation] Cooperação
   *[fat-tissue] Tecido Adiposo
}
evolution-short-trait = { evolution-trait }
evolution-with-its-cost = { $cost ->
    [0] { $face }
   *[other] { $face } (+{ $cost } de comida)
}
evolution-either-cost = { $first } ou { $second }
evolution-copies = { $copies ->
    [1] { $name }
   *[other] { $name } x{ $copies }
}
evolution-pair = { $face } com { $partner }
evolution-symbiosis = { $is_the_ward ->
    [yes] Simbiose: sob a guarda de { $partner }
   *[no] Simbiose: protege { $partner }
}
evolution-hidden-anglerfish = Peixe-Pescador oculto
evolution-full-fat-tissue = um Tecido Adiposo cheio
evolution-empty-fat-tissue = um Tecido Adiposo vazio
evolution-explained = { $name }: { $brief }.
evolution-traits = { $names }.
evolution-any-card = Qualquer carta também pode virar um animal.
evolution-cards = { $cards ->
    [1] { $cards } carta
   *[other] { $cards } cartas
}
evolution-more = mais { $count }
evolution-fat-tissues = T. Adiposo x{ $copies }
evolution-plain = sem traços
evolution-protects = { $is_to_the_right ->
    [yes] Simbiose >
   *[no] < Simbiose
}
evolution-points = { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}

## Animais e jogadores

evolution-whose = { $animal } ({ $name })
evolution-animal = { $animal }: { $hunger }.
evolution-is-asleep = hibernando
evolution-is-fed = sem fome
evolution-is-hungry = { $food ->
    [0] precisa de { $need } de comida
   *[other] comeu { $food } de { $need }
}
evolution-has-fat = guarda { $fat } de gordura
evolution-is-closed = dentro da concha
evolution-is-poisoned = sob veneno
evolution-seat = { $name } tem { $animals ->
    [1] { $animals } animal
   *[other] { $animals } animais
}, { evolution-points }, { evolution-cards } na mão e { $discards } no descarte.
evolution-goes-first = Começa esta rodada.
evolution-has-passed = Já passou.
evolution-seat-first = começa
evolution-seat-passed = passou
evolution-vacant = Novo

## O menu de novo jogo

evolution-new-game = NOVO JOGO
evolution-heading = { $is_a_sandbox ->
    [yes] O LABORATÓRIO
   *[no] A ORIGEM DAS ESPÉCIES
}
evolution-preview =
    { $cards } cartas para { $players } jogadores
    De { $least } a { $most } de comida por rodada
evolution-no-seat = Não há lugar para { $name }. Cinco ou seis jogadores precisam de Hora de Voar, e cada mesa do laboratório tem o seu número.
evolution-expansion = Cartas
evolution-base-game = Jogo básico
evolution-base-game-about = Os dezenove traços do jogo básico, para dois a quatro jogadores.
evolution-time-to-fly = Hora de Voar
evolution-time-to-fly-about = A expansão traz mais dez traços, e aceita até seis jogadores.
evolution-deck = Baralho
evolution-full-deck = Inteiro: { $cards } cartas
evolution-full-deck-about = O jogo termina uma rodada depois que o baralho acaba.
evolution-half-deck = Metade: { $cards } cartas
evolution-half-deck-about = Metade de cada carta, para uma partida curta.
evolution-sandbox = Laboratório
evolution-no-sandbox = Desligado
evolution-no-sandbox-about = Uma partida normal. No laboratório, o jogo começa de uma mesa que você escolhe ou monta.
evolution-arrange = Montar uma mesa
evolution-arrange-about = Ponha os animais, traços, cartas e dados que quiser, e jogue a partir daí.
evolution-position = { CAPITAL($name) }
evolution-position-about = Uma mesa para experimentar traços. { $about }

## A faixa de cima e o resultado

evolution-phase-sandbox = LABORATÓRIO
evolution-phase-development = DESENVOLVIMENTO
evolution-phase-bank = BANCO DE COMIDA
evolution-phase-feeding = ALIMENTAÇÃO
evolution-phase-extinction = EXTINÇÃO
evolution-phase = { $is_the_last ->
    [yes] ÚLTIMA RODADA: { $phase }
   *[no] { $phase }
}
evolution-banner = { $is_asked ->
    [yes] SUA VEZ, { UPPER($name) }
   *[no] VEZ DE { UPPER($name) }
}
evolution-deck-name = BARALHO
evolution-round-name = RODADA
evolution-bank-has = O banco tem { $food } de comida vermelha.
evolution-bank-is-unrolled = Os dados enchem o banco de comida depois que todos passam no desenvolvimento.
evolution-deck-has = { $cards ->
    [0] O baralho acabou, então esta é a última rodada.
   *[other] O baralho tem { evolution-cards }. Quando ele acaba, joga-se uma última rodada.
}
evolution-task = { $task ->
    [look] Veja as cartas e jogue ou passe
    [development] Jogue uma carta ou passe
    [face] Jogue como animal ou como traço
    [host] Escolha o animal que o recebe
    [partner] Escolha o outro do par
    [pass] Quer mesmo passar?
    [feeding] Alimente, ataque ou use traço
    [famine] Sem comida: use um traço ou passe
    [free] Use um traço livre ou encerre
    [eater] Escolha o animal que come
    [prey] Escolha a presa
    [victim] Escolha de quem roubar
    [fat] Escolha quanta gordura queimar
    [drop] Escolha um traço para soltar
    [decoy] Escolha a nova presa do atacante
    [ambush] Ataque de surpresa ou deixe comer
    [ignore] Escolha um traço para ignorar
    [chain] Escolha o par que come agora
    [scavenger] Escolha o Carniceiro que come
   *[arranging] Monte a mesa e aperte COMEÇAR
}
evolution-task-action = Escolha o que { $animal } faz
evolution-task-defend = { $animal } sob ataque: defenda
evolution-backs = As cartas de { $name } estão viradas.
evolution-backs-none = { $name } não tem cartas na mão.
evolution-backs-wanted =
    { $name }, aperte { KEY("A") } para ver as suas cartas.
    Os outros, olhem para o lado!
evolution-backs-question =
    { $name }, aperte { KEY("A") }: a pergunta é secreta.
    Os outros, olhem para o lado!
evolution-backs-unneeded =
    { evolution-backs }
    A alimentação não precisa delas.
    Para vê-las, escolha aqui.
evolution-points-for = { $column ->
    [animals] Animais
    [traits] Traços
    [food] Comida
   *[total] Total
}
evolution-scoring = Animal 2, traço 1, comida extra 1
evolution-tie = Empate em pontos. Descartes: { $first } a { $second }

## Passar

evolution-key-begin = COMEÇAR
evolution-key-end = ENCERRAR
evolution-key-pass = PASSAR
evolution-end-about = Encerra a sua vez. Você continua na alimentação.
evolution-pass-development = Não jogar mais cartas nesta rodada. As outras ficam na sua mão.
evolution-pass-feeding = Não jogar mais na alimentação desta rodada.
evolution-sure-development = Você só volta a jogar cartas na próxima rodada.
evolution-sure-feeding = { $hungry ->
    [0] Você não joga mais nesta rodada.
    [one] Você não joga mais nesta rodada, e tem { $hungry } animal com fome.
   *[other] Você não joga mais nesta rodada, e tem { $hungry } animais com fome.
}
evolution-yes-pass = Sim, passar
evolution-go-back = Não, voltar
evolution-go-back-about = Volta para a sua vez.

## A segunda linha de uma opção

evolution-note-on = em { $animals }
evolution-note-with = com { $animal }
evolution-note-to = para { $animal }
evolution-note-from-to = { $from } > { $to }
evolution-note-full = cheio
evolution-note-empty = vazio
evolution-note-free = ação livre

## Jogar uma carta

evolution-new-animal = Novo animal
evolution-new-animal-about = Põe a carta virada como um novo animal, que precisa de 1 de comida e vale 2 pontos.
evolution-needs-a-host = { $on_a_rival ->
    [yes] { $is_a_pair ->
        [yes] Precisa de dois animais do mesmo rival.
       *[no] Precisa de um animal de um rival.
    }
   *[no] { $is_a_pair ->
        [yes] Precisa de dois animais seus.
       *[no] Precisa de um animal seu.
    }
}
evolution-play-here = Jogar aqui.
evolution-play-the-trait-here = Jogar { $face } aqui.
evolution-choose-the-protector = Escolha primeiro o protetor.
evolution-choose-the-ward = Pôr este animal sob a guarda de { $first }.
evolution-choose-the-first = Escolha o primeiro do par de { $face }.
evolution-choose-the-partner = Ligar este a { $first } por { $face }.
evolution-join-them = Ligar os dois
evolution-read-about = Amplia, com o texto completo de cada traço.

## Alimentação

evolution-take-food = Pegar 1
evolution-take-food-about = O banco tem { $food } de comida vermelha. Dê 1 a um animal seu.
evolution-feed-it = Alimentar
evolution-feed-it-about = Dar 1 comida vermelha.
evolution-eat = Comer
evolution-eat-about = { $is_fed ->
    [yes] Pega 1 comida vermelha do banco e a guarda como gordura.
   *[no] Pega 1 comida vermelha do banco.
}
evolution-attack = Atacar
evolution-attack-about = { $has_prey ->
    [yes] Ataca outro animal. Uma presa dá 2 comidas azuis.
   *[no] Não há quem atacar. Escolha para ver por quê.
}
evolution-attack-it = Atacar
evolution-attack-it-about = { $is_your_own ->
    [yes] Atacar o seu próprio animal?
   *[no] Atacar este.
}
evolution-takes-intellect = Vai gastar o Intelecto.
evolution-use = { $face ->
    [fat-tissue] Usar gordura
    [metamorphosis] Transformar
    [piracy] Roubar
    [grazing] Pastar
    [hibernation] Hibernar
    [shell] Pegar Concha
   *[specialization] Especialidade
}
evolution-use-about = { $face ->
    [fat-tissue] Transforma a gordura em comida azul.
    [metamorphosis] Solta um traço e ganha 1 comida azul.
    [piracy] Tira 1 comida de outro animal com fome.
    [grazing] Destrói 1 comida do banco.
    [hibernation] Dorme, e conta como alimentado nesta rodada.
    [shell] Veste uma Concha solta.
   *[specialization] Ganha 1 comida azul.
} { $is_free ->
    [yes] É uma ação livre.
   *[no] É a sua ação principal.
}
evolution-rob-it = Roubar
evolution-rob-it-about = Tirar 1 comida deste animal.
evolution-burn = Queimar { $fat }
evolution-burn-about = Transforma { $fat } de gordura em comida azul.
evolution-drop-for-food = Por 1 comida azul, soltar { $card }.

## Perguntas no meio de uma vez

evolution-no = Não
evolution-reaches = { $animal } vai pegar comida vermelha.
evolution-yours-reaches = O seu animal { $animal } vai pegar comida vermelha.
evolution-ambush-about = Atacar agora com { $animal }.
evolution-no-ambush-about = Deixar comer.
evolution-attacks-yours = { $animal } ataca o seu animal { $target }.
evolution-spring = Dar o bote
evolution-spring-about = Revelar o Peixe-Pescador { $animal }, para frustrar o ataque e revidar.
evolution-no-spring-about = Manter o Peixe-Pescador oculto, e deixar o ataque seguir.
evolution-nothing-to-spring = Você não tem Peixe-Pescador. A pergunta vem assim mesmo, para ninguém perceber.
evolution-anglerfish-turns = O seu Peixe-Pescador avança contra { $animal }.
evolution-may-outwit = O Intelecto pode driblar uma carta de { $animal }.
evolution-ignore = Ignorar { $card }.
evolution-ignore-nothing-about = Guardar o Intelecto para depois.
evolution-chain-about = Várias cartas de par dispararam, e você escolhe a ordem. { $face } com { $from }: { $to } { $gift ->
    [nothing] não ganha nada, pois o protetor ainda tem fome
    [communication] ganha 1 vermelha do banco
   *[cooperation] ganha 1 azul
}.
evolution-share-about = Passar a comida agora para este animal.
evolution-scavenge-about = Um Carniceiro ganha 1 comida azul: este?
evolution-run = Correr
evolution-run-about = Rolar um dado: com 4, 5 ou 6, ele escapa.
evolution-mimic = Disfarçar
evolution-mimic-about = Mandar o atacante atrás de outro animal seu.
evolution-decoy-about = Mandar o atacante para cá.
evolution-lose-a-trait = Soltar traço
evolution-lose-a-trait-about = Escapar soltando um traço. O atacante ganha 1 azul.
evolution-drop-to-escape = Escapar soltando { $card }.
evolution-close-up = Fechar-se
evolution-close-up-about = Fica a salvo nesta rodada, mas não pode comer.
evolution-ink-about = Frustrar o ataque. O carnívoro pode tentar de novo em outra vez.
evolution-give-up = Desistir
evolution-give-up-about = Deixar que seja comido.

## O que se amplia para ler

evolution-a-card = UMA CARTA
evolution-a-card-note = Jogue-a de um destes jeitos.
evolution-or-an-animal = Ou um novo animal
evolution-or-an-animal-text = Qualquer carta pode ser posta virada, como um animal. { evolution-no-traits-text }
evolution-a-trait = UM TRAÇO
evolution-trait-heading = { $cost ->
    [0] { $name }
   *[other] { $name }: +{ $cost } de comida
}
evolution-used-trait = { $name } (já usou)
evolution-brief = { CAPITAL($brief) }.
evolution-animal-note = { $has_slept ->
    [yes] { CAPITAL($hunger) }. Dormiu na rodada passada.
   *[no] { CAPITAL($hunger) }.
}
evolution-no-traits = Ainda sem traços
evolution-no-traits-text = Precisa de 1 de comida por rodada, e vale 2 pontos se viver até o fim.
evolution-the-bank = O BANCO DE COMIDA
evolution-the-bank-note = Tem { $food } de comida vermelha.
evolution-feeding = Alimentação
evolution-feeding-text = Na sua vez, dê 1 comida vermelha a um animal ou use um traço. Enquanto o banco tiver comida e um animal seu puder comer, você não pode passar. Um animal com fome morre no fim da rodada.
evolution-red-and-blue = Vermelha e azul
evolution-red-and-blue-text = A comida vermelha é uma maçã, e vem do banco. A azul é um cristal, e vem dos traços. As duas alimentam, e saem da mesa depois de cada rodada.
evolution-fat = Gordura
evolution-fat-text = A gordura é uma gota. É comida de sobra, guardada no Tecido Adiposo de uma rodada para outra, e só alimenta quando você a queima.
evolution-the-deck = O BARALHO
evolution-the-deck-note = Tem { evolution-cards }. Aqui estão todos os traços desta partida.
evolution-discards = { evolution-cards } no descarte
evolution-hidden-discards = { $cards ->
    [0] Nada foi descartado
   *[other] A pilha é secreta
}
evolution-discards-text = Animais mortos e traços soltos vão para o descarte do dono, e só ele pode olhar. A pilha maior desempata.

## Por que uma jogada é recusada

evolution-not-now = { $task ->
    [development] é hora de jogar uma carta ou passar
    [feeding] é hora de alimentar, usar um traço ou parar
    [ambush] é hora de decidir sobre uma Emboscada
    [anglerfish] é hora de decidir se um Peixe-Pescador dá o bote
    [ignore] é hora de escolher uma carta para ignorar
    [defence] é hora de escolher uma defesa
    [chain] é hora de escolher a carta de par que dá comida agora
    [scavenger] é hora de escolher um Carniceiro
   *[arranging] é hora de montar a mesa
}
evolution-barred = { $face } protege { $animal }: { $barrier ->
    [swimming] só um nadador pode atacar
    [high-body-weight] só outro animal de grande porte pode atacar
    [camouflage] o atacante precisa de Visão Aguçada
    [burrowing] já comeu, e está a salvo na toca
    [flight] o atacante precisa ter menos traços que a presa
    [shell] ela está fechada nesta rodada
   *[symbiosis] está a salvo enquanto o protetor viver
}
evolution-no-such-animal = o animal { $animal } não existe
evolution-not-yours = { $animal } não é um animal seu
evolution-itself = isso precisa de outro animal
evolution-lacks = { $animal } não tem { $face }
evolution-no-such-card = { $animal } não tem essa carta de { $face }
evolution-used = { $animal } já usou { $face } nesta rodada
evolution-not-in-hand = você não tem a carta { $card }
evolution-not-on-the-card = essa carta não é de { $face }
evolution-only-an-animal = o Peixe-Pescador só se joga como animal
evolution-only-on-a-rival = { $face } só vai em animais de um rival
evolution-has-it-already = { $animal } já tem { $face }
evolution-excluded = nenhum animal pode ter { $face } e { $other_face } juntos
evolution-needs-a-pair = { $face } liga dois animais do mesmo jogador
evolution-not-a-pair = { $face } vai em um só animal
evolution-shared-already = { $animal } e { $other } já dividem { $face }
evolution-main-action-taken = você já fez a ação principal desta vez
evolution-must-feed = o banco tem comida e { $animal } pode comer, então alimente ou faça outra ação principal
evolution-has-acted = você já agiu, então encerre a vez
evolution-has-not-acted = você ainda não agiu, então passe
evolution-empty-bank = o banco está vazio
evolution-full = { $animal } não tem fome nem lugar para gordura
evolution-fed = { $animal } não tem fome
evolution-asleep = { $animal } está hibernando, e não pode comer
evolution-closed = { $animal } está dentro da Concha, e não pode comer
evolution-waiting = pela Simbiose, { $animal } só come depois que { $other } matar a fome
evolution-no-fat = { $animal } não tem gordura para queimar
evolution-too-much-fat = { $animal } pode queimar de 1 a { $most } de gordura
evolution-costly = a Metamorfose não solta { $face }, que custa comida
evolution-no-room-after = sem essa carta, { $animal } não teria lugar para a comida
evolution-not-unique = { $animal } também tem { $face }
evolution-no-loose-shell = não há Concha solta
evolution-has-grazed = { $animal } já pastou nesta vez
evolution-nothing-to-steal = { $animal } não tem comida para roubar
evolution-slept-last-round = { $animal } hibernou na rodada passada
evolution-no-sleep-in-the-last-round = ninguém hiberna na última rodada
evolution-not-waiting = essa carta de par não está esperando para dar comida
evolution-no-teeth = { $animal } não tem o traço Carnívoro
evolution-has-attacked = { $animal } já atacou nesta rodada
evolution-hunts-only-swimmers = um carnívoro Nadador só caça nadadores
evolution-barred-twice = { $face } e { $other_face } protegem { $animal }, e o Intelecto só dribla uma carta
evolution-has-ambushed = { $animal } já teve a sua chance com esta comida
evolution-cannot-spring = { $animal } não é um Peixe-Pescador oculto e sem traços
evolution-must-spring = um Peixe-Pescador atacado tem de dar o bote
evolution-must-ignore = o Peixe-Pescador tem de escolher uma carta
evolution-ignored = o atacante ignora { $face }
evolution-has-run = { $animal } já rolou o dado neste ataque
evolution-trematode-stays = não se pode soltar um Trematódeo
evolution-too-sudden = nenhuma Concha se fecha contra uma Emboscada
evolution-must-defend = ainda falta tentar { $face }
evolution-none-left = não sobrou carta para isso no baralho
evolution-no-room = não há lugar para mais
evolution-nothing-to-remove = não há o que tirar
evolution-only-in-feeding = comida vermelha e azul só fica na mesa durante a alimentação

## O diário

evolution-log-round = { $is_the_last ->
    [yes] Rodada { $round }, a última. { $name } começa.
   *[no] Rodada { $round }. { $name } começa.
}
evolution-log-makes = { $name } cria um novo animal, { $animal }.
evolution-log-plays = { $name } joga { $face } em { $host }.
evolution-log-pair = { $name } joga { $face } em { $host } e { $partner }.
evolution-log-symbiosis = { $name } joga Simbiose: { $host } protege { $ward }.
evolution-log-passes = { $name } passa.
evolution-log-bank = Alimentação. O banco tem { $sum } = { $food }.
evolution-log-meal = { $fat ->
    [0] { $animal } { $meal }.
   *[other] { $animal } { $meal } e guarda { $fat } de gordura.
}
evolution-log-eats = come
evolution-log-eats-by-communication = come por Comunicação
evolution-log-eats-a-kill = ganha { $tokens ->
    [1] { $tokens } azul
   *[other] { $tokens } azuis
} da presa
evolution-log-scavenges = tira 1 azul da carniça
evolution-log-eats-by-a-trait = ganha 1 azul por { $face }
evolution-log-burns = { $animal } queima { $fat } de gordura.
evolution-log-grazes = { $animal } pasta e destrói 1 comida.
evolution-log-robs = { $animal } rouba de { $other }.
evolution-log-hibernates = { $animal } hiberna.
evolution-log-takes-a-shell = { $animal } pega uma Concha solta.
evolution-log-drops = { $escapes ->
    [yes] { $animal } escapa e perde { $card }.
   *[no] { $animal } solta { $card }.
}
evolution-log-birth = { $animal } dá à luz { $young }.
evolution-log-deck-runs-out = O baralho acabou, então esta é a última rodada. Ninguém dorme.
evolution-log-attacks = { $animal } ataca { $other }.
evolution-log-ambushes = { $animal } embosca { $other }.
evolution-log-strikes-back = { $animal } revida contra { $other }.
evolution-log-springs = { $animal } é um Peixe-Pescador! O ataque falha.
evolution-log-foiled = { $animal } não alcança { $other }.
evolution-log-ignores = { $animal } ignora { $face } de { $target }.
evolution-log-runs = { $escapes ->
    [yes] { $animal } tira { $die } e foge.
   *[no] { $animal } tira { $die } e não consegue fugir.
}
evolution-log-mimics = { $animal } desvia o ataque para { $other }.
evolution-log-closes = { $animal } fecha a Concha.
evolution-log-inks = { $animal } escapa numa Nuvem de Tinta.
evolution-log-kills = { $animal } devora { $other }.
evolution-log-poisoned = { $animal } engole veneno.
evolution-log-extinction = { $all_live ->
    [yes] Extinção. Todos sobrevivem.
   *[no] Extinção.
}
evolution-log-dies = { $of_poison ->
    [yes] { $animal } morre pelo veneno.
   *[no] { $animal } morre de fome.
}
evolution-log-draws = { $name } compra { evolution-cards }.
