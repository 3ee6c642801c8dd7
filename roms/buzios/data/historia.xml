<!-- Every line is invented, and none quotes a document. Two variables carry the plot: `act`, and `step` within it.
       1  12 August 1798        mend, read, tell
       2  16 to 23 August       visit, sweet, window, letter, door, ink, inside, proof, hand, petitions
       3  25 August             sign, meeting, lantern, search, warn, write
       4  8 November 1799       sew, names, rosa
       5  today                 busts
     `seam` and `spoke` remember what the player did, for Gonzaga to answer in act 3; `pardoned`, that he has. -->
<historia formato="1" idiomas="en pt ru" cena="workshop" capa="capa.svg">
  <titulo><en>The Paper and the Shell</en><pt>O Papel e o Búzio</pt><ru>Листок и ракушка</ru></titulo>
  <heroi parado="luzia.stand" andando="luzia.walk.0 luzia.walk.1 luzia.walk.2 luzia.walk.3" alcancando="luzia.reach" retrato="face.luzia">
    <nome><en>Luzia</en><pt>Luzia</pt><ru>Лузия</ru></nome>
  </heroi>
  <palavra id="cannot-take-person">
    <en>People are not for taking.</en>
    <pt>Gente não é coisa para se levar.</pt>
    <ru>Человек не вещь, чтобы его брать.</ru>
  </palavra>
  <inicio>
    <variavel nome="act" valor="1"/>
    <variavel nome="step" valor="mend"/>
    <iniciar_dialogo id="act-1"/>
  </inicio>
  <objetivo>
    <condicoes><variavel nome="step" valor="mend"/><nao><tem item="threaded"/></nao></condicoes>
    <texto><en>Thread a needle</en><pt>Ponha a linha na agulha</pt><ru>Вдень нитку в иголку</ru></texto>
    <dica>
      <en>A tailor's shop has all you need. Look near the table.</en>
      <pt>Numa alfaiataria tem de tudo. Procure perto da mesa.</pt>
      <ru>У портного есть всё, что нужно. Поищи возле стола.</ru>
    </dica>
    <dica>
      <en>Take the needle from the table, and thread from the spools on the wall.</en>
      <pt>Pegue a agulha na mesa e a linha nos carretéis da parede.</pt>
      <ru>Возьми иголку со стола, а нитку — с катушек на стене.</ru>
    </dica>
    <dica>
      <en>In your bag, combine the needle with the thread.</en>
      <pt>Na bolsa, junte a agulha com a linha.</pt>
      <ru>В сумке соедини иголку с ниткой.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="mend"/></condicoes>
    <texto><en>Mend the soldier's coat</en><pt>Conserte a farda do soldado</pt><ru>Зашей солдатский мундир</ru></texto>
    <dica>
      <en>The torn coat is hanging beside the window.</en>
      <pt>A farda rasgada está pendurada ao lado da janela.</pt>
      <ru>Рваный мундир висит у окна.</ru>
    </dica>
    <dica>
      <en>Combine the threaded needle with the torn coat.</en>
      <pt>Junte a agulha com linha com a farda rasgada.</pt>
      <ru>Соедини иголку с ниткой и рваный мундир.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="read"/></condicoes>
    <texto>
      <en>Find out what the paper on the church says</en>
      <pt>Descubra o que diz o papel na igreja</pt>
      <ru>Узнай, что написано в листке на церкви</ru>
    </texto>
    <dica>
      <en>Someone in the square reads for a living.</en>
      <pt>Tem alguém na praça que vive de ler e escrever.</pt>
      <ru>Кое-кто на площади зарабатывает чтением.</ru>
    </dica>
    <dica>
      <en>Go out to the square, and combine your coin with Domingos.</en>
      <pt>Vá até a praça e junte a sua moeda com Domingos.</pt>
      <ru>Выйди на площадь и дай монету Домингусу: соедини её с ним.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="tell"/></condicoes>
    <texto><en>Tell Mother the news</en><pt>Conte a novidade para mainha</pt><ru>Расскажи новость маме</ru></texto>
    <dica>
      <en>She sells sweets near the fountain.</en>
      <pt>Ela vende doces perto do chafariz.</pt>
      <ru>Она продаёт сладости у фонтана.</ru>
    </dica>
    <dica><en>Talk to Rosa, in the square.</en><pt>Fale com Rosa, na praça.</pt><ru>Поговори с Розой на площади.</ru></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="visit"/></condicoes>
    <texto><en>Visit Domingos at the jail</en><pt>Visite Domingos na cadeia</pt><ru>Навести Домингуса в тюрьме</ru></texto>
    <dica>
      <en>The jail is in the Palace square.</en>
      <pt>A cadeia fica na praça do Palácio.</pt>
      <ru>Тюрьма стоит на Дворцовой площади.</ru>
    </dica>
    <dica>
      <en>Leave the church square by the right, and talk to Domingos at the barred window.</en>
      <pt>Saia da praça da igreja pela direita e fale com Domingos na janela de grades.</pt>
      <ru>С церковной площади иди направо и поговори с Домингусом у окна с решёткой.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sweet"/></condicoes>
    <texto>
      <en>Get the guard to look the other way</en>
      <pt>Faça o guarda olhar para o outro lado</pt>
      <ru>Сделай так, чтобы стражник отвернулся</ru>
    </texto>
    <dica>
      <en>The guard is hungry. Who sells food?</en>
      <pt>O guarda está com fome. Quem vende comida?</pt>
      <ru>Стражник голоден. Кто торгует едой?</ru>
    </dica>
    <dica>
      <en>Talk to Rosa, then combine her sweet with the guard.</en>
      <pt>Fale com Rosa e depois junte a cocada com o guarda.</pt>
      <ru>Поговори с Розой, а потом соедини её конфету со стражником.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="window"/></condicoes>
    <texto>
      <en>Talk to Domingos while the guard eats</en>
      <pt>Fale com Domingos enquanto o guarda come</pt>
      <ru>Поговори с Домингусом, пока стражник ест</ru>
    </texto>
    <dica>
      <en>A coconut sweet does not last long.</en>
      <pt>Cocada não dura muito.</pt>
      <ru>Кокосовой конфеты надолго не хватит.</ru>
    </dica>
    <dica>
      <en>Talk to Domingos at the barred window of the jail.</en>
      <pt>Fale com Domingos na janela da cadeia.</pt>
      <ru>Поговори с Домингусом у тюремного окна.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="letter"/></condicoes>
    <texto>
      <en>Get the letter that blew down to the harbour</en>
      <pt>Pegue a carta que voou para o porto</pt>
      <ru>Достань письмо, которое унесло в гавань</ru>
    </texto>
    <dica>
      <en>The way down to the harbour is to the right of the church.</en>
      <pt>A ladeira do porto fica à direita da igreja.</pt>
      <ru>Спуск в гавань — справа от церкви.</ru>
    </dica>
    <dica>
      <en>Bento has something long. The answer to his riddle is stuck on the crane.</en>
      <pt>Bento tem uma coisa comprida. A resposta da adivinha está presa no guindaste.</pt>
      <ru>У Бенту есть кое-что длинное. А отгадка застряла на кране.</ru>
    </dica>
    <dica>
      <en>Tell Bento "a letter", then combine his hook with the letter.</en>
      <pt>Responda "a carta" a Bento e junte o gancho com a carta.</pt>
      <ru>Ответь Бенту: «Письмо», а потом соедини его багор с письмом.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="door"/></condicoes>
    <texto><en>Take the letter to the palace</en><pt>Leve a carta ao palácio</pt><ru>Отнеси письмо во дворец</ru></texto>
    <dica>
      <en>The palace stands beside the jail.</en>
      <pt>O palácio fica ao lado da cadeia.</pt>
      <ru>Дворец стоит рядом с тюрьмой.</ru>
    </dica>
    <dica>
      <en>Talk to the guard in the Palace square.</en>
      <pt>Fale com o guarda na praça do Palácio.</pt>
      <ru>Поговори со стражником на Дворцовой площади.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="ink"/><tem item="ink"/></condicoes>
    <texto>
      <en>Get past the guard with the ink</en>
      <pt>Passe pelo guarda com a tinta</pt>
      <ru>Пройди мимо стражника с чернилами</ru>
    </texto>
    <dica>
      <en>He lets deliveries in, and you have one.</en>
      <pt>Ele deixa entrar entrega, e você tem uma.</pt>
      <ru>Он пускает посыльных, а тебе есть что доставить.</ru>
    </dica>
    <dica>
      <en>Combine the ink with the guard.</en>
      <pt>Junte a tinta com o guarda.</pt>
      <ru>Соедини чернила со стражником.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="ink"/></condicoes>
    <texto>
      <en>Find some ink to deliver to the palace</en>
      <pt>Arranje tinta para entregar no palácio</pt>
      <ru>Найди чернила, чтобы отнести их во дворец</ru>
    </texto>
    <dica>
      <en>Who used ink every day, and left in a hurry?</en>
      <pt>Quem usava tinta todo dia e saiu às pressas?</pt>
      <ru>Кто каждый день писал чернилами, а ушёл второпях?</ru>
    </dica>
    <dica>
      <en>Take the ink that Domingos left near the church, and combine it with the guard.</en>
      <pt>Pegue a tinta que Domingos deixou perto da igreja e junte com o guarda.</pt>
      <ru>Возьми чернила, которые Домингус оставил у церкви, и соедини их со стражником.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="inside"/></condicoes>
    <texto>
      <en>Deliver the ink to the secretary</en>
      <pt>Entregue a tinta ao secretário</pt>
      <ru>Отдай чернила секретарю</ru>
    </texto>
    <dica>
      <en>The guard will let you into the palace now.</en>
      <pt>Agora o guarda deixa você entrar no palácio.</pt>
      <ru>Теперь стражник пропустит тебя во дворец.</ru>
    </dica>
    <dica>
      <en>Go in, and combine the ink with the secretary.</en>
      <pt>Entre e junte a tinta com o secretário.</pt>
      <ru>Войди и соедини чернила с секретарём.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="proof"/></condicoes>
    <texto>
      <en>Show the secretary what you found</en>
      <pt>Mostre ao secretário o que você achou</pt>
      <ru>Покажи секретарю свою находку</ru>
    </texto>
    <dica>
      <en>What was written while Domingos was locked up?</en>
      <pt>O que foi escrito enquanto Domingos estava preso?</pt>
      <ru>Что было написано, пока Домингус сидел под замком?</ru>
    </dica>
    <dica>
      <en>Combine the letter with the secretary.</en>
      <pt>Junte a carta com o secretário.</pt>
      <ru>Соедини письмо с секретарём.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="hand"/></condicoes>
    <texto>
      <en>Show how Domingos really writes</en>
      <pt>Mostre como é a letra de Domingos</pt>
      <ru>Покажи, какой у Домингуса почерк на самом деле</ru>
    </texto>
    <dica>
      <en>You once paid him for a word.</en>
      <pt>Um dia você pagou a ele por uma palavra.</pt>
      <ru>Однажды он написал тебе слово за монету.</ru>
    </dica>
    <dica>
      <en>Combine the slip of paper with the secretary.</en>
      <pt>Junte o papelzinho com o secretário.</pt>
      <ru>Соедини записку с секретарём.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="petitions"/></condicoes>
    <texto>
      <en>Compare the letter with the petitions</en>
      <pt>Compare a carta com as petições</pt>
      <ru>Сравни письмо с прошениями</ru>
    </texto>
    <dica>
      <en>The secretary has put a bundle on his desk.</en>
      <pt>O secretário pôs um maço em cima da mesa.</pt>
      <ru>Секретарь выложил на стол целую пачку.</ru>
    </dica>
    <dica>
      <en>Combine the letter with the petitions on the desk.</en>
      <pt>Junte a carta com as petições da mesa.</pt>
      <ru>Соедини письмо с прошениями на столе.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sign"/><nao><tem item="necklace"/></nao></condicoes>
    <texto>
      <en>Make the sign: a shell on a cord</en>
      <pt>Faça o sinal: um búzio num cordão</pt>
      <ru>Сделай тайный знак: ракушку на шнурке</ru>
    </texto>
    <dica>
      <en>Shells come from the sea, and tailors keep cord.</en>
      <pt>Búzio vem do mar, e alfaiate guarda cordão.</pt>
      <ru>Ракушки приносит море, а шнурки водятся у портных.</ru>
    </dica>
    <dica>
      <en>Talk to Bento at the harbour, and take a cord from the chest in the workshop.</en>
      <pt>Fale com Bento no porto e pegue um cordão no baú da alfaiataria.</pt>
      <ru>Поговори с Бенту в гавани и возьми шнурок из сундука в мастерской.</ru>
    </dica>
    <dica>
      <en>In your bag, combine the shell with the cord.</en>
      <pt>Na bolsa, junte o búzio com o cordão.</pt>
      <ru>В сумке соедини ракушку со шнурком.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sign"/></condicoes>
    <texto>
      <en>Go to the meeting at the goldsmith's</en>
      <pt>Vá à reunião na casa do ourives</pt>
      <ru>Иди на собрание к ювелиру</ru>
    </texto>
    <dica>
      <en>Look for a sign with a ring, in the Palace square.</en>
      <pt>Procure uma placa com um anel, na praça do Palácio.</pt>
      <ru>Ищи вывеску с кольцом на Дворцовой площади.</ru>
    </dica>
    <dica>
      <en>Go down the lane between the jail and the palace.</en>
      <pt>Entre no beco entre a cadeia e o palácio.</pt>
      <ru>Сверни в переулок между тюрьмой и дворцом.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="meeting"/></condicoes>
    <texto>
      <en>Hear what they are planning</en>
      <pt>Ouça o que eles estão planejando</pt>
      <ru>Послушай, что они задумали</ru>
    </texto>
    <dica>
      <en>The soldier is doing most of the talking.</en>
      <pt>Quem mais fala é o soldado.</pt>
      <ru>Больше всех говорит солдат.</ru>
    </dica>
    <dica>
      <en>Talk to Lucas Dantas, and ask what happens tonight.</en>
      <pt>Fale com Lucas Dantas e pergunte o que vai acontecer hoje.</pt>
      <ru>Поговори с Лукасом Дантасом и спроси, что будет сегодня ночью.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="lantern"/><nao><tem item="lit-lantern"/></nao></condicoes>
    <texto>
      <en>Light a lantern for the dark road</en>
      <pt>Acenda uma lanterna para o caminho</pt>
      <ru>Зажги фонарь: дорога тёмная</ru>
    </texto>
    <dica>
      <en>You need a lantern, oil and fire. All three are in this room.</en>
      <pt>Você precisa de lanterna, azeite e fogo. Os três estão nesta sala.</pt>
      <ru>Нужны фонарь, масло и огонь. Всё это есть в комнате.</ru>
    </dica>
    <dica>
      <en>Take the lantern from its hook, and talk to Rosa for oil.</en>
      <pt>Pegue a lanterna no gancho e peça azeite a Rosa.</pt>
      <ru>Сними фонарь с крюка и попроси масла у Розы.</ru>
    </dica>
    <dica>
      <en>Combine the oil with the lantern, then the lantern with the forge.</en>
      <pt>Junte o azeite com a lanterna, e depois a lanterna com a forja.</pt>
      <ru>Соедини масло с фонарём, а потом фонарь с горном.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="lantern"/></condicoes>
    <texto><en>Run to the Dique</en><pt>Corra para o Dique</pt><ru>Беги к пруду Дики</ru></texto>
    <dica><en>Go the way the men went.</en><pt>Vá por onde os homens foram.</pt><ru>Иди тем же путём, что и мужчины.</ru></dica>
    <dica>
      <en>Leave by the back door, on the right.</en>
      <pt>Saia pela porta dos fundos, à direita.</pt>
      <ru>Выйди через заднюю дверь, она справа.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="search"/></condicoes>
    <texto>
      <en>Find where the soldiers are hiding</en>
      <pt>Descubra onde os soldados se escondem</pt>
      <ru>Найди, где прячутся солдаты</ru>
    </texto>
    <dica>
      <en>Where would you hide? Take your light there.</en>
      <pt>Onde você se esconderia? Leve a luz até lá.</pt>
      <ru>Где здесь удобнее спрятаться? Посвети туда.</ru>
    </dica>
    <dica>
      <en>Combine the lantern with the bushes on the right.</en>
      <pt>Junte a lanterna com o mato, à direita.</pt>
      <ru>Соедини фонарь с кустами справа.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="warn"/></condicoes>
    <texto>
      <en>Warn your friends, quietly</en>
      <pt>Avise os amigos, sem fazer barulho</pt>
      <ru>Тихонько предупреди друзей</ru>
    </texto>
    <dica><en>Tell them what you saw.</en><pt>Conte a eles o que você viu.</pt><ru>Расскажи им, что там, в кустах.</ru></dica>
    <dica>
      <en>Talk to Manuel, João or Lucas.</en>
      <pt>Fale com Manuel, João ou Lucas.</pt>
      <ru>Поговори с Мануэлом, Жуаном или Лукасом.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="write"/></condicoes>
    <texto>
      <en>Leave a warning for those still coming</en>
      <pt>Deixe um aviso para quem ainda vem</pt>
      <ru>Предупреди тех, кто ещё в пути</ru>
    </texto>
    <dica>
      <en>Everyone on the path must pass the rock.</en>
      <pt>Quem vem pela trilha passa pela pedra.</pt>
      <ru>Всякий, кто идёт по тропе, пройдёт мимо камня.</ru>
    </dica>
    <dica>
      <en>Combine the chalk with the rock, and write RUN.</en>
      <pt>Junte o giz com a pedra e escreva FUJA.</pt>
      <ru>Соедини мел с камнем и напиши БЕГИ.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sew"/></condicoes>
    <texto><en>Sew the four names</en><pt>Borde os quatro nomes</pt><ru>Вышей четыре имени</ru></texto>
    <dica>
      <en>You still have your needle. You need a piece of cloth.</en>
      <pt>Você ainda tem a sua agulha. Falta um pedaço de pano.</pt>
      <ru>Иголка всё ещё у тебя. Нужен кусок ткани.</ru>
    </dica>
    <dica>
      <en>Take the scissors from the table, and combine them with the shelves of cloth.</en>
      <pt>Pegue a tesoura na mesa e junte com a estante de panos.</pt>
      <ru>Возьми со стола ножницы и соедини их с полками, где лежат ткани.</ru>
    </dica>
    <dica>
      <en>In your bag, combine the threaded needle with the cloth.</en>
      <pt>Na bolsa, junte a agulha com linha com o pano.</pt>
      <ru>В сумке соедини иголку с ниткой и ткань.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="names"/></condicoes>
    <texto><en>Read the names to Mother</en><pt>Leia os nomes para mainha</pt><ru>Прочитай имена маме</ru></texto>
    <dica>
      <en>She is in the square, as she is every day.</en>
      <pt>Ela está na praça, como todo dia.</pt>
      <ru>Она на площади, как и каждый день.</ru>
    </dica>
    <dica>
      <en>Combine the four names with Rosa.</en>
      <pt>Junte os quatro nomes com Rosa.</pt>
      <ru>Соедини четыре имени с Розой.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="rosa"/></condicoes>
    <texto><en>Write one more name</en><pt>Escreva mais um nome</pt><ru>Напиши ещё одно имя</ru></texto>
    <dica>
      <en>Manuel gave you something to write with.</en>
      <pt>Manuel deu a você uma coisa para escrever.</pt>
      <ru>Мануэл дал тебе кое-что, чем можно писать.</ru>
    </dica>
    <dica><en>Combine the chalk with Rosa.</en><pt>Junte o giz com Rosa.</pt><ru>Соедини мел с Розой.</ru></dica>
  </objetivo>
  <objetivo>
    <condicoes>
      <variavel nome="step" valor="busts"/>
      <variavel nome="read-lucas"/>
      <variavel nome="read-luis"/>
      <variavel nome="read-joao"/>
      <variavel nome="read-manuel"/>
    </condicoes>
    <texto>
      <en>Ask your teacher what really happened</en>
      <pt>Pergunte à professora o que aconteceu de verdade</pt>
      <ru>Спроси учительницу, как всё было на самом деле</ru>
    </texto>
    <dica>
      <en>She is waiting in the middle of the square.</en>
      <pt>Ela está esperando no meio da praça.</pt>
      <ru>Она ждёт посреди площади.</ru>
    </dica>
    <dica>
      <en>Talk to the teacher. When you have no more questions, say the names.</en>
      <pt>Fale com a professora. Quando acabarem as perguntas, diga os nomes.</pt>
      <ru>Поговори с учительницей. Когда вопросы кончатся, назови имена.</ru>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="busts"/></condicoes>
    <texto>
      <en>Read the names on the four busts</en>
      <pt>Leia os nomes nos quatro bustos</pt>
      <ru>Прочитай имена на четырёх бюстах</ru>
    </texto>
    <dica>
      <en>Each bronze head has a plaque under it.</en>
      <pt>Cada busto de bronze tem uma placa.</pt>
      <ru>Под каждой бронзовой головой есть табличка.</ru>
    </dica>
    <dica>
      <en>Look at all four busts, from left to right.</en>
      <pt>Olhe os quatro bustos, da esquerda para a direita.</pt>
      <ru>Осмотри все четыре бюста, слева направо.</ru>
    </dica>
  </objetivo>
</historia>
