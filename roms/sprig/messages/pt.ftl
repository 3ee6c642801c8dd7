# O que o jogador lê em Sprig. O cartridge.toml e os scripts citam cada uma destas mensagens.

title = Sprig
about = Um brotinho mora na sua janela, mesmo quando você está longe.
credits = Um bichinho original dos autores do Glasshouse.
how-to-play =
    Sprig vive pelo relógio de verdade, mesmo com o aparelho desligado. Os morangos, as gotas e os corações mostram o que ele ainda tem. Dê comida e água, e dance com ele.

    Na dança, veja os passos e depois repita com as setas.

    Com comida e água, ele floresce em três dias. Colha a flor para os seus vasos; há quatro tipos. Se você o esquecer, ele murcha, mas sempre espera por você.

# O que os botões fazem, em até 16 letras.
control-choose = Escolher
control-step = Passos de dança
control-do = Fazer
control-dance = Dançar
control-date = Data e idade

## O que Sprig diz, em duas linhas de 28 letras

wake-me = Tem alguém dormindo aqui. Aperte { KEY("A") }
hello = Oi! Eu sou o Sprig.
content = Que dia bom para crescer.
sunday = Hoje é domingo. Dia de bolo!
asleep = Psiu. O Sprig está sonhando.
hungry = Minha barriga está roncando.
thirsty = Que sede!
lonely = Quer dançar comigo?
in-flower =
    Olha, fiz uma flor!
    É para você.
missed-you = { $days ->
    [one] Um dia inteiro!
   *[other] { $days } dias!
} Que saudade.
thanks-berry = Hum, um morango!
thanks-cake = Hum, bolo!
thanks-drop = Glub, glub, glub.
enough-food = Não, obrigado. Estou cheio.
enough-water = Não, obrigado. Meus pés já estão molhados.
no-flower = Ainda não tem flor. Tudo tem seu tempo.
picked-daisy = Uma margarida para a sua janela!
picked-tulip = Uma tulipa para a sua janela!
picked-bluebell = Uma campânula para a sua janela!
picked-poppy = Uma papoula para a sua janela!
watch = Veja os meus passos.
your-turn = Agora você!
bravo = Bravo! Acertou tudo!
good-try = Opa! Mesmo assim foi divertido.
today =
    { $weekday ->
        [1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
       *[7] Domingo
    }, dia { $day }, { $time }
    { $age ->
        [0] Nasci hoje.
        [one] Tenho um dia.
       *[other] Tenho { $age } dias.
    }
